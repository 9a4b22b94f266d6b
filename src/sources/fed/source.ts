import type { CalendarKeeper } from '../source.js';

export const FEDERAL_RESERVE: CalendarKeeper = {
  calendar: {
    url: 'https://www.federalreserve.gov/monetarypolicy/fomccalendars.htm',
    download: async () => (await import('./calendar.js')).events,
    probe: { label: 'FOMC calendar', event: 'FOMC meeting' },
  },
};
