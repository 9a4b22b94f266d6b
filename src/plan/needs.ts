import { areaServing, type Offering } from '../catalog/offering.js';
import { areaOf } from '../request/places/areas.js';
import type { PlacedTarget, Subject, Wish } from '../resolve/resolution.js';
import { addMonths } from '../series/calendar.js';
import { FREQUENCIES } from '../series/types.js';

/** One series to be had, and the offerings to try for it, in order. There is at least one. */
export interface Need {
  subject: Subject;
  place: string;
  offerings: [Offering, ...Offering[]];
}

/** The preferred source serves a ranking unless it lacks over a fifth of the places that another has. */
const ENOUGH = 0.8;

/** Next year's first edition is out in December. */
function fallsShort({ yearsAhead }: Offering, { window, today }: Wish): boolean {
  const lastYear = Number((window.end ?? window.start ?? today).slice(0, 4));
  return yearsAhead !== undefined && lastYear > Number(addMonths(today, 1).slice(0, 4)) + yearsAhead;
}

/** The catalog's order holds among the offerings that are fine enough and reach far enough. */
function inOrder(offerings: Offering[], wish: Wish): Offering[] {
  const named = offerings.filter(({ source }) => source === wish.source);
  const finest = FREQUENCIES.indexOf(wish.frequency ?? 'annual');
  const lack = (offering: Offering): number =>
    Math.max(0, FREQUENCIES.indexOf(offering.frequency) - finest) + Number(fallsShort(offering, wish));
  return (named.length > 0 ? named : offerings).toSorted((a, b) => lack(a) - lack(b));
}

const needOf = (subject: Subject, place: string, [first, ...others]: Offering[]): Need[] =>
  first ? [{ subject, place, offerings: [first, ...others] }] : [];

function eachItsOwn(subject: Subject, place: string, { areas, wish }: PlacedTarget): Need[] {
  const able = subject.offerings.filter((offering) => areaServing(offering, place, wish.window));
  const offerings = inOrder(able, wish);
  // One country's months would not line up with the others' years.
  const keepsYears = areas.length > 1 && offerings[0]?.frequency === 'annual';
  return needOf(subject, place, keepsYears ? offerings.filter(({ frequency }) => frequency === 'annual') : offerings);
}

/** Places that are ranked or added up come from one offering. With none named, they are all its countries. */
function allAlike(subject: Subject, { areas, wish }: PlacedTarget): Need[] {
  const placesOf = (offering: Offering): string[] =>
    areas.length > 0
      ? areas.filter((place) => areaServing(offering, place, wish.window))
      : [...offering.areas].filter((area) => !areaOf(area)?.aggregate || area === offering.shared?.area);
  const breadth = (offering: Offering): number =>
    new Set(placesOf(offering).map((place) => areaServing(offering, place, wish.window))).size;
  const able = inOrder(subject.offerings.filter(breadth), wish);
  const peers = able.filter(({ frequency }) => (frequency === 'annual') === (able[0]?.frequency === 'annual'));
  const widest = Math.max(...peers.map(breadth));
  const chosen = peers.find((offering) => breadth(offering) >= widest * ENOUGH);
  return chosen ? placesOf(chosen).flatMap((place) => needOf(subject, place, [chosen])) : [];
}

export const subjectsOf = (target: PlacedTarget): Subject[] =>
  target.provider === 'outlook' ? target.measures : [target];

/** What to load for a target, place by place. */
export function needsOf(target: PlacedTarget): Need[] {
  const subjects = subjectsOf(target);
  if (target.wish.alike) return subjects.flatMap((subject) => allAlike(subject, target));
  return target.areas.flatMap((place) => subjects.flatMap((subject) => eachItsOwn(subject, place, target)));
}
