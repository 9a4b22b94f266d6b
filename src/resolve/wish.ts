import { areaServing, type Offering, type SourceId } from '../catalog/offering.js';
import { SOURCE_NAMES } from '../request/recognisers/sources.js';
import { alsoRecognising, type Request } from '../request/request.js';
import type { Window } from '../series/types.js';
import type { Merged } from './merge.js';
import type { Parse } from './parse.js';
import type { Wish } from './resolution.js';

/** The request with any source's name recognised. */
export const withSources = (request: Request): Request => alsoRecognising(request, SOURCE_NAMES);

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
