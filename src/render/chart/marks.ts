import type { FigureKind } from '../../figures/types.js';
import type { Figure, Series } from '../../result/result.js';
import { firstDay, lastDay, periodOf } from '../../series/calendar.js';
import { within } from '../../series/select.js';
import type { Observations } from '../../series/types.js';
import { parseUnits } from '../../series/units.js';
import { rounded } from '../numbers.js';
import { timeOf } from './time.js';
import type { Mark, Span } from './types.js';

type Marker = (figure: Figure, series: Series) => Mark[];

const valueOn = ({ dates, values }: Series, date = ''): number | undefined => values[dates.indexOf(date)];

const partOf = (series: Series, period: string): Observations =>
  within(series, series.frequency ?? 'daily', { start: firstDay(period), end: lastDay(period) });

/** The figure in its series' scale: the words may have asked for another. */
const scaled = (figure: Figure, series: Series): number =>
  (figure.value * parseUnits(figure.units).scale) / parseUnits(series.units).scale;

/** A figure may have been rounded. */
const isNear = (one: number, other: number): boolean => Math.abs(one - other) <= Math.abs(other) * 0.002 + 0.006;

function dot(series: Series, date: string | undefined, word = '', below = false): Mark[] {
  const value = valueOn(series, date);
  if (date === undefined || value === undefined) return [];
  const label = `${word}${rounded(value, series.units)} (${date})`;
  return [{ shape: 'dot', time: timeOf(date), value, below, label }];
}

const band: Marker = ({ start, end }) =>
  start && end && start !== end ? [{ shape: 'band', span: [timeOf(start), timeOf(end)] }] : [];

const dated =
  (word = '', below = false): Marker =>
  (figure, series) =>
    dot(series, figure.date, word, below);

function levelOver(series: Series, dates: (string | undefined)[], value: number, word: string): Mark {
  const span = [dates[0] ?? series.dates[0], dates.at(-1) ?? series.dates.at(-1)].map((date) => timeOf(date as string));
  return { shape: 'level', span: span as Span, value, label: `${word} ${rounded(value, series.units)}` };
}

const level =
  (word: string): Marker =>
  (figure, series) => [levelOver(series, [figure.start, figure.end], scaled(figure, series), word)];

/** A year's figure may stand above a line of months. Then it is a level among them, unless it is their sum. */
const itself =
  (word = '', below = false): Marker =>
  (figure, series) => {
    const { date, units } = figure;
    if (!date) return band(figure, series);
    const value = scaled(figure, series);
    if (isNear(valueOn(series, date) ?? Number.NaN, value)) return dot(series, date, word, below);
    const { dates, values } = partOf(series, date);
    const isAmong = units === series.units && values.some((one) => one <= value) && values.some((one) => one >= value);
    return isAmong ? [levelOver(series, dates, value, `${word}${date}:`)] : band(figure, series);
  };

/** Marks the two observations that give the figure, or else the means of the two months, quarters or years that do. */
const ends =
  (gives: (from: number, to: number, figure: Figure, series: Series) => boolean): Marker =>
  (figure, series) => {
    const { start, end } = figure;
    if (!start || !end) return [];
    const [from = Number.NaN, to = Number.NaN] = [valueOn(series, start), valueOn(series, end)];
    if (gives(from, to, figure, series))
      return [...dot(series, start, '', from < to), ...dot(series, end, '', to < from)];
    for (const frequency of ['monthly', 'quarterly', 'annual'] as const) {
      const periods = [start, end].map((date) => periodOf(firstDay(date), frequency));
      const parts = periods.map((period) => partOf(series, period));
      const [first = 0, last = 0] = parts.map(({ values }) => values.reduce((a, b) => a + b, 0) / values.length);
      if (gives(first, last, figure, series))
        return parts.map(({ dates }, at) => levelOver(series, dates, at === 0 ? first : last, `${periods[at]}:`));
    }
    return band(figure, series);
  };

const inPercent = ends((from, to, { value }) => isNear((to / from - 1) * 100, value));

/** The last value of a line is written beside it, where it hides nothing. */
const newestOr =
  (marker: Marker): Marker =>
  (figure, series) =>
    marker(figure, series).map((mark) =>
      mark.shape === 'dot' && figure.date === series.dates.at(-1)
        ? { ...mark, label: rounded(mark.value, series.units), isNewest: true }
        : mark,
    );

const YEAR_MS = 365.25 * 86_400_000;

/** A kind that is not listed has no place on a line. */
const MARKERS: Partial<Record<FigureKind, Marker>> = {
  value: newestOr(itself()),
  max: itself('High '),
  min: itself('Low ', true),
  first_time: dated(),
  last_time: dated(),
  mean: level('Mean'),
  median: level('Median'),
  change: ends((from, to, figure, series) => isNear(to - from, scaled(figure, series))),
  percent_change: inPercent,
  drawdown: inPercent,
  cagr: ends((from, to, { value, start = '', end = '' }) => {
    const years = (timeOf(end) - timeOf(start)) / YEAR_MS;
    return isNear(((to / from) ** (1 / years) - 1) * 100, value);
  }),
  sum: band,
  count: band,
  streak: band,
};

/** The figures that come from a series. Two series can share an id, as an index and its growth do. */
export function figuresOf(series: Series, all: Series[], figures: Figure[]): Figure[] {
  return figures.filter(({ id, area, units }) => {
    const twins = all.filter((one) => one.id === id && one.area === area);
    const [owner, rival] = twins.length > 1 ? twins.filter((one) => one.units === units) : twins;
    return owner === series && !rival;
  });
}

/** Marks a series' first figure, the one asked for, and any others but plain values: "the high and the low". */
export const marksOf = (series: Series, figures: Figure[]): Mark[] =>
  figures
    .filter(({ kind }, at) => at === 0 || kind !== 'value')
    .flatMap((figure) => MARKERS[figure.kind]?.(figure, series) ?? []);
