import type { FredEntry } from '../entry.js';
import { INDEX, PERCENT, PERCENTAGE_POINTS } from '../units.js';
import { family, series } from './series.js';

const spoken = (maturity: string): string =>
  maturity.replace('y', '-year').replace(/m$/, '-month').replace('w', '-week');

const BENCHMARK = '10y; benchmark|longterm treasury; longterm interest rate';

function treasury(maturity: string): FredEntry {
  const code = maturity.replace('y', '').replace('m', 'M');
  const tickers = maturity.endsWith('y') ? `gt ${code}; usgg ${maturity}` : `usgg ${maturity}`;
  return series({
    id: `DGS${code.replace('M', 'MO')}`,
    title: `${spoken(maturity)} Treasury yield`,
    frequency: 'daily',
    unit: PERCENT,
    names: `${maturity} treasury|yield|cmt; ${tickers}${maturity === '30y' ? '; long bond' : ''}`,
    also: 'interest market bond note security government benchmark par sovereign borrowing cost debt',
    twins: [{ id: `GS${code}`, frequency: 'monthly' }],
    assumes: `${maturity} rate|bond|note|interest; ${maturity} borrowing cost; ${maturity === '10y' ? BENCHMARK : maturity}`,
    assumption: `The ${spoken(maturity)} Treasury yield at constant maturity.`,
  });
}

/** Bills are also known by their days, exact or rounded. */
const BILL_TERMS: Record<string, string> = {
  '4w': '1m|28d|30d',
  '3m': '91d|90d',
  '6m': '182d|180d',
  '1y': '364d|360d|365d',
};

const POLICY = family({ also: 'interest' }, [
  series({
    id: 'FEDFUNDS',
    title: 'Federal funds rate',
    unit: PERCENT,
    names: 'fedfunds',
    also: 'effective overnight policy nyfed key main set lending interbank shortterm monetary cash',
    assumes:
      'fed rate|interest; policy|centralbank|benchmark rate; funds rate; overnight|key|base|federal rate; interbank rate',
    assumption: 'The effective federal funds rate. For the target, ask for "fed funds upper limit".',
    twins: ['DFF', 'EFFR'].map((id) => ({ id, frequency: 'daily' })),
  }),
  treasury('10y'),
  treasury('2y'),
  series({
    id: 'MORTGAGE30US',
    title: '30-year fixed mortgage rate',
    frequency: 'weekly',
    unit: PERCENT,
    names: 'mortgage 30y|30; frm 30y|30; 30y fixed',
    also: 'average freddie mac conventional frm pmms house typical borrowing loan lending standard',
    assumes: 'mortgage rate|interest; mortgage cost; freddie rate; house interest rate; refinance|refi rate',
    assumption: 'The 30-year fixed rate. Ask for "15 year mortgage rate" for the other.',
  }),
  series({
    id: 'DPRIME',
    title: 'Bank prime loan rate',
    frequency: 'daily',
    unit: PERCENT,
    names: 'prime rate|loan|lending|bank; wsj prime; wall street journal prime',
    also: 'wsj wall street journal',
    twins: [{ id: 'MPRIME', frequency: 'monthly' }],
  }),
  series({
    id: 'SOFR',
    title: 'SOFR',
    frequency: 'daily',
    unit: PERCENT,
    also: 'overnight nyfed fixing',
    assumes: 'repo rate',
    assumption: 'SOFR, the broadest measure of overnight Treasury repo.',
  }),
  ...['30y', '5y', '3m', '1y', '3y', '7y', '20y', '6m', '1m'].map(treasury),
  series({
    id: 'DFEDTARU',
    title: 'Upper limit of the federal funds target range',
    frequency: 'daily',
    unit: PERCENT,
    names: 'fedfunds|target|fed upper; fdtr; target range top|ceiling',
    also: 'bound fed',
    assumes: 'fedfunds|fed target',
    assumption: 'The upper limit of the range. Ask for "fed funds lower limit" for the other.',
  }),
  series({
    id: 'DFEDTARL',
    title: 'Lower limit of the federal funds target range',
    frequency: 'daily',
    unit: PERCENT,
    names: 'fedfunds|target|fed lower; target range bottom|floor',
    also: 'bound fed',
  }),
  series({
    id: 'IORB',
    title: 'Interest on reserve balances',
    frequency: 'daily',
    unit: PERCENT,
    names: 'ior; pay reserve balances; fed pay reserves',
    also: 'fed banks',
  }),
  series({
    id: 'DPCREDIT',
    title: 'Discount window primary credit rate',
    frequency: 'daily',
    unit: PERCENT,
    names: 'discount rate; primary credit rate',
    also: 'fed',
  }),
  series({
    id: 'RRPONTSYAWARD',
    title: 'Overnight reverse repo award rate',
    frequency: 'daily',
    unit: PERCENT,
    names: 'reverserepo rate',
    also: 'fed treasury securities temporary open market operations sold',
  }),
  series({
    id: 'OBFR',
    title: 'Overnight bank funding rate',
    frequency: 'daily',
    unit: PERCENT,
    names: 'obfr',
    also: 'nyfed',
  }),
  ...[30, 90, 180].map((days) =>
    series({
      id: `SOFR${days}DAYAVG`,
      title: `${days}-day average SOFR`,
      frequency: 'daily',
      unit: PERCENT,
      names: `sofr ${days}d`,
    }),
  ),
  series({ id: 'SOFRINDEX', title: 'SOFR index', frequency: 'daily', unit: INDEX }),
  series({
    id: 'AMERIBOR',
    title: 'Overnight AMERIBOR',
    frequency: 'daily',
    unit: PERCENT,
    names: 'ameribor',
    also: 'unsecured benchmark',
  }),
  ...Object.entries({ '3m': 'DTB3', '4w': 'DTB4WK', '6m': 'DTB6', '1y': 'DTB1YR' }).map(([maturity, id]) =>
    series({
      id,
      title: `${spoken(maturity)} Treasury bill rate`,
      frequency: 'daily',
      unit: PERCENT,
      names: `bill ${maturity}|${BILL_TERMS[maturity]}`,
      also: 'yield secondary market discount basis',
      twins: [{ id: id.replace(/^D(TB\d)M?$/, '$1MS').replace(/^D/, ''), frequency: 'monthly' }],
    }),
  ),
  series({
    id: 'DCPF3M',
    title: '3-month AA financial commercial paper rate',
    frequency: 'daily',
    unit: PERCENT,
    names: 'financial commercialpaper rate',
    also: '90d',
    assumes: 'commercialpaper rate',
    assumption: 'The 3-month rate for AA financial issuers.',
  }),
  series({
    id: 'DCPN3M',
    title: '3-month AA nonfinancial commercial paper rate',
    frequency: 'daily',
    unit: PERCENT,
    names: 'nonfinancial commercialpaper',
    also: '90d',
  }),
  series({
    id: 'FEDTARMD',
    title: 'FOMC median projection of the fed funds rate',
    frequency: 'annual',
    unit: PERCENT,
    names: 'dotplot; dot median; fed dots; fedfunds projections fed',
    also: 'sep economy',
    projected: true,
  }),
]);

