// Series → series: units, frequency, growth, smoothing and scaling.

import { call, type Formula, text } from '../../formula/tree.js';
import { isBounded } from '../../formula/value.js';
import type { Manner } from '../../request/tags.js';
import { InvalidRequest } from '../../result/errors.js';
import { type Length, ONE_YEAR } from '../../series/lags.js';
import { isCoarser, PERIOD_NAMES } from '../../series/periods.js';
import { isScaleWord, SCALE_WORDS, SCALES } from '../../series/scales.js';
import { isPercentChange, suitedTo } from '../../series/transform.js';
import type { Frequency, Transform } from '../../series/types.js';
import { applied, type Clause, has, hasMeasure, lengthOf, take, takeAll } from '../clause.js';
import { cutTo, readAt } from '../periods.js';
import { type Part, typed } from '../scope.js';

export const NOUNS: Manner[] = ['rate', 'growth'];

export const isPrices = ({ type: { unit } }: Part): boolean => unit.kind === 'index' || unit.kind === 'price';
export const isPublishedGrowth = ({ type }: Part): boolean => type.unit.kind === 'change' && !type.growth;

/** "Inflation" and "CPI in percent" name an index by its growth. */
export const impliesGrowth = (x: Part, { terms }: Clause): boolean =>
  (isPrices(x) && terms.includes('inflation')) ||
  (x.type.unit.kind === 'index' && terms.includes('percent') && !x.type.traded);

export const asksPercent = (clause: Clause): boolean =>
  hasMeasure(clause, 'percent') || clause.terms.includes('percent');

/** "How many", "in dollars", "in millions": a change as an amount. */
export const asksAmount = (clause: Clause): boolean =>
  !asksPercent(clause) &&
  (hasMeasure(clause, 'points', 'dollars') || clause.terms.some((term) => term === 'count' || isScaleWord(term)));

/** The cut goes inside, because a period that it cuts short is left out. */
export function atFrequency(x: Part, clause: Clause, frequency: Frequency | undefined): Part {
  // A source may give coarser values than it usually does, and that is to be said.
  if (!frequency || (frequency === x.type.frequency && !clause.isOfWorld && !(x.type.traded && clause.frequency)))
    return x;
  if (frequency === 'annual' && x.type.frequency === 'annual') return x;
  const period = { ...readAt(clause.period, x.type.frequency), last: undefined };
  return applied(
    clause,
    'resample',
    isBounded(x.type.window) ? x.formula : cutTo(x.formula, period, frequency),
    text(frequency),
  );
}

export function inUnitsAsked(x: Part, clause: Clause): Part {
  const units = takeAll(clause, 'measure', ({ unit }) => unit === 'cents' || unit.startsWith('per '));
  return units
    .toSorted((a, b) => b.unit.length - a.unit.length)
    .reduce((part, { unit }) => applied(clause, 'convert', part.formula, text(unit)), x);
}

/** A log is of the values as they are published. */
function logOf({ formula, type: { unit } }: Part): Formula {
  const scale = SCALE_WORDS.find((word) => SCALES[word] === unit.scale);
  return call('log', [scale ? call('convert', [formula, text(`${scale}s`)]) : formula]);
}

const FUNCTIONS: Partial<Record<Transform, string>> = {
  change: 'diff',
  pct_change: 'pct',
  yoy_change: 'diff',
  annualized: 'annualized',
};

/** The growth of a rate is its change in points. */
export function transformed(x: Part, clause: Clause, asked: Transform | undefined, length?: Length): Part {
  const transform = suitedTo(x.type.unit.kind, asked);
  if (!transform || transform === 'level') return x;
  if (transform === 'log') return typed(clause.scope, logOf(x));
  if (transform === 'rebase') {
    const period = clause.period.start || clause.period.end ? clause.period : { last: clause.period.last ?? 24 };
    return applied(
      clause,
      'rebase',
      isBounded(x.type.window) ? x.formula : cutTo(x.formula, readAt(period, x.type.frequency), x.type.frequency),
    );
  }
  const back = transform === 'yoy_change' ? ONE_YEAR : length;
  const steps = back === ONE_YEAR ? [text('1y')] : back ? [lengthOf(back, x)] : [];
  return applied(clause, FUNCTIONS[transform] ?? transform, x.formula, ...steps);
}

interface Growth {
  transform?: Transform;
  /** The words name it outright. */
  stated?: boolean;
  unit?: Frequency;
  length?: Length;
}

