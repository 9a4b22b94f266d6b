// "Which is larger, and by how much" leads with the one figure less the other.

import { operate } from '../formula/tree.js';
import type { Request } from '../request/request.js';
import type { Composition } from './compose.js';
import { cuesWith, isTagged, says, spansWith } from './tagged.js';

/** In "did gold and silver go up, and by how much", each has a size of its own. */
export function asksMargin(request: Request): boolean {
  if (!says(request, 'byHowMuch')) return false;
  const compares = spansWith(request, 'comparative').some((span) => !isTagged(span, 'comparative:moves'));
  const isChoice = says(request, 'or', 'which') && cuesWith(request, 'than', 'side').length === 0;
  return cuesWith(request, 'versus:judges').length > 0 || (compares && isChoice && !spansWith(request, 'ago')[0]);
}

/** Only two figures have one margin. With `isReversed`, it is the second less the first. */
export function withMargin(all: Composition[], isReversed = false): Composition[] {
  const [a, b, third] = (isReversed ? all.toReversed() : all).flatMap(({ results }) => results);
  return a && b && !third ? [{ ...(all[0] as Composition), results: [operate('-', a, b)], named: true }, ...all] : all;
}
