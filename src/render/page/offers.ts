import { nameOfArea } from '../../request/places/areas.js';
import type { Call } from '../../result/calls.js';

/** Something to put in the box, and what it is. */
export interface Suggestion {
  words: string;
  detail: string;
}

/** What an argument adds to a call's words. Any other is given by its name. */
const PHRASES: Record<string, (value: string) => string> = {
  countries: (value) => `in ${value}`,
  start: (value) => `from ${value}`,
  end: (value) => `to ${value}`,
  as_of: (value) => `as of ${value}`,
  currency: (value) => `in ${value}`,
  last: (value) => `last ${value} values`,
  ...Object.fromEntries(
    'question formula query series indicator measures symbol figure frequency transform operation'
      .split(' ')
      .map((name) => [name, String]),
  ),
};

function wordsOf(name: string, value: unknown): string {
  if (Array.isArray(value)) return value.map((item) => wordsOf(name, item)).join(name === 'series' ? ' and ' : ', ');
  if (typeof value === 'object' && value !== null) return labelOfCall(value as Call);
  return name === 'countries' ? nameOfArea(String(value)) : String(value);
}

/** A call of `next` as a person would say it. */
export const labelOfCall = ({ arguments: args = {} }: Partial<Call>): string =>
  Object.entries(args)
    .map(([name, value]) => {
      const words = wordsOf(name, value);
      return Object.hasOwn(PHRASES, name) ? PHRASES[name]?.(words) : value === true ? name : `${name} ${words}`;
    })
    .join(' ');
