import { agencyPolicy } from '../policies.js';
import { lazily, type Source } from '../source.js';

export const SAMPLE: Source<'sample'> = {
  policy: agencyPolicy('sample', 'The built-in sample'),
  builtIn: true,
  link: () => 'https://www.bls.gov/ces/',
  load: lazily(async () => (await import('./load.js')).load),
  probe: {
    call: { tool: 'economic_series', arguments: { series: 'PAYEMS', start: '2009-12', end: '2009-12' } },
    known: { what: 'US payrolls in 2009-12', value: 129_781, within: 0 },
    otherwise: 'It is part of the package: install that again.',
  },
};
