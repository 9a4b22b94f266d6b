import type { Place, Span } from '../facts.js';
import { PARTNERS } from '../lexicon/english/grammar.js';
import { isState } from '../places/area.js';
import { codeAt } from '../places/codes.js';
import { placesAmong, withoutCompounds } from '../places/scan.js';
import type { Word } from '../words.js';
import type { Recogniser } from './rule.js';

const JOINS = /^(?:and|&|or|vs|versus|against|compared)$/;

/** The word before a span, past any "the". */
function before(words: Word[], at: number): number {
  return words[at - 1]?.word === 'the' ? at - 2 : at - 1;
}

/** "Exports to China" and "from Mexico to the US" name a partner, whose own data is not what is asked for. */
function isPartner(words: Word[], { from }: Span, isFirst: boolean): boolean {
  const at = before(words, from);
  const [preposition, governor] = [words[at]?.word ?? '', words[at - 1]?.word ?? ''];
  if (!Object.hasOwn(PARTNERS, preposition)) return false;
  const compares = words.some(({ word }) => /^(?:compare|relative)/.test(word));
  return PARTNERS[preposition]?.includes(governor) || (!isFirst && !compares);
}

/** Beside a country, "OECD" names the source, unless a list joins them. */
function isSource(words: Word[], { from, to }: Span): boolean {
  const listed = [words[before(words, from)], words[to]].some((word) => word && JOINS.test(word.word));
  return to - from === 1 && words[from]?.word === 'oecd' && !listed;
}

export const recognisePlaces: Recogniser = ({ words }) => {
  const mentions = withoutCompounds(words, placesAmong(words, codeAt));
  const spans = mentions.map(({ meaning, from, to }): Span => {
    const place: Place = { ...meaning, start: (words[from] as Word).start, end: (words[to - 1] as Word).end };
    // One of several places is no spare word of a subject, as the "US" of "current US$" would let it be.
    return { from, to, role: 'place', facts: { places: [place] }, yielding: mentions.length === 1 || undefined };
  });
  const codesOf = ({ facts }: Span): string[] => facts.places?.flatMap(({ codes }) => codes) ?? [];
  const isAbroad = spans.some((span) => codesOf(span).every((code) => code !== 'USA' && !isState(code)));
  // Beside a foreign country, "VA" is no state.
  const isInitials = (span: Span): boolean =>
    isAbroad && span.facts.places?.[0]?.terse === true && codesOf(span).every(isState);
  const named = spans.filter((span) => spans.length === 1 || !(isSource(words, span) || isInitials(span)));
  return named.filter((span, at) => !isPartner(words, span, at === 0));
};