interface SpreadFields {
  id: string;
  long: string;
  short: string;
  title: string;
}

const spread = ({ id, long, short, title }: SpreadFields): FredEntry =>
  series({
    id,
    title,
    frequency: 'daily',
    unit: PERCENTAGE_POINTS,
    names: `${long} minus ${short}; ${long} ${short} spread|curve|slope|inversion|gap|difference|diff`,
    also: 'treasury yield cmt term inverted steepness',
  });

const CURVE = [
  {
    ...spread({ id: 'T10Y2Y', long: '10y', short: '2y', title: '10-year minus 2-year Treasury spread' }),
    assumes: 'curve; term spread; 10y 2y; 10 2 spread|curve',
    assumption: 'The 10-year less the 2-year yield; below zero the curve is inverted. Also: "10y minus 3m".',
  },
  {
    ...spread({ id: 'T10Y3M', long: '10y', short: '3m', title: '10-year minus 3-month Treasury spread' }),
    assumes: '10y 3m',
    assumption: 'The 10-year less the 3-month yield.',
  },
  ...Object.entries({ T10YFF: '10y', T5YFF: '5y', T1YFF: '1y', T6MFF: '6m', T3MFF: '3m' }).map(([id, maturity]) =>
    spread({ id, long: maturity, short: 'fedfunds', title: `${spoken(maturity)} Treasury minus federal funds rate` }),
  ),
  ...[10, 5, 2, 1, 3, 7].map((years) =>
    series({
      id: `THREEFYTP${years}`,
      title: `${years}-year term premium`,
      frequency: 'daily',
      unit: PERCENT,
      also: 'treasury zero coupon bond kim wright',
      ...(years === 10 && { assumes: 'term premium', assumption: 'On a 10-year bond, by the Kim-Wright model.' }),
    }),
  ),
];

