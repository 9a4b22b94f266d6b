import { nameOfWindow } from '../../figures/rows.js';
import { capitalised } from '../../request/names.js';
import type { Question } from '../../resolve/question/question.js';
import { NoData } from '../../result/errors.js';
import type { Answer, Figure } from '../../result/result.js';
import { minus, tidy } from '../../series/numbers.js';
import { between, during } from '../../series/spoken-dates.js';
import { isPercentage } from '../../series/transform.js';
import { BASIS_POINTS, labelOf, PERCENTAGE_POINTS } from '../../series/unit.js';
import { factorBetween } from '../comparable.js';
import type { Finding } from '../figures/findings.js';
import { inWords, statedUnit } from '../figures/stated.js';
import { titleOf } from '../say/titles.js';
import { plain, spoken } from '../sentence/numbers.js';
import type { Said } from '../subject.js';

type Stated = Pick<Answer, 'message' | 'figures'>;

/** A finding's number, with what it takes to set it against another's. */
function measured(finding: Finding) {
  const [value, measure] = inWords(finding.value, finding);
  return { value, measure, unit: measure.unit, description: finding.item.description };
}

function periodIn({ period, date, start, end }: Finding): string {
  const name = period.single ? nameOfWindow(period) : start === end ? date : undefined;
  return name ? during(name) : between(start, end);
}

/** Leads with the difference or the ratio of two subjects' figures. The figures themselves follow, and stand alone if unlike. */
export function ledByComparison(own: Stated, all: Said[], how: NonNullable<Question['between']>): Stated {
  const [first, second, third] = all.flatMap(({ findings }) => findings);
  if (!first || !second) throw new NoData(`Only one of the two has a figure, so there is no ${how}. ${own.message}`);
  if (third) return own;
  const [a, b] = [measured(first), measured(second)];
  const factor = factorBetween(a, b);
  if (!factor) return own;
  const other = b.value * factor;
  const ratio = a.value / other;
  // A ratio of a gain to a loss says nothing.
  if (how === 'ratio' && !(ratio > 0 && Number.isFinite(ratio))) return own;
  const gap = minus(a.value, other);
  const { kind } = first;
  const inPoints = isPercentage(a.unit.kind) && a.unit.measure !== BASIS_POINTS.measure;
  // The first figure may be given in another scale than its series has.
  const unit = inPoints ? PERCENTAGE_POINTS : statedUnit(first)[1];
  const figure: Figure =
    how === 'ratio'
      ? { kind, id: 'computed', value: tidy(ratio), units: 'ratio', method: 'the first figure divided by the second' }
      : {
          kind,
          id: 'computed',
          value: tidy(gap * (a.unit.scale / unit.scale)),
          units: labelOf(unit),
          method: 'the first figure minus the second',
        };
  const size = spoken(Math.abs(gap), inPoints ? { unit } : a.measure);
  const relation =
    how === 'ratio' ? `${plain(ratio)} times` : gap === 0 ? 'the same as' : `${size} ${gap > 0 ? 'above' : 'below'}`;
  const [one, another] = [titleOf(first), titleOf(second)];
  const lead =
    one === another
      ? `${one} ${periodIn(first)} was ${relation} that ${periodIn(second)}`
      : `${one} was ${relation} ${another}`;
  return { message: `${capitalised(lead)}. ${own.message}`, figures: [figure, ...(own.figures ?? [])] };
}
