import { monthOfDay, type Span, startOf } from '../../series/days.js';
import { daysToHold, ONE_STEP } from '../../series/lags.js';
import { PERIOD_NAMES } from '../../series/periods.js';
import { countBefore, daysOf, longestStep, type Rows, slice, withValues } from '../../series/rows.js';
import { COUNT, unitNamed } from '../../series/unit.js';
import { type Definition, EVERYTHING, earlierBy } from '../definition.js';
import { Impossible, Never } from '../errors.js';
import { asOperands, met, metType } from '../meet.js';
import { endsOf, figureAt, figureOf, isOneValue, seriesOf, shownRows } from '../own.js';
import { ALL_TIME, type Figure, type Item, type Series, type Type } from '../value.js';
import { OPERATORS, requireCondition } from './operators.js';

const CONDITION = { name: 'condition', takes: 'condition' } as const;

/** The first or the last date on which a condition is true, with the value then of what it tests. */
export function occasion(condition: Series, rows: Rows, kind: 'first_time' | 'last_time'): Figure {
  const row = kind === 'first_time' ? rows.values.indexOf(1) : rows.values.lastIndexOf(1);
  if (row < 0) throw new Never();
  const tested = condition.tested ?? condition;
  const at = countBefore(tested.rows.periods, rows.periods[row] as number);
  const isDated = tested.rows.frequency === rows.frequency && tested.rows.periods[at] === rows.periods[row];
  return {
    ...(isDated ? figureAt(tested, tested.rows, at) : figureAt(condition, rows, row)),
    ...endsOf(rows),
    kind,
    origin: undefined,
    inputs: [condition],
    method: kind === 'first_time' && row === 0 ? 'it was already so at the first value' : undefined,
    ongoing: kind === 'last_time' && row === rows.values.length - 1 && condition.type.window.end === ALL_TIME.end,
  };
}

/** Each run of true values. One missing period is passed over, and a longer gap ends a run. */
function runsIn(rows: Rows): Rows[] {
  const { periods, values, frequency } = rows;
  const longest = longestStep(frequency) + (frequency === 'weekly' ? 7 : 1);
  const runs: [from: number, to: number][] = [];
  values.forEach((value, row) => {
    if (!value) return;
    const run = runs.at(-1);
    if (run?.[1] === row && (periods[row] as number) - (periods[row - 1] as number) <= longest) run[1] = row + 1;
    else runs.push([row, row + 1]);
  });
  return runs.map((run) => slice(rows, ...run));
}

function labelOfRun(run: Rows): string {
  const { start, end } = endsOf(run);
  return start === end ? start : `${start} to ${end}`;
}

export const spansIn = (condition: Series): (Span & { label: string })[] =>
  runsIn(shownRows(condition)).map((run) => ({ ...daysOf(run), label: labelOfRun(run) }));

function runType(types: Type[], shape: Type['shape']): Type {
  const [type] = types as [Type];
  const unit = unitNamed('quantity', `${PERIOD_NAMES[type.frequency]}s`);
  return { ...type, shape, unit, window: ALL_TIME, condition: false };
}

function spellsOf(condition: Series, type: Type): Figure[] {
  const rows = shownRows(condition);
  return runsIn(rows).map((run) => ({
    kind: 'streak',
    type,
    area: condition.area,
    value: run.periods.length,
    label: labelOfRun(run),
    ...endsOf(run),
    ongoing: run.periods.at(-1) === condition.rows.periods.at(-1),
    picked: true,
    inputs: [condition],
  }));
}

/** Beside numbers, one period stands for its figure. */
const filterTypes = (types: Type[]): Type[] =>
  types.every(isOneValue) || types.some(({ shape }) => shape !== 'series')
    ? types.map((type) =>
        type.shape === 'series' && type.window.single ? { ...type, shape: 'number', window: ALL_TIME } : type,
      )
    : asOperands(types);

