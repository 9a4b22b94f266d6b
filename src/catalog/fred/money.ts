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

export const MONEY = family({ also: 'money stock supply monetary outstanding' }, [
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
  series({
    id: 'WCURCIR',
    title: 'Currency in circulation, week average',
    frequency: 'weekly',
    unit: MILLION_DOLLARS,
    also: 'liabilities and capital; other factors draining reserve balances',
  }),
  series({
    id: 'CURRSL',
    title: 'Currency component of M1',
    adjusted: true,
    unit: BILLION_DOLLARS,
    names: 'currency m1',
    ...twins({ weekly: 'WCURRNS', unadjusted: 'CURRNS' }),
  }),
  series({
    id: 'MDLM',
    title: 'Other liquid deposits',
    adjusted: true,
    unit: BILLION_DOLLARS,
    twins: [{ id: 'MDLNWM', frequency: 'weekly', adjusted: false }],
  }),
  series({ id: 'M2MSL', title: 'M2 less small time deposits', adjusted: true, unit: BILLION_DOLLARS }),
  series({ id: 'IRA', title: 'IRA and Keogh accounts', unit: BILLION_DOLLARS }),
  series({ id: 'DEMDEPSL', title: 'Demand deposits', adjusted: true, unit: BILLION_DOLLARS }),
  series({
    id: 'STDSL',
    title: 'Small time deposits',
    adjusted: true,
    unit: BILLION_DOLLARS,
    names: 'time deposits',
    also: 'denomination',
  }),
  series({
    id: 'RMFSL',
    title: 'Retail money market funds',
    names: 'retail money funds; retail mmf',
    adjusted: true,
    unit: BILLION_DOLLARS,
  }),
]);
