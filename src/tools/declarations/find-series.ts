import * as z from 'zod';
import { DATA_TOOLS } from '../../result/calls.js';
import { type Declaration, READS_PUBLIC_DATA } from './declaration.js';
import { choice, limit, words } from './fields.js';

export const findSeries: Declaration<'find_series'> = {
  name: 'find_series',
  title: 'Find a series',
  description: 'How some words are read, without fetching values. next[0] is the call that fetches them.',
  annotations: READS_PUBLIC_DATA,
  input: z.strictObject({
    query: words('German inflation').describe('Plain words or an id'),
    tool: choice(DATA_TOOLS).optional().describe('Read the words as this tool would'),
    limit,
  }),
  example: { query: 'German inflation in 2022' },
  load: async () => (await import('../handlers/find-series.js')).findSeries,
};
