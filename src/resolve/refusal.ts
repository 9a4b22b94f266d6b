import type { Call } from '../result/calls.js';
import type { Parse } from './parse.js';

/** Why one tool's catalog gives no answer. Other tools have not been consulted yet. */
export interface Refusal {
  refused: 'not_found' | 'ambiguous';
  message: string;
  /** Calls that may lead on. Only those that resolve are shown. */
  offers: Call[];
  parse: Parse;
  /** The words that were refused, where a call has several. */
  words: string;
  /** The subject was understood, so a wider search or a guess at an id would be beside the point. */
  understood?: true;
}

export const isRefusal = (outcome: object): outcome is Refusal => 'refused' in outcome;
