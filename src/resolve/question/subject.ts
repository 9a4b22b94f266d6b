import { excerpt } from '../../request/excerpt.js';
import type { Span } from '../../request/facts.js';
import { isJoin } from '../../request/question/pieces.js';
import { holds } from '../../request/range.js';
import type { Request } from '../../request/request.js';
import type { Resolver } from '../enquiry.js';
import type { Resolution } from '../resolution.js';
import type { Subject } from './question.js';

export const MOST_SUBJECTS = 12;

/** One subject, split by place where no one call takes all its places: "Texas and Ohio unemployment". */
export function subjectOf(request: Request, resolve: Resolver): Subject | undefined {
  const whole = resolve(request);
  if (whole) return [whole];
  const places = request.spans.filter(({ facts }) => facts.places);
  if (places.length < 2 || places.length > MOST_SUBJECTS) return undefined;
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
