import { monthsEarlier, monthsIn, type Span } from '../../series/days.js';
import {
  daysToHold,
  fitsFrequency,
  type Length,
  monthsOf,
  ONE_STEP,
  ONE_YEAR,
  periodsIn,
  spokenLength,
  valuesAt,
  yearsIn,
} from '../../series/lags.js';
import { growthName } from '../../series/names.js';
import { minus } from '../../series/numbers.js';
import { isDated } from '../../series/periods.js';
import { aggregateOver, coverageOf, daysOf, perYear, type Rows, within, withValues } from '../../series/rows.js';
import { percentBetween, yearlyPercent } from '../../series/statistics.js';
import type { Transform } from '../../series/types.js';
import { unitAfter } from '../../series/unit-after.js';
import { type Definition, earlierBy, LENGTH, type Need, type Settings, X } from '../definition.js';
import { Impossible } from '../errors.js';
import { aggregateName, isFinerThan, isFlow, seriesOf } from '../own.js';
import { call, text } from '../tree.js';
import type { Series, Type } from '../value.js';
import { leftOut } from './elementwise.js';

const YEAR_DAYS = 366;

export function requireFit(length: Length, { frequency }: Type): void {
  if (!fitsFrequency(length, frequency))
    throw new Impossible(`is ${frequency}, which is too coarse for ${spokenLength(length, frequency)}.`);
}

export function requireLevel({ unit }: Type, instead?: Impossible['instead']): void {
  if (unit.kind === 'change')
    throw new Impossible('is already a growth rate, and has no growth of its own. Its change is in points.', instead);
}

const isStep = ({ count, unit }: Length): boolean => count === 1 && !unit;

interface Growth extends Pick<Definition, 'name' | 'about'> {
  transform: Transform;
  /** The transform that it is over a year. */
  yearly: Transform;
  between: (base: number, value: number, years: number) => number;
  /** Where it takes no length. */
  length?: Length;
}

/** A longer period's growth sets its own figure against an earlier one's. A stock changes from end to end. */
function ownGrowth(series: Series, length: Length, { between, transform }: Growth): Partial<Series> {
  const { rows, type } = series;
  const months = monthsOf(length, rows.frequency);
  if (!isStep(length) && !months) return {};
  const byEnds = isStep(length) && (type.aggregate === 'end' || (transform === 'change' && !isFlow(type)));
  function own(span: Span, whole: Span): number {
    const back = isStep(length) ? monthsIn(whole) : (months as number);
    const compared = byEnds ? whole : span;
    const days = whole.end - whole.start + 1;
    const earlier =
      back > 0 ? monthsEarlier(compared, back) : { start: compared.start - days, end: compared.end - days };
    const years = back > 0 ? back / 12 : days / 365.25;
    if (byEnds) return between(aggregateOver(rows, earlier, 'end'), aggregateOver(rows, span, 'end'), years);
    const before = within(rows, earlier);
    if (before.periods.length === 0 || coverageOf(before, earlier).late) return Number.NaN;
    return between(series.own(earlier, earlier), series.own(span, whole), years);
  }
  const base = isStep(length) ? 'the one before' : months === 12 ? 'a year earlier' : `${months} months earlier`;
  return { own, ownMethod: `the period's ${byEnds ? 'last value' : aggregateName(type)} against that of ${base}` };
}

/** A period's own growth reads the period before it, which may be a year. */
const lookingBack =
  (fixed?: Length) =>
  (need: Need, { n = fixed ?? ONE_STEP }: Settings, [type]: Type[]): Need => {
    const { frequency, traded } = type as Type;
    const isOwn = isStep(n) && !traded && need.end - need.start <= YEAR_DAYS && isFinerThan(frequency, need);
    return earlierBy(need, daysToHold(n, frequency) + (isOwn ? need.end - need.start : 0));
  };

