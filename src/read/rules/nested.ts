// A figure inside a move. "The change in the average" is between two periods' means, and is not the average change.

import { call, name, text } from '../../formula/tree.js';
import type { Parse } from '../../match/parse.js';
import type { Span } from '../../request/facts.js';
import { tagOf } from '../../request/tags.js';
import { apply, type Clause, drop, within } from '../clause.js';
import { isPast } from '../destination.js';
import { is } from '../patterns.js';
import { refusalWith } from '../scope.js';
import { isAuxiliaryBefore, isTagged, lineOf, says, spansWith, wordAt } from '../tagged.js';
import { makeSeries } from './series.js';

const GOVERNS = /^(?:in|of)(?: the)?(?: real| nominal)?$/;

/** Whether the figure is what moves: "the rise in the average", "did the average price rise". */
function isMoved({ request, terms }: Parse, figure: Span, move: Span): boolean {
  if (figure.from < move.from) {
    const isAsked = isAuxiliaryBefore(request, figure) && !says(request, 'when', 'askingWhich');
    const isMean = isTagged(figure, 'summary:mean') && (isAuxiliaryBefore(request, figure) || isPast(request, move));
    const hasSubject = terms.some(({ start }) => start >= figure.to && start < move.from);
    return (isAsked || isMean) && hasSubject && wordAt(request, figure.from) !== 'on';
  }
  const between = lineOf(request, move.to, figure.from);
  // A risk follows its subject: "the rise in gold's volatility".
  return (
    GOVERNS.test(between) ||
    (isTagged(figure, 'summary:volatility', 'summary:stdev') && /^in (?!.*\band\b)/.test(between))
  );
}

/** Years' means are compared. For any other figure or period, each year's is offered. */
export function moveOfFigure(clause: Clause): void {
  const { parse, period, scope } = clause;
  const [move] = spansWith(parse, 'move');
  const figure = spansWith(parse, 'summary', 'extreme').find((one) => move && isMoved(parse, one, move));
  if (!figure) return;
  const { tags = [] } = figure;
  const called = tagOf(tags, 'summary')?.name ?? (isTagged(figure, 'extreme:lowest') ? 'min' : 'max');
  // With no period, "the growth in average income" is of incomes.
  if (called === 'mean' && is(clause, '!dated|extreme')) return;
  if (called !== 'mean' || period.grain !== 'annual' || is(clause, 'trailing') || is(clause, 'resampled !saidAnnual')) {
    const values = within(makeSeries({ ...clause, tags: [], frequency: undefined }));
    const yearly = call('by', [values, text('year'), name(called)]);
    throw refusalWith(scope, "That is the change in a figure. The formula in `next` gives each year's.", [yearly]);
  }
  drop(clause, 'summary:mean');
  clause.frequency = undefined;
  if (clause.x.type.frequency !== 'annual') apply(clause, 'by', text('year'), name('mean'));
}
