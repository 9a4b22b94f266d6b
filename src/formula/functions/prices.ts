import { readOn } from '../../series/common.js';
import { nameOfSpan, type Span } from '../../series/days.js';
import { MEASURES, priceFactor } from '../../series/measures.js';
import { isDated } from '../../series/periods.js';
import { type Rows, within, withValues } from '../../series/rows.js';
import { isScaleWord } from '../../series/scales.js';
import { isPercentage } from '../../series/transform.js';
import {
  inScale,
  isExchangeRate,
  isUnknown,
  LOCAL,
  labelOf,
  money,
  PLAIN,
  PPP,
  per,
  type Unit,
} from '../../series/unit.js';
import { deflated, inBasisPoints, inCurrency } from '../../series/unit-after.js';
import { type Definition, EVERYTHING, X } from '../definition.js';
import { Impossible, Lacking } from '../errors.js';
import { meetingNotes, met, metType } from '../meet.js';
import { asNumberType, figureAt, figureOf, ownFigure, seriesOf, shownRows } from '../own.js';
import { operate, text } from '../tree.js';
import { sizeOf } from '../units.js';
import { type Figure, type Item, isSeries, type Series, type Type } from '../value.js';
import { daysForNewest } from './cuts.js';

const MINOR_UNITS: Record<string, string> = {
  USD: 'US cents',
  GBP: 'pence',
  EUR: 'euro cents',
  ZAR: 'South African cents',
  ILS: 'agorot',
};

/** What to multiply the values by, and their unit then. Nothing, if the words name no scale or unit. */
function conversionOf(unit: Unit, words: string): [factor: number, unit: Unit] | undefined {
  const to = words.toLowerCase().replace(/^in /, '');
  const [singular, quantity] = [to.replace(/s$/, ''), MEASURES[to.replace(/^per |s$/g, '')]?.[0]];
  const unfit = (): Impossible =>
    new Impossible(`is in ${labelOf(unit)}, and cannot be given ${quantity ? '' : 'in '}${to}.`);
  if (isScaleWord(singular)) {
    if (isPercentage(unit.kind) || unit.kind === 'index') throw unfit();
    return [unit.scale / inScale(singular, unit).scale, inScale(singular, unit)];
  }
  if (singular === 'bp' || singular === 'basis point') {
    if (!isPercentage(unit.kind) && !isUnknown(unit)) throw unfit();
    return [sizeOf(unit) * 100, inBasisPoints(unit)];
  }
  if (to === 'cents' || to === 'pence') {
    const minor = unit.kind === 'price' && MINOR_UNITS[unit.currency ?? ''];
    if (!minor && !isUnknown(unit)) throw unfit();
    return [100, inCurrency(unit, minor || to)];
  }
  if (!quantity || !to.startsWith('per ')) return undefined;
  const factor = unit.per === quantity ? 1 : unit.currency && priceFactor(unit.per ?? '', quantity);
  if (!factor) throw unfit();
  return [factor, per(unit, quantity)];
}

function multiplied(item: Item, factor: number, type: Type): Item {
  if (!isSeries(item)) return { ...item, type, value: item.value * factor, companions: undefined };
  const rows = { ...item.rows, values: item.rows.values.map((value) => value * factor) };
  return { ...item, type, rows, own: (span, whole) => factor * item.own(span, whole) };
}

/** Each value times or over another series' on its date. A longer period's is made from those. */
function byDate(series: Series, other: Series, type: Type, combine: (value: number, other: number) => number): Series {
  const isRead = isDated(series.rows.frequency) && other.rows.frequency === 'daily';
  const rates = isRead ? { ...other, rows: readOn(other.rows, series.rows) } : other;
  const [rows, factors] = met([series, rates]) as [Rows, Rows];
  const values = rows.values.map((value, row) => combine(value, factors.values[row] as number));
  return seriesOf(type, withValues(rows, values), series);
}

const currencyOfType = ({ unit, currency }: Type): string | undefined => currency ?? unit.currency;

const PERIOD = { name: 'period', takes: 'period', optional: true } as const;

