// "As first reported" and "how much was it revised".
import { call, type Formula, operate } from '../../formula/tree.js';
import { hasTag } from '../../request/tags.js';
import { type Clause, has, takeAll } from '../clause.js';
import { hasSpan } from '../periods.js';
import { assume } from '../scope.js';

type Restate = (formula: Formula) => Formula;

const firstRelease: Restate = (formula) => call('first_release', [formula]);
const revision: Restate = (formula) => operate('-', formula, firstRelease(formula));

/** What the words make of a series or of one change in it. A revision is followed by the first release. */
export function releasesAsked(clause: Clause): Restate[] {
  const says = new Set(takeAll(clause, 'release').map(({ which }) => which));
  // "Revised GDP" is today's value, and "was GDP revised" asks for the difference.
  const isRevision = says.has('revision') || (says.has('revised') && hasTag(clause.cues, 'howMuch', 'yesOrNo'));
  if (!isRevision && !says.has('first')) {
    if (says.size > 0) assume(clause.scope, 'These are the values after all revisions so far.');
    return [];
  }
  // Each period costs requests, so with none named only the newest is meant.
  if (!hasSpan(clause.period) && !has(clause, 'extreme', 'summary')) clause.period = { ...clause.period, last: 1 };
  return isRevision ? [revision, firstRelease] : [firstRelease];
}
