import type { FigureKind } from '../../result/result.js';
import { periodsIn } from '../../series/lags.js';
import { minus } from '../../series/numbers.js';
import type { Rows } from '../../series/rows.js';
import { deviationOf, extremeRow, meanOf, quantileOfSorted, sumOf } from '../../series/statistics.js';
import { isPercentage } from '../../series/transform.js';
import { COUNT, PERCENT, remade, type Unit, unitNamed } from '../../series/unit.js';
import { differenceOf, isInPoints, withoutSpan } from '../../series/unit-after.js';
import { type Call, type Definition, define, type Entry } from '../definition.js';
import { Impossible, Lacking, unless } from '../errors.js';
import { newestOf } from '../need.js';
import { counted, coverageIn, coveredRows, endsOf, figureAt, holeIn, pointAt, shownRows } from '../own.js';
import { call as calling, type Formula, text } from '../tree.js';
import { ALL_TIME, type Figure, inUnit, type Series, type Type } from '../value.js';
import { occasion, periodsOf } from './conditions.js';
import { gathered, isGathered, requireEveryPlace, valuesOf } from './gather.js';

const GROWTH_NAMES = ['diff', 'pct', 'yoy', 'annualized'];
const SHARE = unitNamed('ratio', 'share');
const PERCENTILE = remade(PERCENT, { of: 'values' }, { rest: ' of values' });

/** A number made from a series, or from the items of a list or of several places. */
export function summaryType(type: Type, unit = type.unit): Type {
  const several = type.several && (type.shape === 'list' || !isGathered(type));
  const own = unit === type.unit ? type : { ...inUnit(type, unit), traded: false };
  return { ...own, shape: 'number', several, window: ALL_TIME, condition: false, constant: undefined };
}

/** All that a figure over a series' window says, but its number. */
export function overWindow(series: Series, rows: Rows, kind: FigureKind, type: Type): Omit<Figure, 'value'> {
  const coverage = series.type.sparse && !series.calendar ? {} : coverageIn(series);
  return { kind, type, area: series.area, inputs: [series], ...endsOf(rows), ...coverage };
}

/** The figure of the call's `summary` for a series, or nothing where it has none. */
export function summarised(call: Call, series: Series, summary = call.summary as Definition): Figure | undefined {
  return unless(Impossible, () => summary.apply({ ...call, type: summary.gives(call, series.type) }, series) as Figure);
}

export function requireArity({ name, takes }: Definition, count: number): void {
  if (takes.filter(({ optional }) => !optional).length !== count)
    throw new Impossible(`cannot be summarised by ${name} here, which takes other arguments.`);
}

interface Statistic extends Entry {
  of: NonNullable<Definition['of']>;
  /** As in "the average of". */
  noun: string;
  /** As in "the share of days with". */
  ofCondition?: string;
  /** As in "mean of 12 monthly values". */
  method?: string;
  unit?: (type: Type) => Unit;
}

function statistic(signature: string, entry: Statistic): Definition {
  const kind = signature.split('(')[0] as FigureKind;
  const { noun, ofCondition, method = kind, of, unit, needsAll } = entry;
  function numberOf(values: Float64Array, { percent }: Call, { condition }: Type): number {
    const value = of(values, { condition, percent });
    if (Number.isFinite(value)) return value;
    throw new Lacking(`has too few values for its ${noun}.`);
  }
  function ofFigures(call: Call, given: Type, figures: Figure[], missing: string[]): Figure {
    if (needsAll && given.shape !== 'list') requireEveryPlace(given, missing);
    const { area, date, start, end } = figures[0] as Figure;
    const inputs = [...new Set(figures.flatMap((figure) => figure.inputs))];
    const made = { kind, type: call.type, value: numberOf(valuesOf(figures), call, given), inputs };
    if (given.shape === 'list') return { ...made, area, method: `${method} of ${figures.length} figures` };
    const how = `${kind === 'sum' || kind === 'count' ? '' : 'unweighted '}${method} of ${figures.length} places`;
    return { ...made, date, start, end, method: how, companions: kind === 'count' ? [] : figures };
  }
  return define(signature, {
    kind: () => kind,
    gives: (_, x) => summaryType(x, unit?.(x)),
    apply(call, x: Series) {
      const rows = coveredRows(x);
      const hole = needsAll && holeIn(x, x.type.window);
      if (hole) throw new Impossible(`has no value for ${hole}, so its ${noun} would be too small.`);
      const how = `${kind === 'count' ? 'out' : method} of ${counted(rows, x)}`;
      return { ...overWindow(x, rows, kind, call.type), value: numberOf(rows.values, call, x.type), method: how };
    },
    gather: (call, x) =>
      kind === 'count' && isGathered(x.type) && x.items.length === 0
        ? { items: [{ kind, type: call.type, value: 0, inputs: [] }], missing: x.missing }
        : gathered(call, x, (figures, missing) => ofFigures(call, x.type, figures, missing)),
    phrase([x], { percent }, type) {
      const each = type.shape === 'list' ? 'items' : isGathered(type) ? 'places' : periodsOf(type).measure;
      if (type.condition && ofCondition) return `the ${ofCondition} of ${each} with ${x}`;
      return `the ${percent === undefined ? noun : `value at percentile ${percent}`} of ${x}`;
    },
    ...entry,
  });
}

