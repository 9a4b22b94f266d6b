import type { FigureKind } from '../../result/result.js';
import { monthsEarlier, monthsIn, type Span, spanOfDate } from '../../series/days.js';
import { dayAfter, daysToHold } from '../../series/lags.js';
import { minus } from '../../series/numbers.js';
import { daysOf, perYear, type Rows } from '../../series/rows.js';
import { deviationOf, extremeRow, percentBetween, yearlyPercent } from '../../series/statistics.js';
import { isPercentage } from '../../series/transform.js';
import { PERCENT, remade, type Unit } from '../../series/unit.js';
import { differenceOf, isLog } from '../../series/unit-after.js';
import {
  type Call,
  type Definition,
  EVERYTHING,
  FROM_THE_START,
  type Need,
  oneOf,
  type Settings,
  X,
} from '../definition.js';
import { Impossible, Lacking } from '../errors.js';
import {
  aggregateName,
  counted,
  coverageIn,
  figureAt,
  isFinerThan,
  isFlow,
  ownFigure,
  pointAt,
  seriesOf,
  shownRows,
  withRowBefore,
} from '../own.js';
import { call } from '../tree.js';
import type { Figure, Point, Series, Type } from '../value.js';
import { daysForNewest } from './cuts.js';
import { requireFit, requireLevel } from './growth.js';
import { coveredRows, overWindow, summaryType } from './summaries.js';

const PERCENT_A_YEAR = remade(PERCENT, {}, { rest: ' a year' });
const FEWEST_VALUES = 3;

/** Where a change starts and ends, and why there. */
interface Ends extends Pick<Figure, 'method' | 'unfinished' | 'late'> {
  from: Figure;
  to: Figure;
}

/** A period's sum is set only against another whole one, of the same length. */
function betweenPeriods(series: Series, first: Span | undefined, last: Span | undefined): Ends {
  const { type, rows } = series;
  const isUneven = type.aggregate === 'sum' && !(first && last && monthsIn(first) === monthsIn(last));
  const read = isUneven ? seriesOf({ ...type, aggregate: 'average' }, rows) : series;
  const from = first ? ownFigure(read, first) : figureAt(read, coveredRows(series), 0);
  const to = last ? ownFigure(read, last) : figureAt(read, shownRows(series), -1);
  const partial = read.type.aggregate === 'sum' && [from, to].find(({ late, unfinished }) => late || unfinished);
  if (partial)
    throw new Impossible(
      `has values for only part of ${partial.date}, and their sum cannot be set against a whole one.`,
    );
  const how = type.growth ? 'growth' : aggregateName(read.type);
  const method = from.method || to.method ? `from one period's ${how} to the other's` : undefined;
  return { from, to, method, unfinished: to.unfinished };
}

/** A period of a flow against the one before. An unfinished one meets the same part. */
function againstEarlier(series: Series, window: Span): Ends {
  const to = ownFigure(series, window);
  const part = to.unfinished ? { ...window, end: daysOf(shownRows(series)).end } : window;
  const from = ownFigure(series, monthsEarlier(part, monthsIn(window)));
  if (from.late || to.late) throw new Lacking();
  return {
    from,
    to,
    unfinished: to.unfinished,
    method: `from one period's ${aggregateName(series.type)} to the other's`,
  };
}

function endsOf(series: Series, start: string, { over }: Settings): Ends {
  const { window, frequency } = series.type;
  const at = (rows: Rows, row: number): Figure => figureAt(series, rows, row);
  if (over) {
    const to = at(shownRows(series), -1);
    const day = dayAfter(spanOfDate(to.date as string).end + 1, { unit: frequency, ...over }, -1) - 1;
    return { from: ownFigure(series, { start: day, end: day }), to };
  }
  if (start === 'own') return betweenPeriods(series, window.first, window.last);
  if (
    window.single &&
    !window.stretch &&
    start === 'before' &&
    isFlow(series.type) &&
    isFinerThan(frequency, window) &&
    monthsIn(window) > 0
  )
    return againstEarlier(series, window);
  const rows = coveredRows(series);
  const [to, coverage] = [at(rows, -1), coverageIn(series)];
  if (start === 'max' || start === 'min') {
    const method = `from the ${start === 'max' ? 'highest' : 'lowest'} value`;
    return { from: at(rows, extremeRow(rows.values, start === 'max' ? 1 : -1)), to, method };
  }
  const read = start === 'first' ? rows : withRowBefore(series);
  if (read.periods.length < 2) throw new Lacking();
  const isShort = start === 'before' && read.periods.length === rows.periods.length;
  return { from: at(read, 0), to, ...coverage, method: isShort ? 'from the first value there is' : undefined };
}

