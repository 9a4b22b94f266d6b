import type { Download } from '../../net/types.js';
import { isoDay } from '../../series/calendar.js';
import { SHORT_MONTH_NAMES } from '../../series/calendar-names.js';
import { calendarLifetime, eventsOf } from '../calendar.js';
import { agencyPolicy } from '../policies.js';
import { check, dayOf } from '../reading.js';
import type { CalendarEvent } from '../source.js';
import { CALENDAR_PAGE } from './page.js';

const MONTHS = SHORT_MONTH_NAMES.map((name) => name.toLowerCase());
/** The Committee schedules eight a year. Fewer on the page means that it was cut, or that its layout has changed. */
const MEETINGS_A_YEAR = 8;

const cells = (panel: string, name: string): string[] =>
  [...panel.matchAll(new RegExp(`fomc-meeting__${name}[^>]{0,200}>(?:\\s*<strong>)?([^<]*)<`, 'g'))].map(
    ([, text = '']) => text.trim(),
  );

/** `Apr/May` and `30-1*` end on 1 May, with projections. A notation vote or a cancelled meeting is none. */
function meetingsIn(year: string, panel: string): CalendarEvent[] {
  const [months, days] = [cells(panel, 'month'), cells(panel, 'date')];
  check(months.length === days.length && days.length >= MEETINGS_A_YEAR, 'a year without all its meetings');
  return days.flatMap((cell, at): CalendarEvent[] => {
    const [, day, star, remark] = /^(?:\d+\s*-\s*)?(\d+)\s*(\*?)\s*(?:\((.*)\))?$/.exec(cell) ?? [];
    const month = MONTHS.indexOf(months[at]?.split('/').at(-1)?.trim().slice(0, 3).toLowerCase() ?? '') + 1;
    const date = dayOf(isoDay(Number(year), month, Number(day)));
    if (remark) return remark === 'unscheduled' ? [{ title: 'FOMC meeting', date, remark }] : [];
    return [{ title: 'FOMC meeting', date, time: '14:00', remark: star ? 'with projections' : undefined }];
  });
}

export const events: Download<CalendarEvent[]> = {
  source: agencyPolicy('fed', "The Federal Reserve's calendar"),
  url: CALENDAR_PAGE,
  read({ status, body }) {
    check(status === 200 && body.includes('lastUpdate'), 'a page that is not its whole calendar');
    const [, ...panels] = body.split(/(?=\b\d{4} FOMC Meetings)/);
    return eventsOf(panels.flatMap((panel) => meetingsIn(panel.slice(0, 4), panel)));
  },
  lifetimeMs: calendarLifetime,
};