const REAL = [
  ...[10, 5, 7, 20, 30].map((years) =>
    series({
      id: `DFII${years}`,
      title: `${years}-year TIPS yield`,
      frequency: 'daily',
      unit: PERCENT,
      names: `${years}y tips; ${years}y real`,
      also: 'interest cmt market security treasury',
      ...(years === 10 && { assumes: 'tips; real yield', assumption: 'The 10-year TIPS yield.' }),
    }),
  ),
  ...[10, 5].map((years) =>
    series({
      id: `T${years}YIE`,
      title: `${years}-year breakeven inflation rate`,
      frequency: 'daily',
      unit: PERCENT,
      names: `${years}y breakeven; ${years}y tips spread; ${years}y market inflation expectations`,
      also: 'expectation tips market implied',
    }),
  ),
  ...[7, 20, 30].map((years) =>
    series({
      id: `T${years}YIEM`,
      title: `${years}-year breakeven inflation rate`,
      unit: PERCENT,
      names: `${years}y breakeven`,
      also: 'expectation tips market implied',
    }),
  ),
  series({
    id: 'T5YIFR',
    title: '5y5y forward inflation expectation rate',
    frequency: 'daily',
    unit: PERCENT,
    names: '5y5y; 5y forward inflation|breakeven',
  }),
  series({
    id: 'MICH',
    title: 'University of Michigan inflation expectations',
    unit: PERCENT,
    names: 'umich|michigan|consumer|household inflation expectations',
    also: '1y survey ahead median year',
    assumes: 'inflation expectations',
    assumption: 'Consumers\' expectation for the next year. For the market\'s, ask for "5 year breakeven".',
  }),
  ...[1, 2, 3, 5, 7, 10, 15, 20, 23, 25, 30].map((years) =>
    series({
      id: `EXPINF${years}YR`,
      title: `Cleveland Fed ${years}-year expected inflation`,
      unit: PERCENT,
      names: `${years}y inflation expectations`,
    }),
  ),
  ...Object.entries({ '10y': '10Y', '1y': '1YE', '1m': '1MO' }).map(([maturity, code]) =>
    series({
      id: `REAINTRATREARAT${code}`,
      title: `Cleveland Fed ${spoken(maturity)} real interest rate`,
      unit: PERCENT,
      names: `${maturity} real interest rate`,
    }),
  ),
];

const CONSUMER = family({ also: 'interest average' }, [
  series({
    id: 'MORTGAGE15US',
    title: '15-year fixed mortgage rate',
    frequency: 'weekly',
    unit: PERCENT,
    names: 'mortgage 15y|15; frm 15y|15; 15y fixed',
    also: 'freddie mac conventional frm pmms house',
  }),
  ...Object.entries({ JUMBO: 'jumbo', FHA: 'FHA', VA: 'veterans', USDA: 'USDA', C: 'conforming' }).map(([code, name]) =>
    series({
      id: `OBMMI${code}30YF`,
      title: `30-year fixed ${name} mortgage rate`,
      frequency: 'daily',
      unit: PERCENT,
      names: `${name} mortgage|loan`,
      also: `optimal blue index ${code === 'VA' ? 'affairs' : ''}`,
    }),
  ),
  series({
    id: 'TERMCBCCALLNS',
    title: 'Credit card interest rate',
    unit: PERCENT,
    names: 'creditcard rate|apr|interest; card apr',
    also: 'commercial bank plans accounts',
  }),
  series({
    id: 'TERMCBAUTO48NS',
    title: '48-month new auto loan rate',
    unit: PERCENT,
    also: 'finance bank consumer installment commercial',
    assumes: 'vehicle loan rate|interest; vehicle financing rate',
    assumption: 'For 48-month loans on new cars at banks. Also: 60 and 72 months.',
  }),
  series({
    id: 'RIFLPBCIANM60NM',
    title: '60-month new auto loan rate',
    unit: PERCENT,
    names: '60m|5y vehicle loan',
    also: 'finance bank consumer installment commercial',
  }),
  series({
    id: 'RIFLPBCIANM72NM',
    title: '72-month new auto loan rate',
    unit: PERCENT,
    names: '72m|6y vehicle loan',
    also: 'finance bank consumer installment commercial',
  }),
  series({
    id: 'TERMCBPER24NS',
    title: '24-month personal loan rate',
    unit: PERCENT,
    names: 'personal loan rate|interest',
    also: 'finance bank consumer installment commercial',
  }),
  series({
    id: 'SNDR',
    title: 'Savings account rate',
    unit: PERCENT,
    names: 'savings deposit|account rate; savings account interest',
    also: 'fdic pay',
  }),
  series({
    id: 'NDR12MCD',
    title: '12-month CD rate',
    unit: PERCENT,
    names: 'cd rate; certificate deposit; 1y cd',
    also: 'fdic',
  }),
  series({
    id: 'MMNDR',
    title: 'Money market account rate',
    unit: PERCENT,
    also: 'deposit fdic',
    assumes: 'money market rate',
    assumption: 'Banks’ money market accounts, and not money market funds.',
  }),
]);

export const RATES = [...POLICY, ...CURVE, ...REAL, ...CONSUMER];
