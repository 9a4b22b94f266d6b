import { lazily, type Source } from '../source.js';
import { RATES_SITE, yieldsOf } from './maturities.js';
import { POLICY } from './policy.js';

export const TREASURY: Source<'treasury'> = {
  policy: POLICY,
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
