import type { Entry } from '../catalog/entry.js';
import type { Facts } from '../request/facts.js';
import { InvalidRequest } from '../result/errors.js';
import { isPercentChange } from '../series/transform.js';
import type { Frequency, Transform } from '../series/types.js';

type Subject = Pick<Entry, 'unit'> & { growth?: Transform };

export const askedChange = ({ transform, annualized }: Facts): boolean =>
  transform ? !['log', 'rebase', 'cumulative'].includes(transform) : annualized === true;

/** The transform that the words name outright, if they do. */
function stated({ transform, annualized, step, unit }: Facts, subject?: Subject): Transform | undefined {
  const isLevelAtAnnualRate =
    !transform && subject !== undefined && subject.unit.kind !== 'change' && subject.unit.annualRate;
  if (annualized && !isLevelAtAnnualRate && transform !== 'yoy') return 'annualized';
  if (transform === 'growth' || transform === 'cumulative') return undefined;
  if (transform !== 'movement') return transform;
  return step && subject?.unit.kind !== 'count' && unit !== 'points' ? 'pct_change' : undefined;
}

/** For annual data, every percent change is the same one. */
const isSame = (a: Transform | undefined, b: Transform | undefined, frequency?: Frequency): boolean =>
  a === b || (frequency === 'annual' && isPercentChange(a) && isPercentChange(b));

/** For a series that is already a growth rate: whether it is the one that the words ask for. */
export function isApplied(subject: Subject, facts: Facts, frequency: Frequency): boolean {
  const asked = stated(facts, subject);
  if (facts.moves && !facts.periodic) return subject.unit.applied === 'yoy';
  return !isPercentChange(asked) || isSame(asked, subject.unit.applied, frequency);
}

/** The transform that the words only imply. */
function implied({ transform, unit, periodic }: Facts, terms: string[], subject?: Subject): Transform | undefined {
  const isPrices = subject?.unit.kind === 'index' || subject?.unit.kind === 'price';
  if (transform === 'cumulative') return subject?.unit.kind === 'rate' ? undefined : 'rebase';
  if (isPrices && terms.includes('inflation')) return 'yoy';
  if (unit === 'points' && transform === 'movement') return 'change';
  if (unit === 'points' && transform === 'growth' && !periodic && isPrices) return 'yoy_change';
  if (transform === 'growth') return subject?.growth ?? 'yoy';
  if (transform === 'movement')
    return isPrices || unit === 'percent' || terms.includes('percent') ? 'pct_change' : 'change';
  // "CPI rate" can only be its rate of change.
  return subject?.unit.kind === 'index' && terms.includes('percent') ? 'yoy' : undefined;
}

/** The one transform to apply to the published series. An argument replaces what the words only imply. */
export function transformFor(
  facts: Facts,
  terms: string[],
  argument: Transform | undefined,
  subject?: Subject,
  frequency?: Frequency,
): Transform | undefined {
  const said = stated(facts, subject);
  const isPointsOf = (of: Transform): boolean => said === of && argument === (of === 'yoy' ? 'yoy_change' : 'change');
  if (said && argument && said !== argument && !isPointsOf('yoy') && !(facts.step && isPointsOf('pct_change'))) {
    throw new InvalidRequest(`The words ask for ${said} but \`transform\` is ${argument}. Give one of them.`);
  }
  const transform = argument ?? said ?? implied(facts, terms, subject);
  if (subject?.unit.kind !== 'change') return transform;
  const isAlreadyDone =
    isSame(transform, subject.unit.applied, frequency) ||
    (!argument && ((!said && facts.transform === 'growth') || facts.moves));
  return isAlreadyDone ? undefined : transform;
}
