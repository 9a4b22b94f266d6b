// These start where their argument does, so a cut inside them does limit their input.
import { dateOf, nameOfSpan, type Span } from '../../series/days.js';
import { gapsIn, type Rows, slice, WEEK, withValues } from '../../series/rows.js';
import { spokenDate } from '../../series/spoken-dates.js';
import { deviationOf, meanOf } from '../../series/statistics.js';
import { isPercentage } from '../../series/transform.js';
import { INDEX, indexAt, type Unit, unitNamed } from '../../series/unit.js';
import { withoutSpan } from '../../series/unit-after.js';
import { type Definition, EVERYTHING, X } from '../definition.js';
import { Impossible, Lacking } from '../errors.js';
import { figureAt, ownFigure, seriesOf, shownRows } from '../own.js';
import type { Series, Type } from '../value.js';
import { coveredRows, requireSummable, summedProduct } from './summaries.js';

const DEVIATIONS = unitNamed('ratio', 'standard deviations');

function accumulated(
  values: Float64Array,
  next: (total: number, value: number) => number,
  first?: number,
): Float64Array {
  let total = first;
  return values.map((value) => {
    total = total === undefined ? value : next(total, value);
    return total;
  });
}

interface Running extends Pick<Definition, 'name' | 'about' | 'phrase'> {
  unit: (type: Type) => Unit;
  of: (rows: Rows) => Float64Array;
  aggregate: Type['aggregate'];
}

const running = ({ unit, of, aggregate, ...described }: Running): Definition => ({
  ...described,
  takes: [X],
  gives(types) {
    const [type] = types as [Type];
    return { ...type, ...summedProduct(type), unit: unit(type), aggregate, growth: undefined, condition: false };
  },
  apply([item], { type }) {
    const rows = coveredRows(item as Series);
    return seriesOf(type, withValues(rows, of(rows)), item as Series);
  },
  reach: () => EVERYTHING,
});

/** Growth rates as an index that is 100 the period before them. A missing rate ends it. */
function compounded({ rows: all, type }: Series): Rows {
  const step = type.growth?.length ?? { count: 1, unit: type.unit.applied === 'yoy' ? 'annual' : undefined };
  if (step.count > 1 || (step.unit && step.unit !== all.frequency) || type.unit.applied === 'annualized')
    throw new Impossible(
      "is not each period's own growth, so it does not compound. Use the level that it is the growth of.",
    );
  const rows = shownRows({ rows: all, type } as Series);
  // The dates that `where` drops are no gaps. With no start given, the index starts after the last real one.
  const after = type.sparse ? undefined : gapsIn(rows).at(-1)?.to;
  if (after && Number.isFinite(type.window.start))
    throw new Lacking(`has no value for ${after}, so it cannot be compounded across that.`);
  const unbroken = slice(rows, after ? rows.periods.findIndex((period) => dateOf(period, rows.frequency) > after) : 0);
  const levels = accumulated(unbroken.values, (level, rate) => level * (1 + rate / 100), 100);
  return {
    frequency: rows.frequency,
    periods: Int32Array.from([(unbroken.periods[0] as number) - 1, ...unbroken.periods]),
    values: Float64Array.from([100, ...levels]),
  };
}

export const RUNNING: Definition[] = [
  running({
    name: 'cumsum',
    about: 'The running total',
    unit(type) {
      requireSummable(type);
      return type.condition ? unitNamed('count', 'number') : withoutSpan(type.unit);
    },
    of: ({ values }) => accumulated(values, (total, value) => total + value),
    aggregate: 'end',
    phrase: ([x]) => `the running total of ${x}`,
  }),
  running({
    name: 'cummax',
    about: 'The highest value so far',
    unit: ({ unit }) => unit,
    of: ({ values }) => accumulated(values, (most, value) => Math.max(most, value)),
    aggregate: 'end',
    phrase: ([x]) => `the record high of ${x}`,
  }),
  running({
    name: 'cummin',
    about: 'The lowest value so far',
    unit: ({ unit }) => unit,
    of: ({ values }) => accumulated(values, (least, value) => Math.min(least, value)),
    aggregate: 'end',
    phrase: ([x]) => `the record low of ${x}`,
  }),
  running({
    name: 'zscore',
    about: 'How many standard deviations each value lies from the mean',
    unit: () => DEVIATIONS,
    of({ values }) {
      const [mean, deviation] = [meanOf(values), deviationOf(values)];
      return values.map((value) => (value - mean) / deviation);
    },
    aggregate: 'average',
    phrase: ([x]) => `the z-score of ${x}`,
  }),
  {
    name: 'compound',
    about: "An index from each period's growth in percent, such as a country's yearly GDP growth",
    takes: [X],
    gives(types) {
      const [type] = types as [Type];
      if (!isPercentage(type.unit.kind)) throw new Impossible('is no growth rate in percent, so it does not compound.');
      if (type.id && type.unit.kind !== 'change' && !type.growth && type.frequency !== 'annual')
        throw new Impossible("is not each period's own growth. Divide a yearly rate by the periods in a year first.");
      return { ...type, unit: INDEX, compounded: true, aggregate: 'end', growth: undefined, product: undefined };
    },
    apply: ([series], { type }) => seriesOf(type, compounded(series as Series), series as Series),
    reach: () => EVERYTHING,
    phrase: ([x = '']) =>
      / growth|inflation/.test(x)
        ? x.replace(/ growth/, '').replace(/(?:consumer price )?inflation.*/, 'consumer prices')
        : `an index compounded from 100 by ${x}`,
  },
  {
    name: 'rebase',
    about: 'An index that is 100 in a period; by default the first',
    takes: [X, { name: 'period', takes: 'period', optional: true }],
    gives(types, { period }) {
      const [type] = types as [Type];
      if (type.unit.kind === 'change')
        throw new Impossible(
          'is a growth rate, which cannot be rebased. Name the level, such as "CPI" for "inflation".',
        );
      const unit = indexAt((period && nameOfSpan(period)) ?? 'first period');
      return { ...type, unit, transform: 'rebase', growth: undefined, product: undefined, unconfirmed: false };
    },
    apply([item], { type, period }) {
      const series = item as Series;
      const { value, date = '' } = period ? ownFigure(series, period) : figureAt(series, shownRows(series), 0);
      if (value <= 0)
        throw new Impossible(
          `cannot be rebased: that needs a value above zero, and ${date} has none. Ask for the level or the change.`,
        );
      const rows = { ...series.rows, values: series.rows.values.map((one) => (100 * one) / value) };
      const own = (span: Span, whole: Span): number => (100 * series.own(span, whole)) / value;
      return { ...series, type: { ...type, unit: indexAt(date) }, rows, own };
    },
    base({ period }, [type]) {
      const { start } = (type as Type).window;
      if (period) return { ...period, start: period.start - WEEK };
      return Number.isFinite(start) ? { start, end: start } : EVERYTHING;
    },
    scaleFree: true,
    phrase: ([x], { period }) => `${x} (${period ? spokenDate(nameOfSpan(period) as string) : 'first period'} = 100)`,
  },
];
