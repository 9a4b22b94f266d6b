import { creditOf } from '../result/label.js';
import type { Match, Point, Reading, Result, Series, SeriesDescription } from '../result/result.js';
import { firstDay } from '../series/calendar.js';
import { parseUnit } from '../series/parse-unit.js';

/** Any tool's result: `find_series` describes series without their values. */
export type AnyResult = Result<SeriesDescription>;

export const hasValues = (series: SeriesDescription): series is Series => 'values' in series;

export const isProjected = ({ forecast_from }: Series, date: string): boolean =>
  forecast_from !== undefined && firstDay(date) >= firstDay(forecast_from);

const listed = (parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(', ');

/** `CPILFESL: Core CPI (percent, monthly, seasonally adjusted)`. */
export function describeSeries({
  id,
  title,
  units,
  frequency,
  currency,
  seasonally_adjusted,
}: SeriesDescription): string {
  const adjustment = seasonally_adjusted !== undefined && `${seasonally_adjusted ? '' : 'not '}seasonally adjusted`;
  return `${id}: ${title} (${listed([units, currency && currency !== parseUnit(units).currency && currency, frequency, adjustment])})`;
}

/** A line for each series that browsing found. */
export const describeMatches = (matches: Match[] = []): string[] =>
  matches.map((match) => `${describeSeries(match)}, from ${creditOf(match)}`);

/** What it takes to cite the series. */
export function describeSource(series: SeriesDescription & Partial<Series>): string {
  const { edition, vintage, url, retrieved_at } = series;
  const origin = listed([
    creditOf(series),
    edition,
    vintage && `as published on ${vintage}`,
    retrieved_at && `retrieved ${retrieved_at}`,
  ]);
  return `Source: ${origin}${url ? ` ${url}` : ''}`;
}

export function describeReading(reading: Reading[] = []): string | undefined {
  const parts = reading.filter(({ role }) => role !== 'filler').map(({ words, role }) => `${role} "${words}"`);
  return parts.length > 0 ? `Read as: ${parts.join(', ')}` : undefined;
}

const at = ({ date, value }: Point): string => `${value} (${date})`;

/** What the rows do not show: the whole window's extremes, dividends and splits. */
export function describeExtras({ stats, dates, dividends = [], splits = [] }: Series): string[] {
  const lines: string[] = [];
  if (stats && (dates.length > 2 || stats.first.date !== dates[0])) {
    lines.push(`Whole window: first ${at(stats.first)}, min ${at(stats.min)}, max ${at(stats.max)}`);
  }
  if (dividends.length > 0) lines.push(`Dividends: ${dividends.map(at).join(', ')}`);
  if (splits.length > 0) lines.push(`Splits, new shares per old: ${splits.map(at).join(', ')}`);
  return lines;
}

/** A series' columns of numbers by name: `value` alone, or a price's bars. */
export function columnsOf({ open, high, low, values, volume }: Series): [string, number[]][] {
  const columns = Object.entries(open ? { open, high, low, close: values, volume } : { value: values });
  return columns.filter((column): column is [string, number[]] => column[1] !== undefined);
}
