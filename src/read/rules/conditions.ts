// A series and a level → a condition; a condition → a count, a run or a date.

import { amount, call, type Formula, number, operate } from '../../formula/tree.js';
import { hasTag, type Quantity, type Relation, type TagOf } from '../../request/tags.js';
import { InvalidRequest } from '../../result/errors.js';
import { isCoarser, PERIOD_NAMES } from '../../series/periods.js';
import { isPercentage } from '../../series/transform.js';
import { isUnknown } from '../../series/unit.js';
import { type Clause, has, take, takeAll, within } from '../clause.js';
import { hasSpan, holdsOneValue } from '../periods.js';
import { type Part, typed } from '../scope.js';
import { figureIn } from './movements.js';
import { atFrequency } from './series.js';

/** Under this, a number beside a series in thousands may be in either. */
const SURELY_WHOLE = 10_000;

/** Two fair readings. */
export class Choice extends Error {
  constructor(
    reason: string,
    readonly formulas: Formula[],
  ) {
    super(reason);
  }
}

export const asksOccasion = (clause: Clause): boolean => has(clause, 'when', 'order', 'tally', 'streak');

function constantOf({ value, scaled, inPercent }: Quantity, { type: { unit } }: Part): Formula {
  if (inPercent && !isPercentage(unit.kind) && !isUnknown(unit))
    throw new InvalidRequest(
      'That series is not in percent. Ask about its growth, or give the level in its own units.',
    );
  return scaled || (unit.scale === 1e3 && Math.abs(value) >= SURELY_WHOLE) || Math.abs(value) >= 1e7
    ? amount(value)
    : number(value);
}

export const compared = (a: Formula, relation: Relation, b: Formula): Formula =>
  relation === 'reach' ? call('reaches', [a, b]) : operate(relation, a, b);

const MIRRORED: Record<Relation, Relation> = { '>': '<', '>=': '<=', '<': '>', '<=': '>=', reach: '<=' };

/** "Months that jobs were added" sets the changes against zero, and "days it fell more than 2%" against −2. */
export function thresholdOf(clause: Clause, move: { falls?: boolean } | undefined): TagOf<'threshold'> | undefined {
  const stated = take(clause, 'threshold');
  const { level } = (!stated && asksOccasion(clause) && !has(clause, 'extreme') && take(clause, 'claim')) || {};
  const own: TagOf<'threshold'> | undefined =
    stated ?? (level && { kind: 'threshold', relation: move ? '>=' : 'reach', level, event: true });
  if (own?.level && move?.falls && own.level.value > 0 && !own.relation.startsWith('<'))
    return { ...own, relation: MIRRORED[own.relation], level: { ...own.level, value: -own.level.value } };
  const isCounted = has(clause, 'tally', 'streak', 'order') || (has(clause, 'when') && !has(clause, 'extreme'));
  // "Did it rise every year" and "did it fall in any month" set each change against zero too.
  const isOfEach =
    hasTag(clause.cues, 'yesOrNo') && (clause.facts.each || (has(clause, 'ever') && has(clause, 'step')));
  return (
    own ??
    (move && (isCounted || isOfEach)
      ? { kind: 'threshold', relation: move.falls ? '<' : '>', level: { value: 0 } }
      : undefined)
  );
}

/** Dates are counted in the unit that the words give, but a date within it says more than its own figure would. */
export function inSteps(x: Part, clause: Clause): Part {
  const { unit } = take(clause, 'step') ?? {};
  if (!unit || !has(clause, 'tally', 'streak')) return x;
  if (isCoarser(x.type.frequency, unit))
    throw new InvalidRequest(`This series is ${x.type.frequency}, so it cannot be counted in ${PERIOD_NAMES[unit]}s.`);
  return atFrequency(x, clause, unit);
}

export function conditionOf(x: Part, clause: Clause, { relation, level }: TagOf<'threshold'>): Part {
  if (level) return typed(clause.scope, compared(x.formula, relation, constantOf(level, x)));
  // "This high" is of the values before the newest.
  if (clause.period.single) clause.period = { end: clause.period.end, grain: clause.period.grain };
  const earlier: Formula = { type: 'cut', of: within(x, clause), to: number(-2), range: true };
  clause.tags.push({ kind: 'order', which: 'last' });
  return typed(clause.scope, compared(earlier, relation, call('last', [within(x, clause)])));
}

/** `isOfChanges`: each true value is an event of its own, and a run of them is no one spell. */
export function occasionOf(
  condition: Part,
  clause: Clause,
  { event, isOfChanges }: { event?: boolean; isOfChanges?: boolean } = {},
): Formula {
  const { period } = clause;
  const cut = within(condition, clause);
  for (const kind of ['ever', 'when', 'always'] as const) takeAll(clause, kind);
  const streaks = takeAll(clause, 'streak');
  const [tally] = takeAll(clause, 'tally');
  const order = take(clause, 'order')?.which ?? (clause.facts.latest ? 'last' : undefined);
  if (streaks.length > 0) {
    const isLongest =
      streaks.some(({ longest }) => longest) || takeAll(clause, 'extreme', ({ end }) => end === 'highest').length > 0;
    const which =
      order ?? (streaks.some(({ present }) => present) || (period.end && !period.start) ? 'last' : undefined);
    return which && !isLongest ? call(which, [call('spells', [cut])]) : call('streak', [cut]);
  }
  if (tally?.share) return call('mean', [cut]);
  if (tally) return call('count', [tally.spells && !isOfChanges ? call('spells', [cut]) : cut]);
  if (order) return call(order, [cut]);
  if (!event) return call('spells', [cut]);
  if (hasSpan(clause.period) || !clause.terms.includes('percent')) return call('first', [cut]);
  throw new Choice('That may have happened more than once. Say whether the first or the last time is meant.', [
    call('last', [cut]),
    call('first', [cut]),
  ]);
}

/**
 * The figures that settle a claim about a span of time: the value nearest to passing if once is enough, the one
 * furthest from it if it must always hold, and else both. None, if the clause's own figure settles it.
 */
export function settling(x: Part, clause: Clause, { relation, level, event }: TagOf<'threshold'>): Formula[] {
  const { period, cues } = clause;
  const isAlways = takeAll(clause, 'always').length > 0 || hasTag(cues, 'always');
  const isOnce = !isAlways && (has(clause, 'ever') || (event === true && hasSpan(period)));
  const isOneValue = holdsOneValue(period, x.type.frequency);
  const isOverTime = (isAlways || isOnce || (hasSpan(period) && !period.single)) && !isOneValue;
  clause.against = level;
  // With no question to settle, "countries with inflation above 10%" would be a filter.
  if (x.type.several && !hasTag(cues, 'yesOrNo')) clause.tags.push({ kind: 'threshold', relation, level });
  const [nearest, furthest] = relation.startsWith('<') ? ['min', 'max'] : ['max', 'min'];
  if (has(clause, 'extreme', 'summary')) return [];
  // "Rates were over 18% in 1981" may be of the year's figure, or of some part of the year.
  const isOfAverage = period.single && !isOneValue && isPercentage(x.type.unit.kind) && !x.type.growth;
  if (!isOverTime) return isOfAverage ? [figureIn(x.formula, period), call(nearest, [within(x, clause)])] : [];
  takeAll(clause, 'ever');
  const values = within(atFrequency(x, clause, take(clause, 'step')?.unit), clause);
  return (isAlways ? [furthest] : isOnce ? [nearest] : ['max', 'min']).map((end) => call(end, [values]));
}