const REAL: Omit<Definition, 'about' | 'takes'> = {
  name: 'real',
  gives(types, { period }) {
    const [type, prices] = types as [Type, Type];
    if (isPercentage(type.unit.kind))
      throw new Impossible(
        'is a rate, and only an amount or a price can be deflated. For a real rate, subtract inflation.',
        (x) => [operate('-', x, text('inflation'))],
      );
    if (type.unit.priceBase ?? type.unit.quotient?.[0].priceBase)
      throw new Impossible('is already adjusted for inflation.');
    if (type.unit.kind === 'count' || (type.unit.kind === 'quantity' && !isUnknown(type.unit)))
      throw new Impossible('is neither an amount nor a price, so it cannot be deflated.');
    if (prices.unit.kind !== 'index' && !isUnknown(prices.unit))
      throw new Impossible('needs a price index to deflate it, such as "CPI", and {2} is none.');
    const unit = deflated(type.unit, (period && nameOfSpan(period)) ?? 'newest');
    return {
      ...type,
      ...metType(types),
      unit,
      id: undefined,
      product: undefined,
      growth: undefined,
      aggregate: type.aggregate,
      traded: type.traded,
      currency: type.currency,
    };
  },
  apply(items, { type, period }) {
    const [series, prices] = items as [Series, Series];
    const [common, levels] = met([series, prices]) as [Rows, Rows];
    const last = (): Figure => figureAt(prices, shownRows({ ...prices, type, rows: levels }), -1);
    const base = period ? ownFigure(prices, period) : last();
    const values = common.values.map((value, row) => (value * base.value) / (levels.values[row] as number));
    const unit = deflated(series.type.unit, base.date as string);
    const own: Series['own'] = (span, whole) => (series.own(span, whole) * base.value) / prices.own(span, whole);
    const real = seriesOf({ ...type, unit }, withValues(common, values), {
      flaws: [...series.flaws, ...meetingNotes([series, prices])],
      area: series.type.several ? series.area : undefined,
    });
    // A price's last close goes with the last month's prices.
    return type.aggregate === 'end' ? real : { ...real, own, ownMethod: "from each series' own figure for the period" };
  },
  base({ period }, types) {
    const { window, frequency } = metType(types);
    if (!period && !Number.isFinite(window.end)) return { ...EVERYTHING, newest: daysForNewest(1, frequency) };
    return period ?? { start: window.end - daysForNewest(1, frequency), end: window.end };
  },
  phrase: ([x]) => `${x} adjusted for inflation`,
};

function worthOf(
  [sum, item]: Item[],
  type: Type,
  from: Span | undefined,
  until: Span | undefined,
  today: number,
): Figure {
  const [{ value: amount }, series] = [sum as Figure, item as Series];
  const at = (span: Span | undefined): Figure =>
    span && span.start < today ? ownFigure(series, span) : figureOf(series, today);
  const to = at(until);
  const base = from && at(from);
  if (base && base.value <= 0) throw new Impossible('cannot be carried by {2}, which was not above zero then.');
  const dates = [base ?? to, to].flatMap(({ date = '', start = date, end = date }) => [start, end]).sort();
  const pointOf = ({ date = '', value }: Figure) => ({ date, value });
  return {
    ...to,
    ...(base && {
      start: dates[0],
      end: dates.at(-1),
      method: undefined,
      unfinished: base.unfinished || to.unfinished,
    }),
    kind: 'amount',
    type,
    origin: undefined,
    value: (amount * to.value) / (base?.value ?? 1),
    ends: [pointOf(base ?? to), pointOf(to)],
  };
}

