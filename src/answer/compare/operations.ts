import { countryOf } from '../../request/places/area.js';
import { InvalidRequest } from '../../result/errors.js';
import type { Note, SeriesDescription } from '../../result/result.js';
import { minus } from '../../series/numbers.js';
import { isPercentage } from '../../series/transform.js';
import type { Operation } from '../../series/types.js';
import { PERCENT, PERCENTAGE_POINTS, quotientOf, RATIO, type Unit } from '../../series/unit.js';
import { deflated } from '../../series/unit-after.js';
import { factorBetween } from '../comparable.js';
import type { LoadedSeries } from '../load/loaded.js';

/** One series as it enters the arithmetic: its values are unrounded, and on the common dates. */
export interface Operand {
  item: LoadedSeries;
  description: SeriesDescription;
  unit: Unit;
  dates: string[];
  values: number[];
}

/** A value that is not finite is left out. */
interface Computed extends Pick<SeriesDescription, 'title' | 'currency'> {
  unit: Unit;
  values: number[];
  notes?: Note[];
}

const inPercent = ({ unit }: Operand): boolean => isPercentage(unit.kind);

const named = ({ description }: Operand): string => `${description.id} (${description.units})`;

/** With its place and its vintage, where the others have another. */
function labelled(operands: Operand[]): string[] {
  const differ = new Set(operands.map(({ description }) => description.area).filter(Boolean)).size > 1;
  return operands.map(({ description: { title, area }, item: { fields } }) =>
    [title, differ && area && `[${area}]`, fields.vintage && `as of ${fields.vintage}`].filter(Boolean).join(' '),
  );
}

function requireConfirmed(operands: Operand[]): void {
  const doubtful = operands.find((operand) => operand.item.unconfirmed && !inPercent(operand));
  // Two vintages of one series are its revisions.
  if (!doubtful || new Set(operands.map(({ description }) => description.id)).size === 1) return;
  throw new InvalidRequest(
    `The source has not confirmed the scale of ${named(doubtful)}, so the result could be off a thousandfold. Try again, or use "align".`,
  );
}

function pair(operands: Operand[], operation: Operation): [Operand, Operand] {
  if (operands.length === 2) return operands as [Operand, Operand];
  throw new InvalidRequest(`"${operation}" takes two series, and these requests give ${operands.length}.`);
}

/** A flow at an annual rate is four times a quarter's, but at annual frequency they are the same. */
const perYearDiffers = (first: Operand, other: Operand): boolean =>
  !inPercent(first) && first.description.frequency !== 'annual' && first.unit.annualRate !== other.unit.annualRate;

const SIGNS = {
  difference: { word: 'minus', verb: 'subtracted from', sign: 1 },
  sum: { word: 'plus', verb: 'added to', sign: -1 },
};

/** The first series with each of the others taken away or added, in the first one's unit. */
function netted(operands: Operand[], operation: keyof typeof SIGNS): Computed {
  const { word, verb, sign } = SIGNS[operation];
  const [first, ...others] = operands as [Operand, ...Operand[]];
  if (others.length === 0) throw new InvalidRequest(`"${operation}" takes at least two series.`);
  requireConfirmed(operands);
  const values = others.reduce((left, other) => {
    const factor = factorBetween(first, other);
    if (!factor || perYearDiffers(first, other))
      throw new InvalidRequest(
        `${named(other)} cannot be ${verb} ${named(first)}: the units differ. Use "align", "rebase" or "ratio".`,
      );
    return left.map((value, row) => minus(value, sign * factor * (other.values[row] as number)));
  }, first.values);
  return {
    title: labelled(operands).join(` ${word} `),
    values,
    unit: first.unit,
    currency: first.description.currency,
  };
}

function difference(operands: Operand[]): Computed {
  const net = netted(operands, 'difference');
  return isPercentage(net.unit.kind) ? { ...net, unit: PERCENTAGE_POINTS, currency: undefined } : net;
}

/** Percentages of unlike things add up to a percentage of neither. */
function sum(operands: Operand[]): Computed {
  const net = netted(operands, 'sum');
  const { kind, of, applied } = net.unit;
  const isMixed = operands.some(({ unit }) => unit.of !== of || unit.applied !== applied);
  return isPercentage(kind) ? { ...net, unit: isMixed ? PERCENT : net.unit, currency: undefined } : net;
}

function ratio(operands: Operand[]): Computed {
  const [top, bottom] = pair(operands, 'ratio');
  const factor = factorBetween(top, bottom);
  if (factor) requireConfirmed(operands);
  const values = top.values.map((value, row) => value / ((factor ?? 1) * (bottom.values[row] as number)));
  const notes: Note[] =
    factor && perYearDiffers(top, bottom)
      ? [{ code: 'not_comparable', text: 'Only one of the two is at an annual rate.' }]
      : [];
  return {
    title: labelled(operands).join(' divided by '),
    unit: factor ? RATIO : quotientOf(top.unit, bottom.unit),
    values,
    notes,
  };
}

function deflate(operands: Operand[]): Computed {
  const [amount, prices] = pair(operands, 'deflate');
  const { title, transform, area, currency } = amount.description;
  if (prices.item.unit.kind !== 'index' || !/price|deflator|\b[CP]PI\b/i.test(prices.description.title)) {
    throw new InvalidRequest(
      `"deflate" needs a price index as its second series, such as "CPI". ${named(prices)} is none.`,
    );
  }
  if (transform || !['money', 'price', 'index'].includes(amount.unit.kind)) {
    throw new InvalidRequest(
      `Only an amount or a price can be deflated, and ${named(amount)} is neither. For a real rate or real growth, take the "difference" from "inflation".`,
    );
  }
  if (amount.unit.priceBase || /^real\b/i.test(title))
    throw new InvalidRequest(`${named(amount)} is already adjusted for inflation.`);
  const [base, lastLevel] = [prices.dates.at(-1) as string, prices.values.at(-1) as number];
  const elsewhere = area && prices.description.area && countryOf(area) !== countryOf(prices.description.area);
  return {
    title: `${title}, deflated by ${prices.description.title}`,
    unit: deflated(amount.unit, base),
    currency,
    values: amount.values.map((value, row) => (value * lastLevel) / (prices.values[row] as number)),
    notes: elsewhere ? [{ code: 'not_comparable', text: "The price index is another place's." }] : [],
  };
}

/** A ratio in percent, less 100 for an excess. */
const inPercentOf =
  (less: number) =>
  (operands: Operand[]): Computed => {
    const { values, unit, ...others } = ratio(operands);
    if (unit.quotient)
      throw new InvalidRequest(
        `${operands.map(named).join(' and ')} are in unlike units, so one is no percentage of the other.`,
      );
    return { ...others, unit: PERCENT, values: values.map((value) => 100 * value - less) };
  };

export const COMPUTATIONS = {
  difference: { compute: difference, name: (names: string[]) => names.join(' minus ') },
  sum: { compute: sum, name: (names: string[]) => names.join(' plus ') },
  ratio: { compute: ratio, name: (names: string[]) => `the ratio of ${names.join(' to ')}` },
  share: { compute: inPercentOf(0), name: (names: string[]) => names.join(' as a share of ') },
  excess: { compute: inPercentOf(100), name: (names: string[]) => `the excess of ${names.join(' over ')}` },
  deflate: { compute: deflate, name: ([name]: string[]) => `${name} adjusted for inflation` },
};
export type Computation = keyof typeof COMPUTATIONS;

export const isComputation = (operation: string): operation is Computation => Object.hasOwn(COMPUTATIONS, operation);
