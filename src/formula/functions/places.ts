import { onCommonPeriods } from '../../series/common.js';
import { type Rows, withValues } from '../../series/rows.js';
import { LOCAL, unitNamed } from '../../series/unit.js';
import { type Call, type Definition, EVERYTHING, type Gathered, oneOf } from '../definition.js';
import { Impossible, Lacking } from '../errors.js';
import { asNumberType, figureAt, seriesOf } from '../own.js';
import { ALL_TIME, type Figure, type Flaw, type Series, type Type, type Value } from '../value.js';
import { ENOUGH, groupsIn } from './gather.js';
import { requireArity } from './rolling.js';
import { coveredRows } from './summaries.js';

const POSITION = unitNamed('quantity', 'position');
const VALUES = { name: 'x', takes: 'values' } as const;
const USUALLY_PICKED = 10;
const MOST_PICKED = 1000;

const inOrder = (figures: Figure[], sign: number): Figure[] => figures.toSorted((a, b) => sign * (b.value - a.value));

function requireComparable({ several, unit, shape }: Type): void {
  if (!several || shape === 'list')
    throw new Impossible('is of one place. Name several, as in "G7 GDP", "GDP by country" or "unemployment by state".');
  if (unit.currency === LOCAL)
    throw new Impossible("is in each place's own currency, so the places cannot be compared.");
}

const leaders = (name: string, word: string, sign: 1 | -1): Definition => ({
  name,
  about: `The \`count\` ${word} places or items of a list, in order from position \`start\`. With one place, its ${word} dates`,
  takes: [
    VALUES,
    { name: 'count', takes: 'number', optional: true },
    { name: 'start', takes: 'number', optional: true },
  ],
  gives(types, { count = USUALLY_PICKED, start = 1 }) {
    const [type] = types as [Type];
    if (![count, start].every((one) => Number.isInteger(one) && one >= 1 && one <= MOST_PICKED))
      throw new Impossible(`can be ranked to a whole number of items, from 1 to ${MOST_PICKED}.`);
    const isOfPlaces = type.several && type.shape !== 'list';
    if (isOfPlaces) requireComparable(type);
    return { ...asNumberType(type), shape: isOfPlaces ? 'number' : 'list' };
  },
  apply([item], { type, count = USUALLY_PICKED, start = 1 }) {
    const series = item as Series;
    const rows = coveredRows(series);
    const order = Uint32Array.from(rows.values.keys()).sort(
      (a, b) => sign * ((rows.values[b] as number) - (rows.values[a] as number)),
    );
    return Array.from(order.subarray(start - 1, start - 1 + count), (row) => {
      const figure = figureAt(series, rows, row);
      return { ...figure, kind: sign > 0 ? 'max' : 'min', type, label: figure.date, picked: true } as const;
    });
  },
  gather(values, { today, count = USUALLY_PICKED, start = 1 }) {
    const [value] = values as [Value];
    if (!value.type.several && value.type.shape === 'series') return undefined;
    const { groups, missing } = groupsIn(value, today);
    const most = Math.max(...groups.map(({ length }) => length));
    if (start > 1 && start > most) throw new Lacking(`has only ${most} to put in order.`);
    const among = (figures: Figure[]) => (value.type.shape === 'list' ? undefined : figures.length);
    return {
      items: groups.flatMap((figures) =>
        inOrder(figures, sign)
          .slice(start - 1, start - 1 + count)
          .map((one) => ({ ...one, among: among(figures), companions: undefined })),
      ),
      missing,
    };
  },
  reach: () => EVERYTHING,
  comparesPlaces: true,
  sentence: { form: 'ranking', which: word },
  phrase: ([x], { count = USUALLY_PICKED, start = 1 }) =>
    `the ${count === 1 ? '' : `${count} `}${word} of ${x}${start > 1 ? `, from position ${start}` : ''}`,
});

/** No date has every country, so with none named, each date that enough of them have. A place that lacks it has NaN. */
function onMostPeriods(all: Rows[]): Rows[] {
  const counts = new Map<number, number>();
  for (const { periods } of all) for (const period of periods) counts.set(period, (counts.get(period) ?? 0) + 1);
  const enough = ENOUGH * Math.max(...counts.values());
  const periods = Int32Array.from([...counts].flatMap(([period, count]) => (count >= enough ? period : []))).sort();
  return all.map((rows) => ({
    ...rows,
    periods,
    values: Float64Array.from(periods, (period) => rows.values[rows.periods.indexOf(period)] ?? Number.NaN),
  }));
}

const CHANGING_PLACES: Flaw = {
  code: 'missing_area',
  text: 'Each date counts the places that have a value for it, so they differ over time. Cut the series to one period inside `across` to see who is left out.',
};

