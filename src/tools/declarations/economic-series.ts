import * as z from 'zod';
import { AGGREGATES } from '../../series/types.js';
import { type Declaration, READS_PUBLIC_DATA } from './declaration.js';
import { choice, date, frequency, last, period, transform, words } from './fields.js';
import { figure } from './figure.js';

export const economicSeries: Declaration<'economic_series'> = {
  name: 'economic_series',
  title: 'US economic data',
  description:
    'One US series from FRED, national or by state: prices, jobs, GDP, rates, yields, money, housing, trade.',
  annotations: READS_PUBLIC_DATA,
  input: z.strictObject({
    series: words('core inflation').describe('Plain words ("core inflation since 2020") or a FRED id'),
    ...period,
    figure,
    last,
    transform,
    frequency,
    aggregate: choice(AGGREGATES).optional().describe('How to reach a lower frequency'),
    as_of: date.optional().describe('The data as published on this date, before later revisions'),
  }),
  example: { series: 'core inflation', start: '2024', end: '2024' },
  load: async () => (await import('../handlers/fetch-series.js')).fetching('economic_series'),
};
