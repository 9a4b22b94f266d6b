import { NoData, NotFound } from '../../result/errors.js';
import { periodOf } from '../../series/calendar.js';
import type { History } from '../../series/derive.js';
import { daysBetween } from '../../series/periods.js';
import { FREQUENCIES, type Frequency } from '../../series/types.js';
import { check, HOUR, LIFETIMES, observationsOf } from '../reading.js';

/** What FRED itself says of a series. */
export interface About {
  id: string;
  title: string;
  units: string;
  /** Missing for the rare ones, such as biweekly. */
  frequency?: Frequency;
  adjusted: boolean;
}

export const unknownSeries = (id: string): NotFound =>
  new NotFound(`FRED has no series ${id}: it is mistyped, or was removed.`);

export const noVintage = (id: string, vintage: string): NoData =>
  new NoData(
    `ALFRED has no vintage of ${id} for ${vintage}: its record starts later, or the id is unknown. Today's revised data is not served in its place.`,
  );

/** A vintage is never revised, so it keeps longer. */
export const lifetimeOf = ({ frequency }: History, vintage: string | undefined): number =>
  vintage ? 24 * HOUR : LIFETIMES[frequency];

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
    units:
      /annual rate/i.test(String(adjustment)) && !/annual rate|percent/i.test(units) ? `${units}, annual rate` : units,
    frequency: FREQUENCIES.find((one) => String(frequency).toLowerCase().startsWith(one)),
    adjusted: /^(?:smoothed )?seasonally adjusted/i.test(String(adjustment)),
  };
}

/** The shortest step between rows, missing values included. One row alone says nothing. */
function frequencyOf(days: string[]): Frequency | undefined {
  const recent = days.slice(-40);
  const steps = recent.slice(1).map((day, at) => daysBetween(recent[at] as string, day));
  const step = Math.min(...steps);
  if (step === Number.POSITIVE_INFINITY) return undefined;
  if (step < 5) return 'daily';
  const sameDay = new Set(recent.map((day) => day.slice(8))).size === 1;
  if (step >= 360) return 'annual';
  // Irregular and fortnightly series keep their days.
  return sameDay && step >= 28 ? (step < 80 ? 'monthly' : 'quarterly') : step === 7 ? 'weekly' : 'daily';
}

/** FRED dates a period by one of its days. Here a month is a month. */
export function historyOf(rows: [day: string, value: number | undefined][]): History {
  check(
    rows.every(([day], at) => at === 0 || day > (rows[at - 1] as [string, unknown])[0]),
    'dates out of order',
  );
  const frequency = frequencyOf(rows.map(([day]) => day)) ?? 'daily';
  const periods = rows.map(([day, value]): [string, number | undefined] => [periodOf(day, frequency), value]);
  // A series that was once published more often, or a change of fiscal year, can put two rows in one period.
  const clashes = periods.some(([period], at) => period === periods[at - 1]?.[0]);
  const last = periods.filter(([period], at) => period !== periods[at + 1]?.[0]);
  return clashes && frequency !== 'annual'
    ? { frequency: 'daily', ...observationsOf(rows) }
    : { frequency, ...observationsOf(last) };
}
