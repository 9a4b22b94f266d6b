// What a reader of one figure would ask next.
import type { Expression } from '../../formula/expression.js';
import { figureAt, figureOf, pointAt } from '../../formula/own.js';
import type { Figure, Item, Point, Series } from '../../formula/value.js';
import { capitalised, listOf } from '../../request/names.js';
import { dateOf, periodAt, spanOfDate } from '../../series/days.js';
import { skipsBetween } from '../../series/gaps.js';
import { gapsIn, type Rows, within } from '../../series/rows.js';
import { during, spokenDate } from '../../series/spoken-dates.js';
import { extremeRow, percentBetween } from '../../series/statistics.js';
import { isPercentage } from '../../series/transform.js';
import type { Run } from '../evaluated.js';
import { partAt } from './names.js';
import { plain } from './numbers.js';
import {
  basisOf,
  behind,
  isProjection,
  levelOf,
  numberOf,
  publishedOf,
  type Stated,
  valueIn,
  whenOf,
} from './terms.js';

/** `rows` are those that the figure's series shows. */
type Detail = (stated: Stated & { series: Series; rows: Rows }) => string | false | undefined;

const MOST_PROJECTIONS = 3;
const MOST_LISTED = 6;
/** Their sentences say how they were made. */
const SELF_EVIDENT = new Set<Figure['kind']>(['max', 'min', 'streak', 'drawdown', 'rank', 'amount', 'percentile']);

const at = (stated: Stated, { date, value }: Point): string => `${levelOf(stated, value)} ${during(date)}`;
const isSeriesValue = ({ maker, subject, figure }: Stated): boolean => maker === subject && figure.kind === 'value';

/** The last month beside a year's figure. */
export function lastPartOf(stated: Stated): Figure | undefined {
  const {
    method,
    inputs: [series],
  } = stated.figure;
  if (!series || !method || !isSeriesValue(stated) || series.type.traded || series.type.sparse || series.type.condition)
    return undefined;
  return figureAt(series, within(series.rows, series.type.window), -1);
}

/** The periods without a value among those that a figure is made from. */
export function gapsOf({ inputs: [series, another], start, end, ends }: Figure): string[] {
  if (!series || another || !start || !end || series.type.sparse || ends) return [];
  const [gap, ...more] = gapsIn(within(series.rows, { start: spanOfDate(start).start, end: spanOfDate(end).end }));
  if (!gap) return [];
  return [
    more.length > 0
      ? `the values have ${more.length + 1} gaps`
      : `no value for ${gap.from}${gap.from === gap.to ? '' : ` to ${gap.to}`}`,
  ];
}

const inPercent: Detail = ({ figure: { kind, ends }, series: { type } }) => {
  const [from, to] = ends?.map(({ value }) => value) ?? [];
  if (
    kind !== 'change' ||
    !from ||
    from < 0 ||
    to === undefined ||
    to === from ||
    isPercentage(type.unit.kind) ||
    type.transform
  )
    return undefined;
  return `That is ${to > from ? 'up' : 'down'} ${plain(Math.abs(percentBetween(from, to)))}%.`;
};

const method: Detail = ({ figure, series }) => {
  const how = series.type.compounded ? 'yearly rates, compounded' : figure.method;
  return how && !SELF_EVIDENT.has(figure.kind) && `Method: ${[how, ...gapsOf(figure)].join('; ')}.`;
};

/** A record may lie in a gap. */
const holes: Detail = ({ figure }) => {
  const [gap] = SELF_EVIDENT.has(figure.kind) ? gapsOf(figure) : [];
  return gap && `That is among the values that the source has: ${gap}.`;
};

const lastPart: Detail = (stated) => {
  const figure = lastPartOf(stated);
  return (
    figure &&
    `${capitalised(spokenDate(figure.date ?? ''))} alone: ${numberOf({ ...stated, figure })}${basisOf({ ...stated, figure })}.`
  );
};

const otherReading: Detail = (stated) => {
  const [other] = stated.figure.ends ? (stated.figure.companions ?? []) : [];
  return (
    other?.ends &&
    `From ${spokenDate(other.ends[0].date)} to ${spokenDate(other.ends[1].date)}, it is ${numberOf(stated, other.value)}.`
  );
};

