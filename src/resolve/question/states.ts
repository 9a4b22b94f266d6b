import { excerpt, joined } from '../../request/excerpt.js';
import { mergeFacts, type Span } from '../../request/facts.js';
import { isState } from '../../request/places/area.js';
import { STATES } from '../../request/places/states.js';
import { holds } from '../../request/range.js';
import { type Request, readRequest, typedText } from '../../request/request.js';
import { ranked } from '../ranking.js';
import type { Resolution } from '../resolution.js';
import { putTo, resolutionIn } from '../settle.js';
import { extremesOf } from '../wanted.js';
import type { Question, Subject } from './question.js';

const ranks = ({ facts }: Span): boolean =>
  Boolean(facts.everyState || facts.places || facts.extremes || facts.top || facts.ranked);

/** A ranking of the US states, or one state's position in it. Each state is a series of its own. */
export function amongStates(request: Request): Question | undefined {
  const facts = mergeFacts(request.spans.map((span) => span.facts));
  const named = facts.places.flatMap(({ codes }) => codes.filter(isState));
  if (!facts.everyState && !(facts.ranked && named.length === 1)) return undefined;
  if (facts.places.some(({ codes }) => !codes.includes('USA') && !codes.some(isState))) return undefined;
  const taken = request.spans.filter(ranks);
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
    each.push(one);
  }
  const [first] = each as Subject;
  const terms = first.reading.flatMap((part) => part.words.toLowerCase().split(' '));
  const kinds = [...first.wanted.kinds.filter((kind) => kind !== 'value'), ...extremesOf(facts, terms)];
  const wanted = ranked({ ...first.wanted, kinds }, facts, named.length > 0 ? named : undefined);
  return {
    subjects: [each.map((one) => ({ ...one, wanted })) as Subject],
    reading: [
      ...first.reading.filter(({ role }) => role !== 'place'),
      ...taken.map((span) => ({ words: typedText(request, span), role: span.role })),
    ],
  };
}
