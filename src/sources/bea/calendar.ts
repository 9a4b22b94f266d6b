import type { Download } from '../../net/types.js';
import { calendarLifetime, eventsOf, inNewYork } from '../calendar.js';
import { agencyPolicy } from '../policies.js';
import { check, dataOf } from '../reading.js';
import type { CalendarEvent } from '../source.js';

/** `file_last_updated` stands among the releases, and holds a string. */
type Body = Record<string, { release_dates?: string[] } | string>;

export const events: Download<CalendarEvent[]> = {
  source: agencyPolicy('bea', "BEA's calendar"),
  url: 'https://apps.bea.gov/API/signup/release_dates.json',
  read: (reply) =>
    eventsOf(
      Object.entries(JSON.parse(dataOf(reply)) as Body).flatMap(([title, release]) =>
        (typeof release === 'string' ? [] : (release.release_dates ?? [])).map((instant) => {
          check(/(?:Z|[+-]\d\d:\d\d)$/.test(instant), 'a time without its zone');
          return { title: title.trim(), ...inNewYork(new Date(instant)) };
        }),
      ),
    ),
  lifetimeMs: calendarLifetime,
};
