import { assume, family, monthly, row } from './rows.js';

const per = (unit: string) => ({ units: `dollars per ${unit}` });

const ENERGY = family('spot eia', [
  row('DCOILWTICO', 'D NSA price', 'WTI crude oil price', 'wti', 'cushing cash benchmark light sweet', { ...monthly('MCOILWTICO'), ...per('barrel'), ...assume('oil', 'West Texas Intermediate. Ask for "Brent" for the international benchmark.') }),
  row('DCOILBRENTEU', 'D NSA price', 'Brent crude oil price', 'brent', 'europe dated north sea benchmark', per('barrel')),
  row('GASREGW', 'W NSA price', 'Regular gasoline price', 'gasoline; regular|pump|gallon gas; pump price; unleaded', 'retail average unleaded formulations station', {
    ...per('gallon'),
    ...assume('gas price|cost; gas; fuel price', 'Gasoline at the pump. Ask for "natural gas" for Henry Hub.'),
  }),
  row('DHHNGSP', 'D NSA price', 'Henry Hub natural gas price', 'natural gas; henryhub', '', per('million Btu')),
  row('GASDESW', 'W NSA price', 'Diesel price', 'diesel', 'retail fuel sales average pump', per('gallon')),
  row('DHOILNYH', 'D NSA price', 'Heating oil price', 'heating oil', 'harbor', per('gallon')),
  row('DJFUELUSGULF', 'D NSA price', 'Jet fuel price', 'jet fuel', 'kerosene gulf coast', per('gallon')),
  row('DPROPANEMBTX', 'D NSA price', 'Propane price', 'propane', 'mont belvieu', per('gallon')),
]);

const EQUITIES = family('close closing price stock stockmarket', [
  row('SP500', 'D NSA index end', 'S&P 500', 'spx', '', assume('s&p', 'The S&P 500.')),
  row('DJIA', 'D NSA index end', 'Dow Jones Industrial Average', 'djia; dow jones|industrial|index'),
  row('NASDAQCOM', 'D NSA index end', 'NASDAQ Composite', '', '', assume('nasdaq', 'The Composite. Ask for "Nasdaq 100" for the other.')),
  row('NASDAQ100', 'D NSA index end', 'NASDAQ 100', 'ndx'),
  row('DJTA', 'D NSA index end', 'Dow Jones Transportation Average', 'dow transport'),
  row('DJUA', 'D NSA index end', 'Dow Jones Utility Average', 'dow utilities'),
  row('VIXCLS', 'D NSA index', 'CBOE Volatility Index (VIX)', 'vix; fear index', 'implied market wall street', assume('volatility index; cboe|market|stockmarket volatility', 'The VIX: implied volatility of the S&P 500.')),
  row('VXVCLS', 'D NSA index', 'CBOE 3-month volatility index', 'vxv; vix 3m', 's&p 500'),
  row('VXNCLS', 'D NSA index', 'CBOE NASDAQ 100 volatility index', 'vxn; nasdaq volatility'),
  row('OVXCLS', 'D NSA index', 'CBOE crude oil volatility index', 'ovx; oil volatility|vix', 'etf'),
  row('GVZCLS', 'D NSA index', 'CBOE gold volatility index', 'gvz; gold volatility|vix', 'etf'),
]);

const DOLLAR = family('tradeweighted fed exchangerate effective', [
  row('DTWEXBGS', 'D NSA index', 'Broad trade-weighted dollar index', 'broad|tradeweighted usd; effective exchangerate; usd twi; fed usd index', 'goods services other currencies vs', assume('usd strength; usd vs other currencies', 'The Fed’s broad index, against 26 currencies.')),
  row('RTWEXBGS', 'M NSA index', 'Real broad dollar index', 'real broad|tradeweighted|index usd; real effective exchangerate'),
  row('RBUSBIS', 'M NSA index', 'BIS real broad effective exchange rate', 'bis real exchangerate', 'usd'),
  row('DTWEXAFEGS', 'D NSA index', 'Dollar index against advanced foreign economies', 'advanced usd'),
  row('DTWEXEMEGS', 'D NSA index', 'Dollar index against emerging market economies', 'emerging usd; emerging market economies usd'),
]);

/** Base then quote, as FRED publishes each. */
const PAIRS = {
  DEXUSEU: 'EURUSD',
  DEXUSUK: 'GBPUSD',
  DEXUSAL: 'AUDUSD',
  DEXUSNZ: 'NZDUSD',
  DEXJPUS: 'USDJPY',
  DEXCHUS: 'USDCNY',
  DEXCAUS: 'USDCAD',
  DEXMXUS: 'USDMXN',
  DEXSZUS: 'USDCHF',
  DEXKOUS: 'USDKRW',
  DEXINUS: 'USDINR',
  DEXBZUS: 'USDBRL',
  DEXHKUS: 'USDHKD',
  DEXSIUS: 'USDSGD',
  DEXTAUS: 'USDTWD',
  DEXTHUS: 'USDTHB',
  DEXMAUS: 'USDMYR',
  DEXSFUS: 'USDZAR',
  DEXSDUS: 'USDSEK',
  DEXNOUS: 'USDNOK',
  DEXDNUS: 'USDDKK',
};

const EXCHANGE_RATES = Object.entries(PAIRS).map(([id, pair]) => {
  const [base, quote] = [pair.slice(0, 3), pair.slice(3)];
  return row(id, 'D NSA price', `${base}/${quote} exchange rate`, '', '', { pair, ...monthly(id.slice(1)), units: `${quote} per ${base}` });
});

export const MARKETS = [...ENERGY, ...EQUITIES, ...DOLLAR, ...EXCHANGE_RATES];
