import * as z from 'zod';
import { DATA_TOOLS, type DataCall, type DataToolName } from '../../result/calls.js';
import { OPERATIONS } from '../../series/types.js';
import { DATA_DECLARATIONS } from './data-tools.js';
import { type Declaration, READS_PUBLIC_DATA } from './declaration.js';
import { BETWEEN_SUBJECTS, choice, date, frequency, LIMITS, last, list, period, words } from './fields.js';
import { isRecord, parseArguments } from './parse-arguments.js';

const call = z.strictObject({ tool: choice(DATA_TOOLS), arguments: z.custom(isRecord) });

const checked = <Name extends DataToolName>(tool: Name, args: unknown): DataCall =>
  ({ tool, arguments: parseArguments(DATA_DECLARATIONS[tool], args) }) as DataCall;

const wordsOrCall = z
  .union(
    [words('gold'), call],
    'must be words, or a call such as {"tool":"price_history","arguments":{"symbol":"gold"}}',
  )
  .transform((item) => (typeof item === 'string' ? item : checked(item.tool, item.arguments)));

function parsedCall(item: unknown): unknown {
  try {
    return typeof item === 'string' && item.trimStart().startsWith('{') ? JSON.parse(item) : item;
  } catch {
    return {};
  }
}

/** Declared as text, because some hosts reject a choice of types. So a call may also come as JSON text. */
const request = z.unknown().meta({ type: 'string' }).transform(parsedCall).pipe(wordsOrCall);

export const compareSeries: Declaration<'compare_series'> = {
  name: 'compare_series',
  title: 'Compare series',
  description: 'Several series from any sources on common dates, or arithmetic on them, with units checked.',
  annotations: READS_PUBLIC_DATA,
  input: z.strictObject({
    series: list(request, LIMITS.series, ['gold', 'silver'], BETWEEN_SUBJECTS).describe(
      'Each is plain words, or the JSON of a call in `next`',
    ),
    operation: choice(OPERATIONS)
      .optional()
      .describe("difference: first minus the rest; deflate: first by a price index; latest: each one's newest"),
    ...period,
    last,
    frequency,
    as_of: date.optional().describe('As published on this date'),
  }),
  example: { series: ['gold', 'silver'], operation: 'ratio', start: '2024', end: '2024' },
  load: async () => (await import('../handlers/compare-series.js')).compareSeries,
};
