// A change that starts at a period's high or low: "since the October 2022 low".
import { addMonths } from '../../series/calendar.js';
import type { Facts } from '../facts.js';
import type { Mention } from './mention.js';
import { carried, type Phrase } from './ranges.js';
import { type Scan, take } from './scan.js';

const FROM = '(?:from|below|off|since|above|under|vs)(?: its| the| their)?';
const POINT = '(?:all time |record )?(peak|high|top|low|trough|bottom)s?(?! (?:and|of) )';
const RECENT_YEARS = 5;

const signOf = (point = ''): 1 | -1 => (/low|trough|bottom/.test(point) ? -1 : 1);

export const fromTurningPoint = (point = '', start?: string, until?: string): Partial<Facts> => ({
  turning: { sign: signOf(point), until },
  window: start ? { start } : undefined,
});

function pointAfter(scan: Scan, at: number, lead: string, mentions: (Mention | undefined)[]) {
  const mention = mentions[take(scan, at, lead)?.to ?? -1];
  const point = mention && take(scan, mention.to, POINT);
  return point && { to: point.to, period: mention.period, name: point.groups[0] };
}

export function turningPointAt(scan: Scan, at: number, mentions: (Mention | undefined)[]): Phrase | undefined {
  const first = pointAfter(scan, at, FROM, mentions);
  if (!first) return undefined;
  const { start, end } = first.period;
  const last = pointAfter(scan, first.to, 'to(?: its| the| their)?', mentions);
  if (!last && take(scan, first.to, 'to(?! now| today)')) return undefined;
  if (!last) return { to: first.to, facts: { ...carried(first.period), ...fromTurningPoint(first.name, start, end) } };
  const turning = {
    sign: signOf(first.name),
    until: end,
    to: { sign: signOf(last.name), since: last.period.start },
  };
  const window = { start, end: last.period.end };
  return { to: last.to, facts: { ...carried(first.period, last.period), turning, window } };
}

/** The same without a date. Another word for the time is refused, as it would be read as the series' own extreme. */
export function undatedTurningPoint(word: string, point: string, today: string): Partial<Facts> {
  if (!/^(?:recent|latest|last|cycle)$/.test(word))
    return { problem: `Say when that ${point} was, such as "since its October 2022 ${point}".` };
  const assumption = `The ${word} ${point} is taken to be that of the last ${RECENT_YEARS} years.`;
  return { ...fromTurningPoint(point, addMonths(today, -12 * RECENT_YEARS)), assumption };
}
