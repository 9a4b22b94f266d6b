import type { Offering } from '../../catalog/offering.js';
import { agencyPolicy } from '../manners.js';
import { lazily, type Source } from '../source.js';

export const RATES_SITE = 'https://home.treasury.gov/resource-center/data-chart-center/interest-rates';

export interface Curve {
  type: string;
  firstYear: number;
}

const CURVES: Record<string, Curve> = {
  par: { type: 'daily_treasury_yield_curve', firstYear: 1990 },
  real: { type: 'daily_treasury_real_yield_curve', firstYear: 2003 },
};

/** The yield that an offering is, or the two whose difference it is. The debt has none. */
export const yieldsOf = ({ key = '', minus = '' }: Offering): { curve: Curve; column: string }[] =>
  [key, minus].flatMap((one) => {
    const [name = '', column = ''] = one.split('/');
    return CURVES[name] ? { curve: CURVES[name], column } : [];
  });

export const TREASURY: Source<'treasury'> = {
  policy: agencyPolicy('treasury', 'The US Treasury'),
  link(offering) {
    const type = yieldsOf(offering).at(-1)?.curve.type;
    return type ? `${RATES_SITE}/TextView?type=${type}` : 'https://fiscaldata.treasury.gov/datasets/debt-to-the-penny/';
  },
  load: lazily(async () => (await import('./load.js')).load),
  probe: {
    call: { tool: 'economic_series', arguments: { series: 'DGS10', start: '2025-12-19', end: '2025-12-19' } },
    known: { what: 'the 10-year yield on 2025-12-19', value: 4.16, within: 0.001 },
    otherwise: 'It stands in for FRED on yields, and gives the daily debt.',
    patienceMs: 45_000,
  },
};
