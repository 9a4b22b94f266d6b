import { placeBesideTitle } from '../../request/places/areas.js';
import type { Series } from '../../result/result.js';
import { firstDay } from '../../series/calendar.js';
import { skipsBetween } from '../../series/gaps.js';
import { isProjected } from '../describe.js';

const LONGEST_TITLE = 120;

/** UTC time, value and the period as written. A null value breaks the line. */
export type Dot = [time: number, value: number | null, date: string];

const dotOf = (date: string, value: number | null): Dot => [Date.parse(firstDay(date)), value, date];

function dots({ dates, values, frequency = 'daily' }: Series, from: number, to: number): Dot[] {
  return dates.slice(from, to).flatMap((date, at) => {
    const dot = dotOf(date, values[from + at] as number);
    return at > 0 && skipsBetween(dates[from + at - 1] as string, date, frequency) ? [dotOf(date, null), dot] : [dot];
  });
}

/** The projection starts at the last actual value, so that the two lines join. */
export function linesOf(series: Series): { actual: Dot[]; projected: Dot[] } {
  const count = series.dates.length;
  const actual = series.dates.filter((date) => !isProjected(series, date)).length;
  return {
    actual: dots(series, 0, actual),
    projected: actual < count ? dots(series, Math.max(0, actual - 1), count) : [],
  };
}

const distinct = (texts: (string | undefined)[]): string[] => [...new Set(texts)].filter((text) => text !== undefined);

/** What tells a series from the others. */
export function nameOf(series: Series, all: Series[]): string {
  const differs = (field: 'title' | 'area' | 'vintage'): boolean => all.some((other) => other[field] !== series[field]);
  const vintage = series.vintage ? `as of ${series.vintage}` : 'latest';
  const parts = [
    differs('title') && series.title,
    differs('area') && placeBesideTitle(series),
    differs('vintage') && vintage,
  ];
  return parts.filter(Boolean).join(', ') || series.title;
}

export function titleOf(all: Series[]): string {
  const subjects = all[0]?.source === 'computed' ? all.slice(0, 1) : all;
  const places = distinct(subjects.map(placeBesideTitle));
  const titles = distinct(subjects.map((series) => series.title));
  // The legend has several long titles in full.
  const isLong = titles.length > 1 && titles.join().length > LONGEST_TITLE;
  const title = (isLong ? distinct(subjects.map(({ id }) => id)) : titles).join(' · ');
  return places.length === 1 && subjects.every(placeBesideTitle) ? `${title}, ${places[0]}` : title;
}

export function footerOf(all: Series[]): string {
  const fetched = all.filter(({ source }) => source !== 'computed');
  const sources = distinct(
    fetched.map(({ source, edition, vintage }) =>
      [source, edition, vintage && `as published on ${vintage}`].filter(Boolean).join(', '),
    ),
  );
  const [retrieved] = distinct(fetched.map(({ retrieved_at }) => retrieved_at?.slice(0, 10))).sort();
  const projects = all.some((series) => isProjected(series, series.dates.at(-1) as string));
  return `Source: ${sources.join('; ')}.${retrieved ? ` Retrieved ${retrieved}.` : ''}${projects ? ' Dashed: projected.' : ''}`;
}
