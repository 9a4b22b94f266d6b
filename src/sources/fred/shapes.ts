import { NoData, NotFound } from '../../result/errors.js';
import { periodOf } from '../../series/calendar.js';
import { parseUnit } from '../../series/parse-unit.js';
import { daysBetween, isDated } from '../../series/periods.js';
import { isPercentage } from '../../series/transform.js';
import type { History } from '../../series/types.js';
import { FREQUENCIES, type Frequency, type Observations } from '../../series/types.js';
import { check, HOUR, LIFETIMES } from '../reading.js';

/** What FRED itself says of a series. */
export interface About {
  id: string;
  title: string;
  units: string;
  /** Missing for the rare ones, such as biweekly. */
  frequency?: Frequency;
  adjusted: boolean;
}

/** A series at the frequency that its rows suggest. They can mislead, so whoever knows the frequency uses `at`. */
export interface Rows extends History {
  at(frequency: Frequency): History;
  /** The date of every row, with a value or without. */
  days: string[];
}

export const unknownSeries = (id: string): NotFound =>
  new NotFound(`FRED has no series ${id}: it is mistyped, or was removed.`);

export const noVintage = (id: string, vintage: string): NoData =>
  new NoData(
    `ALFRED has no vintage of ${id} for ${vintage}: its record starts later, or the id is unknown. Today's revised data is not served in its place.`,
  );

/** A vintage is never revised, so it keeps longer. */
export const lifetimeOf = ({ frequency }: Rows, vintage: string | undefined): number =>
  vintage ? 24 * HOUR : LIFETIMES[frequency];

/** FRED says this beside the seasonal adjustment, and mostly not in the units. */
function atAnnualRate(units: string): string {
  const { annualRate, kind } = parseUnit(units);
  return annualRate || isPercentage(kind) ? units : `${units}, annual rate`;
}

/** In FRED's own capitals, whichever route they came by. */
export function aboutOf(
  id: string,
  fields: Record<'id' | 'title' | 'units' | 'frequency' | 'seasonal_adjustment', unknown>,
): About {
  const { title, units, frequency, seasonal_adjustment: adjustment } = fields;
  check(fields.id === id, 'the description of another series');
  check(
    typeof title === 'string' && typeof units === 'string' && title && units,
    'a description without a title or units',
  );
  return {
    id,
    title,
    units: /annual rate/i.test(String(adjustment)) ? atAnnualRate(units) : units,
    frequency: FREQUENCIES.find((one) => String(frequency).toLowerCase().startsWith(one)),
    adjusted: /^(?:smoothed )?seasonally adjusted/i.test(String(adjustment)),
  };
}

/** For a series whose frequency nobody states: the usual step between its newest rows, missing values included. */
function likelyFrequency(days: string[]): Frequency {
  const recent = days.slice(-40);
  const steps = recent.slice(1).map((day, at) => daysBetween(recent[at] as string, day));
  const step = steps.sort((a, b) => a - b)[Math.floor((steps.length - 1) / 2)] ?? 1;
  if (step >= 360) return 'annual';
  const sameDay = new Set(recent.map((day) => day.slice(8))).size === 1;
  // Irregular and fortnightly series keep their days.
  return sameDay && step >= 28 ? (step < 80 ? 'monthly' : 'quarterly') : step === 7 ? 'weekly' : 'daily';
}

/** FRED dates a period by one of its days. Here a month is a month. */
function historyOf(days: Observations, frequency: Frequency): History {
  if (isDated(frequency)) return { frequency, ...days };
  const periods = days.dates.map((day) => periodOf(day, frequency));
  const isLastOfItsPeriod = (_: unknown, at: number): boolean => periods[at] !== periods[at + 1];
  // A series that was once published more often, or a change of fiscal year, can put two rows in one period.
  if (frequency !== 'annual' && !periods.every(isLastOfItsPeriod)) return { frequency: 'daily', ...days };
  return { frequency, dates: periods.filter(isLastOfItsPeriod), values: days.values.filter(isLastOfItsPeriod) };
}

export function rowsOf(days: string[], cells: (number | undefined)[]): Rows {
  check(
    days.every((day, at) => at === 0 || day > (days[at - 1] as string)),
    'dates out of order',
  );
  const filled = {
    dates: days.filter((_, at) => cells[at] !== undefined),
    values: cells.filter((cell) => cell !== undefined),
  };
  const histories: Partial<Record<Frequency, History>> = {};
  const at = (frequency: Frequency): History => (histories[frequency] ??= historyOf(filled, frequency));
  return { ...at(likelyFrequency(days)), at, days };
}
