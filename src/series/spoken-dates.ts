import { MONTH_NAMES } from './calendar-names.js';

/** `2024-Q3` as "Q3 2024", and `2024-01/2024-06` as a range. */
export function spokenDate(date: string): string {
  if (date.includes('/')) return date.split('/').map(spokenDate).join(' to ');
  const [year = '', part = '', day] = date.split('-');
  if (!part) return year;
  if (part.startsWith('Q')) return `${part} ${year}`;
  return `${MONTH_NAMES[Number(part) - 1]} ${day ? `${Number(day)}, ` : ''}${year}`;
}

export const during = (date: string): string =>
  `${date.includes('/') ? 'from' : date.length === 10 ? 'on' : 'in'} ${spokenDate(date)}`;

export const between = (start = '', end = ''): string =>
  start === end ? during(start) : `from ${spokenDate(start)} to ${spokenDate(end)}`;