/** What the words for a movement ask of each value. `manners` are theirs. */
function growthAsked(x: Part, clause: Clause, manners: Manner[]): Growth {
  const {
    unit: { kind, annualRate },
    traded,
  } = x.type;
  const isInflation = isPrices(x) && clause.terms.includes('inflation');
  const says = (...some: Manner[]): boolean => manners.some((manner) => some.includes(manner));
  // Only a name holds a bare length.
  const basis = take(
    clause,
    'basis',
    ({ unit, length }) => !(unit === 'annual' && length) || manners.length > 0 || isInflation,
  );
  const per = manners.length > 0 ? take(clause, 'per') : undefined;
  const isAnnualized = takeAll(clause, 'annualized').length > 0;
  const isRelative = asksPercent(clause) || says('rate', 'growth', 'grew', 'return') || isInflation;
  const isAmount = asksAmount(clause)
    ? !isInflation
    : says('added') || (kind === 'count' && !isRelative && manners.length > 0);
  const unit = basis?.unit ?? per?.unit;
  if (unit === 'annual' && !per) return { transform: isAmount ? 'yoy_change' : 'yoy', stated: true };
  if (isAnnualized && (basis || manners.length > 0 || !annualRate))
    return { transform: 'annualized', stated: true, unit: basis?.length ? undefined : unit, length: basis?.length };
  if (basis?.length)
    return {
      transform: isAmount || !(isRelative || isPrices(x)) ? 'change' : 'pct_change',
      stated: true,
      length: basis.length,
    };
  if (unit)
    return { transform: isAmount || (kind === 'count' && !isRelative) ? 'change' : 'pct_change', stated: true, unit };
  // "The largest rise" compares changes on the period before.
  const isStepwise = has(clause, 'extreme', 'threshold', 'tally', 'streak', 'order', 'summary', 'smoothing');
  const isJobs =
    kind === 'count' && clause.terms.some((term) => /^(?:job|payroll|employment)$/.test(term)) && !asksPercent(clause);
  if (says('growth') && isJobs && (has(clause, 'streak') || clause.frequency === 'monthly'))
    return { transform: 'change' };
  if (says('rate', 'growth', 'grew') || (says('rose') && !isStepwise && !traded))
    return { transform: hasMeasure(clause, 'points') && isPrices(x) ? 'yoy_change' : (clause.growth ?? 'yoy') };
  if (manners.length > 0) return { transform: !isAmount && (isRelative || isPrices(x)) ? 'pct_change' : 'change' };
  return { transform: impliesGrowth(x, clause) ? 'yoy' : undefined };
}

/** An argument replaces what the words only imply. */
function withArgument(growth: Growth, { given: { transform } }: Clause): Growth {
  const isInPoints = (of: Transform, points: Transform): boolean => growth.transform === of && transform === points;
  if (
    transform &&
    growth.stated &&
    growth.transform !== transform &&
    !isInPoints('yoy', 'yoy_change') &&
    !isInPoints('pct_change', 'change')
  )
    throw new InvalidRequest(
      `The words ask for ${growth.transform} but \`transform\` is ${transform}. Give one of them.`,
    );
  return transform ? { ...growth, transform } : growth;
}

/** The series at the frequency asked for, and its growth. It takes the movements of these manners. */
export function grown(x: Part, clause: Clause, uses: (manner: Manner) => boolean = () => true): Part {
  const manners = takeAll(clause, 'move', ({ manner }) => uses(manner)).map(({ manner }) => manner);
  const { transform, unit, length } = withArgument(growthAsked(x, clause, manners), clause);
  if (unit && clause.frequency && unit !== clause.frequency)
    throw new InvalidRequest(
      `A ${unit} change cannot be given at ${clause.frequency} frequency. Leave one of them out.`,
    );
  if (unit && isCoarser(x.type.frequency, unit) && !isPublishedGrowth(x))
    throw new InvalidRequest(`This series is ${x.type.frequency}, so it has no change by the ${PERIOD_NAMES[unit]}.`);
  const frequency = unit ?? clause.frequency;
  const isPublished =
    isPublishedGrowth(x) &&
    (!clause.given.transform ||
      transform === x.type.unit.applied ||
      (x.type.frequency === 'annual' && isPercentChange(transform)));
  const isOnTheYear = x.type.unit.applied === 'yoy' && x.type.frequency !== 'annual' && !clause.isOfWorld;
  if (isPublished && isOnTheYear && transform === 'annualized')
    throw new InvalidRequest('This series is the change on a year earlier, and no shorter change at an annual rate.');
  if (isPublished) return atFrequency(x, clause, frequency);
  // What is added to a stock in a longer period is the sum of its changes.
  const isAdded =
    transform === 'change' &&
    !length &&
    x.type.aggregate !== 'sum' &&
    !clause.facts.aggregate &&
    (manners.includes('added') || (x.type.unit.kind === 'count' && manners.length > 0));
  return isAdded
    ? atFrequency(transformed(x, clause, transform), clause, frequency)
    : transformed(atFrequency(x, clause, frequency), clause, transform, length);
}

export function smoothed(x: Part, clause: Clause): Part {
  const { length } = take(clause, 'smoothing') ?? {};
  return length ? applied(clause, 'rolling', x.formula, lengthOf(length, x)) : x;
}

export function rescaled(x: Part, clause: Clause): Part {
  const { transform } =
    take(clause, 'scaling', (tag) => (clause.given.transform ?? tag.transform) === tag.transform) ?? {};
  return clause.given.transform === transform ? x : transformed(x, clause, transform);
}
