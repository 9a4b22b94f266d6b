// What the statistical services share: keys, periods, multipliers and flags.
import { addDays } from '../series/calendar.js';
import { daysBetween } from '../series/periods.js';
import type { Frequency, Observations } from '../series/types.js';
import { check, checkNotAhead, dayOf, numberOf, observationsOf } from './reading.js';

export type Row = Record<string, string | undefined>;

const PERIODS: Partial<Record<Frequency, RegExp>> = {
  annual: /^\d{4}$/,
  quarterly: /^\d{4}-Q[1-4]$/,
  monthly: /^\d{4}-(?:0[1-9]|1[0-2])$/,
};
const FREQUENCIES: Record<string, Frequency> = { A: 'annual', Q: 'quarterly', M: 'monthly', D: 'daily', B: 'daily' };

export function frequencyOf(code: string | undefined): Frequency {
  const frequency = FREQUENCIES[code ?? ''];
  check(frequency, 'a frequency that is not one');
  return frequency;
}

function periodIn(cell: string | undefined, frequency: Frequency): string {
  if (frequency === 'daily') return dayOf(cell);
  check(cell && PERIODS[frequency]?.test(cell), 'a period that is not one');
  return cell;
}

function scaled({ OBS_VALUE = '', UNIT_MULT = '' }: Row): number | undefined {
  const [value, power = 0] = [numberOf(OBS_VALUE), numberOf(UNIT_MULT)];
  // 9999 is a placeholder.
  return value === undefined || Math.abs(power) > 18 ? value : value * 10 ** power;
}

export const valuesOf = (rows: Row[], frequency: Frequency): Observations =>
  observationsOf(rows.map((row) => [periodIn(row.TIME_PERIOD, frequency), scaled(row)]));

export interface Measured extends Observations {
  frequency: Frequency;
  provisional: string[];
  breaks: string[];
}

/** One series that holds no projections, with the dates that are flagged provisional or estimated, or as a break. */
export function measuredOf(rows: Row[], frequency: Frequency): Measured {
  const observations = valuesOf(rows, frequency);
  checkNotAhead(observations);
  const flagged = (flag: RegExp): string[] =>
    rows.flatMap(({ OBS_STATUS = '', TIME_PERIOD = '' }) => (flag.test(OBS_STATUS) ? TIME_PERIOD : [])).sort();
  return { ...observations, frequency, provisional: flagged(/[pe]/i), breaks: flagged(/b/i) };
}

/** Each dimension in order, with the codes wanted. None means any. */
export type Key = Record<string, string[]>;

/** From an offering's notation, in which `*` stands for the places. */
export function keyOf(dimensions: string, notation: string, places: string[]): Key {
  const parts = notation.split('.').map((part) => (part === '*' ? places : part.split('+')));
  return Object.fromEntries(dimensions.split('.').map((name, at) => [name, parts[at] ?? []]));
}

export const pathOf = (key: Key): string =>
  Object.values(key)
    .map((codes) => codes.toSorted().map(encodeURIComponent).join('+'))
    .join('.');

export function checkKey(rows: Row[], key: Key): void {
  const dimensions = Object.entries(key).filter(([, codes]) => codes.length > 0);
  check(
    rows.every((row) => dimensions.every(([name, codes]) => codes.includes(row[name] ?? ''))),
    'another series than the one asked for',
  );
}

/** A rate holds until it is changed. After `mostDays` without a value, it is unknown and not unchanged. */
export function onEveryDay({ dates, values }: Observations, until: string, mostDays: number): Observations {
  const days: Observations = { dates: [], values: [] };
  dates.forEach((date, row) => {
    const next = dates[row + 1] ?? addDays(until, 1);
    const held = daysBetween(date, next) > mostDays ? addDays(date, 1) : next;
    for (let day = date; day < held && day <= until; day = addDays(day, 1)) {
      days.dates.push(day);
      days.values.push(values[row] as number);
    }
  });
  return days;
}
