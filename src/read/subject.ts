// Some words → one subject, in all its places.

import { operate } from '../formula/tree.js';
import type { Resolver } from '../match/matcher.js';
import { entriesOf, type Resolution } from '../match/resolution.js';
import { putTo, resolutionIn } from '../match/settle.js';
import { excerpt, joined } from '../request/excerpt.js';
import type { Span } from '../request/facts.js';
import { isState } from '../request/places/area.js';
import { listOfAreas } from '../request/places/areas.js';
import { STATES } from '../request/places/states.js';
import { anyHolds, holds } from '../request/range.js';
import { type Request, readRequest } from '../request/request.js';
import { derivedSubject, isAmount } from './derived.js';
import { isJoin } from './pieces.js';
import type { Subject } from './question.js';
import { leafFor } from './scope.js';
import { isTagged, placesIn, rangesOf, readAs, spansWith, type TagName, without, wordAt } from './tagged.js';

export const MOST_SUBJECTS = 12;

/** What each item resolves to. Nothing, as soon as one does not. */
export function allOrNone<Item, Found>(
  items: Item[],
  resolve: (item: Item) => Found | undefined,
): [Found, ...Found[]] | undefined {
  const all: Found[] = [];
  for (const item of items) {
    const found = resolve(item);
    if (!found) return undefined;
    all.push(found);
  }
  return all as [Found, ...Found[]];
}

/** One subject, split by place where no one call takes all its places: "Texas and Ohio unemployment". */
export function subjectOf(request: Request, resolve: Resolver): Subject | undefined {
  const whole = resolve(request);
  const subject: Subject | undefined = whole ? [whole] : derivedSubject(request, resolve);
  const places = placesIn(request);
  if (subject || places.length < 2 || places.length > MOST_SUBJECTS) return subject;
  const among = { from: (places[0] as Span).from, to: (places.at(-1) as Span).to };
  const isListing = (at: number): boolean => anyHolds(places, at) || (holds(among, at) && isJoin(request, at));
  return allOrNone(places, (place) => resolve(excerpt(request, (at) => holds(place, at) || !isListing(at))));
}

/** An amount of each state's, over its population. */
function perHeadByState(request: Request): Subject | undefined {
  const taken = rangesOf(request, 'capita');
  const [first, ...others] = (taken.length > 0 && everyState(without(request, taken))) || [];
  const people =
    first && entriesOf(first).every(isAmount) && everyState(readRequest('population by state', request.today));
  if (!people) return undefined;
  const reading = [...readAs(request, 'unit', taken), ...first.reading];
  return [{ ...first, reading, derive: (x, scope) => operate('/', x, leafFor(scope, people)) }, ...others];
}

/** All the US states, for a ranking of them or one state's position in it. Each has a series of its own. */
export function everyState(request: Request): Subject | undefined {
  const codes = placesIn(request).flatMap(({ facts }) => facts.places?.map((place) => place.codes) ?? []);
  const named = codes.flat().filter(isState);
  const has = (name: TagName): boolean => spansWith(request, name).length > 0;
  // "Is Ohio the poorest state" asks for its position.
  const isAsked = named.length === 0 ? has('places:states') : has('rank') || (has('places:states') && has('extreme'));
  const isAbroad = spansWith(request, 'places:countries').some((span) => !isTagged(span, 'extreme'));
  if (!isAsked || named.length > 1 || isAbroad || codes.some((meant) => !meant.includes('USA') && !meant.some(isState)))
    return undefined;
  const taken = request.spans.filter((span) => span.facts.places || isTagged(span, 'places', 'rank'));
  const measure = excerpt(request, (at) => !anyHolds(taken, at) && wordAt(request, at) !== 'state');
  const inState = (name: string): Request => joined(measure, readRequest(`in the state of ${name}`, request.today));
  const seriesOf = (name: string) => resolutionIn(putTo('economic_series', inState(name)));
  // California has every series that any state has.
  const all = seriesOf('California') ? STATES.map(({ name }) => seriesOf(name)) : [];
  const [first, ...others] = all.flatMap((one) => one ?? []);
  if (!first) return perHeadByState(request);
  const lacking = STATES.filter((_, at) => !all[at]).map(({ code }) => code);
  const gap = { code: 'missing_area' as const, text: `There is no such series for ${listOfAreas(lacking)}.` };
  const notes = lacking.length > 0 ? [...first.notes, gap] : first.notes;
  const parse = { ...first.parse, tags: [...first.parse.tags, ...taken.flatMap((span) => span.tags ?? [])] };
  const reading = first.reading.filter(({ role }) => role !== 'place');
  reading.push(...taken.flatMap((span) => readAs(request, span.role, [span])));
  const silent = others.map((one): Resolution => ({ ...one, notes: [], reading: [] }));
  return [{ ...first, parse, reading, notes, ranking: { of: named.length > 0 ? named : undefined } }, ...silent];
}
