import * as z from 'zod';
import { type Declaration, READS_PUBLIC_DATA } from './declaration.js';
import { countries, frequency, last, period, transform, words } from './fields.js';
import { figure } from './figure.js';

export const worldEconomy: Declaration<'world_economy'> = {
  name: 'world_economy',
  title: 'Data by country',
  description:
    'One indicator for any countries or regions, or a ranking: GDP, prices, jobs, population, policy rates, house ' +
    'prices. Mostly annual, unless you ask for "latest", months or quarters.',
  annotations: READS_PUBLIC_DATA,
  input: z.strictObject({
    indicator: words('GDP per capita').describe('Plain words ("Japan inflation") or a World Bank id'),
    countries,
    ...period,
    figure,
    last,
    transform,
    frequency,
  }),
  example: { indicator: 'inflation', countries: ['Japan', 'Germany'], start: '2020' },
  load: async () => (await import('../handlers/fetch-series.js')).fetching('world_economy'),
};
