// A whole question → its subjects, and what joins them. The longest name wins: the whole is tried before its pieces.

import { lenient, type Resolver } from '../match/matcher.js';
import { instrumentOf } from '../match/resolution.js';
import { isTraded } from '../match/scopes.js';
import { joined } from '../request/excerpt.js';
import { type Request, readRequest } from '../request/request.js';
import { InvalidRequest, NotFound } from '../result/errors.js';
import { ofAmount } from './amounts.js';
import { eachFigure, eachItem, eachLength, eachShare } from './apart.js';
import { byFormula } from './derived.js';
import { REWORDINGS, withCurveSpelt } from './idioms.js';
import { severalIn } from './operands.js';
import { operationIn, setsApart } from './operators.js';
import { piecesOf } from './pieces.js';
import { type Question, questionOf, together, withoutRepeats } from './question.js';
import { hiddenList } from './several.js';
import { pairedWithPlaces, SPLITS } from './splits.js';
import { allOrNone, everyState, MOST_SUBJECTS, subjectOf } from './subject.js';

/** Brackets and signs, whose order words do not keep. */
const ARITHMETIC = /\) *[-+*/^]|[-+*/] *\(|\s[*^]\s|\s\/ *\d+(?:\s|$)/;

/** In words gone through. Six subjects in each of twelve states take under half of it. */
const MOST_EFFORT = 3000;

/** Pieces can be joined and lent to each other in very many ways. Past a limit none is tried, and no reading so far stands. */
function limited(resolve: Resolver): Resolver {
  const advice = `Name up to ${MOST_SUBJECTS} series and leave out the background, or give calculate a formula.`;
  return (request) => {
    if (request.effort.words <= MOST_EFFORT) return resolve(request);
    throw new NotFound(`The question has too many pieces to be read. ${advice}`);
  };
}

/** A beta with no benchmark, of what trades in dollars, is against the S&P 500. */
function againstTheMarket(request: Request, resolve: Resolver): Question | undefined {
  const isBeta = operationIn(request)?.name === 'beta';
  const question = isBeta ? severalIn(joined(request, readRequest('and S&P 500', request.today)), resolve) : undefined;
  const all = question?.subjects.flat() ?? [];
  if (all.some((one) => (instrumentOf(one)?.currency ?? 'USD') !== 'USD'))
    throw new InvalidRequest('Name the index to set it against, as in "Toyota beta to the Nikkei".');
  return all.every(({ call }) => isTraded(call)) ? question : undefined;
}

function reworded(asked: Request): Request {
  let request = asked;
  for (const rewording of REWORDINGS) request = rewording(request) ?? request;
  if (request !== asked) request.asides = asked.asides;
  return request;
}

/** The subjects of some questions, side by side. Nothing, unless each is read. */
function allOf(request: Request, parts: Request[] | undefined, resolve: Resolver): Question | undefined {
  const questions = parts && allOrNone(parts, (part) => readSubjects(part, resolve));
  if (!questions) return undefined;
  const subjects = withoutRepeats(questions.flatMap((one) => one.subjects));
  const isPlain = questions.every(({ operation, sum }) => (operation?.name ?? 'list') === 'list' && !sum);
  // Two rankings would be of different places, and "volume and return" asks for no return on the volume.
  const isClear = subjects.every(([{ ranking, parse }]) => !ranking && !parse.facts.field);
  if (isPlain && isClear && subjects.length <= MOST_SUBJECTS) return together(request, subjects);
  throw new InvalidRequest('The words ask for several figures that cannot be read together. Ask for each by itself.');
}

/** As `readQuestion`, but all the figures in the words are applied together. */
export const readSubjects = (asked: Request, resolve: Resolver): Question | undefined =>
  subjectsIn(reworded(asked), resolve);

function subjectsIn(request: Request, resolve: Resolver): Question | undefined {
  const patiently = limited(lenient(resolve));
  const sides = SPLITS.map((split) => split(request)).find(Boolean);
  const apart = sides && allOrNone(sides, (side) => subjectOf(side, patiently));
  if (apart) return together(request, apart);
  const made = everyState(request) ?? byFormula(request);
  if (made) return together(request, [made]);
  const isWhole = !setsApart(request) && !pairedWithPlaces(request);
  const whole = isWhole && patiently(request);
  const hidden = whole && hiddenList(request, whole, patiently);
  if (whole) return hidden ? together(request, hidden) : { ...questionOf(whole), request };
  const curve = withCurveSpelt(request);
  if (curve && !piecesOf(request).some(({ listed }) => listed)) return readQuestion(curve, resolve);
  if (ARITHMETIC.test(request.text))
    throw new InvalidRequest(
      'Brackets and signs make this a formula. Put each series in quotes, as in ("gold" + "silver")[2024] / 2, and give it to calculate.',
    );
  const question =
    allOf(request, eachShare(request), resolve) ??
    ofAmount(request) ??
    severalIn(request, patiently) ??
    againstTheMarket(request, patiently) ??
    allOf(request, eachItem(request), resolve);
  // If the whole was understood, its tool says what is wrong with it.
  if (!question && isWhole) resolve(request);
  const problem = question ? undefined : request.spans.find(({ facts }) => facts.problem)?.facts.problem;
  if (problem) throw new InvalidRequest(problem);
  return question;
}

/** What a whole question means, by the catalogs alone. Nothing, if they do not settle it. */
export function readQuestion(asked: Request, resolve: Resolver): Question | undefined {
  const request = reworded(asked);
  return allOf(request, eachLength(request) ?? eachFigure(request), resolve) ?? subjectsIn(request, resolve);
}