export const CONDITIONS: Definition[] = [
  {
    name: 'where',
    about: 'Only the dates, places or items for which a condition is true',
    takes: [
      { name: 'x', takes: 'any' },
      { name: 'condition', takes: 'any' },
    ],
    gives(given) {
      const [x, condition] = filterTypes(given) as [Type, Type];
      requireCondition(condition, 1);
      if (x.shape !== 'series' && condition.shape === 'series')
        throw new Impossible('has no dates to keep or drop. Cut the condition to one period, as in x[2024] > 0.');
      const { several, frequency, window } = metType([x, condition]);
      return { ...x, several, frequency, window, sparse: x.shape === 'series' && condition.shape === 'series' };
    },
    apply(items, { type, today }) {
      const [x, condition] = items as [Item, Item];
      if (!type.sparse)
        return figureOf(condition, today).value ? (type.shape === 'series' ? x : figureOf(x, today)) : [];
      const [rows, passes] = met(items as Series[]) as [Rows, Rows];
      const values = rows.values.map((value, row) => (passes.values[row] ? value : Number.NaN));
      return seriesOf(type, withValues(rows, values), x as Series);
    },
    reach: (need) => (need.newest ? { ...need, newest: undefined } : need),
    phrase: ([x, condition]) => `${x} with ${condition}`,
    infix: true,
  },
  {
    name: 'reaches',
    about: 'A condition: true on each date on which `x` comes to a level or passes it, from either side',
    takes: [
      { name: 'x', takes: 'series' },
      { name: 'level', takes: 'any' },
    ],
    gives: (types, settings) => OPERATORS['>='].gives(types, settings),
    async apply(items, call) {
      const [above, below] = (await Promise.all(
        (['>=', '<='] as const).map(async (sign) => OPERATORS[sign].apply(items, call)),
      )) as [Series, Series];
      const [high, low] = [above.rows.values, below.rows.values];
      const values = high.map((isHigh, row) =>
        Number(row === 0 ? isHigh && low[0] : (isHigh && !high[row - 1]) || (low[row] && !low[row - 1])),
      );
      return { ...above, ...seriesOf(call.type, { ...above.rows, values }, above) };
    },
    reach: (need, _, [type]) => earlierBy(need, daysToHold(ONE_STEP, (type as Type).frequency)),
    relation: 'at or through',
    infix: true,
    phrase: ([x, level]) => `${x} at or through ${level}`,
  },
  {
    name: 'month',
    about: 'The number of the month on each date, from 1 to 12: `where(x, month(x) == 1)`',
    takes: [{ name: 'x', takes: 'series' }],
    gives: ([type]) => ({ ...metType([type as Type]), unit: COUNT, aggregate: 'end', traded: false }),
    apply([item], { type }) {
      const { rows, area } = item as Series;
      const values = Float64Array.from(
        rows.periods,
        (period) => (monthOfDay(startOf(period, rows.frequency)) % 12) + 1,
      );
      return seriesOf(type, { ...rows, values }, { area });
    },
    phrase: () => 'the number of the month',
  },
  {
    name: 'spells',
    about: 'A list of the runs in which a condition is true, each with its length and ends',
    takes: [CONDITION],
    gives: (types) => runType(types, 'list'),
    apply: ([condition], { type }) => spellsOf(condition as Series, type),
    reach: () => EVERYTHING,
    phrase: ([condition]) => `the spells of ${condition}`,
    kind: () => 'streak',
    sentence: { form: 'run' },
  },
  {
    name: 'streak',
    about: 'The longest run in which a condition is true. One missing period does not end it',
    takes: [CONDITION],
    gives: (types) => runType(types, 'number'),
    apply([condition], { type }) {
      const [first, ...others] = spellsOf(condition as Series, type);
      if (!first) throw new Never();
      return { ...others.reduce((best, run) => (run.value > best.value ? run : best), first), label: undefined };
    },
    phrase: ([condition]) => `the longest run of ${condition}`,
    kind: () => 'streak',
    sentence: { form: 'run' },
  },
];
