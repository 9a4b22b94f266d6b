// First releases without a key. ALFRED gives twelve vintages a request, and the day of a release is searched for.
import type { Download } from '../../net/types.js';
import { InvalidRequest, NoData } from '../../result/errors.js';
import { dayName, periodNumber, spanOfDate } from '../../series/days.js';
import type { Archive, Frequency, Observations } from '../../series/types.js';
import { check, dayOf, HOUR, numberOf } from '../reading.js';
import type { Access } from '../source.js';
import { FRED_SITE } from './policy.js';
import { noVintage, rowsOf } from './shapes.js';
import { cellsOf } from './table.js';

const PER_REQUEST = 12;
/** Each costs about half a request, and requests are paced. */
const MOST_PERIODS = 60;
/** Twelve such steps pass most releases, and one more request then finds the day. */
const FIRST_STEP_DAYS = 10;
const FIRST_STEP_DAYS_OF_YEARS = 60;
/** Past a vintage's own day, so that projections show as what they are. */
const DAYS_AHEAD = 400;

interface Wanted {
  id: string;
  frequency: Frequency;
  from?: string;
}

function vintages({ id, frequency, from }: Wanted, days: number[]): Download<Observations[]> {
  const each = (write: (day: number) => string): string => days.map(write).join(',');
  const bounds = from ? `&cosd=${each(() => from)}&coed=${each((day) => dayName(day + DAYS_AHEAD))}` : '';
  return {
    source: FRED_SITE,
    url: `https://alfred.stlouisfed.org/graph/alfredgraph.csv?id=${each(() => encodeURIComponent(id))}&vintage_date=${each(dayName)}${bounds}`,
    read(reply) {
      if (reply.status === 404) throw noVintage(id, dayName(days[0] as number));
      const [header = [], ...rows] = cellsOf(reply);
      const dates = rows.map(([date]) => dayOf(date));
      return days.map((day) => {
        const column = header.indexOf(`${id}_${dayName(day).replaceAll('-', '')}`);
        check(column > 0, 'another series or vintage than the one asked for');
        const cells = rows.map((row) => numberOf(row[column]));
        return rowsOf(dates, cells).at(frequency);
      });
    },
    lifetimeMs: () => 24 * HOUR,
  };
}

/** Up to `count` days that part the stretch between two days evenly. */
const between = (low: number, high: number, count: number): number[] =>
  Array.from({ length: count }, (_, at) => low + Math.ceil(((at + 1) * (high - low)) / (count + 1))).filter(
    (day) => day < high,
  );

export function keylessArchive(wanted: Wanted, { downloader, today }: Access): Archive {
  const known = new Map<number, Observations>();
  // ALFRED answers a day that has not begun in St. Louis under another date, which would fail the whole request.
  const present = Math.min(periodNumber(today), Math.floor((Date.now() - 6 * HOUR) / (24 * HOUR)));

  async function fetch(all: number[]): Promise<void> {
    const days = [...new Set(all)].filter((day) => !known.has(day)).sort((a, b) => a - b);
    for (let at = 0; at < days.length; at += PER_REQUEST) {
      const some = days.slice(at, at + PER_REQUEST);
      const { value } = await downloader.get(vintages(wanted, some));
      for (const [column, day] of some.entries()) known.set(day, value[column] as Observations);
    }
  }

  /** The last day known to be before a period's release, and the first known not to be. */
  function bracketOf(date: string): [before: number, after: number] {
    const isOut = (day: number): boolean => (known.get(day)?.dates.at(-1) ?? '') >= date;
    const after = Math.min(...[...known.keys()].filter(isOut));
    return [Math.max(...[...known.keys()].filter((day) => day < after)), after];
  }

  /** The days to look at next for a period. None, once its day is known or cannot be. */
  function probesFor(date: string, count: number): number[] {
    const [[before, after], { start, end }] = [bracketOf(date), spanOfDate(date)];
    if (Number.isFinite(after)) {
      // A survey may be out before its month is over. What is out before its period begins is a projection.
      if (before < start - 1) return after < start ? [] : [start - 1, ...between(start - 1, after, count - 1)];
      return between(before, after, count);
    }
    const least = wanted.frequency === 'annual' ? FIRST_STEP_DAYS_OF_YEARS : FIRST_STEP_DAYS;
    const step = Math.max(least, Math.ceil((before - end) / count));
    const first = before < end ? end : before + step;
    return before < present ? Array.from({ length: count }, (_, at) => Math.min(present, first + at * step)) : [];
  }

  async function search(dates: string[]): Promise<void> {
    const open = dates.filter((date) => probesFor(date, 1).length > 0);
    if (open.length === 0) return;
    await fetch(open.flatMap((date) => probesFor(date, Math.max(1, Math.floor(PER_REQUEST / open.length)))));
    await search(open);
  }

  const isOnRecord = (date: string): Promise<boolean> =>
    fetch([Math.min(present, spanOfDate(date).end)]).then(
      () => true,
      (error: unknown) => (error instanceof NoData ? false : Promise.reject(error)),
    );

  /** One day before the first vintage fails a whole request, so the periods that end before it are halved away. */
  async function onRecord(dates: string[]): Promise<string[]> {
    let [low, high] = [1, dates.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (await isOnRecord(dates[middle] as string)) high = middle;
      else low = middle + 1;
    }
    return dates.slice(low);
  }

  async function searchOnRecord(dates: string[]): Promise<void> {
    try {
      await search(dates);
    } catch (error) {
      if (!(error instanceof NoData)) throw error;
      await searchOnRecord(await onRecord(dates));
    }
  }

  return {
    async firstDays(dates) {
      const distinct = [...new Set(dates)].sort();
      if (distinct.length > MOST_PERIODS)
        throw new InvalidRequest(
          `Without FRED_API_KEY, first releases are found for ${MOST_PERIODS} periods at most, and this needs ` +
            `${distinct.length}. Shorten the period, or set a key.`,
        );
      await searchOnRecord(distinct);
      return dates.map((date) => {
        const [before, after] = bracketOf(date);
        return after - before === 1 && after >= spanOfDate(date).start ? dayName(after) : undefined;
      });
    },
    async asOn(days) {
      await fetch(days.map(periodNumber));
      return days.map((day) => known.get(periodNumber(day)) as Observations);
    },
  };
}
