import type { Figure, Series } from '../../result/result.js';
import { firstDay, lastDay, periodOf } from '../../series/calendar.js';
import { parseUnit } from '../../series/parse-unit.js';
import { within } from '../../series/select.js';
import type { Observations } from '../../series/types.js';
import { rounded } from '../numbers.js';
import { type Kind, kindOf } from './kinds.js';
import { axisOf } from './like-units.js';
import { timeOf } from './time.js';
import type { Mark, Span } from './types.js';

type Marker = (figure: Figure, series: Series, kind: Kind, label?: string) => Mark[];

const valueOn = ({ dates, values }: Series, date = ''): number | undefined => values[dates.indexOf(date)];

const partOf = (series: Series, period: string): Observations =>
  within(series, series.frequency ?? 'daily', { start: firstDay(period), end: lastDay(period) });

/** The figure in its series' scale: the words may have asked for another. */
const scaled = (figure: Figure, series: Series): number =>
  (figure.value * parseUnit(figure.units).scale) / parseUnit(series.units).scale;

/** A figure may have been rounded. */
const isNear = (one: number, other: number): boolean => Math.abs(one - other) <= Math.abs(other) * 0.002 + 0.006;

const labelled = (text: string, label?: string): string => (label ? `${label} ${text}` : text);

function dot(series: Series, date: string | undefined, below = false, word?: string): Mark[] {
  const value = valueOn(series, date);
  if (date === undefined || value === undefined) return [];
  const label = labelled(`${rounded(value, series.units)} (${date})`, word);
  return [{ shape: 'dot', time: timeOf(date), value, below, label }];
}

const band = ({ start, end }: Figure): Mark[] =>
  start && end && start !== end ? [{ shape: 'band', span: [timeOf(start), timeOf(end)] }] : [];

function levelOver(series: Series, dates: (string | undefined)[], value: number, word?: string): Mark {
  const span = [dates[0] ?? series.dates[0], dates.at(-1) ?? series.dates.at(-1)].map((date) => timeOf(date as string));
  return { shape: 'level', span: span as Span, value, label: labelled(rounded(value, series.units), word) };
}

/** A year's figure may stand above a line of months. Then it is a level among them, unless it is their sum. */
const own: Marker = (figure, series, { below }, label) => {
  const { date, units } = figure;
  if (!date) return band(figure);
  const value = scaled(figure, series);
  if (isNear(valueOn(series, date) ?? Number.NaN, value)) return dot(series, date, below, label);
  const { dates, values } = partOf(series, date);
  const isAmong = units === series.units && values.some((one) => one <= value) && values.some((one) => one >= value);
  return isAmong ? [levelOver(series, dates, value, labelled(`${date}:`, label))] : band(figure);
};

/** A formula may have an index's mean beside its growth, or that of years which are not drawn. */
const level: Marker = (figure, series, _kind, label) => {
  const { start = series.dates[0] as string, end = series.dates.at(-1) as string } = figure;
  const { values } = within(series, series.frequency ?? 'daily', { start: firstDay(start), end: lastDay(end) });
  const value = scaled(figure, series);
  const isAmong = values.some((one) => one <= value) && values.some((one) => one >= value);
  return isAmong && axisOf({ ...series, units: figure.units }) === axisOf(series)
    ? [levelOver(series, [start, end], value, label)]
    : [];
};

const YEAR_MS = 365.25 * 86_400_000;

/** Marks the two observations that give the figure, or else the means of the two months, quarters or years that do. */
const ends: Marker = (figure, series, { fromEnds }) => {
  const { start, end } = figure;
  if (!start || !end || !fromEnds) return [];
  const years = (timeOf(end) - timeOf(start)) / YEAR_MS;
  const gives = (from: number, to: number): boolean =>
    [figure.value, scaled(figure, series)].some((value) => isNear(fromEnds(from, to, years), value));
  const [from = Number.NaN, to = Number.NaN] = [valueOn(series, start), valueOn(series, end)];
  if (gives(from, to)) return [...dot(series, start, from < to), ...dot(series, end, to < from)];
  for (const frequency of ['monthly', 'quarterly', 'annual'] as const) {
    const periods = [start, end].map((date) => periodOf(firstDay(date), frequency));
    const parts = periods.map((period) => partOf(series, period));
    const [first = 0, last = 0] = parts.map(({ values }) => values.reduce((a, b) => a + b, 0) / values.length);
    if (gives(first, last))
      return parts.map(({ dates }, at) => levelOver(series, dates, at === 0 ? first : last, `${periods[at]}:`));
  }
  return band(figure);
};

const MARKERS: Record<Kind['shape'], Marker> = {
  band,
  level,
  dot: ({ date }, series) => dot(series, date),
  own,
  ends,
  none: () => [],
};

/**
 * The newest value is written beside its line's end. So is the end of a change, where other lines could claim it, and its
 * start then goes without the date that the axis gives.
 */
function marksOfOne(figure: Figure, series: Series, lineCount: number): Mark[] {
  const kind = kindOf(figure);
  const isCrowded = kind.shape === 'ends' && lineCount > 1;
  const [oldest, newest] = [series.dates[0], series.dates.at(-1)].map((date) => timeOf(date as string));
  return MARKERS[kind.shape](figure, series, kind, kind.isNamed && kind.name).map((mark) => {
    if (mark.shape !== 'dot') return mark;
    const label = rounded(mark.value, series.units);
    if (mark.time === newest && (isCrowded || figure.kind === 'value')) return { ...mark, label, isNewest: true };
    return mark.time === oldest && isCrowded ? { ...mark, label } : mark;
  });
}

/** Marks a series' first figure, the one asked for, and any others but plain values: "the high and the low". */
export const marksOf = (series: Series, figures: Figure[], lineCount: number): Mark[] =>
  figures
    .filter(({ kind }, at) => at === 0 || kind !== 'value')
    .flatMap((figure) => marksOfOne(figure, series, lineCount));
