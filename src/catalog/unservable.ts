import type { DataCall } from '../result/calls.js';
import type { Unservable } from './entry.js';

const us = (series: string): DataCall => ({ tool: 'economic_series', arguments: { series } });
const world = (indicator: string): DataCall => ({ tool: 'world_economy', arguments: { indicator } });
const price = (symbol: string): DataCall => ({ tool: 'price_history', arguments: { symbol } });
const entry = (names: string, also: string, reason: string, ...instead: DataCall[]): Unservable => ({ names, also, reason, instead });

export const UNSERVABLE: Unservable[] = [
  entry(
    'ism; pmi; purchasing managers',
    'manufacturing services nonmanufacturing composite new orders employment paid s&p markit',
    "Purchasing managers' indices (ISM, S&P Global) are proprietary. Regional Fed surveys ask similar questions, on another scale.",
    us('Philadelphia Fed manufacturing survey'),
    us('Empire State manufacturing survey'),
  ),
  entry('libor', '1m 3m 6m 1y overnight interest', 'LIBOR has ceased and FRED removed it in 2022. SOFR succeeded it, but is secured and overnight.', us('SOFR'), us('90-day average SOFR')),
  entry('ted spread', '', 'The TED spread ended with LIBOR in January 2022; the id TEDRATE has its history.', us('financial stress index')),
  entry('lbma; gold fix|fixing; london gold', 'gold am pm bullion spot', 'The London gold price is licensed and FRED removed it in 2022. Futures differ from it a little.', price('gold')),
  entry('silver fix|fixing; london|lbma silver', 'spot', 'The London silver price is licensed. Futures differ from it a little.', price('silver')),
  entry('xau; xauusd', 'spot gold usd', 'No spot gold price can be had here. Futures differ from it a little.', price('gold')),
  entry('xag; xagusd', 'spot silver usd', 'No spot silver price can be had here. Futures differ from it a little.', price('silver')),
  entry('conferenceboard confidence|consumer', 'expectations', "The Conference Board's indices are proprietary. Michigan's survey is a different one.", us('consumer sentiment')),
  entry('leading; lei', 'conferenceboard economy', "The Conference Board's leading index is proprietary, and FRED's own ended in 2020. These are different measures.", us('CFNAI'), us('10y minus 2y')),
  entry('challenger', 'job cuts layoffs', "Challenger's count of announced cuts is proprietary. JOLTS counts actual layoffs.", us('layoffs')),
  entry('nfib; small business optimism|confidence', 'sentiment', "The NFIB's survey is proprietary.", us('business applications')),
  entry('nahb; builder|homebuilder confidence|sentiment', 'house market', "The NAHB's index is proprietary.", us('single-family building permits')),
  entry('pending house sales', '', 'Pending home sales are proprietary. Existing home sales follow them by a month or two.', us('existing home sales')),
  entry('mortgage applications', 'mba purchase refinance', "The MBA's application indices are proprietary.", us('30 year mortgage rate')),
  entry('baltic dry; bdi', 'freight shipping', 'The Baltic Dry Index is proprietary.', us('PPI deep sea freight')),
  entry('shiller pe|cape; cape ratio; pe ratio; p e ratio', 's&p 500', 'Earnings and valuation ratios are in no source here; prices are.', price('S&P 500')),
  entry('msci world|acwi', '', "MSCI's index levels are licensed. A fund that tracks one has another level.", price('iShares MSCI World ETF')),
  entry('msci emerging|em; emerging markets stocks|index|equities', 'markets', "MSCI's index levels are licensed. A fund that tracks one has another level.", price('iShares MSCI Emerging Markets ETF')),
  entry('bloomberg commodity; bcom', '', 'Yahoo Finance dropped the Bloomberg Commodity Index in September 2026. The S&P GSCI holds more energy.', price('S&P GSCI')),
  entry('ipsa; atchl stockmarket|stocks', 's&p', "Yahoo Finance has no prices for Chile's IPSA. The fund holds similar shares, in dollars.", price('$ECH')),
  entry('warner bros|brothers', 'discovery stock inc', 'Warner Bros. Discovery was delisted on 2026-10-06, and Yahoo Finance keeps no history after a delisting.'),
  entry('shfe', 'futures gold silver copper aluminum', "China's own futures are not served. Those of New York differ in price, currency and unit.", price('gold'), price('silver'), price('copper')),
  entry('topix', '', 'TOPIX is not served here. The Nikkei is a different index.', price('Nikkei 225')),
  entry('nickel; zinc; tin; cobalt; lme', 'metal', 'London Metal Exchange prices are licensed. Of the base metals, only copper and aluminum futures are here.', price('copper')),
  entry('uranium', 'spot', 'No uranium price can be had here. The fund holds miners, not the metal.', price('uranium ETF')),
  entry('lithium', 'carbonate spot', 'No lithium price can be had here. The fund holds companies, not the metal.', price('lithium ETF')),
  entry('hdi; human development', '', "The Human Development Index is the UN's. The World Bank has its ingredients.", world('life expectancy'), world('GNI per capita PPP')),
  entry('ease business; doing business ranking', 'score', 'The World Bank ended Doing Business in 2021.', world('new business density')),
];

