// A period's own figure, and how a series is read at a coarser frequency.
import { dateOf, nameOfSpan, periodAt, type Span, spanOf, spanOfDate } from '../series/days.js';
import { isDated } from '../series/periods.js';
import {
  aggregateOver,
  countBefore,
  coverageOf,
  dateAt,
  daysOf,
  gapsWithin,
  groupsOf,
  type Rows,
  slice,
  WEEK,
  wholePeriods,
  within,
  withValues,
} from '../series/rows.js';
import type { Frequency } from '../series/types.js';
import { unitAfter, withoutSpan } from '../series/unit-after.js';
import { Impossible, Lacking } from './errors.js';
import {
  ALL_TIME,
  type Figure,
  type Item,
  isSeries,
  type Point,
  type Series,
  type Type,
  type Window,
} from './value.js';

const AGGREGATE_NAMES = { average: 'mean', sum: 'sum', end: 'last value' };

export const aggregateName = ({ aggregate }: Type): string => AGGREGATE_NAMES[aggregate];

/** A series whose longer periods go by its type's aggregate. */
export const seriesOf = (type: Type, rows: Rows, from: Partial<Series> = {}): Series => ({
  type,
  rows,
  area: from.area,
  flaws: from.flaws ?? [],
  incomplete: from.incomplete,
  own(span) {
    const isHoled = type.aggregate === 'sum' && !type.sparse && gapsWithin(rows, span).length > 0;
    return isHoled ? Number.NaN : aggregateOver(rows, span, type.aggregate);
  },
});

export const withWindow = (series: Series, window: Window): Series => ({ ...series, type: { ...series.type, window } });

/** The rows that a series shows: at least one. */
export function shownRows({ rows, type }: Series): Rows {
  const shown = within(rows, type.window);
  if (shown.periods.length === 0) throw new Lacking();
  return shown;
}

export const pointAt = (rows: Rows, row: number): Point => ({
  date: dateAt(rows, row),
  value: rows.values.at(row) as number,
});

export const endsOf = (rows: Rows): { start: string; end: string } => ({
  start: dateAt(rows, 0),
  end: dateAt(rows, -1),
});

/** "1,250 daily values". */
export const counted = ({ periods: { length }, frequency }: Rows, noun = `${frequency} value`): string =>
  `${length < 1000 ? length : String(length).replace(/(\d)(\d{3})$/, '$1,$2')} ${noun}${length === 1 ? '' : 's'}`;

export const countedIn = ({ calendar }: Series, rows: Rows): string => counted(rows, calendar && 'payment');

/** Whether a span holds several of a series' periods. */
export const isFinerThan = (frequency: Frequency, { start, end }: Span): boolean =>
  isDated(frequency)
    ? end > start + (frequency === 'weekly' ? WEEK - 1 : 0)
    : periodAt(start, frequency) !== periodAt(end, frequency);

/** It is a number, or a series cut to one observation. */
export const isOneValue = ({ shape, window, frequency }: Type): boolean =>
  shape === 'number' || (shape === 'series' && window.single === true && !isFinerThan(frequency, window));

/** A flow has no level at a period's edge. */
export const isFlow = ({ aggregate, unit }: Type): boolean => aggregate === 'sum' || unit.annualRate;

/** How much of its window a series covers. */
export const coverageIn = (series: Series, span: Span = series.type.window): ReturnType<typeof coverageOf> =>
  coverageOf(
    shownRows({ ...series, rows: series.calendar ?? series.rows, type: { ...series.type, window: span } }),
    span,
  );

/** Growth on the step before is, over a longer period, growth on the period before. A mean of its values is not. */
function typeOver({ type, ownMethod }: Series, frequency: Frequency | undefined): Type {
  const { growth, unit, aggregate } = type;
  const isByStep = growth
    ? !growth.length.unit && growth.length.count === 1
    : unit.applied === 'pct_change' || unit.derived?.includes('previous');
  if (!isByStep || (!ownMethod && aggregate !== 'sum')) return type;
  if (!growth) return { ...type, unit: withoutSpan(unit) };
  const yearly = growth.transform === 'change' ? 'yoy_change' : 'yoy';
  const transform = frequency === 'annual' ? yearly : growth.transform;
  return { ...type, transform, growth: { ...growth, transform }, unit: unitAfter(growth.of, transform, { frequency }) };
}

export const asNumberType = (type: Type): Type => ({ ...type, shape: 'number', window: ALL_TIME });

export const figureAt = (series: Series, rows: Rows, row: number): Figure => ({
  kind: 'value',
  type: asNumberType(series.type),
  area: series.area,
  origin: series.origin,
  inputs: [series],
  ...pointAt(rows, row),
});

