import type { Figure, Series } from '../../result/result.js';
import { skipsBetween } from '../../series/gaps.js';
import { isProjected } from '../describe.js';

/** A series that may have lost values, and so cannot show its gaps by its dates. */
export interface Thinned extends Series {
  thinned?: {
    /** How many values it had. */
    count: number;
    /** The dates that follow a gap. */
    resumes: string[];
  };
}

/** Whether a gap comes before each value. */
export function gapsBefore({ dates, frequency = 'daily', thinned }: Thinned): boolean[] {
  const resumes = new Set(thinned?.resumes);
  return dates.map((date, row) =>
    thinned ? resumes.has(date) : row > 0 && skipsBetween(dates[row - 1] as string, date, frequency),
  );
}

/** The lowest and highest of each run of rows, so that no spike is lost. */
function extremeRows(values: number[], most: number): number[] {
  const size = Math.ceil(values.length / Math.max(1, Math.floor(most / 2)));
  const rows: number[] = [];
  for (let from = 0; from < values.length; from += size) {
    const run = values.slice(from, from + size);
    rows.push(from + run.indexOf(Math.min(...run)), from + run.indexOf(Math.max(...run)));
  }
  return rows;
}

/** The series on these rows alone, which are in order. Prices keep only their closes. */
export function onRows(series: Thinned, rows: number[]): Thinned {
  const { dates, values } = series;
  const described = Object.entries(series).filter(([, value]) => !Array.isArray(value));
  const gaps = gapsBefore(series);
  const resumed = rows.filter((row, at) => at > 0 && gaps.slice((rows[at - 1] as number) + 1, row + 1).includes(true));
  const datesOf = (some: number[]): string[] => some.map((row) => dates[row] as string);
  return {
    ...(Object.fromEntries(described) as Thinned),
    dates: datesOf(rows),
    values: rows.map((row) => values[row] as number),
    thinned: { count: series.thinned?.count ?? dates.length, resumes: datesOf(resumed) },
  };
}

/** About `most` values with the same outline. The ends, the last actual value and the figures' dates stay. */
export function thin(series: Thinned, most: number, figures: Partial<Figure>[] = []): Thinned {
  const { dates, values } = series;
  if (dates.length <= most) return series;
  const lastActual = dates.findLastIndex((date) => !isProjected(series, date));
  const named = figures
    .filter(({ id, area }) => id === series.id && area === (series.area ?? area))
    .flatMap(({ date, start, end }) => [date, start, end].map((one) => dates.indexOf(one ?? '')));
  const rows = new Set([0, dates.length - 1, lastActual, ...named, ...extremeRows(values, most)]);
  return onRows(
    series,
    [...rows].filter((row) => row >= 0).sort((a, b) => a - b),
  );
}
