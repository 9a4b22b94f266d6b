import { CHART_FORMATS } from '../../render/chart/index.js';
import type { ChartOptions } from '../../render/chart/types.js';
import { InvalidRequest } from '../../result/errors.js';

const FORMATS = ['json', 'csv', ...CHART_FORMATS] as const;
type Format = (typeof FORMATS)[number];

/** The formats that each parameter goes with. */
const PARAMETERS = new Map<string, readonly Format[]>([
  ['q', FORMATS],
  ['format', FORMATS],
  ['as_of', FORMATS],
  ['wide', ['csv']],
  ['title', CHART_FORMATS],
  ['recessions', CHART_FORMATS],
]);

export interface DataQuery extends ChartOptions {
  q: string;
  format: Format;
  as_of?: string;
  wide?: boolean;
}

export const formatOf = (parameters: URLSearchParams): Format | undefined =>
  FORMATS.find((format) => format === (parameters.get('format')?.trim().toLowerCase() || 'json'));

/** A bare `&wide` is true. */
function switchOf(parameters: URLSearchParams, name: string): boolean | undefined {
  const given = parameters.get(name)?.trim();
  if (given === undefined) return undefined;
  if (/^(?:true|yes|on|1|)$/i.test(given)) return true;
  if (/^(?:false|no|off|0)$/i.test(given)) return false;
  throw new InvalidRequest(`\`${name}\` must be true or false.`);
}

/** Nothing is ignored: an unknown parameter is most often the rest of "S&P 500". */
export function readQuery(parameters: URLSearchParams): DataQuery {
  const format = formatOf(parameters);
  if (!format) throw new InvalidRequest(`\`format\` must be one of ${FORMATS.join(', ')}.`);
  for (const name of parameters.keys()) {
    const formats = PARAMETERS.get(name);
    const known = [...PARAMETERS.keys()].join(', ');
    if (!formats)
      throw new InvalidRequest(`"${name.slice(0, 40)}" is none of ${known}. In a question, write & as %26.`);
    if (!formats.includes(format)) throw new InvalidRequest(`\`${name}\` goes with format=${formats.join(' or ')}.`);
    if (parameters.getAll(name).length > 1) throw new InvalidRequest(`\`${name}\` is given twice.`);
  }
  const q = parameters.get('q')?.trim();
  if (!q) throw new InvalidRequest('Put the question in `q`, such as /ask?q=core+inflation+since+2020&format=csv');
  const [as_of, title] = ['as_of', 'title'].map((name) => parameters.get(name) ?? undefined);
  return {
    q,
    format,
    as_of,
    title,
    wide: switchOf(parameters, 'wide'),
    recessions: switchOf(parameters, 'recessions'),
  };
}
