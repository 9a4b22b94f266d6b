import { readPair } from '../request/currency-pair.js';
import type { Request } from '../request/request.js';
import type { DataCall } from '../result/calls.js';
import type { Note } from '../result/result.js';
import { assumed } from './merge.js';
import { declined } from './no-match.js';
import type { Offer } from './offer.js';
import { type Parse, parseWith } from './parse.js';
import type { Refusal } from './refusal.js';

export interface Pair {
  /** Base then quote. */
  pair: string;
  parse: Parse;
  notes: Note[];
}

export const spokenPair = (pair: string): string => `${pair.slice(0, 3)} to ${pair.slice(3)}`;

/** The currency pair that a request names, if that is all that it names. */
export function pairOf(call: DataCall, request: Request): Pair | Refusal | undefined {
  const read = readPair(request);
  if (!read) return undefined;
  const { pairs, directed, spans } = read;
  const terms = [{ word: 'exchangerate', start: 0, end: request.words.length }];
  const parse = parseWith(request, spans, terms);
  const [pair = ''] = pairs;
  if (pairs.length > 1) {
    const choices = pairs
      .slice(0, 8)
      .map((one): Offer => ({ ...call, tool: 'price_history', parse, subject: spokenPair(one), placeless: false }));
    return declined({ parse }, `"${request.text}" could mean several currencies. Choose one.`, choices);
  }
  const [base, quote] = [pair.slice(0, 3), pair.slice(3)];
  return {
    pair,
    parse,
    notes: assumed(
      !directed && `${quote} per ${base}, as markets quote it. Ask for "${quote} to ${base}" for the inverse.`,
    ),
  };
}