function growth(entry: Growth): Definition {
  const { name, about, between, length: fixed } = entry;
  const isRelative = entry.transform !== 'change';
  return {
    name,
    about,
    takes: fixed ? [X] : [X, LENGTH],
    gives(types, { n: length = fixed ?? ONE_STEP }) {
      const [type] = types as [Type];
      requireFit(length, type);
      if (isRelative) requireLevel(type, (x) => [call('diff', fixed ? [x, text('1y')] : [x])]);
      const isYear = !isStep(length) && monthsOf(length, type.frequency) === 12;
      const transform = isYear ? entry.yearly : entry.transform;
      const span = isYear || isStep(length) ? undefined : `over ${spokenLength(length, type.frequency)}`;
      return {
        ...type,
        unit: unitAfter(type.unit, transform, { frequency: type.frequency, span }),
        growth: { transform, length, of: type.unit },
        transform: span ? undefined : transform,
        aggregate: isStep(length) && !isRelative ? 'sum' : 'average',
        traded: false,
        condition: false,
        product: undefined,
      };
    },
    apply([item], { type, n: length = fixed ?? ONE_STEP }) {
      const series = item as Series;
      const { rows } = series;
      const [bases, years] = [valuesAt(rows, length, -1), yearsIn(length, perYear(rows))];
      const values = rows.values.map((value, row) => between(bases[row] as number, value, years));
      const lost = isRelative ? leftOut(rows, (row) => (bases[row] as number) <= 0, 'the base is not above zero') : [];
      const grown = seriesOf(type, withValues(rows, values), { ...series, flaws: [...series.flaws, ...lost] });
      return { ...grown, ...ownGrowth(series, length, entry) };
    },
    reach: lookingBack(fixed),
    acrossPeriods: true,
    scaleFree: isRelative || undefined,
    phrase([x = ''], { n: length = fixed ?? ONE_STEP }, types) {
      const [{ frequency, traded, unit }] = types as [Type];
      const isPlain = isStep(length) || monthsOf(length, frequency) === 12;
      const span = isPlain ? '' : ` over ${spokenLength(length, frequency)}`;
      if (isRelative && !traded) return `${unit.kind === 'rate' ? `the percent change in ${x}` : growthName(x)}${span}`;
      return `the ${isStep(length) ? `${frequency} ` : isPlain ? '12-month ' : ''}${isRelative ? 'percent ' : ''}change in ${x}${span}`;
    },
  };
}

/** Months and longer periods move whole, but never past the series' own ends. */
function shiftedRows(rows: Rows, length: Length, sign: 1 | -1): Rows {
  if (isDated(rows.frequency) || rows.periods.length === 0) return withValues(rows, valuesAt(rows, length, sign));
  const steps = sign * periodsIn(length, rows.frequency);
  return within({ ...rows, periods: rows.periods.map((period) => period - steps) }, daysOf(rows));
}

const shift = (name: string, sign: 1 | -1, word: string): Definition => ({
  name,
  about: `On each date, the value of \`n\` periods ${word}`,
  takes: [X, LENGTH],
  gives(types, { n = ONE_STEP }) {
    requireFit(n, types[0] as Type);
    return types[0] as Type;
  },
  apply([item], { type, n = ONE_STEP }) {
    const series = item as Series;
    const shifted = seriesOf(type, shiftedRows(series.rows, n, sign), series);
    if (isDated(type.frequency)) return shifted;
    const moved = (span: Span): Span => monthsEarlier(span, -sign * (monthsOf(n, type.frequency) as number));
    return { ...shifted, own: (span, whole) => series.own(moved(span), moved(whole)), ownMethod: series.ownMethod };
  },
  reach(need, { n = ONE_STEP }, [type]) {
    const days = daysToHold(n, (type as Type).frequency);
    return sign < 0 || need.newest
      ? { ...earlierBy(need, days), end: need.end + Math.max(0, sign * days) }
      : { ...need, end: need.end + days };
  },
  acrossPeriods: true,
  phrase: ([x], { n = ONE_STEP }, [type]) => `${x} ${spokenLength(n, (type as Type).frequency)} ${word}`,
});

export const GROWTH: Definition[] = [
  growth({
    name: 'diff',
    about: 'The change on `n` periods earlier',
    transform: 'change',
    yearly: 'yoy_change',
    between: (base, value) => minus(value, base),
  }),
  growth({
    name: 'pct',
    about: 'The percent change on `n` periods earlier',
    transform: 'pct_change',
    yearly: 'yoy',
    between: percentBetween,
  }),
  growth({
    name: 'yoy',
    about: 'The percent change on a year earlier',
    transform: 'yoy',
    yearly: 'yoy',
    between: percentBetween,
    length: ONE_YEAR,
  }),
  growth({
    name: 'annualized',
    about: 'The percent change on `n` periods earlier, compounded to a year',
    transform: 'annualized',
    yearly: 'yoy',
    between: yearlyPercent,
  }),
  shift('lag', -1, 'earlier'),
  shift('lead', 1, 'later'),
];
