import type { FigureKind } from '../../result/result.js';
import { minus } from '../../series/numbers.js';
import { PERIOD_NAMES } from '../../series/periods.js';
import { gapsWithin, type Rows } from '../../series/rows.js';
import { deviationOf, extremeRow, meanOf, quantileOfSorted, sumOf } from '../../series/statistics.js';
import { COUNT, PERCENT, remade, type Unit, unitNamed } from '../../series/unit.js';
import { differenceOf, withoutSpan } from '../../series/unit-after.js';
import { type Call, type Definition, EVERYTHING, type Settings } from '../definition.js';
import { Impossible, Lacking } from '../errors.js';
import { countedIn, coverageIn, endsOf, figureAt, shownRows } from '../own.js';
import { call } from '../tree.js';
import { ALL_TIME, type Figure, type Series, type Type, type Value } from '../value.js';
import { occasion } from './conditions.js';
import { daysForNewest } from './cuts.js';
import { gathered, isGathered } from './gather.js';

const SHARE = unitNamed('ratio', 'share');
const PERCENTILE = remade(PERCENT, { of: 'values' }, { rest: ' of values' });

const periodsOf = ({ frequency }: Type): Unit => unitNamed('quantity', `${PERIOD_NAMES[frequency]}s`);

/** A number made from a series, or from the items of a list or of several places. */
export function summaryType(type: Type, unit = type.unit): Type {
  const several = type.several && (type.shape === 'list' || !isGathered(type));
  const kept = unit === type.unit ? {} : { growth: undefined, product: undefined, traded: false };
  return { ...type, ...kept, shape: 'number', several, unit, window: ALL_TIME, condition: false, constant: undefined };
}

/** The shown rows, for a figure that speaks for all of its period. A stand-in that lacks the older years cannot. */
export function coveredRows(series: Series): Rows {
  const rows = shownRows(series);
  const { incomplete, type } = series;
  if (incomplete === undefined || !(type.window.start === ALL_TIME.start || coverageIn(series).late)) return rows;
  const { start } = endsOf(rows);
  throw new Lacking(
    `starts at ${start} in the values at hand, and a figure over part of the period would mislead. ${incomplete}`,
  );
}

/** All that a figure over a series' window says, but its number. */
export const overWindow = (series: Series, rows: Rows, kind: FigureKind, type: Type): Omit<Figure, 'value'> => ({
  kind,
  type,
  area: series.area,
  inputs: [series],
  ...endsOf(rows),
  ...(series.type.sparse && !series.calendar ? {} : coverageIn(series)),
});

interface Statistic extends Pick<Definition, 'about' | 'sentence' | 'quick'> {
  name: FigureKind;
  /** As in "the average of". */
  noun: string;
  /** As in "the share of days with". */
  ofCondition?: string;
  /** As in "mean of 12 monthly values". */
  method?: string;
  of: (values: Float64Array, settings: Settings & { type: Type }) => number;
  unit?: (type: Type) => Unit;
  more?: Definition['takes'];
}

function statistic({
  name,
  noun,
  ofCondition,
  method = name,
  of,
  unit,
  more = [],
  ...described
}: Statistic): Definition {
  const weighting = name === 'sum' || name === 'count' ? '' : 'unweighted ';
  function checked(values: Float64Array, call: Call): number {
    const value = of(values, call);
    if (Number.isFinite(value)) return value;
    throw new Lacking(`has too few values for its ${noun}.`);
  }
  return {
    name,
    takes: [{ name: 'x', takes: 'values' }, ...more],
    kind: () => name,
    gives: ([type]) => summaryType(type as Type, unit?.(type as Type)),
    apply([item], call) {
      const series = item as Series;
      const rows = coveredRows(series);
      const [gap] = described.quick?.needsAll && !series.type.sparse ? gapsWithin(series.rows, series.type.window) : [];
      if (gap) throw new Impossible(`has no value for ${gap.from}, so its ${noun} would be too small.`);
      const value = checked(rows.values, { ...call, type: series.type });
      return { ...overWindow(series, rows, name, call.type), value, method: `${method} of ${countedIn(series, rows)}` };
    },
    gather: gathered(
      (figures, call, [type]) => ({
        kind: name,
        value: checked(
          Float64Array.from(figures, ({ value }) => value),
          { ...call, type: type as Type },
        ),
        method: `${type?.shape === 'list' ? '' : weighting}${method} of ${figures.length} ${type?.shape === 'list' ? 'figures' : 'places'}`,
      }),
      described.quick?.needsAll,
    ),
    phrase: ([x], { percent }, [type]) =>
      type?.condition && ofCondition
        ? `the ${ofCondition} of ${type.shape === 'list' ? 'items' : isGathered(type) ? 'places' : periodsOf(type).measure} with ${x}`
        : `the ${percent === undefined ? noun : `value at percentile ${percent}`} of ${x}`,
    ...described,
  };
}

