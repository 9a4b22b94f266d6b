import { traitsOf } from '../../figures/index.js';
import { excerpt, joined } from '../../request/excerpt.js';
import { type Operator, operatorIn } from '../../request/question/operators.js';
import { piecesOf } from '../../request/question/pieces.js';
import { type Request, readRequest } from '../../request/request.js';
import { stitch } from '../../request/stitch.js';
import { isPercentage, isPercentChange } from '../../series/transform.js';
import type { Kind } from '../../series/types.js';
import type { Resolver } from '../enquiry.js';
import { entriesOf, idOf } from '../entries.js';
import type { Resolution } from '../resolution.js';
import { isOfWorld, isTraded } from '../scopes.js';
import { keyOf, type Question, questionOf, type Subject, together, withoutRepeats } from './question.js';
import { severalSubjects } from './several.js';
import { subjectOf } from './subject.js';
import { inOrderNamed } from './two-periods.js';

const NOTHING = new Set<number>();

const placesIn = (subject: Resolution[]): number =>
  subject.reduce((count, { target }) => count + target.areas.length, 0);

const isRate = (one: Resolution): boolean =>
  entriesOf(one).some((entry) => 'unit' in entry && isPercentage(entry.unit.kind));

const kindOf = (one: Resolution): Kind | undefined =>
  entriesOf(one).flatMap((entry) => ('unit' in entry ? entry.unit.kind : []))[0];

function subjectsOf(request: Request, { taken, tight }: Operator, resolve: Resolver): Subject[] | undefined {
  const isParting = (at: number): boolean => /^(?:than|minus|less|plus)$/.test(request.words[at]?.word ?? '');
  const one = subjectOf(
    excerpt(request, (at) => !taken.has(at) || (isParting(at) && 'and')),
    resolve,
  );
  const isWhole = one && (placesIn(one) > 1 || one[0].wanted.periods.length > 1);
  const several = severalSubjects(request, piecesOf(request, taken), taken, resolve);
  const isOneMeasure = new Set(several?.map(([first]) => idOf(first))).size === 1;
  // In "US GDP per capita to India's", the second place takes the whole of the first's subject.
  const isOfPlaces = one !== undefined && placesIn(one) === 2 && placesIn(several?.flat() ?? []) > 2;
  if (isWhole && (!several || isOfPlaces || (isOneMeasure && placesIn(one) > 1))) return [one];
  return several ?? (tight ? severalSubjects(request, piecesOf(request, taken, true), taken, resolve) : undefined);
}

/** The difference between one series' figures for two periods is its change. */
function betweenDates(subjects: Subject[]): Subject | undefined {
  const all = subjects.flat();
  const [first] = all as Subject;
  const periods = all
    .flatMap(({ wanted }) => wanted.periods)
    .sort((a, b) => (a.start ?? '').localeCompare(b.start ?? ''));
  const [{ start, end: until } = {}, { start: from, end } = {}] = periods;
  const isOneSeries =
    all.every((one) => keyOf({ ...one, window: {} }) === keyOf({ ...first, window: {} })) && placesIn([first]) === 1;
  if (!isOneSeries || periods.length !== 2 || !until || !from || until >= from || first.wanted.named) return undefined;
  const period = { start, end, inner: { start: until, end: from } };
  return [
    {
      ...first,
      window: { start, end },
      wanted: { ...first.wanted, kinds: ['change'], named: true, periods: [period] },
    },
  ];
}

/** "The difference between nominal and real GDP" asks what the words mean, unless it is dated or of quoted rates. */
function isAboutWords({ spans }: Request, subjects: Subject[]): boolean {
  const [[{ window, call }]] = subjects as [Subject];
  const isDaily = (part: Resolution): boolean =>
    entriesOf(part).every((entry) => Reflect.get(entry, 'frequency') === 'daily');
  const isQuoted = subjects.flat().some(isDaily) && subjects.flat().every((part) => isDaily(part) || isRate(part));
  const isDated = window.start || window.end || spans.some(({ facts }) => facts.latest || facts.statistics);
  return !isDated && !isQuoted && subjects.length > 1 && !isOfWorld(call);
}

