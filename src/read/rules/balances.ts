// A balance that is asked for by one of its sides: a deficit, a loss or a surplus.
import { operate } from '../../formula/tree.js';
import { tagsOf } from '../../request/tags.js';
import type { Reading } from '../../result/result.js';
import { become, type Clause, give } from '../clause.js';
import { is } from '../patterns.js';
import { assume } from '../scope.js';

const DEFICIT = /deficit|shortfall|(?:trade|budget) gap|(?:net|government) borrowing|(?:net|operating) loss|loss per/i;
const WHICH_PLACES = /\b(?:which|what) (?:\w+ )?(?:countries|nations)/i;
const SURPLUS = /surplus/i;
const NEITHER = /operating surplus|borrowing (?:cost|rate)|lending|income|profit/i;

/** A deficit is the larger the lower its balance is, so it is the balance with the sign turned. */
export function asDeficit(clause: Clause): void {
  const { x, tags, scope } = clause;
  // "Below −3%" and "the deepest" speak of the balance as it is published.
  const levels = [...tagsOf(tags, 'threshold'), ...tagsOf(tags, 'claim')].map(({ level }) => level?.value ?? 0);
  const isSigned = levels.some((level) => level < 0) || is(clause, '~signed');
  if (clause.side !== 'deficit' || isSigned) return;
  become(clause, operate('neg', x.formula));
  clause.side = 'turned';
  assume(scope, 'A deficit or a loss counts as positive here. The source gives it as negative.');
}

/** Its plain value keeps the source's sign. */
export function takeSide(clause: Clause, reading: Reading[]): void {
  const typed = reading.flatMap(({ role, words }) => (role === 'subject' ? words : []));
  const name = [...typed, ...clause.terms].join(' ');
  if (DEFICIT.test(name) === SURPLUS.test(name) || NEITHER.test(name)) return;
  // A company's largest loss has been read as its lowest income, which is true even if it never had one.
  if (is(clause, 'extreme') && /loss/i.test(name)) return;
  clause.side = DEFICIT.test(name) ? 'deficit' : 'surplus';
  const asksWhether = clause.ranking
    ? is(clause, 'tally') || WHICH_PLACES.test(clause.parse.request.text)
    : is(clause, 'occasion|ever occasion|yesOrNo !oneValue');
  if (asksWhether && is(clause, '!threshold !claim !move !basis !extreme !comparative !summary !rank'))
    give(clause, { kind: 'threshold', relation: '>', level: { value: 0 } });
  if (
    is(clause, 'move|basis|ago|turning|comparative|extreme|threshold|claim|summary:percentile|summary:cagr|givenSize')
  )
    asDeficit(clause);
}
