import type { Note, Series } from '../result/result.js';
import { firstDay } from '../series/calendar.js';

const USUAL_CAP = 500;
const HIGHEST_CAP = 5000;
const COLUMNS = ['dates', 'values', 'open', 'high', 'low', 'volume'] as const;
const EVENTS = ['dividends', 'splits'] as const;

function newestOf(series: Series, count: number): Series {
  if (series.dates.length <= count) return series;
  const start = firstDay(series.dates.at(-count) as string);
  const columns = COLUMNS.map((name) => [name, series[name]?.slice(-count)]);
  const events = EVENTS.map((name) => [name, series[name]?.filter(({ date }) => date >= start)]);
  return { ...series, ...Object.fromEntries([...columns, ...events]) };
}

/** Fields without a value are left out, so that a result equals its own JSON. */
export function compact<Item extends object>(item: Item): Item {
  const kept = {} as Item;
  for (const key in item) if (item[key] !== undefined) kept[key] = item[key];
  return kept;
}

/** Keeps the newest values that `last` asks for and, where replies are capped, that fit. `stats` stays whole. */
export function trimmed(all: Series[], last: number | undefined, capped: boolean): { series: Series[]; notes: Note[] } {
  const wanted = last ?? Number.POSITIVE_INFINITY;
  const lengths = all.map(({ dates }) => Math.min(wanted, dates.length));
  const cap = Math.min(HIGHEST_CAP, Math.max(USUAL_CAP, (last ?? 0) * all.length));
  const fits = !capped || lengths.reduce((sum, length) => sum + length, 0) <= cap;
  const count = fits ? wanted : Math.max(1, Math.floor(cap / all.length));
  const text = `Only the newest ${count} of ${Math.max(...lengths)} values${all.length > 1 ? ' of each series' : ''} are listed; \`stats\` covers them all. For more, lower \`frequency\` or set \`last\` (${HIGHEST_CAP} values a reply at most).`;
  return {
    series: all.map((series) => compact(newestOf(series, count))),
    notes: fits ? [] : [{ code: 'truncated', text }],
  };
}

const BESIDE_A_FIGURE = 24;

/** Beside a figure, only the newest values of each series are listed. */
export function besideFigure(all: Series[]): { series: Series[]; notes: Note[] } {
  const isCut = all.some(({ dates }) => dates.length > BESIDE_A_FIGURE);
  const text = `Only the newest ${BESIDE_A_FIGURE} values are listed; the figures cover the whole period.`;
  return {
    series: all.map((series) => compact(newestOf(series, BESIDE_A_FIGURE))),
    notes: isCut ? [{ code: 'truncated', text }] : [],
  };
}
