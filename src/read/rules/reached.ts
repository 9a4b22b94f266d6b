// A move with a destination → the level or the extreme that it reached.
import { call } from '../../formula/tree.js';
import { isVerbOfMove } from '../../request/tags.js';
import { InvalidRequest } from '../../result/errors.js';
import { type Clause, within } from '../clause.js';
import { destinationIn } from '../destination.js';
import { is } from '../patterns.js';
import { choiceOf, refusalWith } from '../scope.js';
import { wordAt } from '../tagged.js';
import { makeSeries } from './series.js';

/** The series that moves. In "GDP growth slowed" that is the growth. */
const unmoved = (clause: Clause): Clause => ({ ...clause, tags: clause.tags.filter((tag) => !isVerbOfMove(tag)) });

function refuseLevel(clause: Clause): never {
  const cut = within(makeSeries(unmoved(clause)));
  const ends = is(clause, 'move:falls') ? ['min', 'max', 'last'] : ['max', 'min', 'last'];
  const readings = ends.map((end) => call(end, [cut]));
  throw choiceOf(clause.scope, 'The level that was reached may be a high, a low or the last. Choose one.', readings);
}

function refuseTurn(clause: Clause): never {
  const { request, spans } = clause.parse;
  const still = makeSeries(unmoved(clause));
  // In "from its peak to 2015" the year is the other end, and does not hold the peak.
  const isOtherEnd = spans.some(({ facts, from }) => facts.window && wordAt(request, from - 1) === 'to');
  const cut = isOtherEnd ? still.x.formula : within(still);
  const ends = ['first', 'min', 'max', 'last'].map((end) => call(end, [cut]));
  throw refusalWith(
    clause.scope,
    'Date both ends of that change, as in "from its 2015 low to its 2020 high". The formula in `next` finds them.',
    ends,
  );
}

/** Takes the move away where only its destination is asked for. */
export function toDestination(clause: Clause): void {
  const destination = destinationIn(clause.parse.request, clause.parse.spans);
  // A set rate's change names the level that it was set to.
  if (!destination || (destination === 'level' && is(clause, 'dated "fedfunds" "target"'))) return;
  if (destination === 'turn' || (destination === 'extreme' && is(clause, 'howMuch|inPercent'))) refuseTurn(clause);
  // "Grew" has chosen the real series, or its growth.
  if (is(clause, 'move:grew annualRate|publishedGrowth|"gdp"|"economy"'))
    throw new InvalidRequest('That asks for a level. Name the series and the period, with no word of growing.');
  if (destination === 'level' && is(clause, 'dated !oneValue')) refuseLevel(clause);
  clause.tags = unmoved(clause).tags;
}