export const PRICES: Definition[] = [
  {
    ...REAL,
    about: 'Dollars over the US CPI, in the prices of a period; by default the last',
    takes: [X, PERIOD],
    implies([type]) {
      const currency = currencyOfType(type as Type);
      if (currency ? currency === 'USD' : (type?.home ?? 'USA') === 'USA')
        return { words: 'CPIAUCSL', options: {}, bare: true };
      throw new Impossible('is not in US dollars, so name its price index, as in real(x, "Japan CPI index", 2020).');
    },
  },
  { ...REAL, about: 'The same by any price index', takes: [X, { name: 'prices', takes: 'series' }, PERIOD] },
  {
    name: 'convert',
    about:
      'In another currency (`"EUR"`), date by date; or in a scale or unit (`"billions"`, `"bp"`, `"cents"`, `"per gram"`)',
    takes: [
      { name: 'x', takes: 'any' },
      { name: 'to', takes: 'word' },
    ],
    implies(types, { to = '', currencyOf }) {
      const [type] = types as [Type];
      if (conversionOf(type.unit, to)) return undefined;
      const [from, target] = [currencyOfType(type), currencyOf(to)];
      if (!target)
        throw new Impossible(
          `cannot be converted to ${JSON.stringify(to)}. Give a currency's ISO code, a scale, "bp", or a unit such as "per gram".`,
        );
      if (type.shape !== 'series')
        throw new Impossible('has no dates to take rates from. Convert the series inside it.');
      const isUnfit =
        from === LOCAL ||
        from === PPP ||
        type.unit.priceBase ||
        isExchangeRate(type.unit) ||
        isPercentage(type.unit.kind);
      if (isUnfit || (!from && !isUnknown(type.unit)))
        throw new Impossible(`is in ${labelOf(type.unit)}, which no exchange rate converts.`);
      return from && from !== target ? { words: `${from}${target}=X`, options: {} } : undefined;
    },
    gives(types, { to = '', currencyOf }) {
      const [type] = types as [Type];
      const [, unit] = conversionOf(type.unit, to) ?? [];
      if (unit) return { ...type, unit, scaleStated: true, product: undefined, growth: undefined };
      const currency = currencyOf(to) as string;
      if (currency === currencyOfType(type)) return type;
      return { ...type, currency, unit: inCurrency(type.unit, currency), product: undefined, growth: undefined };
    },
    apply([item, rates], { type, to = '' }) {
      const [factor] = conversionOf((item as Item).type.unit, to) ?? [1];
      if (!rates) return multiplied(item as Item, factor, type);
      // A close goes by its own day's rate, and a period's amount by the period's mean rate.
      const read = seriesOf(
        { ...rates.type, traded: type.traded, aggregate: type.aggregate === 'end' ? 'end' : 'average' },
        (rates as Series).rows,
      );
      const converted = byDate(item as Series, read, type, (value, rate) => value * rate);
      const shown = ({ rows }: Series): number => within(rows, type.window).periods.length;
      if (shown(converted) === 0 && shown(item as Series) > 0)
        throw new Lacking(`cannot be given in ${type.currency}: there is no exchange rate for that period.`);
      return {
        ...converted,
        flaws: [...converted.flaws, { code: 'assumed', text: `Converted to ${type.currency} at each date's rate.` }],
      };
    },
    reach: (need) => need,
    transparent: true,
    phrase: ([x]) => x as string,
  },
  {
    name: 'worth',
    about:
      'A sum of `period` carried by a price or an index to `until`, by default the newest. With no periods, so many at that price',
    takes: [
      { name: 'amount', takes: 'any' },
      X,
      PERIOD,
      { ...PERIOD, name: 'until' },
      { name: 'currency', takes: 'word', optional: true },
    ],
    gives(types, { period, currency: stated }) {
      const [sum, type] = types as [Type, Type];
      if (sum.constant === undefined)
        throw new Impossible('is no plain number. Write the sum first, as in worth(100, "CPI", 1990).');
      const currency = currencyOfType(type) ?? stated?.toUpperCase();
      if (stated && currency !== stated.toUpperCase())
        throw new Impossible(
          `is carried by {2}, which is in ${currency}. Convert that first, as in convert(x, "${stated}").`,
        );
      return {
        ...asNumberType(type),
        unit: currency ? money(currency) : period ? PLAIN : type.unit,
        growth: undefined,
      };
    },
    apply: (items, { type, period, until, today }) => worthOf(items, type, period, until, today),
    reach(_, { period, until }, [, type]) {
      const newest = { ...EVERYTHING, newest: daysForNewest(24, (type as Type).frequency) };
      if (!period) return Number.isFinite(type?.window.start) ? EVERYTHING : newest;
      const start = Math.min(period.start, until?.start ?? period.start) - 7;
      return { start, end: until ? Math.max(period.end, until.end) : EVERYTHING.end };
    },
    phrase: ([sum, x]) => `${sum} by ${x}`,
    kind: () => 'amount',
    sentence: { form: 'worth' },
  },
];
