import type { DataCall, DataToolName } from '../result/calls.js';

const WORDS_ARGUMENT = {
  economic_series: 'series',
  world_economy: 'indicator',
  economic_outlook: 'measures',
  price_history: 'symbol',
} as const;

const SERIES = ['start', 'end', 'last', 'transform', 'frequency', 'figure'];
const CARRIED: Record<DataToolName, string[]> = {
  economic_series: [...SERIES, 'aggregate', 'as_of'],
  world_economy: [...SERIES, 'countries'],
  economic_outlook: ['start', 'end', 'countries', 'figure'],
  price_history: [...SERIES, 'adjusted', 'currency', 'ohlc'],
};

export const wordsOfCall = ({ tool, arguments: args }: DataCall): string =>
  [Reflect.get(args, WORDS_ARGUMENT[tool]) ?? []].flat().join(', ');

/** A call with these words, and with those of some other arguments that the tool takes. */
export function callWith(tool: DataToolName, words: string | string[], others: object = {}): DataCall {
  const carried = Object.entries(others).filter(([name, value]) => value !== undefined && CARRIED[tool].includes(name));
  const first = tool === 'economic_outlook' ? [words].flat() : words;
  return { tool, arguments: { [WORDS_ARGUMENT[tool]]: first, ...Object.fromEntries(carried) } } as DataCall;
}
