import { FIGURES } from '../../figures/index.js';
import { pointAt, rowsOf } from '../../figures/rows.js';
import type { End } from '../../figures/types.js';
import { groupBy } from '../../series/group-by.js';
import { within } from '../../series/select.js';
import type { Finding } from '../figures/findings.js';
import { basisOf, CLAUSES, isProjection, levelOf, measureOf, numberOf, whenOf } from './clauses.js';
import { during, spokenDate } from './dates.js';
import { capitalised, placeName } from './names.js';
import { plain } from './numbers.js';

const MOST_STATED = 12;
const MOST_PROJECTIONS = 3;

export const listOf = (items: string[]): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join();

const clauseOf = (finding: Finding): string => CLAUSES[finding.kind as keyof typeof CLAUSES](finding);

/** One measure's values in several places make one clause. */
function acrossPlaces(findings: Finding[]): string {
  const [first] = findings as [Finding];
  const isOneDate = findings.every((finding) => whenOf(finding) === whenOf(first));
  const each = findings.map(
    (finding) =>
      `${numberOf(finding)} in ${placeName(finding.item.description.area ?? '')}${isOneDate ? '' : ` (${spokenDate(finding.date ?? '')})`}`,
  );
  const verb = findings.some(isProjection) ? 'is projected at' : 'stood at';
  return `${measureOf(first)}${basisOf(first)}${isOneDate ? ` ${whenOf(first)}` : ''} ${verb} ${listOf(each)}`;
}

/** The last month beside a year's figure. */
export function companionOf(finding: Finding): Finding | undefined {
  const { kind, method, sample, period, wanted, item } = finding;
  if (kind !== 'value' || !method || wanted.named || item.market || finding.places) return undefined;
  const rows = within(sample.observations, sample.frequency, period);
  if (rows.dates.length === 0) return undefined;
  const { value, date } = pointAt(rows, -1);
  return {
    kind,
    item,
    sample,
    wanted,
    value,
    date,
    period: {},
    transform: sample.growth?.transform ?? finding.transform,
  };
}

/** What a reader of one figure would ask next. */
function detailOf(finding: Finding): string[] {
  const { kind, sample, period, method, ends, threshold, item } = finding;
  const at = ({ date, value }: End): string => `${levelOf(finding, value)} ${during(date)}`;
  const companion = companionOf(finding);
  const how =
    method && !/^(?:max|min)$/.test(kind)
      ? `That is ${/^(?:from|of|out|compounded|it) /.test(method) ? '' : 'the '}${method}`.replace('That is it ', 'It ')
      : undefined;
  if (companion)
    return [`${how}; ${spokenDate(companion.date ?? '')} alone was ${numberOf(companion)}${basisOf(companion)}.`];
  const details = how ? [`${how}.`] : [];
  if (threshold?.value !== undefined && /^(?:value|mean|max|min)$/.test(kind)) {
    const side = finding.value > threshold.value ? 'above' : finding.value < threshold.value ? 'below' : 'exactly';
    details.unshift(`That is ${side} ${levelOf(finding, threshold.value)}.`);
  }
  if (kind === 'change' && ends && ends[0].value > 0 && !/^(?:rate|change)$/.test(sample.kind)) {
    details.unshift(`That is ${plain(Math.abs(100 * (ends[1].value / ends[0].value - 1)))}%.`);
  }
  if (kind !== 'value' || period.single || period.edge) return details;
  if (isProjection(finding) && !finding.wanted.periods[0]?.end && !finding.transform) {
    const later = item.history.dates.flatMap((date, row) =>
      date > (finding.date ?? '') ? at(pointAt(item.history, row)) : [],
    );
    return later.length > 0 ? [`Then ${listOf(later.slice(0, MOST_PROJECTIONS))}.`] : [];
  }
  const rows = period.start || period.last ? rowsOf(sample, period) : undefined;
  if (!rows || rows.dates.length < 2) return details;
  const [high, low] = [FIGURES.max, FIGURES.min].map((rule) => rule.compute(sample, { period }) as End) as [End, End];
  return [...details, `The period began at ${at(pointAt(rows, 0))}; its high was ${at(high)}, and its low ${at(low)}.`];
}

/** A first sentence that holds every figure asked for, and for a lone figure how it was made. */
export function messageOf(findings: Finding[], lead?: string): string {
  const stated = findings.slice(0, MOST_STATED);
  const groups = groupBy(stated, (finding) => {
    const { kind, item, period } = finding;
    return kind === 'value' && item.description.area
      ? [measureOf(finding), period.start, period.end].join()
      : String(stated.indexOf(finding));
  });
  const clauses = [...groups.values()].map((group) =>
    group.length > 1 ? acrossPlaces(group) : clauseOf(group[0] as Finding),
  );
  const more = findings.length > stated.length ? `; \`figures\` has ${findings.length - stated.length} more` : '';
  const vintage = findings[0]?.item.fields.vintage;
  const published = vintage ? `, as published on ${spokenDate(vintage)}` : '';
  const sentence = `${capitalised(clauses.join('; '))}${published}${more}.`;
  return [lead ?? [], sentence, findings.length === 1 ? detailOf(findings[0] as Finding) : []].flat().join(' ');
}
