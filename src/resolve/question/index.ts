import { inPlainerWords, withCurveSpelt } from '../../request/question/idioms.js';
import { setsApart } from '../../request/question/operators.js';
import { eachPlaceItsOwn, totalAndOther } from '../../request/question/parted-places.js';
import { nowAndThen, viewsOf } from '../../request/question/views.js';
import type { Request } from '../../request/request.js';
import { InvalidRequest } from '../../result/errors.js';
import { lenient, type Resolver } from '../enquiry.js';
import { entriesOf } from '../entries.js';
import type { Resolution } from '../resolution.js';
import { ofAmount } from './amounts.js';
import { severalIn } from './arithmetic.js';
import { forEachPeriod } from './each-period.js';
import { hiddenList } from './hidden-list.js';
import { asPerformance, requirePriceForReturn } from './performance.js';
import { type Question, questionOf, together } from './question.js';
import { inRealTerms } from './real.js';
import { amongStates } from './states.js';
import { withDifferenceOfMoves } from './two-periods.js';

/** A series in one year's prices does not answer for another year's. */
function isInOtherPrices({ spans }: Request, whole: Resolution): boolean {
  const asked = spans.find(({ facts }) => facts.constantPrices && facts.pricesOf);
  const year = asked && (asked.facts.pricesOf?.start?.slice(0, 4) ?? 'today');
  return (
    year !== undefined &&
    !entriesOf(whole).some((entry) => 'unit' in entry && entry.unit.priceBase?.period?.startsWith(year))
  );
}

/** What a whole question means, by the catalogs alone. Nothing, if they do not settle it. */
export function resolveQuestion(asked: Request, resolve: Resolver): Question | undefined {
  const request = inPlainerWords(asked);
  const question = readQuestion(request, resolve);
  if (!question) return undefined;
  requirePriceForReturn(request, question);
  return forEachPeriod(request, asPerformance(request, withDifferenceOfMoves(request, question)));
}

function readQuestion(request: Request, resolve: Resolver): Question | undefined {
  const views = (viewsOf(request) ?? nowAndThen(request) ?? totalAndOther(request) ?? eachPlaceItsOwn(request))?.map(
    (view) => resolveQuestion(view, resolve),
  );
  if (views?.every((view) => view && !view.operation))
    return together(
      request,
      views.flatMap((view) => view?.subjects ?? []),
    );
  const ofStates = amongStates(request);
  if (ofStates) return ofStates;
  const patiently = lenient(resolve);
  const isWhole = !setsApart(request);
  const whole = isWhole ? patiently(request) : undefined;
  if (whole && !isInOtherPrices(request, whole)) {
    const subjects = hiddenList(request, whole, patiently);
    return subjects ? together(request, subjects) : questionOf(whole);
  }
  const curve = withCurveSpelt(request);
  if (curve) return resolveQuestion(curve, resolve);
  const question = ofAmount(request) ?? inRealTerms(request, patiently) ?? severalIn(request, patiently);
  if (!question && whole)
    throw new InvalidRequest(
      'This series is in the prices of its own base year, and no other can be given. Leave the year of the prices out.',
    );
  // If the whole was understood, its tool says what is wrong with it.
  if (!question && isWhole) resolve(request);
  return question;
}
