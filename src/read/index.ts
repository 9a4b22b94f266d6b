// A whole question → its subjects, and what joins them. The longest name wins: the whole is tried before its pieces.

import { entriesOf, idOf } from '../match/entries.js';
import { lenient, type Resolver } from '../match/matcher.js';
import type { Resolution } from '../match/resolution.js';
import { isOfWorld, isTraded } from '../match/scopes.js';
import { excerpt, joined } from '../request/excerpt.js';
import { type Request, readRequest } from '../request/request.js';
import { rewrite } from '../request/rewrite.js';
import { hasTag, tagOf } from '../request/tags.js';
import { InvalidRequest, NotFound } from '../result/errors.js';
import { isPercentage } from '../series/transform.js';
import { ofAmount } from './amounts.js';
import { byFormula } from './derived.js';
import { hiddenList } from './hidden-list.js';
import {
  eachPlaceItsOwn,
  pairedWithPlaces,
  sidesOfTotal,
  withCurveSpelt,
  withGrowthNamed,
  withoutDollarQuote,
} from './idioms.js';
import { type Operation, operationIn, setsApart } from './operators.js';
import { piecesOf } from './pieces.js';
import { type Question, questionOf, type Subject, together, withoutRepeats } from './question.js';
import { severalSubjects } from './several.js';
import { everyState, MOST_SUBJECTS, subjectOf } from './subject.js';