/** The days that a figure was made from. */
export const usedBy = ({ used, date, start = date, end = date }: Figure): Span =>
  used ?? (start && end ? { start: spanOfDate(start).start, end: spanOfDate(end).end } : ALL_TIME);

/** The last row on a day or in the week before it. */
function rowOn({ periods }: Rows, day: number): number {
  const row = countBefore(periods, day + 1) - 1;
  if (row < 0 || day - (periods[row] as number) > WEEK) throw new Lacking();
  return row;
}

/** One period's own figure: a price's last close, the sum of a flow, the mean of anything else. */
export function ownFigure(series: Series, span: Span): Figure {
  const { rows: all, type } = series;
  if (span.start === span.end && isDated(all.frequency)) return figureAt(series, all, rowOn(all, span.end));
  const rows = shownRows(withWindow(series, span));
  if (!isFinerThan(rows.frequency, span)) return figureAt(series, rows, -1);
  const [gap] = type.aggregate === 'sum' && !type.sparse && !series.ownMethod ? gapsWithin(all, span) : [];
  if (gap) throw new Impossible(`has no value for ${gap.from}, so the period's sum would be too small.`);
  const { late, unfinished } = coverageIn(series, span);
  const covered = daysOf(within(series.calendar ?? rows, span));
  const value = series.own(
    { start: late ? covered.start : span.start, end: unfinished ? covered.end : span.end },
    span,
  );
  const last = figureAt(series, rows, -1);
  if (type.aggregate === 'end' && value === last.value) return { ...last, unfinished };
  if (!Number.isFinite(value)) {
    throw new Lacking();
  }
  const name = nameOfSpan(span);
  const frequency = (['annual', 'quarterly', 'monthly'] as const).find(
    (one) => dateOf(periodAt(span.start, one), one) === name,
  );
  const method = series.ownMethod ?? `${aggregateName(type)} of ${countedIn(series, rows)}`;
  return {
    ...last,
    ...endsOf(rows),
    type: asNumberType(typeOver(series, frequency)),
    value,
    date: name,
    method,
    late,
    unfinished,
  };
}

/** With no end, a forecast's figure is this year's, and any other series' its newest actual value. */
function presentRows(series: Series, today: number): Rows {
  const rows = shownRows(series);
  const { projectedFrom, forecast, window } = series.type;
  if (projectedFrom === undefined || Number.isFinite(window.end) || window.start > today) return rows;
  const present = within(rows, { ...window, end: forecast ? Math.max(today, projectedFrom) : projectedFrom - 1 });
  return present.periods.length > 0 ? present : rows;
}

/** The number that an item stands for: one period's own figure, or a series' newest value. */
export function figureOf(item: Item, today: number): Figure {
  if (!isSeries(item)) return item;
  const { window } = item.type;
  const figure = window.single ? ownFigure(item, window) : figureAt(item, presentRows(item, today), -1);
  return item.releaseOf ? { ...figure, release: item.releaseOf(figure) } : figure;
}

/**
 * A series at a coarser frequency, each period by its own figure. One that the values or the window's end cut short
 * is left out, unless it is of a price, whose last close will do.
 */
export function resampled(series: Series, frequency: Frequency): Series {
  const { rows, type } = series;
  const coarser = { ...typeOver(series, frequency), frequency };
  if (rows.periods.length === 0) return { ...series, type: coarser, rows: { ...rows, frequency } };
  const whole = type.traded ? ALL_TIME : wholePeriods(series.calendar ?? rows, frequency);
  const periods = groupsOf(rows, frequency);
  const until = type.window.single
    ? ALL_TIME.end
    : spanOf(periodAt(type.window.end, rows.frequency), rows.frequency).end;
  const values = new Float64Array(periods).map((period) => {
    const span = spanOf(period, frequency);
    if (span.start < whole.start || span.end > whole.end) return Number.NaN;
    if (until < span.start || !(until < span.end)) return series.own(span, span);
    return type.traded ? series.own({ ...span, end: until }, span) : Number.NaN;
  });
  const tested = series.tested && resampled(series.tested, frequency);
  return { ...series, type: coarser, rows: withValues({ frequency, periods }, values), tested, calendar: undefined };
}

/** The shown rows, after the one before them if that is there. */
export function withRowBefore(series: Series): Rows {
  const shown = shownRows(series);
  const from = countBefore(series.rows.periods, shown.periods[0] as number);
  return slice(series.rows, Math.max(0, from - 1), from + shown.periods.length);
}
