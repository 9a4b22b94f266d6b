import type { Offer } from './offer.js';
import type { Parse } from './parse.js';

/** Why one tool's catalog gives no answer. Other tools have not been consulted yet. */
export interface Refusal {
  refused: 'not_found' | 'ambiguous';
  message: string;
  /** What may lead on. Only those that resolve are shown. */
  offers: Offer[];
  parse: Parse;
  /** The subject was understood, so a wider search or a guess at an id would be beside the point. */
  understood?: true;
  /** No entry fits the words, so a looser reading of them may. */
  unmatched?: boolean;
}

/** A refusal as it will be shown, once every tool has been consulted. A source's own search may still overturn `unlisted`. */
export interface Verdict {
  status: 'not_found' | 'ambiguous' | 'unlisted';
  reason: string;
  /** What must be said of the offers. */
  hint?: string;
  offers: Offer[];
}

export const isRefusal = (outcome: object): outcome is Refusal => 'refused' in outcome;
