import { SCALES, type ScaleWord } from './scales.js';
import type { Aggregate, Kind, Transform } from './types.js';

/** What a series' values are in. Arithmetic and rules read these fields, and only a label is written from `words`. */
export interface Unit {
  kind: Kind;
  /** What a value of 1 stands for: 1e6 for millions. */
  scale: number;
  /** What is counted or measured, in lower case, so that two sources' words for one thing are equal. */
  measure: string;
  /** An ISO code, `LOCAL`, `PPP`, or the name of a minor unit. */
  currency?: string;
  /** For money that is adjusted for inflation: whose prices, as far as that is known. */
  priceBase?: { period?: string; method?: string };
  /** For a percentage: its whole. */
  of?: string;
  /** The denominator: "barrel", "1,000 live births". */
  per?: string;
  /** The denominator's currency, if it is money. */
  perCurrency?: string;
  /** A month's or a quarter's flow, given as what a year of it would come to. */
  annualRate: boolean;
  /** For the kind `change`: the transform that the source has already applied. */
  applied?: Transform;
  /** For values that are changes or logs of the measure: which. */
  derived?: string;
  /** It counts shares, or is per share, and a split has changed what one is. */
  split?: true;
  /** Each value is its own period's total. */
  accrues?: true;
  /** Each value is 1 or 0, for whether something was so. */
  indicator?: true;
  /** It lies on either side of zero, so a change in it is in points. */
  centred?: true;
  /** Each value is a moving average. */
  smoothed?: true;
  /** For one series over an unlike one. */
  quotient?: [top: Unit, bottom: Unit];
  words: Words;
}

/** A label in its parts, in their order, so that a conversion can reword one and keep the source's others. */
export interface Words {
  /** "change from a year earlier, " */
  lead?: string;
  /** "Billions of " */
  scale?: string;
  /** "Chained 2017 " */
  prices?: string;
  /** "Dollars" */
  name: string;
  /** " per Barrel" */
  per?: string;
  /** " of GDP (a deficit is negative)" */
  rest?: string;
  /** In the place of `rest` once the sign is turned, if that says which side is negative. */
  turned?: string;
  /** ", annual rate, 3-month moving average" */
  tail?: string;
  /** The source's own words for all between `lead` and `tail`, where ours say more. */
  theirs?: string;
}

/** Another currency in each place. */
export const LOCAL = 'local currency';
/** Dollars of equal purchasing power. */
export const PPP = 'PPP dollars';
/** The measure of people, and of whatever is counted without being named. */
export const NUMBER = 'number';

export const labelOf = ({ words }: Pick<Unit, 'words'>): string =>
  [words.lead, words.scale, words.prices, words.name, words.per, words.rest, words.tail].join('');

/** The label that a result's series carries. */
export const publishedLabel = ({ words }: Unit): string =>
  words.theirs ? [words.lead, words.theirs, words.tail].join('') : labelOf({ words });

export const unitNamed = (kind: Kind, name: string): Unit => ({
  kind,
  scale: 1,
  measure: name.toLowerCase(),
  annualRate: false,
  words: { name },
});

/** A unit with some fields changed, and the parts of its label that say so. */
export const remade = (unit: Unit, fields: Partial<Unit>, words: Partial<Words> = {}): Unit => ({
  ...unit,
  ...fields,
  words: { ...unit.words, ...words },
});

export const UNKNOWN = unitNamed('quantity', 'unknown');
export const UNKNOWN_PRICE = unitNamed('price', 'unknown');
export const PERCENT = unitNamed('rate', 'percent');
export const PERCENTAGE_POINTS = unitNamed('rate', 'percentage points');
export const BASIS_POINTS = unitNamed('rate', 'basis points');
export const RATIO = unitNamed('ratio', 'ratio');
/** For a number whose unit cannot be derived. */
export const PLAIN = unitNamed('ratio', NUMBER);
export const INDEX = unitNamed('index', 'index');
export const INDEX_POINTS = unitNamed('index', 'index points');
export const COUNT = unitNamed('count', NUMBER);

export const money = (currency: string, name = currency): Unit => ({ ...unitNamed('money', name), currency });

export const indexAt = (base: string): Unit =>
  remade(INDEX, { measure: `index, ${base} = 100`.toLowerCase() }, { rest: `, ${base} = 100` });

/** Money for each of something is a price, and anything else for each of something a ratio. */
export const per = (unit: Unit, each: string, perCurrency?: string): Unit =>
  remade(
    unit,
    { kind: unit.currency ? 'price' : 'ratio', per: each, perCurrency },
    { per: `${unit.words.name && ' '}per ${each}` },
  );

export const exchangeRate = (quote: string, base: string): Unit => per(money(quote), base, base);

export const isExchangeRate = ({ currency, perCurrency }: Unit): boolean => Boolean(currency && perCurrency);

export const isUnknown = ({ measure }: Unit): boolean => measure === UNKNOWN.measure;

export const isInDollars = (currency: string | undefined): boolean => currency === 'USD' || currency === PPP;

/** For a series that only its source describes: units rarely show a flow, so most are averaged. */
export const aggregateOfUnit = ({ accrues, annualRate }: Unit): Aggregate =>
  accrues && !annualRate ? 'sum' : 'average';

export function quotientOf(top: Unit, bottom: Unit): Unit {
  // One price or index over another is a relative price, and moves in percent as they do.
  const isRelativePrice = [top, bottom].some(({ kind }) => kind === 'price' || kind === 'index');
  return {
    ...unitNamed(isRelativePrice ? 'price' : 'ratio', `(${publishedLabel(top)}) per (${publishedLabel(bottom)})`),
    scale: top.scale / bottom.scale,
    annualRate: top.annualRate && !bottom.annualRate,
    quotient: [top, bottom],
  };
}

/** The unit of the values once they are multiplied out. */
export const unscaled = (unit: Unit): Unit =>
  unit.quotient
    ? quotientOf(unscaled(unit.quotient[0]), unscaled(unit.quotient[1]))
    : remade(unit, { scale: 1 }, { scale: '', name: unit.words.name || (unit.words.scale ? NUMBER : '') });

export function inScale(word: ScaleWord, unit: Unit): Unit {
  const whole = unscaled(unit);
  const { name } = whole.words;
  const isBare = name === NUMBER;
  const words = { scale: isBare ? `${word}s` : `${word}s of `, name: isBare ? '' : name };
  return remade(whole, { scale: SCALES[word] }, words);
}

/** Equal for units whose values differ by no more than their scale, or by being at an annual rate. */
export const dimensionOf = ({ measure, currency, priceBase, per, perCurrency, derived }: Unit): string =>
  [
    derived,
    currency ?? measure,
    priceBase && (priceBase.period ?? `constant ${measure}`),
    currency && perCurrency ? perCurrency : per?.toLowerCase(),
  ].join('|');

/** Money, a count or a quantity, as against a price, a rate or an index. */
export const isOfAmounts = ({ kind }: Unit): boolean => ['money', 'count', 'quantity'].includes(kind);
