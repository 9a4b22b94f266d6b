// One series' figures for two periods, set against each other.
import { lineOf } from '../../request/recognisers/rule.js';
import type { Request } from '../../request/request.js';
import type { Resolution } from '../resolution.js';
import type { Question, Subject } from './question.js';

/** A subject for each of two periods, in the order in which the words name them. */
export function inOrderNamed({ spans }: Request, one: Resolution): Subject[] {
  const [first, second] = spans.flatMap(({ facts }) => facts.window?.start ?? []);
  const isLaterFirst = spans.some(({ facts }) => facts.laterFirst) || (first ?? '') > (second ?? '9');
  const { periods } = one.wanted;
  return (isLaterFirst ? periods.toReversed() : periods).map((period) => [
    { ...one, window: { start: period.start, end: period.end }, wanted: { ...one.wanted, periods: [period] } },
  ]);
}

/** "How many more jobs were added in 2022 than in 2023" leads with the difference of the two years' figures. */
export function withDifferenceOfMoves(request: Request, question: Question): Question {
  const [only, another] = question.subjects.flat();
  if (!only || another || only.target.areas.length > 1 || !request.spans.some(({ facts }) => facts.eachMoves))
    return question;
  const asksHowMuch = /\bhow (?:much|many) .*than | change what $/.test(lineOf(request.words, request.today).text);
  return asksHowMuch
    ? { subjects: inOrderNamed(request, only), reading: question.reading, between: 'difference' }
    : question;
}
