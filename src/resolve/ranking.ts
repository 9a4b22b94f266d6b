import { traitsOf } from '../figures/index.js';
import type { Facts } from '../request/facts.js';
import { isWithinUS } from '../request/places/area.js';
import type { DataCall } from '../result/calls.js';
import type { Note } from '../result/result.js';
import { areasOf } from './areas.js';
import { asksRanking, comparesDates, unranked } from './extremes.js';
import type { Parse } from './parse.js';
import { isRefusal, type Refusal } from './refusal.js';
import { declined } from './unsettled.js';
import type { Ranking, Wanted } from './wanted.js';

const LISTED = 10;

/** With a ranking, no `areas` means every country. */
export interface Placed {
  areas: string[];
  notes: Note[];
  wanted: Wanted;
}

/** "Average GDP of the G7 in 2020" is over the places, and "since 2020" over time. */
function overPlaces(wanted: Wanted, { ever }: Facts, count: number): Wanted {
  const [{ single, start, end } = {}] = wanted.periods;
  const isOneDate = single || !(start || end || ever);
  return { ...wanted, overPlaces: count > 1 && isOneDate && traitsOf(wanted.kinds[0]).overPlaces !== undefined };
}

/** The superlative orders the places, so the figure is what is left: a value, a mean or a change. */
export function ranked(wanted: Wanted, facts: Facts, of?: string[]): Wanted {
  const { extremes, everyCountry, everyState, top, nth, moves, periodic, grows } = facts;
  const [{ start, single } = {}] = wanted.periods;
  const isMove = Boolean(moves && !periodic && start && !(single && grows));
  const kinds = wanted.kinds.filter((kind) => !traitsOf(kind).extreme);
  const isWhole = !extremes && (everyCountry || everyState);
  const ranking: Ranking = {
    order: wanted.kinds.includes('min') ? 'lowest' : 'highest',
    from: nth ?? 1,
    count: top ?? (nth ? 1 : isWhole ? Number.POSITIVE_INFINITY : LISTED),
    of,
  };
  return {
    ...wanted,
    kinds: kinds.length > 0 ? kinds : [isMove ? 'move' : 'value'],
    ofLevels: wanted.ofLevels || (isMove && !wanted.ofRate),
    compounds: wanted.compounds || (isMove && !wanted.ofRate),
    relative: wanted.relative || (isMove && !wanted.asAmount && facts.implies !== 'movement'),
    judged: false,
    ranking,
  };
}

/** The areas to load for a request that may rank or list countries, and what is then wanted of them. */
export function placesOf(call: DataCall, parse: Parse, wanted: Wanted): Placed | Refusal {
  const { facts, request } = parse;
  const members = areasOf(call, parse, true);
  if (isRefusal(members)) return members;
  if (members.areas.some(isWithinUS) && asksRanking(facts))
    return declined({ parse }, 'States are ranked only by a measure that each of them has, and never among countries.');
  const pool = members.areas.filter((code) => code !== 'WLD');
  const ranks = asksRanking(facts) || (facts.extremes && !comparesDates(facts, request.today) && pool.length !== 1);
  const comparesMembers =
    facts.places.length === 1 && pool.length > 1 && request.words.some(({ word }) => /^compar(?:e|ison)$/.test(word));
  if (!ranks && !comparesMembers) {
    const named = areasOf(call, parse);
    return isRefusal(named) ? named : { ...named, wanted: overPlaces(wanted, facts, named.areas.length) };
  }
  if (facts.threshold && (facts.everyCountry || pool.length !== 1)) {
    return declined(
      { parse },
      'Countries are not picked by a level. Ask for the highest or the lowest, or for all of them.',
    );
  }
  // "Second highest since 2000" is among dates.
  const isOpen = facts.window?.start && !facts.window.end && !facts.transform && !facts.mean && pool.length === 0;
  if (!facts.everyCountry && (facts.inTime || pool.length === 1 || isOpen) && (facts.nth || facts.top))
    return unranked(call, { parse });
  const { notes } = members;
  const isList = !facts.extremes && !facts.ranked && pool.length > 1;
  if (isList) return { areas: pool, notes, wanted: overPlaces(wanted, facts, pool.length) };
  if (pool.length === 1) return { areas: [], notes, wanted: ranked(wanted, facts, pool) };
  // A country named beside a region is the one whose position is asked for.
  const singled = facts.places.flatMap(({ codes, members }) => (members || codes.join() === 'WLD' ? [] : codes));
  const asksPosition = singled.length > 0 && singled.length < pool.length && facts.ranked;
  return { areas: pool, notes, wanted: ranked(wanted, facts, asksPosition ? singled : undefined) };
}
