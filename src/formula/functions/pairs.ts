import { type Rows, slice, within } from '../../series/rows.js';
import { correlationOf, meanOf, percentBetween, slopeOf } from '../../series/statistics.js';
import { isPercentage } from '../../series/transform.js';
import { PLAIN, unitNamed } from '../../series/unit.js';
import { type Call, type Definition, define, type Entry, oneOf } from '../definition.js';
import { Impossible, Lacking } from '../errors.js';
import { areaOfAll, met, metType } from '../meet.js';
import { counted, seriesOf, withWindow } from '../own.js';
import { sizeOf, UNLABELLED } from '../units.js';
import { ALL_TIME, type Figure, type Series, type Type, typesOf } from '../value.js';
import { groupsIn, isGathered } from './gather.js';
import { overWindow } from './summaries.js';

type Values = Float64Array;

const COEFFICIENT = unitNamed('ratio', 'coefficient');

const RESULTS = {
  correlation: { unit: COEFFICIENT, of: correlationOf },
  slope: { unit: PLAIN, of: slopeOf },
  intercept: { unit: PLAIN, of: (y: Values, x: Values) => meanOf(y) - slopeOf(y, x) * meanOf(x) },
  r2: { unit: COEFFICIENT, of: (y: Values, x: Values) => correlationOf(y, x) ** 2 },
};
type Kind = keyof typeof RESULTS;

/** Two series' true quantities, on the dates that both have. */
export function paired(pair: Series[]): [Rows, Rows] {
  return met(pair).map((rows, at) => {
    const size = sizeOf((pair[at] as Series).type.unit);
    return size === 1 ? rows : { ...rows, values: rows.values.map((value) => value * size) };
  }) as [Rows, Rows];
}

/** From each common date to the next: a level's percent change, a rate's change, and a growth rate as it is. */
function returnsOf(rows: Rows, { growth, unit }: Type): Rows {
  const later = slice(rows, 1);
  if (growth || unit.kind === 'change') return later;
  const move = isPercentage(unit.kind) ? (from: number, to: number): number => to - from : percentBetween;
  return { ...later, values: later.values.map((value, row) => move(rows.values[row] as number, value)) };
}

const quantitiesOf = (figures: Figure[]): Values =>
  Float64Array.from(figures, ({ value, type }) => value * sizeOf(type.unit));

function pairable(types: Type[]): Type[] {
  const areOfPlaces = types.every((type) => type.shape !== 'list' && isGathered(type));
  if (areOfPlaces || types.every(({ shape }) => shape === 'series')) return types;
  throw new Impossible('cannot be paired with {2}. Give two series, or for each place one number of each.');
}

/** With several `kinds`, it gives a list. One number for each place is paired by place, and not by date. */
function ofPair(signature: string, kinds: [Kind, ...Kind[]], entry: Entry): Definition {
  const [lead, isList] = [kinds[0], kinds.length > 1];
  const figuresOf = ({ type }: Call, a: Values, b: Values, shared: Omit<Figure, 'kind' | 'type' | 'value'>) =>
    kinds.map((kind): Figure => {
      const value = a.length < 3 ? Number.NaN : RESULTS[kind].of(a, b);
      if (!Number.isFinite(value))
        throw new Impossible(`has too few differing values in common with {2} for a ${lead}.`);
      return { ...shared, kind, value, type: { ...type, unit: RESULTS[kind].unit }, label: isList ? kind : undefined };
    });
  return define(signature, {
    ...entry,
    kind: () => lead,
    gives: (_, ...types) => ({
      ...metType(pairable(types)),
      shape: isList ? 'list' : 'number',
      window: ALL_TIME,
      unit: RESULTS[lead].unit,
      traded: false,
      several: !types.every(isGathered) && metType(types).several,
      // A slope may be in any units, so a hundred of it is no percentage.
      product: lead === 'slope' ? UNLABELLED.product : undefined,
    }),
    gather(call, x, y) {
      if (!isGathered(x.type) || !isGathered(y.type)) return undefined;
      const [left, right] = [groupsIn(x, call.today), groupsIn(y, call.today)];
      const others = new Map(right.groups.flat().map((figure) => [figure.area, figure]));
      const xs = left.groups.flat().filter(({ area }) => others.has(area));
      const ys = xs.map(({ area }) => others.get(area) as Figure);
      const inputs = [...xs, ...ys].flatMap((figure) => figure.inputs);
      const shared = { inputs, date: xs[0]?.date, method: `over ${xs.length} places` };
      const missing = [...new Set([...left.missing, ...right.missing])];
      return { items: figuresOf(call, quantitiesOf(xs), quantitiesOf(ys), shared), missing };
    },
    apply(call, x: Series, y: Series) {
      const type = { ...metType(typesOf([x, y])), unit: call.type.unit };
      const [left, right] = paired([x, y]).map((rows) => within(rows, type.window)) as [Rows, Rows];
      const [a, b] = call.of ? [returnsOf(left, x.type), returnsOf(right, y.type)] : [left, right];
      if (a.periods.length === 0) throw new Lacking('and {2} have no date in common.');
      return figuresOf(call, a.values, b.values, {
        ...overWindow(seriesOf(type, left, { area: areaOfAll([x, y]) }), left, lead, type),
        inputs: [withWindow(x, type.window), withWindow(y, type.window)],
        method: `${call.of ? 'returns, or for a rate its changes, ' : ''}over ${counted(a)}`,
      });
    },
    of: isList ? undefined : (values, { other = values }) => RESULTS[lead].of(values, other),
  });
}

export const PAIRS: Definition[] = [
  ofPair('corr(x: values, y: values, of?)', ['correlation'], {
    about: "Pearson's correlation, of the values as they are given, or of the returns between their common dates",
    choices: { of: oneOf('returns') },
    phrase: (names, { of }) =>
      `the correlation of ${names.map((one) => (of ? `moves in ${one}` : one)).join(' with ')}`,
  }),
  ofPair('slope(y: values, x: values)', ['slope'], {
    about: 'The least-squares slope of `y` on `x`, such as a beta',
    phrase: ([y, x]) => `the slope of ${y} on ${x}`,
  }),
  ofPair('regress(y: values, x: values)', ['slope', 'intercept', 'r2'], {
    about: 'A list of the `slope`, the `intercept` and `r2`',
    phrase: ([y, x]) => `the regression of ${y} on ${x}`,
  }),
];
