import { extremeOf } from '../../figures/extremes.js';
import { traitsOf } from '../../figures/index.js';
import { percentBetween } from '../../figures/returns.js';
import { pointAt, rowsOf } from '../../figures/rows.js';
import type { End } from '../../figures/types.js';
import { capitalised, listOf } from '../../request/names.js';
import { periodOf } from '../../series/calendar.js';
import { skipsBetween } from '../../series/gaps.js';
import { within } from '../../series/select.js';
import { during, spokenDate } from '../../series/spoken-dates.js';
import { isPercentage } from '../../series/transform.js';
import { gapsOf } from '../figures/coverage.js';
import type { Finding } from '../figures/findings.js';
import { plain } from '../sentence/numbers.js';
import { basisOf, isCompoundedRate, isProjection, levelOf, numberOf } from './terms.js';

type Detail = (finding: Finding) => string | false | undefined;

const MOST_PROJECTIONS = 3;
const MOST_LISTED = 6;

const at = (finding: Finding, { date, value }: End): string => `${levelOf(finding, value, true)} ${during(date)}`;

/** The last month beside a year's figure. */
export function companionOf(finding: Finding): Finding | undefined {
  const { kind, method, sample, period, wanted, item } = finding;
  if (kind !== 'value' || !method || wanted.named || item.market || wanted.field || finding.together) return undefined;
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
    asked: {},
    period: {},
    transform: sample.growth?.transform ?? finding.transform,
  };
}

const verdict: Detail = (finding) => {
  const { kind, value, threshold } = finding;
  if (threshold?.value === undefined || finding.in || traitsOf(kind).occasions) return undefined;
  const side = value > threshold.value ? 'above' : value < threshold.value ? 'below' : 'exactly';
  return `That is ${side} ${threshold.value === 0 ? 'zero' : levelOf(finding, threshold.value)}.`;
};

const inPercent: Detail = ({ kind, ends, sample, transform, wanted }) => {
  const { movement, relative } = traitsOf(kind);
  if (!movement || relative || !ends || transform === 'log') return undefined;
  const [{ value: from }, { value: to }] = ends;
  if (from <= 0 || to === from || (isPercentage(sample.kind) && wanted.unit !== 'percent')) return undefined;
  return `That is ${to > from ? 'up' : 'down'} ${plain(Math.abs(percentBetween(from, to)))}%.`;
};

const method: Detail = (finding) => {
  const how = isCompoundedRate(finding) ? 'yearly rates, compounded' : finding.method;
  if (!how || traitsOf(finding.kind).selfEvident) return undefined;
  return `Method: ${[how, ...gapsOf(finding)].join('; ')}.`;
};

const companion: Detail = (finding) => {
  const last = companionOf(finding);
  return last && `${capitalised(spokenDate(last.date ?? ''))} alone: ${numberOf(last)}${basisOf(last)}.`;
};

/** Beside a record, where the series stands now. */
const newest: Detail = (finding) => {
  const last = pointAt(finding.sample.observations, -1);
  return (
    traitsOf(finding.kind).besideLatest &&
    !finding.period.end &&
    last.date !== finding.date &&
    `The latest is ${at(finding, last)}.`
  );
};

const bar: Detail = (finding) => {
  const { kind, item, date = '', transform, wanted } = finding;
  const [bars, row] = [item.market?.bars, item.history.dates.indexOf(date)];
  if (kind !== 'value' || !bars || row < 0 || transform || wanted.field) return undefined;
  const [open, high, low] = [bars.open, bars.high, bars.low].map((column) =>
    levelOf(finding, column[row] as number, true),
  );
  return `It opened at ${open}, with a high of ${high} and a low of ${low}.`;
};

const projections: Detail = (finding) => {
  const { kind, item, date = '', wanted, transform } = finding;
  if (kind !== 'value' || !isProjection(finding) || wanted.periods[0]?.end || transform) return undefined;
  const later = item.history.dates.flatMap((one, row) => (one > date ? at(finding, pointAt(item.history, row)) : []));
  return later.length > 0 && `Then ${listOf(later.slice(0, MOST_PROJECTIONS))}.`;
};

const range: Detail = (finding) => {
  const { kind, sample, period } = finding;
  if (kind !== 'value' || period.single || period.edge || !(period.start || period.last)) return undefined;
  const rows = rowsOf(sample, period);
  if (rows.dates.length < 2) return undefined;
  if (finding.wanted.frequency && rows.dates.length <= MOST_LISTED)
    return `In turn: ${listOf(rows.dates.map((_, row) => at(finding, pointAt(rows, row))))}.`;
  const [high, low] = ([1, -1] as const).map((sign) => at(finding, extremeOf(sample, period, sign)));
  return `The period began at ${at(finding, pointAt(rows, 0))}; its high was ${high}, and its low ${low}.`;
};

/** Beside the range of a price. */
const overall: Detail = (finding) => {
  if (!finding.item.market || finding.transform || isPercentage(finding.sample.kind) || !range(finding))
    return undefined;
  const { value: first } = pointAt(rowsOf(finding.sample, finding.period), 0);
  const percent = 100 * (finding.value / first - 1);
  return first > 0 && `It ended ${plain(Math.abs(percent))}% ${percent < 0 ? 'below' : 'above'} its first value.`;
};

/** A change in a period starts further back than it should when the value just before is missing. */
const staleBase: Detail = ({ kind, ends, period, sample: { frequency }, method: how }) =>
  traitsOf(kind).movement &&
  ends &&
  period.single &&
  !period.ago &&
  !how &&
  skipsBetween(ends[0].date, periodOf(period.start ?? '', frequency), frequency) &&
  'The value just before the period is missing, so the change starts earlier.';

const DETAILS = [verdict, staleBase, inPercent, method, companion, newest, bar, projections, range, overall];

/** What a reader of one figure would ask next. */
export const detailsOf = (finding: Finding): string[] => DETAILS.flatMap((detail) => detail(finding) || []);
