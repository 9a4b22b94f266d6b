import { anyIs } from '../figures/index.js';
import { type Facts, mergeFacts, type Span } from '../request/facts.js';
import { numbered, type Request, typedText } from '../request/request.js';
import type { Reading, Role } from '../result/result.js';
import type { Term, Vocabulary } from '../words/index.js';

/** One way to divide a request into its subject and the rest. */
export interface Parse {
  request: Request;
  /** The spans that are applied. */
  spans: Span[];
  facts: Facts;
  /** The subject. Positions count words. */
  terms: Term[];
}

export function parse(request: Request, spans: Span[], vocabulary: Vocabulary): Parse {
  const facts = mergeFacts([...spans.map((span) => span.facts), request.beside]);
  const free = numbered(request.words).filter((_, at) => !spans.some(({ from, to }) => at >= from && at < to));
  // Between places "vs" only makes a list.
  const isList = (word: string): boolean => word === 'vs' && facts.places.length > 1;
  // A drawdown, a volatility and a worst day are in percent anyway.
  const isRelative = anyIs(facts.statistics, 'ofReturns') || (facts.by && facts.extremes && !facts.transform);
  const isSaid = (word: string): boolean => word === 'percent' && Boolean(isRelative);
  const terms = vocabulary.read(free).filter(({ word }) => !isList(word) && !isSaid(word));
  const isUnnamed = terms.every(({ word }) => vocabulary.isKind(word) || word === 'capita');
  const unsaid = spans.flatMap(({ from, to, facts: { subject = [], adds = [] } }) =>
    [...(isUnnamed ? subject : []), ...adds].map((word) => ({ word, start: from, end: to })),
  );
  terms.push(...unsaid);
  // "The largest economy" is by its size.
  const isOrdered = (facts.extremes || facts.ranked) && !facts.transform && !terms.some(({ word }) => word === 'gdp');
  const sized = terms.filter(({ word }) => isOrdered && word === 'economy').map((term) => ({ ...term, word: 'level' }));
  const implied = spans
    .filter((span) => span.facts.constantPrices)
    .map(({ from, to }) => ({ word: 'real', start: from, end: to }));
  // "CPI above 5%" is its growth.
  const inPercent = spans
    .filter((span) => span.facts.threshold?.inPercent)
    .map(({ from, to }) => ({ word: 'percent', start: from, end: to }));
  return { request, spans, facts, terms: [...terms, ...implied, ...inPercent, ...sized] };
}

export const termsOf = ({ terms }: Parse): string[] => terms.map(({ word }) => word);

/** How each stretch of the request was read. */
export function readingOf(
  { request, spans, terms }: Parse,
  isUnmatched: (term: string) => boolean = () => false,
): Reading[] {
  const stretches: { from: number; to: number; role: Role }[] = [];
  request.words.forEach((word, at) => {
    const term = terms.find(({ start, end }) => at >= start && at < end);
    const span = spans.find(({ from, to }) => at >= from && at < to);
    const role = span?.role ?? (term ? (isUnmatched(term.word) ? 'unmatched' : 'subject') : 'filler');
    const [before, last] = [stretches.at(-2), stretches.at(-1)];
    // Words that stand for one typed word share its role, and filler inside a subject is part of it.
    if (last && (last.role === role || request.words[at - 1]?.start === word.start)) last.to = at + 1;
    else if (before && role === 'subject' && before.role === role && last?.role === 'filler')
      stretches.splice(-2, 2, { ...before, to: at + 1 });
    else stretches.push({ from: at, to: at + 1, role });
  });
  return [
    ...request.asides.map((words): Reading => ({ words, role: 'filler' })),
    ...stretches.map((stretch) => ({ words: typedText(request, stretch), role: stretch.role })),
  ];
}
