import * as z from 'zod';
import { type Declaration, READS_PUBLIC_DATA } from './declaration.js';
import { date, words } from './fields.js';

export const ask: Declaration<'ask'> = {
  name: 'ask',
  title: 'Ask a question',
  description:
    'A plain question on economic data, forecasts, market prices, company accounts or US release dates. Gives a value, change, ' +
    'average, peak, rank or converted amount.',
  annotations: READS_PUBLIC_DATA,
  input: z.strictObject({
    question: words('US inflation in 2022').describe('One short question, without background. English or Chinese'),
    as_of: date.optional().describe('As published on this date'),
  }),
  example: { question: 'What was the average unemployment rate from 2010 to 2019?' },
  load: async () => (await import('../handlers/ask.js')).ask,
};
