import { dateOf, dayName, groupAt, nameOfSpan, periodAt, spanOf, spanOfDate } from '../../series/days.js';
import { daysToHold } from '../../series/lags.js';
import { isCoarser, PERIOD_NAMES } from '../../series/periods.js';
import { dateAt, daysOf, WEEK, wholePeriods } from '../../series/rows.js';
import { between, during } from '../../series/spoken-dates.js';
import { FREQUENCIES, type Frequency } from '../../series/types.js';
import { type Definition, EVERYTHING, earlierBy, type Need, type Settings, X } from '../definition.js';
import { Impossible, Lacking } from '../errors.js';
import { overlap } from '../meet.js';
import { asNumberType, isFinerThan, ownFigure, resampled, shownRows, withWindow } from '../own.js';
import type { Flaw, Series, Type, Window } from '../value.js';

/** Room for an unfinished period, and for a series that is a little behind. */
export const SPARE_PERIODS = 2;

export const daysForNewest = (count: number, frequency: Frequency): number =>
  daysToHold({ count: count + SPARE_PERIODS }, frequency);

/** A need that starts where its first period does, and ends with its last. */
export function inWholePeriods(need: Need, frequency: Frequency): Need {
  const spanAt = (day: number) => (Number.isFinite(day) ? spanOf(groupAt(day, frequency), frequency) : EVERYTHING);
  const newest = need.newest && need.newest + daysToHold({ count: 1 }, frequency);
  return { ...need, start: spanAt(need.start).start, end: spanAt(need.end).end, newest };
}

export function spokenWindow({ start, end, single, first, last }: Window): string {
  const [from, to] = [(first && nameOfSpan(first)) ?? dayName(start), (last && nameOfSpan(last)) ?? dayName(end)];
  if (!Number.isFinite(start)) return during(to).replace(/^\w+/, 'up to');
  if (!Number.isFinite(end)) return during(from).replace(/^\w+/, 'since');
  const name = single && nameOfSpan({ start, end });
  return name ? during(name) : between(from, to);
}

function windowOfRows(series: Series, [from, to]: [number, number]): Window {
  const { periods, frequency } = shownRows(series);
  const [first, last] = [periods.at(from) ?? periods[0], periods.at(to)];
  if (last === undefined || (from === to && first !== last)) throw new Lacking();
  const daysOf = (period: number) =>
    frequency === 'weekly' ? { start: period, end: period } : spanOf(period, frequency);
  const [opens, closes] = [daysOf(first as number), daysOf(last)];
  if (from === to) return { ...closes, single: true };
  return { start: opens.start, end: to === -1 ? series.type.window.end : closes.end, first: opens };
}

function cutReach(need: Need, { window, rows }: Settings, [type]: Type[]): Need {
  if (!window) return { ...EVERYTHING, newest: daysForNewest(-(rows?.[0] ?? 0), (type as Type).frequency) };
  return earlierBy(need, window.start === window.end ? WEEK : 0);
}

/** Whoever asks for one year by month wants the months, and not the year's figure. */
export function listedBy(window: Window, frequency: Frequency): Window {
  const { start, end, single } = window;
  if (!single || !isFinerThan(frequency, window)) return window;
  const [first, last] = [start, end].map((day) => spanOf(periodAt(day, frequency), frequency));
  return frequency === 'weekly' ? { start, end } : { start, end, first, last };
}

