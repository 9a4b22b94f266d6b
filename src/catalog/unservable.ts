import type { DataCall } from '../result/calls.js';
import type { Unservable } from './entry.js';

const us = (series: string): DataCall => ({ tool: 'economic_series', arguments: { series } });
const world = (indicator: string): DataCall => ({ tool: 'world_economy', arguments: { indicator } });
const price = (symbol: string): DataCall => ({ tool: 'price_history', arguments: { symbol } });

const LEFT_IN_AUGUST = 'was delisted in August 2026, and Yahoo Finance keeps no history after a delisting.';

export const UNSERVABLE: Unservable[] = [
  {
    names: 'ism; pmi; purchasing managers',
    also: 'manufacturing services nonmanufacturing composite new orders employment paid s&p markit',
    reason:
      "Purchasing managers' indices (ISM, S&P Global) are proprietary. " +
      'Regional Fed surveys ask similar questions, on another scale.',
    instead: [us('Philadelphia Fed manufacturing survey'), us('Empire State manufacturing survey')],
  },
  {
    names: 'libor',
    also: '1m 3m 6m 1y overnight interest',
    reason: 'LIBOR has ceased and FRED removed it in 2022. SOFR succeeded it, but is secured and overnight.',
    instead: [us('SOFR'), us('90-day average SOFR')],
  },
  {
    names: 'ted spread',
    also: '',
    reason: 'The TED spread ended with LIBOR in January 2022; the id TEDRATE has its history.',
    instead: [us('financial stress index')],
  },
  {
    names: 'lbma; gold fix|fixing; london gold',
    also: 'gold am pm bullion spot',
    reason: 'The London gold price is licensed and FRED removed it in 2022. Futures differ from it a little.',
    instead: [price('gold')],
  },
  {
    names: 'silver fix|fixing; london|lbma silver',
    also: 'spot',
    reason: 'The London silver price is licensed. Futures differ from it a little.',
    instead: [price('silver')],
  },
  {
    names: 'xau; xauusd',
    also: 'spot gold usd',
    reason: 'No spot gold price can be had here. Futures differ from it a little.',
    instead: [price('gold')],
  },
  {
    names: 'xag; xagusd',
    also: 'spot silver usd',
    reason: 'No spot silver price can be had here. Futures differ from it a little.',
    instead: [price('silver')],
  },
  {
    names: 'conference board confidence|consumer',
    also: 'expectations',
    reason: "The Conference Board's indices are proprietary. Michigan's survey is a different one.",
    instead: [us('consumer sentiment')],
  },
  {
    names: 'leading; lei',
    also: 'conference board economy',
    reason:
      "The Conference Board's leading index is proprietary, and FRED's own ended in 2020. " +
      'These are different measures.',
    instead: [us('CFNAI'), us('10y minus 2y')],
  },
  {
    names: 'challenger',
    also: 'job cuts layoffs',
    reason: "Challenger's count of announced cuts is proprietary. JOLTS counts actual layoffs.",
    instead: [us('layoffs')],
  },
  {
    names: 'nfib; small business optimism|confidence',
    also: 'sentiment',
    reason: "The NFIB's survey is proprietary.",
    instead: [us('business applications')],
  },
  {
    names: 'nahb; builder|homebuilder confidence|sentiment',
    also: 'house market',
    reason: "The NAHB's index is proprietary.",
    instead: [us('single-family building permits')],
  },
  {
    names: 'pending house sales',
    also: '',
    reason: 'Pending home sales are proprietary. Existing home sales follow them by a month or two.',
    instead: [us('existing home sales')],
  },
  {
    names: 'mortgage applications',
    also: 'mba purchase refinance',
    reason: "The MBA's application indices are proprietary.",
    instead: [us('30 year mortgage rate')],
  },
  {
    names: 'baltic dry; bdi',
    also: 'freight shipping',
    reason: 'The Baltic Dry Index is proprietary.',
    instead: [us('PPI deep sea freight')],
  },
  {
    names: 'shiller pe|cape; cape ratio; pe ratio; p e ratio',
    also: 's&p 500',
    reason: 'Earnings and valuation ratios are in no source here; prices are.',
    instead: [price('S&P 500')],
  },
  {
    names: 'msci world|acwi',
    also: '',
    reason: "MSCI's index levels are licensed. A fund that tracks one has another level.",
    instead: [price('iShares MSCI World ETF')],
  },
  {
    names: 'msci emerging|em; emerging markets stocks|index|equities',
    also: 'markets',
    reason: "MSCI's index levels are licensed. A fund that tracks one has another level.",
    instead: [price('iShares MSCI Emerging Markets ETF')],
  },
  {
    names: 'bloomberg commodity; bcom',
    also: '',
    reason: 'Yahoo Finance dropped the Bloomberg Commodity Index in September 2026. The S&P GSCI holds more energy.',
    instead: [price('S&P GSCI')],
  },
  {
    names: 'ipsa',
    inContext: { oneOf: ['CHL'], names: 'stock market; stocks' },
    also: 's&p',
    reason: "Yahoo Finance has no prices for Chile's IPSA. The fund holds similar shares, in dollars.",
    instead: [price('$ECH')],
  },
  {
    names: 'warner bros|brothers',
    also: 'discovery stock inc',
    reason: 'Warner Bros. Discovery was delisted on 2026-10-06, and Yahoo Finance keeps no history after a delisting.',
    instead: [],
  },
  { names: 'avalonbay', also: 'communities stock inc', reason: `AvalonBay ${LEFT_IN_AUGUST}`, instead: [] },
  { names: 'electronic arts', also: 'stock inc', reason: `Electronic Arts ${LEFT_IN_AUGUST}`, instead: [] },
  { names: 'equity residential', also: 'stock', reason: `Equity Residential ${LEFT_IN_AUGUST}`, instead: [] },
  {
    names: 'shfe',
    also: 'futures gold silver copper aluminum',
    reason: "China's own futures are not served. Those of New York differ in price, currency and unit.",
    instead: [price('gold'), price('silver'), price('copper')],
  },
  {
    names: 'topix',
    also: '',
    reason: 'TOPIX is not served here. The Nikkei is a different index.',
    instead: [price('Nikkei 225')],
  },
  {
    names: 'nickel; zinc; tin; cobalt; lme',
    also: 'metal',
    reason: 'London Metal Exchange prices are licensed. Of the base metals, only copper and aluminum futures are here.',
    instead: [price('copper')],
  },
  {
    names: 'uranium',
    also: 'spot',
    reason: 'No uranium price can be had here. The fund holds miners, not the metal.',
    instead: [price('uranium ETF')],
  },
  {
    names: 'lithium',
    also: 'carbonate spot',
    reason: 'No lithium price can be had here. The fund holds companies, not the metal.',
    instead: [price('lithium ETF')],
  },
  {
    names: 'hdi; human development',
    also: '',
    reason: "The Human Development Index is the UN's. The World Bank has its ingredients.",
    instead: [world('life expectancy'), world('GNI per capita PPP')],
  },
  {
    names: 'ease business; doing business ranking',
    also: 'score',
    reason: 'The World Bank ended Doing Business in 2021.',
    instead: [world('new business density')],
  },
];

