import { isTranslated } from '../request/translate.js';
import { wordsOfCall } from '../resolve/calls.js';
import type { Resolution } from '../resolve/resolution.js';
import { isDomestic } from '../resolve/scopes.js';
import type { Note } from '../result/result.js';
import type { Window } from '../series/types.js';
import { ALL_HISTORY } from './figures/all-history.js';
import { compact } from './trim.js';

/** The period as asked, over all of a question's subjects. */
export function windowOf(resolutions: Resolution[]): Window | undefined {
  const bound = (side: keyof Window): string[] =>
    resolutions
      .flatMap(({ window }) => window[side] ?? [])
      .filter((day) => day !== ALL_HISTORY)
      .sort();
  const window = compact({ start: bound('start')[0], end: bound('end').at(-1) });
  return window.start || window.end ? window : undefined;
}

/** A request in another language may have meant another country. */
export const languageNotes = (resolutions: Resolution[]): Note[] =>
  resolutions.some(
    ({ call, reading }) =>
      isDomestic(call) &&
      isTranslated(wordsOfCall(call)) &&
      !reading.some(({ role }) => role === 'place') &&
      !/美/.test(wordsOfCall(call)),
  )
    ? [{ code: 'assumed', text: 'No place was named, so this is the United States.' }]
    : [];