interface Choice extends Pick<Definition, 'name' | 'about' | 'sentence' | 'quick' | 'reach'> {
  kind: FigureKind;
  word: string;
  row: (values: Float64Array) => number;
}

/** A summary that is one of the values, with its date. Of a condition, the first or last is when it was true. */
function picking({ kind, word, row, ...described }: Choice): Definition {
  const isOccasion = (type?: Type): boolean => kind === 'value' && type?.condition === true;
  const gather = gathered((figures) => figures[row(Float64Array.from(figures, ({ value }) => value))] as Figure);
  // Places have no order, so the first and the last go place by place.
  const isByPlace = ({ shape }: Type): boolean => kind === 'value' && shape !== 'list';
  return {
    takes: [{ name: 'x', takes: 'values' }],
    kind: ([type]) =>
      isOccasion(type) ? (word === 'first' ? 'first_time' : 'last_time') : type?.shape === 'list' ? undefined : kind,
    gives(types) {
      const [type] = types as [Type];
      if (!isByPlace(type)) return summaryType(type);
      if (type.shape === 'number') throw new Impossible(`has one number for each place, and places have no ${word}.`);
      return { ...summaryType(type), several: type.several, occasion: isOccasion(type) };
    },
    apply([item], { type }) {
      const series = item as Series;
      if (isOccasion(series.type))
        return occasion(series, coveredRows(series), word === 'first' ? 'first_time' : 'last_time');
      const rows = word === 'last' ? shownRows(series) : coveredRows(series);
      const figure = figureAt(series, rows, row(rows.values));
      if (kind === 'value') return figure;
      const method = `${word} of ${countedIn(series, rows)}`;
      return { ...figure, ...overWindow(series, rows, kind, type), origin: undefined, method, picked: true };
    },
    gather: (values, call) => (isByPlace((values[0] as Value).type) ? undefined : gather(values, call)),
    phrase: ([x], _, [type]) => `the ${word} ${isOccasion(type) ? 'time with' : 'value of'} ${x}`,
    ...described,
  };
}

const extreme = (name: 'max' | 'min', word: string, sign: 1 | -1): Definition =>
  picking({
    name,
    kind: name,
    word,
    about: `The ${word} value, with its date. Of equal values, the earliest`,
    row: (values) => extremeRow(values, sign),
    sentence: { form: 'extreme', which: word },
    quick: { ofSorted: (sorted) => sorted.at(sign > 0 ? -1 : 0) as number },
  });

const medianOfSorted = (sorted: Float64Array): number => quantileOfSorted(sorted, 50);

/** The changes in an amount at an annual rate do add up, to its whole change. */
export function requireSummable({ unit, frequency }: Type, instead?: Impossible['instead']): void {
  if (unit.annualRate && !unit.derived && frequency !== 'annual')
    throw new Impossible("is at an annual rate, so its values do not sum: their mean is a year's total.", instead);
}

/** A total of quotients is no share, whatever its constants come to. */
export const summedProduct = ({ product }: Type): Pick<Type, 'product'> => ({
  product: product?.below.length ? { ...product, times: Number.NaN } : undefined,
});

