import type { FredEntry } from '../entry.js';
import { assume, family, monthly, row } from './rows.js';

const spoken = (maturity: string): string => maturity.replace('y', '-year').replace(/m$/, '-month').replace('w', '-week');

const BENCHMARK = '10y; benchmark|longterm treasury; longterm interest rate';

function treasury(maturity: string): FredEntry {
  const code = maturity.replace('y', '').replace('m', 'M');
  const tickers = maturity.endsWith('y') ? `gt ${code}; usgg ${maturity}` : `usgg ${maturity}`;
  const extra = { ...monthly(`GS${code}`), ...assume(`${maturity} rate|bond|note|interest; ${maturity} borrowing cost; ${maturity === '10y' ? BENCHMARK : maturity}`, `The ${spoken(maturity)} Treasury yield at constant maturity.`) };
  return row(`DGS${code.replace('M', 'MO')}`, 'D NSA %', `${spoken(maturity)} Treasury yield`, `${maturity} treasury|yield|cmt; ${tickers}${maturity === '30y' ? '; long bond' : ''}`, 'interest market bond note security government benchmark par sovereign borrowing cost debt', extra);
}

/** Bills are also known by their days, exact or rounded. */
const BILL_TERMS: Record<string, string> = { '4w': '1m|28d|30d', '3m': '91d|90d', '6m': '182d|180d', '1y': '364d|360d|365d' };

const POLICY = family('interest', [
  row('FEDFUNDS', 'M NSA %', 'Federal funds rate', 'fedfunds', 'effective overnight policy nyfed key main set lending interbank shortterm monetary cash', {
    twins: ['DFF', 'EFFR'].map((id) => ({ id, frequency: 'daily' })),
    ...assume('fed rate|interest; policy|centralbank|benchmark rate; funds rate; overnight|key|base|federal rate; interbank rate', 'The effective federal funds rate. For the target, ask for "fed funds upper limit".'),
  }),
  treasury('10y'),
  treasury('2y'),
  row(
    'MORTGAGE30US',
    'W NSA %',
    '30-year fixed mortgage rate',
    'mortgage 30y|30; frm 30y|30; 30y fixed',
    'average freddie mac conventional frm pmms house typical borrowing loan lending standard',
    assume('mortgage rate|interest; mortgage cost; freddie rate; house interest rate; refinance|refi rate', 'The 30-year fixed rate. Ask for "15 year mortgage rate" for the other.'),
  ),
  row('DPRIME', 'D NSA %', 'Bank prime loan rate', 'prime rate|loan|lending|bank; wsj prime; wall street journal prime', 'wsj wall street journal', monthly('MPRIME')),
  row('SOFR', 'D NSA %', 'SOFR', '', 'overnight nyfed fixing', assume('repo rate', 'SOFR, the broadest measure of overnight Treasury repo.')),
  ...['30y', '5y', '3m', '1y', '3y', '7y', '20y', '6m', '1m'].map(treasury),
  row('DFEDTARU', 'D NSA %', 'Upper limit of the federal funds target range', 'fedfunds|target|fed upper; fdtr; target range top|ceiling', 'bound fed', assume('fedfunds|fed target', 'The upper limit of the range. Ask for "fed funds lower limit" for the other.')),
  row('DFEDTARL', 'D NSA %', 'Lower limit of the federal funds target range', 'fedfunds|target|fed lower; target range bottom|floor', 'bound fed'),
  row('IORB', 'D NSA %', 'Interest on reserve balances', 'ior; pay reserve balances; fed pay reserves', 'fed banks'),
  row('DPCREDIT', 'D NSA %', 'Discount window primary credit rate', 'discount rate; primary credit rate', 'fed'),
  row('RRPONTSYAWARD', 'D NSA %', 'Overnight reverse repo award rate', 'reverserepo rate', 'fed treasury securities temporary open market operations sold'),
  row('OBFR', 'D NSA %', 'Overnight bank funding rate', 'obfr', 'nyfed'),
  ...[30, 90, 180].map((days) => row(`SOFR${days}DAYAVG`, 'D NSA %', `${days}-day average SOFR`, `sofr ${days}d`)),
  row('SOFRINDEX', 'D NSA index', 'SOFR index', ''),
  row('AMERIBOR', 'D NSA %', 'Overnight AMERIBOR', 'ameribor', 'unsecured benchmark'),
  ...Object.entries({ '3m': 'DTB3', '4w': 'DTB4WK', '6m': 'DTB6', '1y': 'DTB1YR' }).map(([maturity, id]) => row(id, 'D NSA %', `${spoken(maturity)} Treasury bill rate`, `bill ${maturity}|${BILL_TERMS[maturity]}`, 'yield secondary market discount basis', monthly(id.replace(/^D(TB\d)M?$/, '$1MS').replace(/^D/, '')))),
  row('DCPF3M', 'D NSA %', '3-month AA financial commercial paper rate', 'financial commercialpaper rate', '90d', assume('commercialpaper rate', 'The 3-month rate for AA financial issuers.')),
  row('DCPN3M', 'D NSA %', '3-month AA nonfinancial commercial paper rate', 'nonfinancial commercialpaper', '90d'),
  row('FEDTARMD', 'A NSA %', 'FOMC median projection of the fed funds rate', 'dotplot; dot median; fed dots; fedfunds projections fed', 'sep economy', { projected: true }),
]);