const extreme = (kind: 'max' | 'min', word: string, sign: 1 | -1): Definition =>
  define(`${kind}(x: values)`, {
    about: `The ${word} value, with its date. Of equal values, the earliest`,
    kind: ([x]) => (x?.shape === 'list' ? undefined : kind),
    gives: (_, x) => summaryType(x),
    apply({ type }, x: Series) {
      const rows = coveredRows(x);
      const point = pointAt(rows, extremeRow(rows.values, sign));
      return { ...overWindow(x, rows, kind, type), ...point, method: `${word} of ${counted(rows, x)}`, picked: true };
    },
    gather: (call, x) => gathered(call, x, (figures) => figures[extremeRow(valuesOf(figures), sign)] as Figure),
    phrase: ([x]) => `the ${word} value of ${x}`,
    sentence: { form: 'extreme', which: word },
    of: (values) => values[extremeRow(values, sign)] as number,
    ofSorted: (sorted) => sorted.at(sign > 0 ? -1 : 0) as number,
  });

/** Of a condition, the first or the last is when it was true. Places have no order, so these go place by place. */
const end = (which: 'first' | 'last', word: string, row: 0 | -1, reach?: Definition['reach']): Definition =>
  define(`${which}(x: values)`, {
    about: `The ${word} value, or the ${which} date on which a condition is true`,
    kind: ([x]) => (x?.condition ? `${which}_time` : x?.shape === 'list' ? undefined : 'value'),
    gives(_, x) {
      if (x.shape === 'number') throw new Impossible(`has one number for each place, and places have no ${which}.`);
      return { ...summaryType(x), several: x.several, occasion: x.shape === 'series' && x.condition };
    },
    apply(_, x: Series) {
      if (x.type.condition) return occasion(x, coveredRows(x), `${which}_time`);
      return figureAt(x, which === 'last' ? shownRows(x) : coveredRows(x), row);
    },
    gather: (call, x) => (x.type.shape === 'list' ? gathered(call, x, (all) => all.at(row) as Figure) : undefined),
    reach,
    phrase: ([x], _, type) => `the ${which} ${type.condition ? 'time with' : 'value of'} ${x}`,
    sentence: { form: 'occasion', which },
  });

/** The changes in an amount at an annual rate do add up, to its whole change. */
export const isAtAnnualRate = ({ unit, frequency }: Type): boolean =>
  unit.annualRate && !unit.derived && frequency !== 'annual';

/** Points add up by the step or by the year, and so does a rate that was divided among its periods. */
function isRateOrOverlaps(type: Type): boolean {
  const { unit, growth, frequency, aggregate, product, sparse, stepwise } = type;
  if (growth && unit.kind !== 'change') {
    const { count, unit: step = frequency } = growth.length;
    return !sparse && !(count === 1 && step === frequency) && periodsIn(growth.length, frequency) !== 1;
  }
  if (!isPercentage(unit.kind) || aggregate === 'sum' || (product && product.times !== 1)) return false;
  return !(isInPoints(unit) && (stepwise || frequency === 'annual'));
}

