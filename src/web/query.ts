import { isFormula } from '../formula/parse.js';
import { CHART_FORMATS } from '../render/chart/index.js';
import type { ChartOptions } from '../render/chart/types.js';
import { readZoom, untracked } from '../render/page/address.js';
import type { Call } from '../result/calls.js';
import { InvalidRequest } from '../result/errors.js';
import { TOOLS } from '../tools/declarations/index.js';
import { isRecord } from '../tools/declarations/parse-arguments.js';

const FORMATS = ['json', 'csv', ...CHART_FORMATS] as const;
export type Format = (typeof FORMATS)[number];

/** The formats that each parameter goes with. */
const PARAMETERS = new Map<string, readonly Format[]>([
  ['q', FORMATS],
  ['formula', FORMATS],
  ['call', FORMATS],
  ['format', FORMATS],
  ['as_of', FORMATS],
  ['wide', ['csv']],
  ['title', CHART_FORMATS],
  ['recessions', CHART_FORMATS],
  ['zoom', CHART_FORMATS],
  ['hide', CHART_FORMATS],
]);

export interface Query {
  /** Missing if nothing is asked. */
  call?: Call;
  wide?: boolean;
  chart: ChartOptions;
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

/** The runner checks the arguments. */
function parsedCall(text: string): Call {
  try {
    const call = JSON.parse(text);
    if (Object.hasOwn(TOOLS, call.tool) && isRecord(call.arguments)) return call;
  } catch {
    // Refused below, like any other text that is no call.
  }
  throw new InvalidRequest('`call` must be JSON, such as {"tool":"price_history","arguments":{"symbol":"gold"}}.');
}

const calculation = (formula: string): Call => ({ tool: 'calculate', arguments: { formula } });

/** The ways to say what is asked. */
const CALLS: Record<string, (text: string) => Call> = {
  // A formula may be longer than a question may.
  q: (question) => (isFormula(question) ? calculation(question) : { tool: 'ask', arguments: { question } }),
  formula: calculation,
  call: parsedCall,
};

function callOf(parameters: URLSearchParams): Call | undefined {
  const [given, another] = Object.entries(CALLS).filter(([name]) => parameters.get(name)?.trim());
  if (!given) return undefined;
  const [name, read] = given;
  if (another) throw new InvalidRequest(`Give \`${name}\` or \`${another[0]}\`, not both.`);
  const [call, as_of] = [read((parameters.get(name) as string).trim()), parameters.get('as_of')];
  return { tool: call.tool, arguments: { ...call.arguments, ...(as_of && { as_of }) } } as Call;
}

/** The parameters that make a call, in the plainest way. */
export function parametersFor(call: Call): URLSearchParams {
  const [words, ...others] = Object.values(call.arguments);
  const isIt = (name: string): boolean => name !== 'call' && CALLS[name]?.(String(words)).tool === call.tool;
  const name = others.length === 0 && Object.keys(CALLS).find(isIt);
  return new URLSearchParams(name ? { [name]: String(words) } : { call: JSON.stringify(call) });
}

/** Only tracking is ignored: an unknown parameter is most often the rest of "S&P 500". */
export function readQuery(given: URLSearchParams, format: Format | undefined): Query {
  if (!format) throw new InvalidRequest(`\`format\` must be one of ${FORMATS.join(', ')}.`);
  const parameters = untracked(given);
  for (const name of parameters.keys()) {
    const formats = PARAMETERS.get(name);
    const known = [...PARAMETERS.keys()].join(', ');
    if (!formats)
      throw new InvalidRequest(`"${name.slice(0, 40)}" is none of ${known}. In a question, write & as %26.`);
    if (!formats.includes(format)) throw new InvalidRequest(`\`${name}\` goes with format=${formats.join(' or ')}.`);
    if (name !== 'hide' && parameters.getAll(name).length > 1) throw new InvalidRequest(`\`${name}\` is given twice.`);
  }
  const period = parameters.get('zoom');
  const zoom = period ? readZoom(period) : undefined;
  if (period && !zoom) throw new InvalidRequest('`zoom` must be two dates in order, such as 2008..2010-06.');
  const [title, hidden] = [parameters.get('title') ?? undefined, parameters.getAll('hide')];
  return {
    call: callOf(parameters),
    wide: switchOf(parameters, 'wide'),
    chart: { title, recessions: switchOf(parameters, 'recessions'), zoom, hidden },
  };
}