/** Where the ends are longer than the series' step, the whole span is a second fair reading. It leads for a price. */
function readingsOf({ window, frequency, traded }: Type, { from, over }: Settings): string[] {
  if (from || over) return [from ?? 'own'];
  if (window.single) return ['before'];
  if (!window.first || !isFinerThan(frequency, window.first)) return ['own'];
  return traded ? ['before', 'own'] : ['own', 'before'];
}

/** Part of a period does not go by the name of the whole. */
const pointOf = ({ date, start, end, late, unfinished, value }: Figure): Point => ({
  date: date && !(start && (late || unfinished)) ? date : `${start}/${end}`,
  value,
});

/** A period's mean stands at its middle. Time goes by half months, so that 1990 to 2020 is 30 years exactly. */
function yearsBetween({ from, to }: Ends): number {
  const middle = ({ date = '', start = date, end = date }: Figure): number =>
    (spanOfDate(start).start + spanOfDate(end).end) / 2;
  const years = (middle(to) - middle(from)) / 365.25;
  return to.date?.length === 10 && !to.start ? years : Math.round(24 * years) / 24;
}

/** The value before a window, or for a flow the period before it. */
function reachingBack(_: Need, { over }: Settings, [type]: Type[]): Need {
  const { window, frequency, sparse } = type as Type;
  if (sparse) return FROM_THE_START;
  if (over && Number.isFinite(window.start))
    return { ...EVERYTHING, start: window.start - daysToHold(over, frequency) };
  if (over) return { ...EVERYTHING, newest: daysForNewest(1, frequency) + daysToHold(over, frequency) };
  const period = window.single && isFlow(type as Type) ? window.end - window.start : 0;
  return { ...EVERYTHING, start: window.start - period - daysToHold({ count: 1 }, frequency) };
}

interface Movement extends Pick<Definition, 'about' | 'scaleFree'> {
  name: FigureKind;
  noun: string;
  pace?: string;
  unit: (type: Type) => Unit;
  of: (ends: Ends) => Pick<Figure, 'value' | 'method'>;
}

function movement({ name, noun, pace, unit, of, ...described }: Movement): Definition {
  function figureOf(series: Series, start: string, call: Call): Figure {
    const ends = endsOf(series, start, call);
    const { from, to, ...how } = ends;
    const dates = { start: from.start ?? from.date, end: to.end ?? to.date };
    return {
      ...how,
      ...dates,
      kind: name,
      type: call.type,
      area: series.area,
      inputs: [series],
      ends: [pointOf(from), pointOf(to)],
      ...of(ends),
    };
  }
  return {
    name,
    ...described,
    takes: [
      X,
      { name: 'from', takes: 'word', optional: true, choices: oneOf('own', 'before', 'first', 'max', 'min') },
      { name: 'over', takes: 'length', optional: true },
    ],
    gives(types, { over }) {
      const [type] = types as [Type];
      if (over) requireFit(over, type);
      return { ...summaryType(type, unit(type)), several: type.several };
    },
    apply([item], call) {
      const series = item as Series;
      const [leading, second] = readingsOf(series.type, call) as [string, string?];
      const figure = figureOf(series, leading, call);
      try {
        return second && !series.type.several ? { ...figure, companions: [figureOf(series, second, call)] } : figure;
      } catch (error) {
        if (error instanceof Impossible) return figure;
        throw error;
      }
    },
    kind: () => name,
    reach: reachingBack,
    acrossPeriods: true,
    phrase: ([x]) => `the ${noun} in ${x}`,
    sentence: { form: 'movement', pace },
  };
}

function requirePositive({ from }: Ends): void {
  if (from.value <= 0)
    throw new Impossible(
      `was not above zero in ${from.date}, so it has no percent change. Ask for the change.`,
      (x) => [call('change', [x])],
    );
}

