import type { CalendarKeeper } from '../source.js';

export const BEA: CalendarKeeper = {
  calendar: {
    url: 'https://www.bea.gov/news/schedule',
    download: async () => (await import('./calendar.js')).events,
    probe: { label: 'BEA calendar', event: 'GDP release' },
  },
};
