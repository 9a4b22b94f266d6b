import { isWithinUS } from '../request/places/area.js';
import { hasTag } from '../request/tags.js';
import type { DataCall } from '../result/calls.js';
import type { Note } from '../result/result.js';
import { areasOf } from './areas.js';
import { declined } from './no-match.js';
import { type Parse, termsOf } from './parse.js';
import { isRefusal, type Refusal } from './refusal.js';
import type { Resolution } from './resolution.js';

/** With a ranking, no `areas` means every country. */
export interface Placed extends Pick<Resolution, 'ranking'> {
  areas: string[];
  notes: Note[];
}

/** The areas to load for a request that may rank or list countries. A region is then its members. */
export function placesOf(call: DataCall, parse: Parse): Placed | Refusal {
  const { facts, request, hints, tags } = parse;
  const members = areasOf(call, parse, true);
  if (isRefusal(members)) return members;
  if (members.areas.some(isWithinUS) && hints.ranking === 'asked')
    return declined({ parse }, 'States are ranked only by a measure that each of them has, and never among countries.');
  const pool = members.areas.filter((code) => code !== 'WLD');
  const isOfOne = pool.length === 1 && !hasTag(tags, 'rank', 'places') && !termsOf(parse).includes('economy');
  const ranks = hints.ranking !== undefined && !isOfOne;
  const comparesMembers =
    facts.places.length === 1 && pool.length > 1 && request.words.some(({ word }) => /^compar(?:e|ison)$/.test(word));
  if (!ranks && !comparesMembers) return areasOf(call, parse);
  const { notes } = members;
  if (pool.length === 1) return { areas: [], notes, ranking: { of: pool } };
  if (pool.length > 1 && !hasTag(tags, 'extreme', 'rank')) return { areas: pool, notes };
  // A country named beside a region is the one whose position is asked for.
  const singled = facts.places.flatMap(({ codes, members }) => (members || codes.join() === 'WLD' ? [] : codes));
  const asksPosition = singled.length > 0 && singled.length < pool.length && hasTag(tags, 'rank');
  return { areas: pool, notes, ranking: { of: asksPosition ? singled : undefined } };
}