/** Ids that their source has removed or archived. `reason` continues a sentence that starts with the id. */
export const RETIRED_IDS: { ids: RegExp; reason: string; instead: DataCall[] }[] = [
  { ids: /^GOLD[AP]MGBD\d+NLBM$/, reason: 'was removed from FRED on 2022-01-31. price_history has gold futures, which differ a little.', instead: [price('gold')] },
  { ids: /^(?:USD|EUR|GBP|JPY|CHF)\w+TD156N$/, reason: '(LIBOR) was removed from FRED in 2022. SOFR succeeded dollar LIBOR.', instead: [us('SOFR')] },
  { ids: /^WILL[A-Z\d]{4,}$/, reason: 'was removed from FRED on 2024-06-03, with all Wilshire indices.', instead: [price('Wilshire 5000')] },
  ...Object.entries({
    'EN.ATM.CO2E.PC': 'EN.GHG.CO2.PC.CE.AR5',
    'EN.ATM.CO2E.KT': 'EN.GHG.CO2.MT.CE.AR5',
    'EN.ATM.GHGT.KT.CE': 'EN.GHG.ALL.MT.CE.AR5',
    'PA.NUS.PPPC.RF': 'PA.NUS.GDP.PLI',
    'PV.EST': 'GOV_WGI_PV.EST',
  }).map(([id, successor]) => ({
    ids: new RegExp(`^${id.replaceAll('.', '\\.')}$`),
    reason: `was archived by the World Bank (by 2026). The nearest current series is ${successor}, whose definition and units differ.`,
    instead: [world(successor)],
  })),
  { ids: /^\^BCOM$/, reason: 'was dropped by Yahoo Finance in September 2026. The S&P GSCI is a different commodity index.', instead: [price('S&P GSCI')] },
  { ids: /^\^IPSA$/, reason: 'has had no prices at Yahoo Finance in 2026. The fund ECH holds similar shares, in dollars.', instead: [price('$ECH')] },
  { ids: /^TON11419-USD$/, reason: 'became GRAM-USD on 2026-06-12. Its earlier prices are gone.', instead: [price('GRAM-USD')] },
  { ids: /^WBD$/, reason: '(Warner Bros. Discovery) was delisted on 2026-10-06, and Yahoo Finance keeps no history after a delisting.', instead: [] },
  { ids: /^XAUUSD=X$/, reason: '(spot gold) stopped answering in August 2026. Futures differ from it a little.', instead: [price('gold')] },
  { ids: /^(?:XAGUSD|USDXAG)=X$/, reason: '(spot silver) stopped answering in August 2026. Futures differ from it a little.', instead: [price('silver')] },
  { ids: /^IC\.BUS\.EASE\.XQ$/, reason: 'was archived when the World Bank ended Doing Business in 2021. It has no successor.', instead: [] },
];
