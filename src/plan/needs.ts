import type { Concept } from '../catalog/entry.js';
import { areaServing, type Offering } from '../catalog/offering.js';
import type { Criteria, Target } from '../match/resolution.js';
import { areaOf } from '../request/places/areas.js';
import { addMonths } from '../series/calendar.js';
import { FREQUENCIES } from '../series/types.js';

/** One series to be had, and the offerings to try for it, in order. There is at least one. */
export interface Need {
  concept: Concept;
  place: string;
  offerings: [Offering, ...Offering[]];
}

/** The preferred source serves a ranking unless it lacks over a fifth of the places that another has. */
const ENOUGH = 0.8;

/** Next year's first edition is out in December. */
function fallsShort({ yearsAhead }: Offering, { window, today }: Criteria): boolean {
  const lastYear = Number((window.end ?? window.start ?? today).slice(0, 4));
  return yearsAhead !== undefined && lastYear > Number(addMonths(today, 1).slice(0, 4)) + yearsAhead;
}

/** If none passes, all stay: the first source then says what it lacks. */
function preferring(offerings: Offering[], passes: (offering: Offering) => unknown): Offering[] {
  const passed = offerings.filter(passes);
  return passed.length > 0 ? passed : offerings;
}

/** The catalog's order holds among the offerings that have what is wanted, are fine enough and reach far enough. */
function inOrder(offerings: Offering[], criteria: Criteria): Offering[] {
  const able = preferring(
    offerings,
    ({ vintages, bars }) => (vintages || !criteria.vintage) && (bars || !criteria.ohlc),
  );
  const finest = FREQUENCIES.indexOf(criteria.frequency ?? 'annual');
  const lack = (offering: Offering): number =>
    Math.max(0, FREQUENCIES.indexOf(offering.frequency) - finest) + Number(fallsShort(offering, criteria));
  const ordered = preferring(able, ({ source }) => source === criteria.source).toSorted((a, b) => lack(a) - lack(b));
  // A day's fixing and a market's close differ, so no price is ever given for another source's.
  return ordered[0]?.traded ? ordered.slice(0, 1) : ordered;
}

const needOf = (concept: Concept, place: string, [first, ...others]: Offering[]): Need[] =>
  first ? [{ concept, place, offerings: [first, ...others] }] : [];

function eachItsOwn(concept: Concept, place: string, { areas, criteria }: Target): Need[] {
  const able = concept.offerings.filter((offering) => areaServing(offering, place, criteria.window));
  const offerings = inOrder(able, criteria);
  // One country's months would not line up with the others' years.
  const keepsYears = areas.length > 1 && offerings[0]?.frequency === 'annual';
  return needOf(concept, place, keepsYears ? offerings.filter(({ frequency }) => frequency === 'annual') : offerings);
}

/** Places that are ranked or added up come from one offering. With none named, they are all its countries. */
function allAlike(concept: Concept, { areas, criteria }: Target): Need[] {
  const placesOf = (offering: Offering): string[] =>
    areas.length > 0
      ? areas.filter((place) => areaServing(offering, place, criteria.window))
      : [...offering.areas].filter((area) => !areaOf(area)?.aggregate || area === offering.shared?.area);
  const breadths = new Map(
    concept.offerings.map((offering) => [
      offering,
      new Set(placesOf(offering).map((place) => areaServing(offering, place, criteria.window))).size,
    ]),
  );
  const breadth = (offering: Offering): number => breadths.get(offering) ?? 0;
  const able = inOrder(concept.offerings.filter(breadth), criteria);
  const peers = able.filter(({ frequency }) => (frequency === 'annual') === (able[0]?.frequency === 'annual'));
  const widest = Math.max(...peers.map(breadth));
  const chosen = peers.find((offering) => breadth(offering) >= widest * ENOUGH);
  return chosen ? placesOf(chosen).flatMap((place) => needOf(concept, place, [chosen])) : [];
}

/** What to load for a target, place by place. */
export function needsOf(target: Target): Need[] {
  const { concepts } = target;
  if (target.criteria.alike) return concepts.flatMap((concept) => allAlike(concept, target));
  return target.areas.flatMap((place) => concepts.flatMap((concept) => eachItsOwn(concept, place, target)));
}

/** The sample is the only offering of every series, so that nothing stands in for one that it lacks. */
export const fromSample = ({ offerings: [first], ...need }: Need): Need => ({
  ...need,
  offerings: [{ ...first, source: 'sample' }],
});
