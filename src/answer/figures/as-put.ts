// What the wording of a question adds to a figure: which end is its base, and a number to set it against.
import { percentBetween } from '../../figures/returns.js';
import type { End } from '../../figures/types.js';
import { capitalised } from '../../request/names.js';
import { during } from '../../series/spoken-dates.js';
import { isPercentage } from '../../series/transform.js';
import { messageOf } from '../say/message.js';
import { levelOf, numberOf, subjectOf, was } from '../say/terms.js';
import { spoken } from '../sentence/numbers.js';
import type { Finding } from './findings.js';
import { inWords } from './stated.js';

/** 2.93 is about 3, but 3.6 is not about 4. */
const ROUNDING = 0.05;

const isBackwards = ({ wanted, kind }: Finding): boolean => wanted.backwards === true && kind === 'percent_change';

/** "How much lower in 2010 than in 2020" is in percent of 2020's figure. A difference has no base. */
export function onBaseAsked(finding: Finding): Finding {
  if (!isBackwards(finding)) return finding;
  const [earlier, later] = finding.ends as [End, End];
  const value = percentBetween(later.value, earlier.value);
  return { ...finding, value, method: "the earlier period's figure against the later one's" };
}

function lowerOrHigher(finding: Finding): string {
  const [earlier, later] = (finding.ends as [End, End]).map(
    ({ date, value }) => `${during(date)} (${levelOf(finding, value, true)})`,
  );
  const size = `${numberOf(finding, Math.abs(finding.value))} ${finding.value < 0 ? 'lower' : 'higher'}`;
  return `${capitalised(subjectOf(finding))} ${was(finding)} ${size} ${earlier} than ${later}.`;
}

/** A claim holds if the figure rounds to it. One in other units than the figure's is left to the reader. */
function verdictOn(finding: Finding): string | undefined {
  const { claimed } = finding.wanted;
  if (!claimed || finding.threshold) return undefined;
  const [signed, { unit }] = inWords(finding.value, { ...finding, wanted: { ...finding.wanted, unit: undefined } });
  const isPoints = finding.in === 'difference' && isPercentage(unit.kind);
  if (isPoints || isPercentage(unit.kind) !== (claimed.inPercent === true)) return undefined;
  // A fall of 19% is no gain of 19%, and the first sentence has said which it was.
  if (claimed.unsigned && signed < 0 !== Boolean(finding.wanted.falls)) return undefined;
  const value = (claimed.unsigned ? Math.abs(signed) : signed) * unit.scale;
  const digits = claimed.value.toExponential().replace(/e.*|\D/g, '').length;
  const isRounded =
    Number(value.toPrecision(digits)) === claimed.value && Math.abs(value / claimed.value - 1) < ROUNDING;
  const relation = isRounded ? 'rounds to' : value > claimed.value ? 'is more than' : 'is less than';
  const stated = spoken(claimed.value / unit.scale, { unit, brief: true });
  return `${claimed.unsigned ? 'Its size' : 'The figure'} ${relation} the ${stated} in the question.`;
}

/** The message, where the question was put so that the usual one would not do. */
export function messageAsPut(findings: Finding[]): string | undefined {
  const [only, another] = findings;
  if (!only) return undefined;
  if (findings.every(isBackwards)) return findings.map(lowerOrHigher).join(' ');
  const verdict = another ? undefined : verdictOn(only);
  return verdict && `${messageOf(findings)} ${verdict}`;
}
