import type { CalendarKeeper } from '../source.js';
import { CALENDAR_PAGE } from './page.js';

export const FEDERAL_RESERVE: CalendarKeeper = {
  calendar: {
    url: CALENDAR_PAGE,
    download: async () => (await import('./calendar.js')).events,
    probe: { label: 'FOMC calendar', event: 'FOMC meeting' },
  },
};