const NOTHING = new Set<number>();
/** Brackets and signs, whose order words do not keep. */
const ARITHMETIC = /\) *[-+*/^]|[-+*/] *\(|\s[*^]\s|\s\/ *\d+(?:\s|$)/;

/** In words gone through. Six subjects in each of twelve states take under half of it. */
const MOST_EFFORT = 3000;

/** Pieces can be joined and lent to each other in very many ways. Past a limit none is tried, and no reading so far stands. */
const limited =
  (resolve: Resolver): Resolver =>
  (request) => {
    if (request.effort.words <= MOST_EFFORT) return resolve(request);
    throw new NotFound(
      `The question has too many pieces to be read. Name up to ${MOST_SUBJECTS} series and leave out the background, or give calculate a formula.`,
    );
  };

const placesIn = (subject: Resolution[]): number =>
  subject.reduce((count, { target }) => count + target.areas.length, 0);

const kindOf = (one: Resolution): string | undefined =>
  one.parse.hints.change || one.parse.terms.some(({ word }) => word === 'inflation')
    ? 'rate'
    : entriesOf(one).flatMap((entry) =>
        'unit' in entry ? (isPercentage(entry.unit.kind) ? 'rate' : entry.unit.kind) : [],
      )[0];

function operandsOf(request: Request, { taken, noun, name }: Operation, resolve: Resolver): Subject[] | undefined {
  const isParting = (at: number): boolean =>
    /^(?:than|minus|less|plus|above|below)$/.test(request.words[at]?.word ?? '');
  const one = subjectOf(
    excerpt(request, (at) => !taken.has(at) || (isParting(at) && 'and')),
    resolve,
  );
  const isWhole = one && (placesIn(one) > 1 || one[0].parse.facts.listed !== undefined) && !pairedWithPlaces(request);
  const several = severalSubjects(request, piecesOf(request, taken), taken, resolve);
  const isOneMeasure = new Set(several?.map(([first]) => idOf(first))).size === 1;
  // In "US GDP per capita to India's", the second place takes the whole of the first's subject.
  const isOfPlaces = one !== undefined && placesIn(one) === 2 && placesIn(several?.flat() ?? []) > 2;
  if (isWhole && (!several || isOfPlaces || (isOneMeasure && placesIn(one) > 1))) return [one];
  // A noun's subjects may stand with nothing between them: "gold silver ratio".
  const isTight = noun !== undefined || (name === 'chain' && taken.size > 2);
  const tight =
    !several && isTight ? severalSubjects(request, piecesOf(request, taken, true), taken, resolve) : undefined;
  return several ?? tight ?? (name === 'list' && one ? [one] : undefined);
}

/** "The difference between nominal and real GDP" asks what the words mean, unless it is dated or of quoted rates. */
function isAboutWords({ spans }: Request, subjects: Subject[]): boolean {
  const [[{ window, call }]] = subjects as [Subject];
  const isDaily = (part: Resolution): boolean =>
    entriesOf(part).every((entry) => Reflect.get(entry, 'frequency') === 'daily');
  const isQuoted =
    subjects.flat().some(isDaily) && subjects.flat().every((part) => isDaily(part) || kindOf(part) === 'rate');
  const isDated =
    window.start || window.end || spans.some(({ facts, tags = [] }) => facts.latest || hasTag(tags, 'summary'));
  return !isDated && !isQuoted && subjects.length > 1 && !isOfWorld(call);
}

/** Between prices or unlike things, after a comma or as a bare sign, "plus" only means "and also". */
function addsUp({ text }: Request, subjects: Subject[]): boolean {
  const kinds = new Set(subjects.flat().map(kindOf));
  return (
    kinds.size === 1 &&
    ['rate', 'money', 'count', 'quantity'].includes([...kinds][0] ?? '') &&
    !/[,;] *plus\b|\+/i.test(text)
  );
}

function operated(request: Request, operation: Operation, resolve: Resolver): Question | undefined {
  const { taken, vague, signs = [], name } = operation;
  // The words of size are taken with the operation, so the subject must say it.
  const isOfSize = request.findings.some(({ tags = [] }) => tagOf(tags, 'comparative')?.ofSize);
  if (isOfSize && request.words.some(({ word }) => word === 'economy'))
    return severalIn(
      excerpt(request, (at) => request.words[at]?.word !== 'economy' || 'GDP'),
      resolve,
    );
  const subjects = operandsOf(request, operation, resolve);
  if (!subjects || (vague && isAboutWords(request, subjects))) return undefined;
  const isList = name === 'chain' && signs.every((sign) => sign === 'plus') && !addsUp(request, subjects);
  // "Openings per unemployed" is of a count, which the bare word does not name.
  if (
    (signs[0] === 'over' || name === 'share') &&
    new Set(subjects.flat().map((one) => kindOf(one) === 'rate' && !one.parse.hints.change)).size > 1
  )
    return undefined;
  const words = rewrite(request, (at) => taken.has(at)).text;
  const question = together(
    request,
    signs.length > 1 ? subjects : withoutRepeats(subjects),
    words && !isList ? [{ words, role: 'transform' }] : [],
  );
  return isList ? question : { ...question, operation };
}

/** Tickers need no commas between them. */
function tickersIn(request: Request, resolve: Resolver): Subject[] | undefined {
  const pieces = piecesOf(request, NOTHING, true);
  const areTickers = pieces.every(({ named }) => /^[A-Z]{2,5}$/.test(request.words[named[0] ?? -1]?.typed ?? ''));
  const subjects = areTickers ? severalSubjects(request, pieces, NOTHING, resolve) : undefined;
  return subjects?.every(([{ call }]) => isTraded(call)) ? subjects : undefined;
}

/** Several subjects or places, side by side or with arithmetic on them. */
function severalIn(request: Request, resolve: Resolver): Question | undefined {
  const operation = operationIn(request);
  const computed = operation && operated(request, operation, resolve);
  if (computed || operation?.taken.size === 0) return computed;
  const one = subjectOf(request, resolve);
  const subjects = one
    ? [one]
    : (severalSubjects(request, piecesOf(request, NOTHING), NOTHING, resolve) ?? tickersIn(request, resolve));
  return subjects && together(request, withoutRepeats(subjects));
}

/** A beta with no benchmark is against the S&P 500. */
function againstTheMarket(request: Request, resolve: Resolver): Question | undefined {
  const isBeta = operationIn(request)?.name === 'beta';
  const question = isBeta ? severalIn(joined(request, readRequest('and S&P 500', request.today)), resolve) : undefined;
  return question?.subjects.flat().every(({ call }) => isTraded(call)) ? question : undefined;
}

/** What a whole question means, by the catalogs alone. Nothing, if they do not settle it. */
export function readQuestion(asked: Request, resolve: Resolver): Question | undefined {
  const request = withoutDollarQuote(withGrowthNamed(asked));
  const patiently = limited(lenient(resolve));
  const apart = (eachPlaceItsOwn(request) ?? sidesOfTotal(request))?.map((one) => subjectOf(one, patiently));
  const listed = apart?.every((one) => one !== undefined)
    ? apart
    : [everyState(request) ?? byFormula(request) ?? []].filter((one) => one.length > 0);
  if (listed.length > 0) return together(request, listed as Subject[]);
  const isWhole = !setsApart(request) && !pairedWithPlaces(request);
  const whole = isWhole ? patiently(request) : undefined;
  if (whole) {
    const subjects = hiddenList(request, whole, patiently);
    return subjects ? together(request, subjects) : { ...questionOf(whole), request };
  }
  const curve = withCurveSpelt(request);
  if (curve) return readQuestion(curve, resolve);
  if (ARITHMETIC.test(request.text))
    throw new InvalidRequest(
      'Brackets and signs make this a formula. Put each series in quotes, as in ("gold" + "silver")[2024] / 2, and give it to calculate.',
    );
  const question = ofAmount(request) ?? severalIn(request, patiently) ?? againstTheMarket(request, patiently);
  // If the whole was understood, its tool says what is wrong with it.
  if (!question && isWhole) resolve(request);
  return question;
}
