// "Above its average": a subject that is set against a figure of its own.

import { call } from '../formula/tree.js';
import { holds } from '../request/range.js';
import type { Request } from '../request/request.js';
import { hasTag } from '../request/tags.js';
import { isMaturity } from '../request/terms/maturities.js';
import { type Clause, within } from './clause.js';
import { is } from './patterns.js';
import { makeSeries } from './rules/series.js';
import { refusalWith } from './scope.js';
import { cuesWith, isTagged, lineOf, periodsIn, spansWith, termsIn, wordAt } from './tagged.js';

const FIGURES = ['summary', 'extreme', 'smoothing'] as const;

/** The word that compares, and the figure that the clause applies. `isNext`, if nothing is named between them. */
function comparisonIn({ tags }: Clause, request: Request) {
  const isOwn = (at: number): boolean => /^(?:its|their)$/.test(wordAt(request, at));
  const relative = cuesWith(request, 'operator:over').filter(({ to }) => isOwn(to));
  const far = /^how far .*/.test(lineOf(request)) ? request.words.findIndex(({ word }) => word === 'from') : -1;
  const away = far > 0 && isOwn(far + 1) ? [{ from: far, to: far + 1 }] : [];
  const [pivot] = [...cuesWith(request, 'versus', 'side', 'than'), ...relative, ...away];
  // The first "average" of "average earnings above their average" is the name's.
  const applied = new Set(tags.flatMap((tag) => (hasTag([tag], ...FIGURES) ? JSON.stringify(tag) : [])));
  const [figure] = spansWith(request, ...FIGURES).slice(-applied.size);
  const between = pivot && figure && figure.from >= pivot.to ? { from: pivot.to, to: figure.from } : undefined;
  // In "AUD vs USD average", the word is the subject's own.
  const isNext = between && !termsIn(request).some(({ word, start }) => holds(between, start) && !isMaturity(word));
  return { pivot, figure, isNext };
}

export function isAgainstItself(clause: Clause, request: Request): boolean {
  const { pivot, figure, isNext } = comparisonIn(clause, request);
  // "With a 50-day moving average" adds that to the series.
  const isAdded =
    figure && isTagged(figure, 'smoothing') && [1, 2].some((by) => wordAt(request, figure.from - by) === 'with');
  const isAgainstNow = pivot && request.spans.some(({ facts, from }) => facts.latest && from >= pivot.to);
  return Boolean(isAdded || isAgainstNow || isNext) && is(clause, '!several !turning');
}

/** Only one subject's newest value is set beside its average. Any other is refused. */
export function requireNewest(clause: Clause, request: Request): void {
  const { pivot, figure, isNext } = comparisonIn(clause, request);
  if (!pivot || !figure || !isNext || !isTagged(figure, 'summary')) return;
  if (!clause.isAgainstItself && !/\b(?:its|their)\b/.test(lineOf(request, pivot.to, figure.from))) return;
  const isOfThen = periodsIn(request).some(({ facts, to }) => to <= pivot.from && facts.window?.end);
  if (!isOfThen && clause.isAgainstItself && is(clause, '!move|growthNoun')) return;
  const series = makeSeries({ ...clause });
  const results = [within(series), call('mean', [series.x.formula])];
  throw refusalWith(clause.scope, 'A value against an average is a formula. Adapt the one in `next`.', results);
}
