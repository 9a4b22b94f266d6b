import ICAL from 'ical.js';
import type { Download } from '../../net/types.js';
import { calendarLifetime, eventsOf } from '../calendar.js';
import { agencyPolicy } from '../policies.js';
import { check, dataOf, dayOf } from '../reading.js';
import type { CalendarEvent } from '../source.js';

/** BLS writes the first, which is no IANA name. */
const NEW_YORK = ['US-Eastern', 'America/New_York'];

function eventOf(event: ICAL.Component): CalendarEvent {
  const start = event.getFirstProperty('dtstart');
  check(NEW_YORK.includes(String(start?.getParameter('tzid'))), 'times in another zone than usual');
  const [date, time] = String(start?.getFirstValue()).split('T');
  return { title: String(event.getFirstPropertyValue('summary')).trim(), date: dayOf(date), time: time?.slice(0, 5) };
}

export const events: Download<CalendarEvent[]> = {
  source: agencyPolicy('bls', "BLS's calendar", {
    wantsContact: true,
    advice: 'It wants a working e-mail address in PLAINSERIES_CONTACT.',
  }),
  url: 'https://www.bls.gov/schedule/news_release/bls.ics',
  read: (reply) => eventsOf(ICAL.Component.fromString(dataOf(reply)).getAllSubcomponents('vevent').map(eventOf)),
  lifetimeMs: calendarLifetime,
};