/** For a figure that divides each value by an earlier one. */
function ofLevels(
  name: 'drawdown' | 'volatility',
  about: string,
  noun: string,
  of: (rows: Rows) => Partial<Figure> & Pick<Figure, 'value'>,
): Definition {
  const unfit = (): Impossible =>
    new Impossible(`has no ${name}: that needs a price or a level above zero throughout.`);
  return {
    name,
    about,
    takes: [X],
    gives(types) {
      const [type] = types as [Type];
      if (isPercentage(type.unit.kind) || isLog(type.unit)) throw unfit();
      return { ...summaryType(type, PERCENT), several: type.several };
    },
    apply([item], { type }) {
      const series = item as Series;
      const [shown, rows] = [coveredRows(series), withRowBefore(series)];
      if (rows.values.some((value) => value <= 0)) throw unfit();
      if (rows.values.length < FEWEST_VALUES) throw new Impossible(`has too few values in that period for a ${name}.`);
      return { ...overWindow(series, shown, name, type), ...of(rows) };
    },
    kind: () => name,
    reach: reachingBack,
    acrossPeriods: true,
    scaleFree: true,
    phrase: ([x]) => `the ${noun} of ${x}`,
  };
}

function deepestFall(rows: Rows): Partial<Figure> & Pick<Figure, 'value'> {
  let [peak, from, to, value] = [0, 0, 0, 0];
  rows.values.forEach((close, row) => {
    if (close > (rows.values[peak] as number)) peak = row;
    const fall = percentBetween(rows.values[peak] as number, close);
    if (fall < value) [from, to, value] = [peak, row, fall];
  });
  const [top, bottom] = [pointAt(rows, from), pointAt(rows, to)];
  const method = `deepest fall from a peak among ${counted(rows)}`;
  return { value, date: bottom.date, start: top.date, end: bottom.date, ends: [top, bottom], method, picked: true };
}

function annualDeviation(rows: Rows): Partial<Figure> & Pick<Figure, 'value'> {
  const returns = rows.values.subarray(1).map((value, row) => Math.log(value / (rows.values[row] as number)));
  const method = `deviation of ${rows.frequency} log returns, annualised by ${perYear(rows)}`;
  return { value: 100 * deviationOf(returns) * Math.sqrt(perYear(rows)), method };
}

export const MOVEMENTS: Definition[] = [
  movement({
    name: 'change',
    noun: 'change',
    about: 'The last value less the first. A rate changes in points',
    unit: ({ unit }) => differenceOf(unit),
    of: ({ from, to, method }) => ({ value: minus(to.value, from.value), method }),
  }),
  movement({
    name: 'percent_change',
    noun: 'percent change',
    about: 'The same in percent, from a base above zero',
    scaleFree: true,
    unit(type) {
      requireLevel(type, (x) => [call('change', [x])]);
      return PERCENT;
    },
    of(ends) {
      requirePositive(ends);
      return { value: percentBetween(ends.from.value, ends.to.value), method: ends.method };
    },
  }),
  movement({
    name: 'cagr',
    noun: 'yearly growth',
    pace: 'a year',
    about: 'The yearly rate that compounds from the one to the other',
    scaleFree: true,
    unit({ unit }) {
      if (!isPercentage(unit.kind)) return PERCENT_A_YEAR;
      throw new Impossible('is a rate, and does not compound. Ask for its average or its change.', (x) => [
        call('mean', [x]),
        call('change', [x]),
      ]);
    },
    of(ends) {
      requirePositive(ends);
      const years = yearsBetween(ends);
      if (years <= 0 || ends.to.value <= 0)
        throw new Impossible('has no compound growth over that period. Ask for the change.');
      const length = Number(years.toFixed(years < 1 ? 2 : 1));
      return {
        value: yearlyPercent(ends.from.value, ends.to.value, years),
        method: `compounded over ${length} year${length === 1 ? '' : 's'}`,
      };
    },
  }),
  {
    ...ofLevels(
      'drawdown',
      'The deepest fall from an earlier peak, as a negative percent',
      'deepest fall',
      deepestFall,
    ),
    sentence: { form: 'fall' },
  },
  ofLevels(
    'volatility',
    'The standard deviation of log returns, annualised by 252 days, or 365 for coins',
    'annualized volatility',
    annualDeviation,
  ),
];