const spread = (id: string, long: string, short: string, title: string): FredEntry => row(id, 'D NSA pp', title, `${long} minus ${short}; ${long} ${short} spread|curve|slope|inversion|gap|difference|diff`, 'treasury yield cmt term inverted steepness');

const CURVE = [
  {
    ...spread('T10Y2Y', '10y', '2y', '10-year minus 2-year Treasury spread'),
    ...assume('curve; term spread; 10y 2y; 10 2 spread|curve', 'The 10-year less the 2-year yield; below zero the curve is inverted. Also: "10y minus 3m".'),
  },
  { ...spread('T10Y3M', '10y', '3m', '10-year minus 3-month Treasury spread'), ...assume('10y 3m', 'The 10-year less the 3-month yield.') },
  ...Object.entries({ T10YFF: '10y', T5YFF: '5y', T1YFF: '1y', T6MFF: '6m', T3MFF: '3m' }).map(([id, maturity]) => spread(id, maturity, 'fedfunds', `${spoken(maturity)} Treasury minus federal funds rate`)),
  ...[10, 5, 2].map((years) => row(`THREEFYTP${years}`, 'D NSA %', `${years}-year term premium`, '', 'treasury zero coupon bond kim wright', years === 10 ? assume('term premium', 'On a 10-year bond, by the Kim-Wright model.') : {})),
];

const REAL = [
  ...[10, 5, 7, 20, 30].map((years) => row(`DFII${years}`, 'D NSA %', `${years}-year TIPS yield`, `${years}y tips; ${years}y real`, 'interest cmt market security treasury', years === 10 ? assume('tips; real yield', 'The 10-year TIPS yield.') : {})),
  ...[10, 5].map((years) => row(`T${years}YIE`, 'D NSA %', `${years}-year breakeven inflation rate`, `${years}y breakeven; ${years}y tips spread; ${years}y market inflation expectations`, 'expectation tips market implied')),
  ...[7, 20, 30].map((years) => row(`T${years}YIEM`, 'M NSA %', `${years}-year breakeven inflation rate`, `${years}y breakeven`, 'expectation tips market implied')),
  row('T5YIFR', 'D NSA %', '5y5y forward inflation expectation rate', '5y5y; 5y forward inflation|breakeven'),
  row('MICH', 'M NSA %', 'University of Michigan inflation expectations', 'umich|michigan|consumer|household inflation expectations', '1y survey ahead median year', assume('inflation expectations', 'Consumers\' expectation for the next year. For the market\'s, ask for "5 year breakeven".')),
  ...[1, 2, 3, 5, 10, 20, 30].map((years) => row(`EXPINF${years}YR`, 'M NSA %', `Cleveland Fed ${years}-year expected inflation`, `${years}y inflation expectations`)),
  ...Object.entries({ '10y': '10Y', '1y': '1YE', '1m': '1MO' }).map(([maturity, code]) => row(`REAINTRATREARAT${code}`, 'M NSA %', `Cleveland Fed ${spoken(maturity)} real interest rate`, `${maturity} real interest rate`)),
];

const CONSUMER = family('interest average', [
  row('MORTGAGE15US', 'W NSA %', '15-year fixed mortgage rate', 'mortgage 15y|15; frm 15y|15; 15y fixed', 'freddie mac conventional frm pmms house'),
  ...Object.entries({ JUMBO: 'jumbo', FHA: 'FHA', VA: 'veterans', USDA: 'USDA', C: 'conforming' }).map(([code, name]) => row(`OBMMI${code}30YF`, 'D NSA %', `30-year fixed ${name} mortgage rate`, `${name} mortgage|loan`, `optimal blue index ${code === 'VA' ? 'affairs' : ''}`)),
  row('TERMCBCCALLNS', 'M NSA %', 'Credit card interest rate', 'creditcard rate|apr|interest; card apr', 'commercial bank plans accounts'),
  row('TERMCBAUTO48NS', 'M NSA %', '48-month new auto loan rate', '', 'finance bank consumer installment commercial', assume('vehicle loan rate|interest; vehicle financing rate', 'For 48-month loans on new cars at banks. Also: 60 and 72 months.')),
  row('RIFLPBCIANM60NM', 'M NSA %', '60-month new auto loan rate', '60m|5y vehicle loan', 'finance bank consumer installment commercial'),
  row('RIFLPBCIANM72NM', 'M NSA %', '72-month new auto loan rate', '72m|6y vehicle loan', 'finance bank consumer installment commercial'),
  row('TERMCBPER24NS', 'M NSA %', '24-month personal loan rate', 'personal loan rate|interest', 'finance bank consumer installment commercial'),
  row('SNDR', 'M NSA %', 'Savings account rate', 'savings deposit|account rate; savings account interest', 'fdic pay'),
  row('NDR12MCD', 'M NSA %', '12-month CD rate', 'cd rate; certificate deposit; 1y cd', 'fdic'),
  row('MMNDR', 'M NSA %', 'Money market account rate', '', 'deposit fdic', assume('money market rate', 'Banks’ money market accounts, and not money market funds.')),
]);

export const RATES = [...POLICY, ...CURVE, ...REAL, ...CONSUMER];
