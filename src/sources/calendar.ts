import { check, HOUR } from './reading.js';
import type { CalendarEvent } from './source.js';

/** Dates move rarely, but in a shutdown at a day's notice. */
export const calendarLifetime = (): number => 12 * HOUR;

/** Oldest first, each once. */
export function eventsOf(events: CalendarEvent[]): CalendarEvent[] {
  check(events.length > 0, 'a calendar with no dates in it');
  const byKey = new Map(events.map((event) => [`${event.date} ${event.time} ${event.title}`, event]));
  return [...byKey.keys()].sort().map((key) => byKey.get(key) as CalendarEvent);
}

// Swedish writes a date and a time as ISO does.
const NEW_YORK = new Intl.DateTimeFormat('sv-SE', {
  timeZone: 'America/New_York',
  dateStyle: 'short',
  timeStyle: 'short',
});

export function inNewYork(instant: Date): { date: string; time: string } {
  const [date = '', time = ''] = NEW_YORK.format(instant).split(' ');
  return { date, time };
}
