import { traitsOf } from '../../figures/index.js';
import type { Resolution } from '../../resolve/resolution.js';
import type { CompareSeriesArguments } from '../../result/calls.js';
import { InvalidRequest } from '../../result/errors.js';
import type { Answer } from '../../result/result.js';
import { isGrowth } from '../../series/transform.js';
import type { Operation } from '../../series/types.js';
import { windowOf } from '../asked.js';
import type { ToolContext } from '../context.js';
import { withMeaningOnFailure } from '../failures.js';
import { ALL_HISTORY } from '../figures/all-history.js';
import { reachOf, withPeriods } from '../figures/reach.js';
import { partsOf } from '../loading.js';
import { missingNotes, noValues } from '../no-values.js';
import { distinctNotes, notesOfAll, stated } from '../together.js';
import { compact, trimmed } from '../trim.js';
import { slowestOf } from './computed.js';
import { isComputation } from './operations.js';
import { forRequest, resolveRequests, sharedPlan } from './requests.js';
import { apart, met, type Request } from './side-by-side.js';

/** The operation may replace a request's own transform: the deflator "inflation" is the price index itself. */
function planFor(resolution: Resolution, at: number, operation: Operation): Resolution {
  const { ranking, overPlaces, kinds } = resolution.wanted;
  // The highest of one series less the highest of another is not the highest of their difference.
  if (isComputation(operation) && !kinds.every((kind) => traitsOf(kind).ofComputed))
    throw new InvalidRequest(
      `"${operation}" works on whole series, and not on a figure of each. Use "align" for the figures.`,
    );
  if ((ranking || overPlaces) && operation !== 'latest')
    throw new InvalidRequest('A ranking or a summary of places is no series to compare. Name the places, or use ask.');
  if (operation === 'deflate' && at === 1) return { ...resolution, transform: undefined };
  if (operation !== 'rebase') return resolution;
  if (isGrowth(resolution.transform))
    throw new InvalidRequest('A growth rate cannot be rebased. Name the level, such as "CPI" for "inflation".');
  return { ...resolution, transform: 'rebase' };
}

async function loadRequest(resolution: Resolution, reach: Partial<Resolution>, context: ToolContext): Promise<Request> {
  const { parts, notes, next } = await partsOf([resolution], context, reach);
  const [present = [], absent = []] = [true, false].map((has) =>
    parts.filter(({ item }) => item.history.dates.length > 0 === has),
  );
  return withMeaningOnFailure(resolution, () => {
    if (present.length === 0) throw noValues({ items: parts.map(({ item }) => item), notes, next }, resolution);
    return { resolution, parts: present, notes: [...notes, ...missingNotes(absent.map(({ item }) => item))] };
  });
}

export async function answerComparison(args: CompareSeriesArguments, context: ToolContext): Promise<Answer> {
  const { operation = 'align' } = args;
  if (args.series.length === 0)
    throw new InvalidRequest('`series` is empty. Give some requests, such as ["gold", "silver"].');
  const asked = await resolveRequests(args, context);
  const shared = sharedPlan(args, asked, context.today);
  const isLatest = operation === 'latest';
  const needsAll = operation === 'correlation' && !shared.window.start && !shared.last;
  const plan = {
    ...shared,
    window: needsAll ? { ...shared.window, start: ALL_HISTORY } : shared.window,
    last: shared.last ?? (isLatest ? 2 : undefined),
  };
  // A period in the words of one request holds for all.
  const { periods } = (asked.find(({ window }) => window.start || window.end) ?? (asked[0] as Resolution)).wanted;
  const frequency = isLatest ? plan.frequency : slowestOf(asked, plan.frequency);
  const requests = await Promise.all(
    asked.map((one, at) =>
      forRequest(args, at, context.today, () => {
        const wanted = { ...one.wanted, periods: isLatest ? periods.map(({ end }) => ({ end })) : periods };
        const resolution = withPeriods({ ...planFor(one, at, operation), window: plan.window, wanted }, context.today);
        const reach = { ...reachOf(resolution, context.today), last: isLatest ? plan.last : Number.POSITIVE_INFINITY };
        return loadRequest(resolution, { ...reach, ...(frequency && { frequency }) }, context);
      }),
    ),
  );
  const keepsOwnDates = isLatest || (operation === 'align' && context.wholeWindow);
  const all = keepsOwnDates
    ? apart(requests, { ...plan, frequency }, context)
    : [met(requests, plan, operation, context)];
  const { series, notes: cut } = trimmed(
    all.flatMap((said) => said.series),
    plan.last,
    context.capObservations,
  );
  return compact({
    status: 'ok',
    ...stated(all),
    window: windowOf(asked),
    reading: asked.flatMap(({ reading }) => reading),
    series,
    notes: distinctNotes([...requests.flatMap(({ notes }) => notes), ...notesOfAll(all), ...cut]),
    next: [],
  });
}
