import type { Entry } from '../catalog/entry.js';
import type { Facts } from '../request/facts.js';
import { InvalidRequest } from '../result/errors.js';
import { isPercentChange } from '../series/transform.js';
import type { Frequency, Transform } from '../series/types.js';

type Subject = Pick<Entry, 'kind' | 'units' | 'applied'> & { growth?: Transform };

export const askedChange = ({ transform, annualized }: Facts): boolean =>
  transform ? !['log', 'rebase', 'cumulative'].includes(transform) : annualized === true;

/** The transform that the words name outright, if they do. */
function stated({ transform, annualized, step }: Facts, subject?: Subject): Transform | undefined {
  const isLevelAtAnnualRate =
    !transform && subject !== undefined && subject.kind !== 'change' && /annual rate/.test(subject.units);
  if (annualized && !isLevelAtAnnualRate && transform !== 'yoy') return 'annualized';
  if (transform === 'growth' || transform === 'cumulative') return undefined;
  if (transform !== 'movement') return transform;
  return step && subject?.kind !== 'count' ? 'pct_change' : undefined;
}

/** For annual data, every percent change is the same one. */
const isSame = (a: Transform | undefined, b: Transform | undefined, frequency?: Frequency): boolean =>
  a === b || (frequency === 'annual' && isPercentChange(a) && isPercentChange(b));

/** For a series that is already a growth rate: whether it is the one that the words ask for. */
export function isApplied(subject: Subject, facts: Facts, frequency: Frequency): boolean {
  const asked = stated(facts, subject);
  if (facts.moves && !facts.periodic) return subject.applied === 'yoy';
  return !isPercentChange(asked) || isSame(asked, subject.applied, frequency);
}

/** The transform that the words only imply. */
function implied({ transform, unit }: Facts, terms: string[], subject?: Subject): Transform | undefined {
  const isPrices = subject?.kind === 'index' || subject?.kind === 'price';
  if (transform === 'cumulative') return subject?.kind === 'rate' ? undefined : 'rebase';
  if (isPrices && terms.includes('inflation')) return 'yoy';
  if (transform === 'growth') return subject?.growth ?? 'yoy';
  if (transform === 'movement')
    return isPrices || unit === 'percent' || terms.includes('percent') ? 'pct_change' : 'change';
  // "CPI rate" can only be its rate of change.
  return subject?.kind === 'index' && terms.includes('percent') ? 'yoy' : undefined;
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
  if (subject?.kind !== 'change') return transform;
  const isAlreadyDone =
    isSame(transform, subject.applied, frequency) ||
    (!argument && ((!said && facts.transform === 'growth') || facts.moves));
  return isAlreadyDone ? undefined : transform;
}
