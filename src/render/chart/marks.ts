import type { FigureKind } from '../../figures/types.js';
import type { Figure, Series } from '../../result/result.js';
import { parseUnits } from '../../series/units.js';
import { rounded } from '../numbers.js';
import { timeOf } from './time.js';
import type { Mark } from './types.js';

type Marker = (figure: Figure, series: Series) => Mark[];

const valueOn = ({ dates, values }: Series, date = ''): number | undefined => values[dates.indexOf(date)];

/** The figure in its series' scale: the words may have asked for another. */
const scaled = (figure: Figure, series: Series): number =>
  (figure.value * parseUnits(figure.units).scale) / parseUnits(series.units).scale;

/** A figure may have been rounded. */
const isNear = (one: number, other: number): boolean => Math.abs(one - other) <= Math.abs(other) * 0.002 + 0.006;

function dot(series: Series, date: string | undefined, word = '', below = false): Mark[] {
  const value = valueOn(series, date);
  if (date === undefined || value === undefined) return [];
  return [
    { shape: 'dot', time: timeOf(date), value, below, label: `${word}${rounded(value, series.units)} (${date})` },
  ];
}

const band: Marker = ({ start, end }) =>
  start && end && start !== end ? [{ shape: 'band', span: [timeOf(start), timeOf(end)] }] : [];

const dated =
  (word = '', below = false): Marker =>
  (figure, series) =>
    dot(series, figure.date, word, below);

/** A peak may be that of years, above a line of months: then no one observation is the figure. */
const itself =
  (word = '', below = false): Marker =>
  (figure, series) =>
    isNear(valueOn(series, figure.date) ?? Number.NaN, scaled(figure, series))
      ? dot(series, figure.date, word, below)
      : band(figure, series);

const level =
  (word: string): Marker =>
  (figure, series) => {
    const { start = series.dates[0], end = series.dates.at(-1) } = figure;
    const value = scaled(figure, series);
    const label = `${word} ${rounded(value, series.units)}`;
    return [{ shape: 'level', span: [timeOf(start as string), timeOf(end as string)], value, label }];
  };

/** Only ends that give the figure are marked. A change between two years' means is no change between two months. */
const ends =
  (gives: (from: number, to: number, figure: Figure, series: Series) => boolean): Marker =>
  (figure, series) => {
    const [from, to] = [valueOn(series, figure.start), valueOn(series, figure.end)];
    if (from === undefined || to === undefined || !gives(from, to, figure, series)) return band(figure, series);
    return [...dot(series, figure.start, '', from < to), ...dot(series, figure.end, '', to < from)];
  };

const inPercent = ends((from, to, { value }) => isNear((to / from - 1) * 100, value));

const YEAR_MS = 365.25 * 86_400_000;

/** A kind that is not listed has no place on a line. */
const MARKERS: Partial<Record<FigureKind, Marker>> = {
  value: itself(),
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
