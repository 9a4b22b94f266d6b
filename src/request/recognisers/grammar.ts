import { once } from '../../words/once.js';
import type { Span } from '../facts.js';
import { saved } from '../saved.js';
import { OPENING_LENGTH, openingsOf } from './openings.js';
import type { Line, Recogniser } from './rule.js';

const NONE: number[] = [];

/** Each opening, with the positions of the recognisers whose matches may start so. */
function indexOf(recognisers: Recogniser[]): [string, number[]][] {
  const index = new Map<string, number[]>();
  recognisers.forEach(({ pattern }, position) => {
    for (const opening of pattern === undefined ? [''] : openingsOf(pattern))
      index.set(opening, [...(index.get(opening) ?? []), position]);
  });
  return [...index];
}

/**
 * Several recognisers as one, which gives their spans in their order. Compiling a pattern costs far more than a whole
 * request does, so a rule is tried only if some word of the line could start its match.
 */
export function grammarOf(name: string, recognisers: Recogniser[]): Recogniser {
  const table = saved(`openings of ${name}`, () => indexOf(recognisers));
  const index = once(() => new Map(table()));
  return (line: Line): Span[] => {
    const tried = new Set(index().get(''));
    for (const word of line.text.split(' ')) {
      for (const position of index().get(`${word} `) ?? NONE) tried.add(position);
      for (let length = Math.min(word.length, OPENING_LENGTH); length > 0; length--)
        for (const position of index().get(word.slice(0, length)) ?? NONE) tried.add(position);
    }
    const spans: Span[] = [];
    for (const position of Uint16Array.from(tried).sort()) spans.push(...(recognisers[position] as Recogniser)(line));
    return spans;
  };
}
