import { areaServing, type Offering, type SourceId } from '../catalog/offering.js';
import { lineOf } from '../request/recognisers/rule.js';
import { SOURCE_NAMES } from '../request/recognisers/sources.js';
import { type Request, recognised } from '../request/request.js';
import type { Window } from '../series/types.js';
import type { Merged } from './merge.js';
import type { Parse } from './parse.js';
import type { Wish } from './resolution.js';

/** The request with any source's name recognised. */
export function withSources(request: Request): Request {
  const line = lineOf(request.words, request.today);
  const namesOne = SOURCE_NAMES.some((recognise) => recognise(line).length > 0);
  return namesOne ? recognised({ ...request, extra: [...request.extra, ...SOURCE_NAMES] }) : request;
}

/** "Now" asks for the finest values there are, but a ranking needs a period that most countries have. */
export function wishOf(
  { facts, request }: Parse,
  { window, frequency, grain, wanted }: Merged,
  areas: string[],
  places: string[],
): Wish {
  const alike = Boolean(wanted.ranking || (areas.length > 1 && (wanted.overPlaces || wanted.total)));
  return {
    window,
    frequency: frequency ?? (facts.latest && !alike ? 'daily' : grain),
    source: facts.source as SourceId | undefined,
    alike,
    places,
    today: request.today,
  };
}

export const isOffered = (offerings: Offering[], place: string, window: Window): boolean =>
  offerings.some((offering) => areaServing(offering, place, window));