/** Between prices or unlike things, after a comma or as a bare sign, "plus" only means "and also". */
function addsUp({ text }: Request, subjects: Subject[]): boolean {
  const kinds = subjects.flat().map((one) => (isRate(one) || isPercentChange(one.transform) ? 'rate' : kindOf(one)));
  const isAlike = new Set(kinds).size === 1 && ['rate', 'money', 'count', 'quantity'].includes(kinds[0] ?? '');
  return isAlike && (/\bsum\b/i.test(text) || !/[,;] *plus\b|\+/i.test(text));
}

function operated(request: Request, operator: Operator, resolve: Resolver): Question | undefined {
  const { taken, operation, compares, vague, instead, turned } = operator;
  const reread = (keeps: (at: number) => boolean | string): Question | undefined =>
    severalIn(excerpt(request, keeps), resolve);
  if (instead) return reread((at) => !taken.has(at) || instead);
  if (turned) {
    const pivot = [...taken].find((at, index, all) => index > 0 && all[index - 1] !== at - 1) ?? 0;
    const side = (isAfter: boolean): Request => excerpt(request, (at) => !taken.has(at) && at > pivot === isAfter);
    const inOrder = joined(side(true), readRequest(turned, request.today), side(false));
    const whole = resolve(inOrder);
    return whole ? questionOf(whole) : severalIn(inOrder, resolve);
  }
  const isOfSize = [...taken].some((at) => /(?:bigger|larger|smaller|size)$/.test(request.words[at]?.word ?? ''));
  if (isOfSize && request.words.some(({ word }) => word === 'economy'))
    return reread((at) => request.words[at]?.word !== 'economy' || 'GDP');

  const found = subjectsOf(request, operator, resolve);
  if (!found || (vague && isAboutWords(request, found)) || (operation === 'sum' && !addsUp(request, found)))
    return undefined;
  const subjects = withoutRepeats(found);
  const words = stitch(request, (at) => taken.has(at)).text;
  const said = words ? [{ words, role: 'transform' as const }] : [];
  const change = operation === 'difference' && betweenDates(subjects);
  if (change) return together(request, [change], said);
  const all = subjects.flat();
  if (operation === 'ratio' && betweenDates(subjects))
    return {
      ...together(request, all.length === 1 ? inOrderNamed(request, all[0] as Resolution) : subjects, said),
      between: 'ratio',
    };
  // "Openings per unemployed" is of a count, which the bare word does not name.
  if (operation === 'ratio' && all.some(isRate) && !all.every(isRate)) return undefined;
  const { ofLevels, kinds } = (all[0] as Resolution).wanted;
  const repeatsFigure =
    request.spans.filter(({ facts }) => facts.moves || facts.extremes).length > 1 && subjects.length > 1;
  const isOfFigures = (compares && ofLevels) || repeatsFigure || traitsOf(kinds[0]).ofRatios;
  const question = together(request, subjects, said);
  if (!isOfFigures || operation === 'correlation') return { ...question, operation };
  return { ...question, between: operation === 'difference' || operation === 'ratio' ? operation : undefined };
}

/** Tickers need no commas between them. */
function tickersIn(request: Request, resolve: Resolver): Subject[] | undefined {
  const pieces = piecesOf(request, NOTHING, true);
  const areTickers = pieces.every(({ named }) => /^[A-Z]{2,5}$/.test(request.words[named[0] ?? -1]?.typed ?? ''));
  const subjects = areTickers ? severalSubjects(request, pieces, NOTHING, resolve) : undefined;
  return subjects?.every(([{ call }]) => isTraded(call)) ? subjects : undefined;
}

/** Several subjects or places, side by side or with arithmetic on them. */
export function severalIn(request: Request, resolve: Resolver): Question | undefined {
  const operator = operatorIn(request);
  const computed = operator && operated(request, operator, resolve);
  if (computed || (operator?.operation && operator.taken.size === 0)) return computed;
  const one = subjectOf(request, resolve);
  const listed = one && one.length > 1 ? [one] : severalSubjects(request, piecesOf(request, NOTHING), NOTHING, resolve);
  const subjects = listed ?? tickersIn(request, resolve);
  return subjects && together(request, withoutRepeats(subjects));
}
