// When a question has no reading: the formula for as much of it as has one.
import { printProgram } from '../formula/print.js';
import type { Resolver } from '../match/matcher.js';
import { excerpt } from '../request/excerpt.js';
import { listOf } from '../request/names.js';
import { holds } from '../request/range.js';
import { type Request, typedText } from '../request/request.js';
import { hasTag } from '../request/tags.js';
import { type NotFound, PlainseriesError } from '../result/errors.js';
import { compile } from './compile.js';
import { readQuestion } from './index.js';

/** Each try reads the question again. */
const MOST_WORDS = 30;

function formulaOf(request: Request, resolve: Resolver): string | undefined {
  try {
    const question = readQuestion(request, resolve);
    const compiled = question && compile(question);
    return compiled && !compiled.unfit ? printProgram(compiled.program) : undefined;
  } catch (error) {
    if (error instanceof PlainseriesError) return undefined;
    throw error;
  }
}

/** The refusal with that formula in `next`. It is tried without the unknown words, and then without the figure too. */
export function withLargestPart(refusal: NotFound, request: Request, resolve: Resolver): NotFound {
  const { words, spans } = request;
  if (refusal.next.length > 0 || words.length > MOST_WORDS) return refusal;
  const unknown = refusal.reading.flatMap(({ role, words: typed }) => (role === 'unmatched' ? typed : []));
  const isUnknown = (at: number): boolean =>
    unknown.some((typed) => typed.split(/\W+/).includes(words[at]?.typed ?? ''));
  const firstSentence = refusal.message.replace(/"\. .*/s, '".');
  const figures = spans.filter(({ tags = [] }) => tags.length > 0 && !hasTag(tags, 'places'));
  for (const dropped of [[], figures]) {
    const isDropped = (at: number): boolean => dropped.some((span) => holds(span, at));
    const left = [...unknown, ...dropped.map((span) => typedText(request, span))].map((typed) => `"${typed}"`);
    // An unknown word may be all that parts two subjects.
    const formula =
      left.length > 0 &&
      formulaOf(
        excerpt(request, (at) => (isUnknown(at) ? 'and' : !isDropped(at))),
        resolve,
      );
    if (formula)
      return refusal.copy({
        message: `${firstSentence} The formula in \`next\` leaves out ${listOf(left)}: add that to it, and give it to calculate.`,
        next: [{ tool: 'calculate', arguments: { formula } }],
      }) as NotFound;
  }
  return refusal;
}