/** Beside a record or an occasion, where the series stands now. */
const newest: Detail = (stated) => {
  const { figure, rows, series } = stated;
  const isPast = (figure.picked && !figure.ends && figure.kind !== 'streak') || figure.kind === 'last_time';
  const last = pointAt(rows, -1);
  return (
    isPast && series.type.window.end === Infinity && last.date !== figure.date && `The latest is ${at(stated, last)}.`
  );
};

const bar: Detail = (stated) => {
  const item = isSeriesValue(stated) ? publishedOf(stated.run, stated.subject, stated.figure.area) : undefined;
  const [bars, row = -1] = [item?.market?.bars, item?.history.dates.indexOf(stated.figure.date ?? '')];
  if (!bars || row < 0) return undefined;
  const [open, high, low] = [bars.open, bars.high, bars.low].map((column) => levelOf(stated, column[row] as number));
  return `It opened at ${open}, with a high of ${high} and a low of ${low}.`;
};

const projections: Detail = (stated) => {
  const { figure, rows, series } = stated;
  if (!isSeriesValue(stated) || !isProjection(figure) || Number.isFinite(series.type.window.end)) return undefined;
  const later = Array.from(rows.periods, (_, row) => pointAt(rows, row)).filter(
    ({ date }) => date > (figure.date ?? ''),
  );
  return later.length > 0 && `Then ${listOf(later.slice(0, MOST_PROJECTIONS).map((point) => at(stated, point)))}.`;
};

const range: Detail = (stated) => {
  const { rows, series } = stated;
  const { window, traded, unit, condition } = series.type;
  if (!isSeriesValue(stated) || condition || window.single || !Number.isFinite(window.start) || rows.periods.length < 2)
    return undefined;
  if (rows.periods.length <= MOST_LISTED)
    return `In turn: ${listOf(Array.from(rows.periods, (_, row) => at(stated, pointAt(rows, row))))}.`;
  const [first, high, low] = [0, extremeRow(rows.values, 1), extremeRow(rows.values, -1)].map((row) =>
    at(stated, pointAt(rows, row)),
  );
  const percent =
    traded && !isPercentage(unit.kind) ? percentBetween(rows.values[0] as number, stated.figure.value) : Number.NaN;
  const overall = Number.isNaN(percent)
    ? ''
    : ` It ended ${plain(Math.abs(percent))}% ${percent < 0 ? 'below' : 'above'} its first value.`;
  return `The period began at ${first}; its high was ${high}, and its low ${low}.${overall}`;
};

/** A change in a period starts further back than it should when the value just before is missing. */
const staleBase: Detail = ({ figure: { ends, method: how, picked, kind }, series: { type } }) =>
  ends &&
  !how &&
  !picked &&
  kind !== 'amount' &&
  type.window.single &&
  skipsBetween(ends[0].date, dateOf(periodAt(type.window.start, type.frequency), type.frequency), type.frequency) &&
  'The value just before the period is missing, so the change starts earlier.';

const DETAILS = [staleBase, inPercent, method, holes, otherReading, lastPart, newest, bar, projections, range];

/** The numbers that arithmetic was done on. */
function partsOf(run: Run, expression: Expression): Figure[] {
  const { type, items } = partAt(run, expression.key).value;
  if (expression.type === 'call' && expression.source.type === 'operator')
    return expression.operands.flatMap((one) => partsOf(run, one));
  return type.constant === undefined && items.length === 1 ? [figureOf(items[0] as Item, run.today)] : [];
}

function madeFrom({ run, maker }: Stated): string[] {
  const parts = maker.type === 'call' && maker.source.type === 'operator' ? partsOf(run, maker) : [];
  const said = parts.map((figure) => `${valueIn(figure.type, figure.value)} ${whenOf(figure)}`.trim());
  return parts.length === 2 ? [`That is from ${listOf(said)}.`] : [];
}

export function detailsOf(stated: Stated): string[] {
  if (stated.figure.used) return madeFrom(stated);
  const series = behind(stated.figure);
  const rows = series && within(series.rows, (stated.figure.inputs[0] as Series).type.window);
  if (!series || !rows?.periods.length) return [];
  const own = { ...series, type: { ...series.type, window: (stated.figure.inputs[0] as Series).type.window } };
  return DETAILS.flatMap((detail) => detail({ ...stated, series: own, rows }) || []);
}
