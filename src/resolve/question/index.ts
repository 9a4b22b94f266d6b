import { excerpt } from '../../request/excerpt.js';
import { type Request, readRequest } from '../../request/request.js';
import { InvalidRequest } from '../../result/errors.js';
import type { Reading } from '../../result/result.js';
import { split } from '../../words/index.js';
import { entriesOf } from '../entries.js';
import type { Resolution } from '../resolution.js';
import { ofAmount } from './amounts.js';
import { type Operator, operatorIn } from './operation.js';
import { piecesOf } from './pieces.js';
import { type Question, questionOf, readingOfAll, type Subject } from './question.js';
import { inRealTerms } from './real.js';
import { type Resolver, severalSubjects, subjectOf } from './several.js';
import { amongStates } from './states.js';
import { viewsOf } from './views.js';

const NOTHING = new Set<number>();

const together = (request: Request, subjects: Subject[], more: Reading[] = []): Question => ({
  subjects,
  reading: readingOfAll([
    request.asides.map((words) => ({ words, role: 'filler' })),
    ...subjects.flat().map(({ reading }) => reading),
    more,
  ]),
});

const keyOf = ({ target, transform, window, wanted }: Resolution): string =>
  JSON.stringify([{ ...target, entry: undefined }, transform, window, wanted.kinds, wanted.smoothing]);

/** "Inflation and core inflation" holds only the words of core inflation, but "food and beverages" is one name. */
export function hiddenList(request: Request, whole: Resolution, resolve: Resolver): Subject[] | undefined {
  // A currency pair is one subject with two names.
  if (/^[A-Z]{6}=X$/.test(Reflect.get(whole.target, 'id')) || entriesOf(whole).some((entry) => 'pair' in entry))
    return undefined;
  const pieces = piecesOf(request, NOTHING);
  // "The spread between the 10 year and the 2 year" is a series of its own.
  if (!pieces.some(({ listed }) => listed) || operatorIn(request)?.operation) return undefined;
  const names = ` ${split(
    entriesOf(whole)
      .map(({ title, names, also }) => `${title} ${names} ${also}`)
      .join(' '),
  )
    .join(' ')
    .replaceAll('&', 'and')} `;
  const isOwn = (at: number): boolean =>
    names.includes(
      ` ${request.words[at - 1]?.word} ${request.words[at]?.word.replace('&', 'and')} ${request.words[at + 1]?.word} `,
    );
  if (!pieces.some(({ listed, from }) => listed && !isOwn(from))) return undefined;
  const subjects = severalSubjects(request, pieces, NOTHING, resolve);
  return subjects && new Set(subjects.map(([one]) => keyOf(one))).size > 1 ? subjects : undefined;
}

const placesIn = (subject: Subject): number =>
  subject.reduce((count, { target }) => count + ('areas' in target ? target.areas.length : 1), 0);

function operated(request: Request, operator: Operator, resolve: Resolver): Question | undefined {
  const { taken, tight, compares, vague, instead } = operator;
  if (instead)
    return severalIn(
      readRequest(
        excerpt(request, (at) => (taken.has(at) ? instead : true)),
        request.today,
      ),
      resolve,
    );
  const isOfSize = [...taken].some((at) => /^(?:bigger|larger|smaller|size)$/.test(request.words[at]?.word ?? ''));
  if (isOfSize && request.words.some(({ word }) => word === 'economy')) {
    return severalIn(
      readRequest(
        excerpt(request, (at) => request.words[at]?.word !== 'economy' || 'GDP'),
        request.today,
      ),
      resolve,
    );
  }
  const isParting = (at: number): boolean => /^(?:than|minus|less)$/.test(request.words[at]?.word ?? '');
  const one = subjectOf(
    excerpt(request, (at) => !taken.has(at) || (isParting(at) && 'and')),
    request.today,
    resolve,
  );
  const subjects =
    severalSubjects(request, piecesOf(request, taken), taken, resolve) ??
    (one && placesIn(one) > 1 ? [one] : undefined) ??
    (tight ? severalSubjects(request, piecesOf(request, taken, true), taken, resolve) : undefined);
  if (!subjects) return undefined;
  if (new Set(subjects.map(([first]) => keyOf(first))).size === 1) subjects.length = 1;
  const [[{ wanted, window, call }]] = subjects as [Subject];
  // "The difference between nominal and real GDP" asks what the words mean.
  const isQuoted = subjects
    .flat()
    .every((part) => entriesOf(part).every((entry) => Reflect.get(entry, 'frequency') === 'daily'));
  const isDated = window.start || window.end || request.spans.some(({ facts }) => facts.latest);
  if (vague && !isDated && !isQuoted && subjects.length > 1 && call.tool !== 'world_economy') return undefined;
  const operation = compares && wanted.ofLevels ? undefined : operator.operation;
  const said = excerpt(request, (at) => taken.has(at));
  return { ...together(request, subjects, said ? [{ words: said, role: 'transform' }] : []), operation };
}

/** Several subjects or places, side by side or with arithmetic on them. */
export function severalIn(request: Request, resolve: Resolver): Question | undefined {
  const operator = operatorIn(request);
  const computed = operator && operated(request, operator, resolve);
  if (computed || (operator?.operation && operator.taken.size === 0)) return computed;
  const one = subjectOf(request.text, request.today, resolve);
  const subjects =
    one && one.length > 1 ? [one] : severalSubjects(request, piecesOf(request, NOTHING), NOTHING, resolve);
  return subjects && together(request, subjects);
}

/** A series in one year's prices does not answer for another year's. */
function isInOtherPrices({ spans }: Request, whole: Resolution): boolean {
  const asked = spans.find(({ facts }) => facts.constantPrices && facts.pricesOf);
  const year = asked && (asked.facts.pricesOf?.start?.slice(0, 4) ?? 'today');
  return year !== undefined && !entriesOf(whole).some((entry) => 'units' in entry && entry.units.includes(year));
}

/** What a whole question means, by the catalogs alone. Nothing, if they do not settle it. */
export function resolveQuestion(request: Request, resolve: Resolver): Question | undefined {
  let invalid: InvalidRequest | undefined;
  const patiently: Resolver = (words) => {
    try {
      return resolve(words);
    } catch (error) {
      if (!(error instanceof InvalidRequest)) throw error;
      if (words === request.text) invalid = error;
      return undefined;
    }
  };
  const views = viewsOf(request)?.map((words) => resolveQuestion(readRequest(words, request.today), resolve));
  if (views?.every((view) => view && !view.operation))
    return together(
      request,
      views.flatMap((view) => view?.subjects ?? []),
    );
  const whole = patiently(request.text);
  if (whole && !isInOtherPrices(request, whole)) {
    const subjects = hiddenList(request, whole, patiently);
    const asides = request.asides.map((words): Reading => ({ words, role: 'filler' }));
    return subjects ? together(request, subjects) : { ...questionOf(whole), reading: [...asides, ...whole.reading] };
  }
  // "5s30s" is the longer yield less the shorter.
  const spelt = request.text.replace(/\b(\d\d?)s(\d\d?)s\b/, '$2 year treasury yield minus $1 year treasury yield');
  if (spelt !== request.text) return resolveQuestion(readRequest(spelt, request.today), resolve);
  const question =
    ofAmount(request) ?? amongStates(request) ?? inRealTerms(request, patiently) ?? severalIn(request, patiently);
  if (!question && whole)
    throw new InvalidRequest(
      'This series is in the prices of its own base year, and no other can be given. Leave the year of the prices out.',
    );
  if (!question && invalid) throw invalid;
  return question;
}
