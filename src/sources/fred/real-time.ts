// First releases with a key. The API gives each value with the days on which it stood.
import type { Download } from '../../net/types.js';
import { NoData } from '../../result/errors.js';
import { addDays, firstDay, lastDay, periodOf } from '../../series/calendar.js';
import type { Archive, Frequency } from '../../series/types.js';
import { check, dayOf, HOUR, numberOf } from '../reading.js';
import type { Access } from '../source.js';
import { bodyOf, request } from './api.js';
import { rowsOf } from './shapes.js';

/** Longer than any release takes. A range may span only 2,000 vintages, so it is not left open. */
const DAYS_AWAITED = 1100;
const OPEN_END = '9999-12-31';

interface Revision {
  day: string;
  value: number | undefined;
  from: string;
  until: string;
}

function revisions(id: string, query: Record<string, string>, key: string): Download<Revision[]> {
  type Row = Record<'date' | 'value' | 'realtime_start' | 'realtime_end', string>;
  return {
    ...request('series/observations', { series_id: id, ...query }, key),
    read(reply) {
      if (reply.status === 400 && /maximum number of vintage/i.test(reply.body))
        throw new NoData(`FRED gives at most 2,000 vintages of ${id} at once. Shorten the period.`);
      const { count, observations } = bodyOf<{ count: number; observations: Row[] }>(reply, id, query.realtime_start);
      if (observations.length < count)
        throw new NoData(`${id} has more revisions than FRED gives at once. Shorten the period.`);
      check(observations.length === count, 'only part of the series');
      return observations.map((row) => ({
        day: dayOf(row.date),
        value: numberOf(row.value),
        from: dayOf(row.realtime_start),
        until: row.realtime_end,
      }));
    },
    lifetimeMs: () => HOUR,
  };
}

export function keyedArchive(
  { id, frequency, from }: { id: string; frequency: Frequency; from?: string },
  { downloader, today }: Access,
  key: string,
): Archive {
  async function standingOn(days: string[], awaited: number): Promise<Revision[]> {
    const sorted = days.toSorted();
    const end = addDays(sorted.at(-1) as string, awaited);
    const range = {
      realtime_start: addDays(sorted[0] as string, -1),
      realtime_end: end < addDays(today, -1) ? end : OPEN_END,
    };
    const { value } = await downloader.get(revisions(id, { ...range, ...(from && { observation_start: from }) }, key));
    return value.filter((row) => row.value !== undefined);
  }
  let held: { rows: Revision[]; days: Set<string | undefined> } | undefined;
  return {
    async firstDays(dates) {
      const rows = await standingOn([...dates.map(firstDay), ...dates.map(lastDay)], DAYS_AWAITED);
      const firsts = new Map<string, string>();
      for (const row of rows.toSorted((a, b) => (a.from < b.from ? 1 : -1)))
        firsts.set(periodOf(row.day, frequency), row.from);
      // What stood when the range or the record began was out before that.
      const [earliest] = [...firsts.values()].sort();
      const days = dates.map((date) => (firsts.get(date) === earliest ? undefined : firsts.get(date)));
      held = { rows, days: new Set(days) };
      return days;
    },
    async asOn(days) {
      const rows = days.every((day) => held?.days.has(day)) ? (held?.rows ?? []) : await standingOn(days, 0);
      return days.map((day) => {
        const stood = rows.filter((row) => row.from <= day && day <= row.until);
        return rowsOf(
          stood.map((row) => row.day),
          stood.map((row) => row.value),
        ).at(frequency);
      });
    },
  };
}
