import { BILLION_DOLLARS, DOLLARS_OF_1982_84, inScale, MILLION_DOLLARS, RATIO } from '../units.js';
import { family, series } from './series.js';

interface TwinsFields {
  weekly: string;
  unadjusted: string;
}

const twins = ({ weekly, unadjusted }: TwinsFields) => ({
  twins: [
    { id: unadjusted, adjusted: false },
    { id: weekly, frequency: 'weekly' as const, adjusted: false },
  ],
});
const REAL = inScale('billion', DOLLARS_OF_1982_84);

const SUPPLY = family({ also: 'money stock supply monetary outstanding' }, [
  series({
    id: 'M2SL',
    title: 'M2 money supply',
    adjusted: true,
    unit: BILLION_DOLLARS,
    names: 'm2',
    also: 'fed',
    assumes: 'money supply|stock; broad money; money economy|quantity',
    assumption: 'M2. Also: "M1", "monetary base".',
    ...twins({ weekly: 'WM2NS', unadjusted: 'M2NS' }),
  }),
  series({
    id: 'M1SL',
    title: 'M1 money supply',
    adjusted: true,
    unit: BILLION_DOLLARS,
    names: 'm1; narrow money',
    ...twins({ weekly: 'WM1NS', unadjusted: 'M1NS' }),
  }),
  series({ id: 'M2REAL', title: 'Real M2 money supply', adjusted: true, unit: REAL, names: 'real m2' }),
  series({ id: 'M1REAL', title: 'Real M1 money supply', adjusted: true, unit: REAL, names: 'real m1' }),
  series({
    id: 'M2V',
    title: 'Velocity of M2',
    frequency: 'quarterly',
    adjusted: true,
    unit: RATIO,
    assumes: 'money velocity',
    assumption: 'The velocity of M2.',
  }),
  series({ id: 'M1V', title: 'Velocity of M1', frequency: 'quarterly', adjusted: true, unit: RATIO }),
  series({
    id: 'BOGMBASE',
    title: 'Monetary base',
    unit: BILLION_DOLLARS,
    names: 'm0; base money; high powered money',
  }),
  series({
    id: 'CURRCIR',
    title: 'Currency in circulation',
    unit: BILLION_DOLLARS,
    names: 'cash circulation; usd|banknotes circulation; money circulation',
    also: 'physical',
    twins: [{ id: 'WCURCIR', frequency: 'weekly', unit: MILLION_DOLLARS }],
  }),
  series({ id: 'DEMDEPSL', title: 'Demand deposits', adjusted: true, unit: BILLION_DOLLARS }),
  series({
    id: 'STDSL',
    title: 'Small time deposits',
    adjusted: true,
    unit: BILLION_DOLLARS,
    names: 'time deposits',
    also: 'denomination',
  }),
  series({ id: 'RMFSL', title: 'Retail money market funds', adjusted: true, unit: BILLION_DOLLARS }),
]);

const FED = family({ also: 'fed balance outstanding' }, [
  series({
    id: 'WALCL',
    title: 'Federal Reserve total assets',
    frequency: 'weekly',
    unit: MILLION_DOLLARS,
    names: 'fed balancesheet|assets; centralbank balancesheet|assets; assets less eliminations from consolidation',
    also: 'held holdings',
  }),
  series({
    id: 'WRESBAL',
    title: 'Reserve balances at the Fed',
    frequency: 'weekly',
    unit: MILLION_DOLLARS,
    names: 'reserve balances; bank reserves; fed reserves',
    also: 'week average bank; with fed',
  }),
  series({
    id: 'TOTRESNS',
    title: 'Total reserves of depository institutions',
    unit: BILLION_DOLLARS,
    names: 'depository reserves',
  }),
  series({
    id: 'WTREGEN',
    title: 'Treasury General Account',
    frequency: 'weekly',
    unit: MILLION_DOLLARS,
    names: 'treasury cash; treasury account fed',
    also: 'deposits liabilities week average',
  }),
  series({
    id: 'RRPONTSYD',
    title: 'Overnight reverse repo',
    frequency: 'daily',
    unit: BILLION_DOLLARS,
    names: 'reverserepo',
    also: 'facility usage volume treasury securities treasury securities temporary open market operations nyfed sold uptake take',
  }),
  series({
    id: 'RPONTSYD',
    title: 'Overnight repo by the Fed',
    frequency: 'daily',
    unit: BILLION_DOLLARS,
    names: 'fed repo; repo facility|operations',
    also: 'standing usage treasury securities temporary open market operations purchased',
  }),
  series({
    id: 'WSHOSHO',
    title: 'Fed securities held outright',
    frequency: 'weekly',
    unit: MILLION_DOLLARS,
    names: 'soma; fed securities; securities held outright',
    also: 'holdings portfolio assets securities',
  }),
  series({
    id: 'TREAST',
    title: 'Fed holdings of Treasury securities',
    frequency: 'weekly',
    unit: MILLION_DOLLARS,
    names: 'fed treasury holdings|held|securities; treasury held outright',
    also: 'outright assets securities',
  }),
  series({
    id: 'WSHOMCB',
    title: 'Fed holdings of mortgage-backed securities',
    frequency: 'weekly',
    unit: MILLION_DOLLARS,
    names: 'fed mbs; mbs held outright',
    also: 'held outright assets securities',
  }),
  series({
    id: 'WLCFLPCL',
    title: 'Discount window borrowing',
    frequency: 'weekly',
    unit: MILLION_DOLLARS,
    names: 'discount window; primary credit',
    also: 'loans lending usage assets securities liquidity facilities',
  }),
  series({
    id: 'BORROW',
    title: 'Total borrowings from the Federal Reserve',
    unit: MILLION_DOLLARS,
    names: 'fed borrowings',
    also: 'bank',
  }),
  series({
    id: 'H41RESPPALDKNWW',
    title: 'Bank Term Funding Program',
    frequency: 'weekly',
    unit: MILLION_DOLLARS,
    names: 'btfp',
    also: 'assets securities liquidity credit facilities loans net',
  }),
  series({
    id: 'SWPT',
    title: 'Central bank liquidity swaps',
    frequency: 'weekly',
    unit: MILLION_DOLLARS,
    names: 'swap lines; liquidity swaps',
    also: 'assets securities',
  }),
  series({
    id: 'RESPPLLOPNWW',
    title: 'Fed remittances due to the Treasury',
    frequency: 'weekly',
    unit: MILLION_DOLLARS,
    names: 'fed remittances; deferred asset; remittances due treasury',
    also: 'liabilities capital earnings',
  }),
]);

export const MONEY = [...SUPPLY, ...FED];
