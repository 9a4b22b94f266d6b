import type { FigureKind } from '../../result/result.js';
import { type Rows, slice, within } from '../../series/rows.js';
import { correlationOf, meanOf, percentBetween, slopeOf } from '../../series/statistics.js';
import { isPercentage } from '../../series/transform.js';
import { PLAIN, type Unit, unitNamed } from '../../series/unit.js';
import { type Definition, oneOf, type Parameter } from '../definition.js';
import { Impossible, Lacking } from '../errors.js';
import { areaOfAll, met, metType } from '../meet.js';
import { counted, seriesOf } from '../own.js';
import { sizeOf } from '../units.js';
import { ALL_TIME, type Figure, type Series, type Type } from '../value.js';
import { comparable, isGathered } from './gather.js';
import { UNLABELLED } from './operators.js';
import { overWindow } from './summaries.js';

const FEWEST_VALUES = 3;
const COEFFICIENT = unitNamed('ratio', 'coefficient');

const OF_RETURNS: Parameter = { name: 'of', takes: 'word', optional: true, choices: oneOf('returns') };

type Values = Float64Array;

interface Result {
  kind: FigureKind;
  of: (a: Values, b: Values) => number;
  unit: (types: Type[]) => Unit;
}

const CORRELATION: Result = { kind: 'correlation', of: correlationOf, unit: () => COEFFICIENT };
const SLOPE: Result = { kind: 'slope', of: slopeOf, unit: () => PLAIN };
const INTERCEPT: Result = { kind: 'intercept', of: (y, x) => meanOf(y) - slopeOf(y, x) * meanOf(x), unit: () => PLAIN };
const R2: Result = { kind: 'r2', of: (y, x) => correlationOf(y, x) ** 2, unit: () => COEFFICIENT };

/** Two series' true quantities, on the dates that both have. */
export function paired(pair: Series[]): [Rows, Rows] {
  return met(pair).map((rows, at) => {
    const size = sizeOf((pair[at] as Series).type.unit);
    return size === 1 ? rows : { ...rows, values: rows.values.map((value) => value * size) };
  }) as [Rows, Rows];
}

/** From each common date to the next: a level's percent change, a rate's change, and a growth rate as it is. */
function returnsOf(rows: Rows, { growth, unit }: Type): Rows {
  const later = slice(rows, 1, rows.periods.length);
  if (growth || unit.kind === 'change') return later;
  const move = isPercentage(unit.kind) ? (from: number, to: number): number => to - from : percentBetween;
  return { ...later, values: later.values.map((value, row) => move(rows.values[row] as number, value)) };
}

type Comparable = ReturnType<typeof comparable>;

/** One number for each place: these are paired by place, and not by date. */
const isOfPlaces = (type: Type): boolean => type.shape !== 'list' && isGathered(type);

function ofPair(
  name: string,
  about: string,
  operands: string[],
  results: Result[],
  phrase: Definition['phrase'],
): Definition {
  const [lead] = results as [Result];
  const isList = results.length > 1;
  const figuresOf = (a: Values, b: Values, type: Type, types: Type[], shared: Pick<Figure, 'inputs'>): Figure[] =>
    results.map(({ kind, of, unit }) => {
      const value = a.length < FEWEST_VALUES ? Number.NaN : of(a, b);
      if (!Number.isFinite(value))
        throw new Impossible(`has too few differing values in common with {2} for a ${lead.kind}.`);
      return { ...shared, kind, value, type: { ...type, unit: unit(types) }, label: isList ? kind : undefined };
    });
  return {
    name,
    about,
    phrase: (names, settings, types) =>
      phrase(settings.of ? names.map((one) => `moves in ${one}`) : names, settings, types),
    kind: () => lead.kind,
    takes: [
      ...operands.map((operand) => ({ name: operand, takes: 'series' as const })),
      ...(lead === CORRELATION ? [OF_RETURNS] : []),
    ],
    gives: (types) => ({
      ...metType(types),
      shape: isList ? 'list' : 'number',
      window: ALL_TIME,
      unit: lead.unit(types),
      traded: false,
      several: !types.every(isOfPlaces) && metType(types).several,
      // A slope may be in any units, so a hundred of it is no percentage.
      product: lead === SLOPE ? UNLABELLED.product : undefined,
    }),
    gather(values, { type, today }) {
      if (!values.every((value) => isOfPlaces(value.type))) return undefined;
      const [xs, ys] = values.map((value) => comparable(value, today)) as [Comparable, Comparable];
      const pairs = xs.figures.flatMap((x) => ys.figures.flatMap((y) => (x.area === y.area ? [[x, y] as const] : [])));
      const [a, b] = ([0, 1] as const).map((at) =>
        Float64Array.from(pairs, (pair) => pair[at].value * sizeOf(pair[at].type.unit)),
      ) as [Values, Values];
      const about = {
        inputs: pairs.flat().flatMap(({ inputs }) => inputs),
        date: xs.figures[0]?.date,
        method: `over ${pairs.length} places`,
      };
      return {
        items: figuresOf(
          a,
          b,
          type,
          values.map((value) => value.type),
          about,
        ),
        missing: [...new Set([...xs.missing, ...ys.missing])],
      };
    },
    apply(items, { type, of: isOfReturns }) {
      const [pair, types] = [items as Series[], items.map((item) => item.type)];
      const shared = { ...metType(types), unit: type.unit };
      const levels = paired(pair).map((rows) => within(rows, shared.window)) as [Rows, Rows];
      const [a, b] = levels.map((rows, at) => (isOfReturns ? returnsOf(rows, types[at] as Type) : rows)) as [
        Rows,
        Rows,
      ];
      if (a.periods.length === 0) throw new Lacking('and {2} have no date in common.');
      const { late, unfinished, start, end } = overWindow(seriesOf(shared, levels[0]), levels[0], lead.kind, type);
      const inputs = pair.map((series) => ({ ...series, type: { ...series.type, window: shared.window } }));
      const about = {
        area: areaOfAll(items),
        inputs,
        late,
        unfinished,
        start,
        end,
        method: `${isOfReturns ? 'returns, or for a rate its changes, ' : ''}over ${counted(a)}`,
      };
      return figuresOf(a.values, b.values, type, types, about);
    },
    quick: isList ? undefined : { of: lead.of },
  };
}

export const PAIRS: Definition[] = [
  ofPair(
    'corr',
    "Pearson's correlation, of the values as they are given, or of the returns between their common dates",
    ['x', 'y'],
    [CORRELATION],
    ([x, y]) => `the correlation of ${x} with ${y}`,
  ),
  ofPair(
    'slope',
    'The least-squares slope of `y` on `x`, such as a beta',
    ['y', 'x'],
    [SLOPE],
    ([y, x]) => `the slope of ${y} on ${x}`,
  ),
  ofPair(
    'regress',
    'A list of the `slope`, the `intercept` and `r2`',
    ['y', 'x'],
    [SLOPE, INTERCEPT, R2],
    ([y, x]) => `the regression of ${y} on ${x}`,
  ),
];
