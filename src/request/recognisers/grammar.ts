import type { Span } from '../facts.js';
import { saved } from '../saved.js';
import { openingsOf } from './openings.js';
import type { Line, Recogniser } from './rule.js';

/** A tree of letters. `rules` are the positions of the recognisers whose matches may start with those so far. */
interface Openings {
  rules: number[];
  letters: string;
  next: Openings[];
}

const after = ({ letters, next }: Openings, letter: string): Openings | undefined =>
  letters.includes(letter) ? next[letters.indexOf(letter)] : undefined;

function indexOf(recognisers: Recogniser[]): Openings {
  const root: Openings = { rules: [], letters: '', next: [] };
  recognisers.forEach(({ pattern }, position) => {
    for (const opening of pattern === undefined ? [''] : openingsOf(pattern)) {
      let node = root;
      for (const letter of opening.split('')) {
        if (!node.letters.includes(letter)) {
          node.letters += letter;
          node.next.push({ rules: [], letters: '', next: [] });
        }
        node = after(node, letter) as Openings;
      }
      node.rules.push(position);
    }
  });
  return root;
}

/**
 * Several recognisers as one, which gives their spans in their order. Compiling a pattern costs far more than a whole
 * request does, so a rule is tried only if some word of the line could start its match.
 */
export function grammarOf(name: string, recognisers: Recogniser[]): Recogniser {
  const index = saved(`openings of ${name}`, () => indexOf(recognisers));
  return (line: Line): Span[] => {
    const { text } = line;
    const tried: number[] = [];
    for (let start = 0; start <= text.length; start++) {
      if (start > 0 && text[start - 1] !== ' ') continue;
      for (let node: Openings | undefined = index(), at = start; node; node = after(node, text[at++] ?? '\n'))
        for (const position of node.rules) if (!tried.includes(position)) tried.push(position);
    }
    const spans: Span[] = [];
    for (const position of tried.sort((a, b) => a - b)) spans.push(...(recognisers[position] as Recogniser)(line));
    return spans;
  };
}
