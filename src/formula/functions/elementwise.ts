import type { Note } from '../../result/result.js';
import { type Span, startOf } from '../../series/days.js';
import { type Rows, withValues } from '../../series/rows.js';
import type { Call, Definition } from '../definition.js';
import { Lacking } from '../errors.js';
import { areaOfAll, asOperands, meetingNotes, met, metType, requireAmount } from '../meet.js';
import { figureOf, usedBy } from '../own.js';
import { sizeOf } from '../units.js';
import { type Figure, type Flaw, type Item, isSeries, type Series, type Type } from '../value.js';

type Compute = (a: number, b: number, c: number) => number;

interface Elementwise extends Pick<Definition, 'name' | 'about' | 'phrase' | 'relation' | 'infix'> {
  operands: string[];
  /** What the result is in, and whatever else is not as its operands have it. */
  gives: (types: Type[]) => Pick<Type, 'unit'> & Partial<Type>;
  /** Of true quantities. */
  compute: Compute;
  /** Why a date may have no value, as in "the divisor is zero". */
  fault?: string;
  /** It reads the digits of a series whose scale was asked for. */
  readsDigits?: true;
  caveat?: (types: Type[]) => Note | undefined;
}

/** The flaw of the dates on which some values are no number. */
export function leftOut({ periods, frequency }: Rows, isLost: (row: number) => boolean, why: string): Flaw[] {
  const days: number[] = [];
  for (let row = 0; row < periods.length; row++) if (isLost(row)) days.push(startOf(periods[row] as number, frequency));
  return days.length > 0 ? [{ code: 'gap', text: `Dates on which ${why} are left out.`, days }] : [];
}

/** Numbers made into one keep the dates that they share. */
function ofNumbers(figures: Figure[], value: number, type: Type): Figure {
  const dated = figures.filter(({ inputs }) => inputs.length > 0);
  const spans = dated.map(usedBy);
  const shared = <Key extends keyof Figure>(key: Key): Figure[Key] | undefined =>
    dated.every((figure) => figure[key] === dated[0]?.[key]) ? dated[0]?.[key] : undefined;
  return {
    kind: shared('kind') ?? 'value',
    type,
    value,
    area: areaOfAll(figures),
    label: figures.find(({ label }) => label)?.label,
    date: shared('date'),
    start: shared('end') && shared('start'),
    end: shared('start') && shared('end'),
    used: { start: Math.min(...spans.map(({ start }) => start)), end: Math.max(...spans.map(({ end }) => end)) },
    unfinished: figures.some(({ unfinished }) => unfinished),
    inputs: figures.flatMap(({ inputs }) => inputs),
  };
}

function ofSeries(items: Item[], compute: Compute, type: Type, { fault, caveat }: Elementwise): Series {
  const all = items.filter(isSeries);
  const common = met(all);
  const [lead] = common as [Rows];
  const count = lead.periods.length;
  const [a, b = a, c = a] = items.map((item) =>
    isSeries(item) ? (common[all.indexOf(item)] as Rows).values : new Float64Array(count).fill(item.value),
  ) as [Float64Array, ...Float64Array[]];
  const values = new Float64Array(count);
  for (let row = 0; row < count; row++) values[row] = compute(a[row] as number, b[row] as number, c[row] as number);
  const rows = withValues(lead, values);
  const lost = rows.periods.length === count ? [] : leftOut(lead, (row) => !Number.isFinite(values[row]), fault ?? '');
  const note = caveat?.(items.map((item) => item.type));
  const [first] = all as [Series];
  const own = (span: Span, whole: Span): number =>
    compute(...(items.map((item) => (isSeries(item) ? item.own(span, whole) : item.value)) as Parameters<Compute>));
  return {
    type,
    area: areaOfAll(items),
    rows,
    own,
    ownMethod: `from ${all.length > 1 ? "each series'" : "the series'"} own figure for the period`,
    flaws: [...all.flatMap(({ flaws }) => flaws), ...lost, ...meetingNotes(all), ...(note ? [note] : [])],
    incomplete: all.find(({ incomplete }) => incomplete)?.incomplete,
    tested: type.condition ? (first.tested ?? { ...first, rows: lead }) : undefined,
  };
}

/** A function of each date's values, through which own figures pass. */
export function elementwise(entry: Elementwise): Definition {
  const { operands, gives, compute, fault, readsDigits, caveat: _, ...described } = entry;
  function scaled(types: Type[], result: Type): Compute {
    const [p = 1, q = 1, r = 1] = types.map(({ unit, scaleStated }) => (readsDigits && scaleStated ? 1 : sizeOf(unit)));
    const size = sizeOf(result.unit);
    return p === 1 && q === 1 && r === 1 && size === 1 ? compute : (a, b, c) => compute(a * p, b * q, c * r) / size;
  }
  return {
    ...described,
    takes: operands.map((name) => ({ name, takes: 'any' })),
    gives(given) {
      given.forEach(requireAmount);
      const types = asOperands(given);
      const type = { ...metType(types), ...gives(types) };
      const constants = types.flatMap(({ constant }) => constant ?? []) as Parameters<Compute>;
      return constants.length < types.length ? type : { ...type, constant: compute(...constants), product: undefined };
    },
    apply(given, { type, today }: Call) {
      const types = asOperands(given.map((item) => item.type));
      const items = given.map((item, at) => (types[at]?.shape === 'series' ? item : figureOf(item, today)));
      const ofValues = scaled(types, type);
      if (type.shape === 'series') return ofSeries(items, ofValues, type, entry);
      const figures = items as Figure[];
      const value = ofValues(...(figures.map((figure) => figure.value) as Parameters<Compute>));
      if (Number.isFinite(value)) return ofNumbers(figures, value, type);
      throw new Lacking(`gives no number here, because ${fault ?? 'it is too large'}.`);
    },
  };
}
