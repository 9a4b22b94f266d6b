import { MONTH_NAMES, WEEKDAY_NAMES } from '../../series/calendar-names.js';
import {
  dateOf,
  monthOfDay,
  periodNumber,
  type Span,
  spanOf,
  spanOfDate,
  startOf,
  weekdayOf,
} from '../../series/days.js';
import { daysToHold } from '../../series/lags.js';
import { isCoarser, PERIOD_NAMES } from '../../series/periods.js';
import { PRESIDENTS } from '../../series/presidents.js';
import { coverageOf, daysOf, groupsOf, type Rows, within, withValues } from '../../series/rows.js';
import type { Frequency } from '../../series/types.js';
import { type Call, type Definition, EVERYTHING, earlierBy, FROM_THE_START, X } from '../definition.js';
import { Impossible } from '../errors.js';
import { requireAmount } from '../meet.js';
import { endsOf, isFlow, seriesOf, shownRows, withWindow } from '../own.js';
import { ALL_TIME, type Figure, type Flaw, type Series, type Type } from '../value.js';
import { spansIn } from './conditions.js';
import { CALENDAR_SPELLINGS, inWholePeriods, listedBy } from './cuts.js';
import { CALL_WORK, requireArity, summarised } from './rolling.js';

const SUMMARY = { name: 'summary', takes: 'summary' } as const;

type Group = Span & { label: string };

function decadesOf({ start, end }: Span): Group[] {
  const [first, last] = [start, end].map((day) => Math.floor(monthOfDay(day) / 120)) as [number, number];
  return Array.from({ length: last - first + 1 }, (_, at) => {
    const year = 10 * (first + at);
    return { label: `${year}s`, start: startOf(year, 'annual'), end: startOf(year + 10, 'annual') - 1 };
  });
}

/** From the month after the inauguration to the month of the next, so that terms neither overlap nor leave a gap. */
const terms = (): Group[] =>
  PRESIDENTS.map(([label, inaugurated], at) => ({
    label,
    start: spanOfDate(inaugurated).end + 1,
    end: spanOfDate(PRESIDENTS[at + 1]?.[1] ?? dateOf(periodNumber(inaugurated) + 48, 'monthly')).end,
  }));

/** Stretches of time, or names that recur with the row's index among them. */
const LISTS: Record<
  string,
  ((days: Span) => Group[]) | { names: string[]; of: (day: number) => number; coarsest: Frequency }
> = {
  decade: decadesOf,
  president: terms,
  calendar_month: { names: MONTH_NAMES, of: (day) => monthOfDay(day) % 12, coarsest: 'monthly' },
  weekday: { names: WEEKDAY_NAMES, of: weekdayOf, coarsest: 'daily' },
};

/** A year or a quarter counts in the group that holds its middle, and so in only one. */
function onPeriods({ start, end }: Span, { periods, frequency }: Rows): Span {
  const inside = periods.filter((period) => {
    const middle = frequency === 'weekly' ? period : (startOf(period, frequency) + spanOf(period, frequency).end) / 2;
    return middle >= start && middle <= end;
  });
  return inside.length > 0 ? daysOf({ periods: inside, frequency } as Rows) : { start: 1, end: 0 };
}

async function ofStretches(series: Series, groups: Group[], call: Call): Promise<Figure[]> {
  const shown = shownRows(series);
  const figures: Figure[] = [];
  for (const group of groups) {
    await call.spend(CALL_WORK);
    const days = onPeriods(group, within(shown, group));
    if (days.start > days.end) continue;
    const stretch = withWindow(series, { ...days, single: true, stretch: true });
    const figure = await summarised(call.summary as Definition, stretch, call);
    const rows = within(shown, days);
    const { late, unfinished } = coverageOf(rows, isCoarser(rows.frequency, 'monthly') ? narrowed(group, rows) : group);
    const label = late || unfinished ? `${group.label} (partial)` : group.label;
    if (figure)
      figures.push({
        ...endsOf(rows),
        ...figure,
        start: figure.start ?? endsOf(rows).start,
        label,
        late,
        unfinished,
        origin: undefined,
        inputs: [series],
        companions: undefined,
      });
  }
  return figures;
}

/** A group lacks nothing for the half period at each end that counts in its neighbours. */
function narrowed({ start, end }: Span, rows: Rows): Span {
  const half = Math.floor(daysToHold({ count: 0.5 }, rows.frequency));
  return { start: start + half, end: end - half };
}

async function ofRecurring(
  series: Series,
  names: string[],
  of: (day: number) => number,
  call: Call,
): Promise<Figure[]> {
  const shown = shownRows(series);
  const figures: Figure[] = [];
  for (const [index, label] of names.entries()) {
    const values = shown.values.map((value, row) =>
      of(startOf(shown.periods[row] as number, shown.frequency)) === index ? value : Number.NaN,
    );
    const own = seriesOf({ ...series.type, sparse: true }, withValues(shown, values), series);
    const figure = await summarised(call.summary as Definition, own, call);
    if (figure) figures.push({ ...figure, label, origin: undefined, inputs: [series] });
  }
  return figures;
}

