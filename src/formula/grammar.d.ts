import type { Program } from './tree.js';

type Expectation =
  { type: 'literal'; text: string } | { type: 'other'; description: string } | { type: 'class' | 'end' };

export declare class ParseError extends Error {
  /** Missing where a rule has stated the fault itself. */
  expected: Expectation[] | null;
  found: string | null;
  location: { start: { offset: number } };
}

export declare function parse(text: string, options: { levels: number }): Program;