const sum = statistic({
  name: 'sum',
  noun: 'total',
  about: 'The total. It is refused if a value, or a place that was named, is missing',
  of: sumOf,
  unit: (type) =>
    type.condition
      ? isGathered(type)
        ? COUNT
        : periodsOf(type)
      : isGathered(type)
        ? type.unit
        : withoutSpan(type.unit),
  sentence: { form: 'verb', past: 'totalled', future: 'total' },
  quick: { ofTotal: (total) => total, needsAll: true },
});

const count = statistic({
  name: 'count',
  noun: 'count',
  ofCondition: 'number',
  about: 'How many values there are, or for a condition how many are true',
  of: (values, { type }) => (type.condition ? sumOf(values) : values.length),
  unit: (type) => (isGathered(type) ? COUNT : periodsOf(type)),
  sentence: { form: 'tally' },
});

export const SUMMARIES: Definition[] = [
  statistic({
    name: 'mean',
    noun: 'average',
    ofCondition: 'share',
    about: 'The average. Of a condition, the share that is true, from 0 to 1',
    of: meanOf,
    unit: ({ condition, unit }) => (condition ? SHARE : unit),
    sentence: { form: 'verb', past: 'averaged', future: 'average' },
    quick: { ofTotal: (total, values) => total / values },
  }),
  statistic({
    name: 'median',
    noun: 'median',
    about: 'The middle value',
    of: (values) => medianOfSorted(values.toSorted()),
    sentence: { form: 'verb', past: 'had a median of', future: 'have a median of' },
    quick: { ofSorted: medianOfSorted },
  }),
  {
    ...sum,
    gives(types, settings) {
      const [type] = types as [Type];
      if (isGathered(type)) return sum.gives(types, settings);
      requireSummable(type, (x) => [call('mean', [x])]);
      return { ...sum.gives(types, settings), ...summedProduct(type) };
    },
  },
  extreme('min', 'lowest', -1),
  extreme('max', 'highest', 1),
  picking({
    name: 'first',
    kind: 'value',
    word: 'first',
    about: 'The oldest value, or the first date on which a condition is true',
    row: () => 0,
    sentence: { form: 'occasion', which: 'first' },
  }),
  picking({
    name: 'last',
    kind: 'value',
    word: 'last',
    about: 'The newest value, or the last date on which a condition is true',
    row: (values) => values.length - 1,
    sentence: { form: 'occasion', which: 'last' },
    reach: (_need, _settings, [type]) =>
      type?.condition || type?.shape !== 'series' || Number.isFinite(type.window.start)
        ? EVERYTHING
        : { ...EVERYTHING, newest: daysForNewest(24, type.frequency) },
  }),
  {
    ...count,
    async apply(items, call) {
      const figure = (await count.apply(items, call)) as Figure;
      return { ...figure, method: figure.method?.replace('count of', 'out of') };
    },
    gather: (values, call) =>
      isGathered(values[0]?.type as Type) && values[0]?.items.length === 0
        ? { items: [{ kind: 'count', type: call.type, value: 0, inputs: [] }], missing: values[0].missing }
        : count.gather?.(values, call),
  },
  statistic({
    name: 'stdev',
    noun: 'standard deviation',
    method: 'sample standard deviation',
    about: 'The standard deviation of a sample',
    of: deviationOf,
    unit: ({ unit }) => differenceOf(unit),
    quick: { of: deviationOf },
  }),
  statistic({
    name: 'quantile',
    noun: 'quantile',
    method: 'interpolated quantile',
    about: 'The value that `percent` of the values lie under, interpolated: `quantile(x, 90)`',
    more: [{ name: 'percent', takes: 'number' }],
    of: (values, { percent }) => quantileOfSorted(values.toSorted(), percent as number),
  }),
  statistic({
    name: 'percentile',
    noun: 'percentile of the newest value',
    method: 'share at or under the newest',
    about: 'The share of the values that are at or under the newest, in percent',
    of: (values) => (100 * values.filter((value) => minus(value, values.at(-1) as number) <= 0).length) / values.length,
    unit: () => PERCENTILE,
    sentence: { form: 'standing' },
  }),
];