/** A group that the window cuts through is made from the part that is shown. */
async function ofCalendar(series: Series, call: Call): Promise<Series> {
  const { frequency } = call.type;
  const { window } = series.type;
  const periods = groupsOf(series.rows, frequency);
  const values = new Float64Array(periods.length);
  const flaws: Flaw[] = [];
  for (const [at, period] of periods.entries()) {
    await call.spend(CALL_WORK);
    const whole = spanOf(period, frequency);
    const part = { start: Math.max(whole.start, window.start), end: Math.min(whole.end, window.end) };
    const days = part.start <= part.end ? part : whole;
    const figure = await summarised(call.summary as Definition, withWindow(series, { ...days, single: true }), call);
    values[at] = figure?.value ?? Number.NaN;
    const rows = within(series.rows, days);
    const { late, unfinished } = coverageOf(rows, whole);
    if (!figure || series.type.sparse || !(late || unfinished)) continue;
    const { start, end } = endsOf(rows);
    const text = `${dateOf(period, frequency)} is partial: its values run from ${start} to ${end}.`;
    flaws.push({ code: unfinished ? 'provisional' : 'gap', text, days: [startOf(period, frequency)] });
  }
  return seriesOf(call.type, withValues({ frequency, periods }, values), {
    ...series,
    flaws: [...series.flaws, ...flaws],
  });
}

function groupType(type: Type, settings: Parameters<Definition['gives']>[1]): Type {
  const summary = settings.summary as Definition;
  requireArity(summary, 1);
  return { ...summary.gives([{ ...type, window: ALL_TIME }], settings), shape: 'list', several: type.several };
}

export const GROUPS: Definition[] = [
  {
    name: 'by',
    about:
      'A summary of each `"week"`, `"month"`, `"quarter"` or `"year"`, as a series; or of each `"decade"`, ' +
      '`"calendar_month"`, `"weekday"` or `"president"`, as a list',
    takes: [
      X,
      {
        name: 'group',
        takes: 'word',
        choices: {
          ...CALENDAR_SPELLINGS,
          ...Object.fromEntries(Object.keys(LISTS).map((name) => [name, name])),
        },
      },
      SUMMARY,
    ],
    gives(types, settings) {
      const [[type], { group = '', summary }] = [types as [Type], settings];
      const list = LISTS[group];
      const coarsest = list ? ('coarsest' in list ? list.coarsest : 'annual') : (group as Frequency);
      if (isCoarser(type.frequency, coarsest))
        throw new Impossible(`is ${type.frequency}, which is too coarse for those groups.`);
      const made = groupType(type, settings);
      if (list) return made;
      requireAmount(made);
      const aggregate = summary?.quick?.needsAll
        ? 'sum'
        : summary?.sentence?.form === 'occasion' && made.traded
          ? 'end'
          : 'average';
      return {
        ...made,
        shape: 'series',
        frequency: group as Frequency,
        window: listedBy(type.window, group as Frequency),
        aggregate,
        sparse: type.sparse,
      };
    },
    apply([item], call) {
      const [series, list] = [item as Series, LISTS[call.group ?? '']];
      if (!list) return ofCalendar(series, call);
      return 'names' in list
        ? ofRecurring(series, list.names, list.of, call)
        : ofStretches(series, list(daysOf(shownRows(series))), call);
    },
    reach: (need, { group = '' }, [type]) =>
      LISTS[group]
        ? earlierBy(
            { ...EVERYTHING, start: (type as Type).window.start },
            daysToHold({ count: 1 }, (type as Type).frequency),
          )
        : earlierBy(
            inWholePeriods(need, group as Frequency),
            daysToHold({ count: 1 }, isFlow(type as Type) ? (group as Frequency) : (type as Type).frequency),
          ),
    phrase: (names, { group = '', summary }, types) =>
      `${summary?.phrase(names, {}, types)} by ${PERIOD_NAMES[group as Frequency] ?? group.replace('_', ' ')}`,
  },
  {
    name: 'by',
    about: 'A list with a summary of each spell in which a condition is true',
    takes: [X, { name: 'condition', takes: 'condition' }, SUMMARY],
    gives: ([type], settings) => groupType(type as Type, settings),
    apply: ([series, condition], call) => ofStretches(series as Series, spansIn(condition as Series), call),
    reach: () => FROM_THE_START,
    phrase: ([x = '', condition], { summary }, types) =>
      `${summary?.phrase([x], {}, types)} in each spell of ${condition}`,
  },
];