/** Ids that their source has removed or archived. `reason` continues a sentence that starts with the id. */
export const RETIRED_IDS: { ids: RegExp; reason: string; instead: DataCall[] }[] = [
  {
    ids: /^GOLD[AP]MGBD\d+NLBM$/,
    reason: 'was removed from FRED on 2022-01-31. price_history has gold futures, which differ a little.',
    instead: [price('gold')],
  },
  {
    ids: /^(?:USD|EUR|GBP|JPY|CHF)\w+TD156N$/,
    reason: '(LIBOR) was removed from FRED in 2022. SOFR succeeded dollar LIBOR.',
    instead: [us('SOFR')],
  },
  {
    ids: /^WILL[A-Z\d]{4,}$/,
    reason: 'was removed from FRED on 2024-06-03, with all Wilshire indices.',
    instead: [price('Wilshire 5000')],
  },
  ...Object.entries({
    'EN.ATM.CO2E.PC': 'EN.GHG.CO2.PC.CE.AR5',
    'EN.ATM.CO2E.KT': 'EN.GHG.CO2.MT.CE.AR5',
    'EN.ATM.GHGT.KT.CE': 'EN.GHG.ALL.MT.CE.AR5',
    'PA.NUS.PPPC.RF': 'PA.NUS.GDP.PLI',
    ...Object.fromEntries(['CC', 'GE', 'PV', 'RL', 'RQ', 'VA'].map((code) => [`${code}.EST`, `GOV_WGI_${code}.EST`])),
  }).map(([id, successor]) => ({
    ids: new RegExp(`^${id.replaceAll('.', '\\.')}$`),
    reason:
      `was archived by the World Bank (by 2026). ` +
      `The nearest current series is ${successor}, whose definition and units differ.`,
    instead: [world(successor)],
  })),
  {
    ids: /^\^BCOM$/,
    reason: 'was dropped by Yahoo Finance in September 2026. The S&P GSCI is a different commodity index.',
    instead: [price('S&P GSCI')],
  },
  {
    ids: /^\^IPSA$/,
    reason: 'has had no prices at Yahoo Finance in 2026. The fund ECH holds similar shares, in dollars.',
    instead: [price('$ECH')],
  },
  {
    ids: /^TON11419-USD$/,
    reason: 'became GRAM-USD on 2026-06-12. Its earlier prices are gone.',
    instead: [price('GRAM-USD')],
  },
  {
    ids: /^WBD$/,
    reason:
      '(Warner Bros. Discovery) was delisted on 2026-10-06, and Yahoo Finance keeps no history after a delisting.',
    instead: [],
  },
  { ids: /^(?:AVB|EA|EQR)$/, reason: LEFT_IN_AUGUST, instead: [] },
  {
    ids: /^XAUUSD=X$/,
    reason: '(spot gold) stopped answering in August 2026. Futures differ from it a little.',
    instead: [price('gold')],
  },
  {
    ids: /^(?:XAGUSD|USDXAG)=X$/,
    reason: '(spot silver) stopped answering in August 2026. Futures differ from it a little.',
    instead: [price('silver')],
  },
  {
    ids: /^IC\.BUS\.EASE\.XQ$/,
    reason: 'was archived when the World Bank ended Doing Business in 2021. It has no successor.',
    instead: [],
  },
];