export function requireSummable(type: Type, instead?: Impossible['instead']): void {
  if (isAtAnnualRate(type))
    throw new Impossible("is at an annual rate, so its values do not sum: their mean is a year's total.", instead);
  const isLevel = type.amount || (type.unit.kind === 'index' && !type.unit.centred);
  const isStock = isLevel && type.aggregate !== 'sum' && !type.condition && !type.unit.derived;
  if (!isStock && !isRateOrOverlaps(type)) return;
  const isGrowth = type.growth || type.unit.kind === 'change';
  const advice = isGrowth ? 'the whole change in the level that it is made from' : 'its change';
  throw new Impossible(`does not add up over time. Ask for its average, or for ${advice}.`, instead);
}

/** The level that a growth rate is written as the growth of, within the same cuts. */
function levelIn(formula: Formula): Formula | undefined {
  if (formula.type === 'call') return GROWTH_NAMES.includes(formula.name) ? formula.operands[0] : undefined;
  const level = formula.type === 'cut' && levelIn(formula.of);
  return level ? { ...formula, of: level } : undefined;
}

function insteadOfSum({ growth, unit }: Type, series: Formula): Formula[] {
  const level = growth && levelIn(series);
  const whole =
    level && calling(unit.kind === 'change' ? 'percent_change' : 'change', [level], { from: text('before') });
  return [...(whole ? [whole] : []), calling('mean', [series])];
}

/** A total of quotients is no share, whatever its constants come to. */
export const summedProduct = ({ product }: Type): Type['product'] =>
  product?.below.length ? { ...product, times: Number.NaN } : undefined;

export const MEAN = statistic('mean(x: values)', {
  noun: 'average',
  ofCondition: 'share',
  about: 'The average. Of a condition, the share that is true, from 0 to 1',
  of: meanOf,
  ofTotal: (total, count) => total / count,
  unit: ({ condition, unit }) => (condition ? SHARE : unit),
  sentence: { form: 'verb', past: 'averaged', future: 'average' },
});

export const SUMMARIES: Definition[] = [
  MEAN,
  statistic('median(x: values)', {
    noun: 'median',
    about: 'The middle value',
    of: (values) => quantileOfSorted(values.toSorted(), 50),
    ofSorted: (sorted) => quantileOfSorted(sorted, 50),
    sentence: { form: 'verb', past: 'had a median of', future: 'have a median of' },
  }),
  statistic('sum(x: values)', {
    noun: 'total',
    about: 'The total. It is refused for a rate or a stock, and if a value, or a place that was named, is missing',
    of: sumOf,
    ofTotal: (total) => total,
    needsAll: true,
    gives(_, x) {
      if (isGathered(x)) return summaryType(x, x.condition ? COUNT : x.unit);
      requireSummable(x, (series) => insteadOfSum(x, series));
      return { ...summaryType(x, x.condition ? periodsOf(x) : withoutSpan(x.unit)), product: summedProduct(x) };
    },
    sentence: { form: 'verb', past: 'totalled', future: 'total' },
  }),
  extreme('min', 'lowest', -1),
  extreme('max', 'highest', 1),
  end('first', 'oldest', 0),
  end('last', 'newest', -1, (_need, _settings, x) =>
    x.condition || x.shape !== 'series' || Number.isFinite(x.window.start) ? ALL_TIME : newestOf(24, x.frequency),
  ),
  statistic('count(x: values)', {
    noun: 'count',
    ofCondition: 'number',
    about: 'How many values there are, or for a condition how many are true',
    of: (values, { condition }) => (condition ? sumOf(values) : values.length),
    unit: (x) => (isGathered(x) ? COUNT : periodsOf(x)),
    sentence: { form: 'tally' },
  }),
  statistic('stdev(x: values)', {
    noun: 'standard deviation',
    method: 'sample standard deviation',
    about: 'The standard deviation of a sample',
    of: deviationOf,
    unit: ({ unit }) => differenceOf(unit),
  }),
  statistic('quantile(x: values, percent)', {
    noun: 'quantile',
    method: 'interpolated quantile',
    about: 'The value that `percent` of the values lie under, interpolated: `quantile(x, 90)`',
    of: (values, { percent }) => quantileOfSorted(values.toSorted(), percent as number),
  }),
  statistic('percentile(x: values)', {
    noun: 'percentile of the newest value',
    method: 'share at or under the newest',
    about: 'The share of the values that are at or under the newest, in percent',
    of: (values) => (100 * values.filter((value) => minus(value, values.at(-1) as number) <= 0).length) / values.length,
    unit: () => PERCENTILE,
    sentence: { form: 'standing' },
  }),
];