/** On each date that all the places have. */
async function acrossSeries(all: Series[], call: Call): Promise<Series> {
  const summary = call.summary as Definition;
  const [first] = all as [Series];
  if (all.some(({ rows }) => rows.frequency !== first.rows.frequency))
    throw new Impossible('has another frequency in some of the places.');
  const { worldwide } = first.type;
  const common = (worldwide ? onMostPeriods : onCommonPeriods)(all.map(({ rows }) => rows));
  const numbers = { ...asNumberType(first.type), several: true };
  function combined(values: number[]): number {
    const items = values.flatMap((value, at): Figure[] =>
      Number.isNaN(value) ? [] : [{ kind: 'value', type: numbers, area: all[at]?.area, value, inputs: [] }],
    );
    if (items.length < (worldwide ? 1 : values.length)) return Number.NaN;
    const made = summary.gather?.([{ type: numbers, items, missing: [] }], call) as Gathered;
    return (made?.items[0] as Figure | undefined)?.value ?? Number.NaN;
  }
  const [lead] = common as [Rows];
  await call.spend(20 * all.length * lead.periods.length);
  const values = lead.values.map((_, row) => combined(common.map((rows) => rows.values[row] as number)));
  const own: Series['own'] = (span, whole) => combined(all.map((series) => series.own(span, whole)));
  const flaws = [...all.flatMap((series) => series.flaws), ...(worldwide ? [CHANGING_PLACES] : [])];
  return { ...seriesOf(call.type, withValues(lead, values), { flaws }), own };
}

export const PLACES: Definition[] = [
  leaders('top', 'highest', 1),
  leaders('bottom', 'lowest', -1),
  {
    name: 'rank',
    about:
      'The position of one place, or of an item of a list by its label, highest first unless `order` is `"lowest"`. Equal values share the better one',
    takes: [
      VALUES,
      { name: 'place', takes: 'word' },
      { name: 'order', takes: 'word', optional: true, choices: oneOf('highest', 'lowest') },
    ],
    gives(types, { place = '', areaOf }) {
      const [type] = types as [Type];
      const isList = type.shape === 'list' && !type.several;
      if (!isList) requireComparable(type);
      if (!isList && !areaOf(place))
        throw new Impossible(`has no place ${JSON.stringify(place)}. Give one name or ISO code, such as "India".`);
      return { ...asNumberType(type), several: false, unit: POSITION, growth: undefined, product: undefined };
    },
    apply: () => [],
    gather([value], { type, today, place = '', areaOf, order = 'highest' }) {
      const { groups, missing } = groupsIn(value as Value, today);
      const [figures = []] = groups;
      const isList = value?.type.shape === 'list';
      const [own, another] = figures.filter(({ area, label = '' }) =>
        isList ? label.toLowerCase().includes(place.toLowerCase()) : area === areaOf(place),
      );
      if (isList && (!own || another))
        throw new Impossible(
          `has no one item named ${JSON.stringify(place)}. It has ${figures.map(({ label }) => label).join('; ')}.`,
        );
      if (!own) throw new Lacking(`has no value for ${place} in that period, and so it has no position.`);
      const position =
        inOrder(figures, order === 'highest' ? 1 : -1).findIndex((other) => other.value === own.value) + 1;
      const method = `${order} first, of ${figures.length} ${isList ? 'items' : 'places'}`;
      return {
        items: [
          {
            ...own,
            kind: 'rank',
            type,
            value: position,
            method,
            among: figures.length,
            origin: undefined,
            ends: undefined,
            companions: [own],
          },
        ],
        missing,
      };
    },
    comparesPlaces: true,
    phrase: ([x], { place }) => `the rank of ${place} by ${x}`,
    kind: () => 'rank',
    sentence: { form: 'position' },
  },
  {
    name: 'across',
    about: 'A summary over the places, unweighted: of numbers, or of series on each date that all those named have',
    takes: [VALUES, { name: 'summary', takes: 'summary' }],
    gives(types, settings) {
      const [[type], summary] = [types as [Type], settings.summary as Definition];
      requireComparable(type);
      requireArity(summary, 1);
      if (!summary.gather)
        throw new Impossible(`has no ${summary.name} over places. Use sum, mean, median, min, max, count or stdev.`);
      const made = summary.gives([asNumberType(type)], settings);
      const isSeries = type.shape === 'series' && !type.window.single;
      return isSeries
        ? { ...made, shape: 'series', window: type.window, aggregate: type.aggregate }
        : { ...made, window: ALL_TIME };
    },
    apply: () => [],
    async gather(values, call) {
      const [value] = values as [Value];
      const { summary, type } = call;
      if (type.shape !== 'series') return summary?.gather?.([{ ...value, type: asNumberType(value.type) }], call);
      if (summary?.quick?.needsAll && !value.type.worldwide && value.missing.length > 0)
        throw new Lacking(`lacks values for ${value.missing.length} of the places, so a total would be too small.`);
      return { items: [await acrossSeries(value.items as Series[], call)], missing: value.missing };
    },
    reach: (need) => need,
    comparesPlaces: true,
    phrase: (names, { summary }, types) =>
      `${summary?.phrase(names, {}, types.map(asNumberType))}${types[0]?.shape === 'series' && !types[0].window.single ? ' over the places' : ''}`,
  },
];
