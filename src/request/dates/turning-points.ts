// A change that starts at a period's high or low: "since the October 2022 low".
import { addMonths } from '../../series/calendar.js';
import type { Facts } from '../facts.js';
import type { Mention } from './mention.js';
import { carried, type Phrase } from './ranges.js';
import { type Scan, take } from './scan.js';

const FROM = '(?:from|below|off|since|above|under|vs)(?: its| the| their)?';
const POINT = '(?:all time |record )?(peak|high|top|low|trough|bottom)s?(?! (?:to|and|of) )';
const RECENT_YEARS = 5;

export const fromTurningPoint = (point = '', start?: string, until?: string): Partial<Facts> => ({
  moves: true,
  fromExtreme: { sign: /low|trough|bottom/.test(point) ? -1 : 1, until },
  window: { start },
});

export function turningPointAt(scan: Scan, at: number, mentions: (Mention | undefined)[]): Phrase | undefined {
  const lead = take(scan, at, FROM);
  const mention = lead && mentions[lead.to];
  const point = mention && take(scan, mention.to, POINT);
  if (!point) return undefined;
  const { period } = mention;
  return {
    to: point.to,
    facts: { ...carried(period), ...fromTurningPoint(point.groups[0], period.start, period.end) },
  };
}

/** The same without a date. Another word for the time is refused, as it would be read as the series' own extreme. */
export function undatedTurningPoint(word: string, point: string, today: string): Partial<Facts> {
  if (!/^(?:recent|latest|last|cycle)$/.test(word))
    return { problem: `Say when that ${point} was, such as "since its October 2022 ${point}".` };
  const assumption = `The ${word} ${point} is taken to be that of the last ${RECENT_YEARS} years.`;
  return { ...fromTurningPoint(point, addMonths(today, -12 * RECENT_YEARS)), assumption };
}
