import { MONTH_NAMES, SHORT_MONTH_NAMES, WEEKDAY_NAMES } from '../../../series/calendar-names.js';

/** Short forms that `Intl` does not give. */
const CLIPPED_MONTHS: Record<string, string> = { September: 'Sept' };

/** Each month's spellings, the longest first. */
export const MONTHS = MONTH_NAMES.map((name, at) =>
  [...new Set([name, CLIPPED_MONTHS[name], SHORT_MONTH_NAMES[at]])].flatMap((one) => one?.toLowerCase() ?? []),
);

export const WEEKDAYS = WEEKDAY_NAMES.map((name) => name.toLowerCase());

export const ORDINALS = ['first', 'second', 'third', 'fourth'];

/** From the 1920s on. */
export const DECADES = ['twenties', 'thirties', 'forties', 'fifties', 'sixties', 'seventies', 'eighties', 'nineties'];

/** Each season's first month, north of the equator. A year's winter begins in the December before. */
export const SEASONS: Record<string, number> = { winter: 0, spring: 3, summer: 6, autumn: 9, fall: 9 };

/** As kept in the US. With a `weekday` (0 is Sunday), the first such day on or after `day`. */
export const HOLIDAYS: { names: string; month: number; day: number; weekday?: number }[] = [
  { names: 'new years? eve', month: 12, day: 31 },
  { names: 'new years? day', month: 1, day: 1 },
  { names: 'valentines? day', month: 2, day: 14 },
  { names: 'memorial day', month: 5, day: 25, weekday: 1 },
  { names: 'independence day|fourth of july', month: 7, day: 4 },
  { names: 'labor day', month: 9, day: 1, weekday: 1 },
  { names: 'halloween', month: 10, day: 31 },
  { names: 'election day', month: 11, day: 2, weekday: 2 },
  { names: 'thanksgiving(?: day)?', month: 11, day: 22, weekday: 4 },
  { names: 'black friday', month: 11, day: 23, weekday: 5 },
  { names: '(?:christmas|xmas) eve', month: 12, day: 24 },
  { names: '(?:christmas|xmas)(?! island)(?: day)?', month: 12, day: 25 },
  { names: 'boxing day', month: 12, day: 26 },
];
