import * as z from 'zod';
import { type Declaration, READS_PUBLIC_DATA } from './declaration.js';
import { BETWEEN_SUBJECTS, countries, LIMITS, list, period, words } from './fields.js';
import { figure } from './figure.js';

export const economicOutlook: Declaration<'economic_outlook'> = {
  name: 'economic_outlook',
  title: 'Economic forecasts',
  description: 'Annual OECD and IMF forecasts for about 200 countries, up to five years ahead.',
  annotations: READS_PUBLIC_DATA,
  input: z.strictObject({
    measures: list(words('inflation'), LIMITS.measures, ['inflation', 'government debt'], BETWEEN_SUBJECTS)
      .optional()
      .describe('Plain words or OECD codes. Default: growth, inflation, unemployment'),
    countries,
    ...period,
    figure,
  }),
  example: { measures: ['inflation'], countries: ['South Korea'], start: '2024' },
  load: async () => (await import('../handlers/fetch-series.js')).fetching('economic_outlook'),
};