/** A series at a frequency, with what is to be said of that. */
function atFrequency(series: Series, frequency: Frequency): Series {
  const { rows, type, flaws } = series;
  if (frequency === rows.frequency || rows.periods.length === 0) return series;
  if (isCoarser(rows.frequency, frequency))
    return {
      ...series,
      flaws: [...flaws, { code: 'coarser_than_asked', text: `The source has only ${rows.frequency} values for this.` }],
    };
  if (type.aggregate === 'sum' && type.unit.annualRate)
    throw new Impossible(
      'is at an annual rate, and such values do not sum: their average is the total for a year. Leave `aggregate` out.',
    );
  const how = { average: 'the average', sum: 'the sum', end: 'the last' }[type.aggregate];
  const { end } = daysOf(rows);
  const [last, cut] = [end, type.window.end].map((day) =>
    dateOf(groupAt(Math.min(day, end), frequency), frequency),
  ) as [string, string];
  const isOpen = wholePeriods(rows, frequency).end < end && cut === last;
  const isCutShort = !type.window.single && type.window.end < Math.min(end, spanOfDate(cut).end);
  const left = isOpen && !type.traded ? ` ${last} is unfinished, and left out.` : '';
  const notes: Flaw[] = [
    { code: 'assumed', text: `Each ${PERIOD_NAMES[frequency]} is ${how} of its ${rows.frequency} values.${left}` },
  ];
  if (type.traded && (isOpen || isCutShort)) {
    const text = isCutShort
      ? `The value for ${cut} is the last one up to ${dayName(type.window.end)}.`
      : `${last} is unfinished: its value is that of ${dateAt(rows, -1)}.`;
    notes.push({ code: 'provisional', text, days: [spanOfDate(cut).start] });
  }
  return { ...resampled(series, frequency), flaws: [...flaws, ...notes] };
}

/** "month" and "monthly" are one, for `by` too. */
export const CALENDAR_SPELLINGS: Record<string, Frequency> = {
  ...Object.fromEntries(
    FREQUENCIES.flatMap((one) => [
      [PERIOD_NAMES[one], one],
      [one, one],
    ]),
  ),
  yearly: 'annual',
};

export const CUT: Definition = {
  name: 'cut',
  about: 'The series within some dates, which are inclusive',
  takes: [X],
  gives: ([type], { window }) =>
    window ? { ...(type as Type), window: overlap((type as Type).window, window) } : (type as Type),
  apply([item], { type, rows }) {
    const series = item as Series;
    return withWindow(series, rows ? windowOfRows(series, rows) : type.window);
  },
  reach: cutReach,
  transparent: true,
  phrase: ([x]) => x as string,
};

const inOwnWindow = (series: Series) =>
  ownFigure(series, series.type.window.start <= series.type.window.end ? series.type.window : { start: 1, end: 0 });

/** A cut beside the same series uncut, as in `x / x[2019]`, stands for its figure. */
export const CUT_TO_FIGURE: Definition = {
  ...CUT,
  gives: (types, settings) => asNumberType(CUT.gives(types, settings)),
  apply([item], { window, rows }) {
    const series = item as Series;
    return inOwnWindow(
      withWindow(series, window ? overlap(series.type.window, window) : windowOfRows(series, rows as [number, number])),
    );
  },
  reach: (_, settings, types) => cutReach(settings.window ?? EVERYTHING, settings, types),
};

export const WINDOWS: Definition[] = [
  {
    name: 'value',
    about: 'The own figure of any span, such as a fiscal year: `value(x[2022-10:2023-09])`',
    takes: [X],
    gives(types) {
      const [type] = types as [Type];
      if (Number.isFinite(type.window.end - type.window.start)) return asNumberType(type);
      throw new Impossible('needs a period with both ends here, as in value(x[2022-10:2023-09]).');
    },
    apply: ([series]) => inOwnWindow(series as Series),
    transparent: true,
    phrase: ([x]) => x as string,
  },
  {
    name: 'resample',
    about:
      'The series at a lower frequency, each period by its own figure. An unfinished one is left out, except of a price',
    takes: [X, { name: 'to', takes: 'word', choices: CALENDAR_SPELLINGS }],
    gives(types, { to }) {
      const [type] = types as [Type];
      return isCoarser(to as Frequency, type.frequency) ? { ...type, frequency: to as Frequency } : type;
    },
    apply: ([series], { to }) => atFrequency(series as Series, to as Frequency),
    reach: (need, { to }) => inWholePeriods(need, to as Frequency),
    transparent: true,
    phrase: ([x]) => x as string,
  },
  {
    name: 'as_of',
    about: 'Every series inside it as it was published on a day. A price ends there',
    takes: [
      { name: 'x', takes: 'any' },
      { name: 'period', takes: 'period' },
    ],
    gives: ([type]) => type as Type,
    apply: (items) => items,
    reach: (need) => need,
    vintage: ({ period }) => dayName(period?.end as number),
    transparent: true,
    phrase: ([x]) => x as string,
  },
];
