import type { FigureKind } from '../../figures/types.js';
import { capitalised } from '../../request/names.js';
import type { Question } from '../../resolve/question/question.js';
import { NoData } from '../../result/errors.js';
import type { Answer, Figure } from '../../result/result.js';
import { minus, tidy } from '../../series/numbers.js';
import { parseUnits } from '../../series/units.js';
import type { Finding } from '../figures/findings.js';
import { figureOf, inWords } from '../figures/stated.js';
import { plain, spoken } from '../say/numbers.js';
import { subjectOf } from '../say/terms.js';
import type { Said } from '../subject.js';

type Stated = Pick<Answer, 'message' | 'figures'>;

const NAMES: Partial<Record<FigureKind, string>> = {
  change: 'change in',
  percent_change: 'change in',
  cagr: 'yearly growth of',
  mean: 'average of',
  median: 'median of',
  sum: 'total of',
  max: 'high of',
  min: 'low of',
  drawdown: 'drawdown of',
  volatility: 'volatility of',
};

const nameOf = (finding: Finding): string => `the ${NAMES[finding.kind] ?? 'figure for'} ${subjectOf(finding)}`;

/** A finding's number, with what it takes to set it against another's. */
function measured(finding: Finding) {
  const [value, measure] = inWords(finding.value, finding);
  const parsed = parseUnits(measure.units);
  const isPercent = /percent|%/i.test(measure.units);
  const alike = isPercent ? 'percent' : `${parsed.measure} ${finding.item.description.currency ?? ''}`;
  return { value, measure, scale: parsed.scale, isPercent, alike };
}

/** Leads with the difference or the ratio of two subjects' figures. The figures themselves follow, and stand alone if unlike. */
export function ledByComparison(own: Stated, all: Said[], how: NonNullable<Question['between']>): Stated {
  const [first, second, third] = all.flatMap(({ findings }) => findings);
  if (!first || !second) throw new NoData(`Only one of the two has a figure, so there is no ${how}. ${own.message}`);
  if (third) return own;
  const [a, b] = [measured(first), measured(second)];
  if (a.alike !== b.alike) return own;
  const other = (b.value * b.scale) / a.scale;
  const ratio = a.value / other;
  // A ratio of a gain to a loss says nothing.
  if (how === 'ratio' && !(ratio > 0 && Number.isFinite(ratio))) return own;
  const gap = minus(a.value, other);
  const { kind, units } = figureOf(first);
  // The first figure may be given in another scale than its series has.
  const rescale = a.isPercent ? 1 : a.scale / parseUnits(units).scale;
  const figure: Figure =
    how === 'ratio'
      ? { kind, id: 'computed', value: tidy(ratio), units: 'ratio', method: 'the first figure divided by the second' }
      : {
          kind,
          id: 'computed',
          value: tidy(gap * rescale),
          units: a.isPercent ? 'percentage points' : units,
          method: 'the first figure minus the second',
        };
  const size = spoken(Math.abs(gap), a.isPercent ? { units: 'percentage points' } : a.measure);
  const relation =
    how === 'ratio' ? `${plain(ratio)} times` : gap === 0 ? 'the same as' : `${size} ${gap > 0 ? 'above' : 'below'}`;
  const [one, another] = [nameOf(first), nameOf(second)];
  const lead = one === another ? `the first figure was ${relation} the second` : `${one} was ${relation} ${another}`;
  return { message: `${capitalised(lead)}. ${own.message}`, figures: [figure, ...(own.figures ?? [])] };
}
