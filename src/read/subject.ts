import type { Resolver } from '../match/matcher.js';
import type { Resolution } from '../match/resolution.js';
import { putTo, resolutionIn } from '../match/settle.js';
import { excerpt, joined } from '../request/excerpt.js';
import type { Span } from '../request/facts.js';
import { isState } from '../request/places/area.js';
import { STATES } from '../request/places/states.js';
import { holds } from '../request/range.js';
import { type Request, readRequest, typedText } from '../request/request.js';
import { hasTag, tagOf } from '../request/tags.js';
import { derivedSubject } from './derived.js';
import { isJoin } from './pieces.js';
import type { Subject } from './question.js';

export const MOST_SUBJECTS = 12;

/** One subject, split by place where no one call takes all its places: "Texas and Ohio unemployment". */
export function subjectOf(request: Request, resolve: Resolver): Subject | undefined {
  const whole = resolve(request);
  if (whole) return [whole];
  const places = request.spans.filter(({ facts }) => facts.places);
  const derived = derivedSubject(request, resolve);
  if (derived || places.length < 2 || places.length > MOST_SUBJECTS) return derived;
  const among = { from: (places[0] as Span).from, to: (places.at(-1) as Span).to };
  const each: Resolution[] = [];
  for (const place of places) {
    const isOthers = (at: number): boolean =>
      !holds(place, at) && (places.some((other) => holds(other, at)) || (holds(among, at) && isJoin(request, at)));
    const one = resolve(excerpt(request, (at) => !isOthers(at)));
    if (!one) return undefined;
    each.push(one);
  }
  return each as Subject;
}

/** All the US states, for a ranking of them or one state's position in it. Each has a series of its own. */
export function everyState(request: Request): Subject | undefined {
  const tags = request.spans.flatMap((span) => span.tags ?? []);
  const codes = request.spans.flatMap(({ facts }) => facts.places ?? []).map((place) => place.codes);
  const named = codes.flatMap((meant) => meant.filter(isState));
  const isAsked =
    named.length === 0 ? tagOf(tags, 'places')?.sort === 'states' : hasTag(tags, 'rank') && named.length === 1;
  if (!isAsked || codes.some((meant) => !meant.includes('USA') && !meant.some(isState))) return undefined;
  const taken = request.spans.filter((span) => span.facts.places || hasTag(span.tags ?? [], 'places', 'rank'));
  const measure = excerpt(
    request,
    (at) => !taken.some((span) => holds(span, at)) && request.words[at]?.word !== 'state',
  );
  const each: Resolution[] = [];
  for (const { name } of STATES) {
    const one = resolutionIn(
      putTo('economic_series', joined(measure, readRequest(`in the state of ${name}`, request.today))),
    );
    if (!one) return undefined;
    each.push({
      ...one,
      notes: each.length === 0 ? one.notes : [],
      reading: [],
      ...(each.length === 0 && { reading: one.reading }),
    });
  }
  const [first, ...others] = each as Subject;
  const parse = { ...first.parse, tags: [...first.parse.tags, ...taken.flatMap((span) => span.tags ?? [])] };
  const reading = [
    ...first.reading.filter(({ role }) => role !== 'place'),
    ...taken.map((span) => ({ words: typedText(request, span), role: span.role })),
  ];
  return [{ ...first, parse, reading, ranking: { of: named.length > 0 ? named : undefined } }, ...others];
}
