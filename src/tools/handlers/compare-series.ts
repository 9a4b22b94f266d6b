import { distinctNotes, notesOfAll, stated, windowOf } from '../../answer/answer.js';
import { combined, inputsOf } from '../../answer/compare/combine.js';
import { slowestOf } from '../../answer/compare/computed.js';
import { correlations } from '../../answer/compare/correlate.js';
import { type Meeting, meet } from '../../answer/compare/meet.js';
import { isComputation } from '../../answer/compare/operations.js';
import { forRequest, resolveRequests, sharedPlan } from '../../answer/compare/requests.js';
import type { ToolContext } from '../../answer/context.js';
import { concerning } from '../../answer/failures.js';
import { findingsOf } from '../../answer/figures/findings.js';
import { type Part, prepared } from '../../answer/figures/prepare.js';
import { ALL_HISTORY, reachOf, withPeriods } from '../../answer/figures/reach.js';
import { inUnitAsked } from '../../answer/figures/stated.js';
import { partsOf } from '../../answer/loading.js';
import { missingNotes, noValues } from '../../answer/no-values.js';
import { type Plan, summarised } from '../../answer/shape.js';
import { type Said, saidOf } from '../../answer/subject.js';
import { compact, trimmed } from '../../answer/trim.js';
import type { Resolution } from '../../resolve/resolution.js';
import type { Wanted } from '../../resolve/wanted.js';
import { InvalidRequest } from '../../result/errors.js';
import type { Note } from '../../result/result.js';
import { firstDay, lastDay } from '../../series/calendar.js';
import { isGrowth } from '../../series/transform.js';
import type { Operation } from '../../series/types.js';
import type { Handler } from '../declarations/declaration.js';

/** One request's series that have values. */
interface Request {
  resolution: Resolution;
  parts: Part[];
  notes: Note[];
}

/** The operation may replace a request's own transform: the deflator "inflation" is the price index itself. */
function planFor(resolution: Resolution, at: number, operation: Operation): Resolution {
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
  return concerning(resolution, () => {
    if (present.length === 0) throw noValues({ items: parts.map(({ item }) => item), notes, next }, resolution);
    return { resolution, parts: present, notes: [...notes, ...missingNotes(absent.map(({ item }) => item))] };
  });
}

/** Each request on its own dates. */
function apart(requests: Request[], plan: Plan, context: ToolContext): Said[] {
  return requests.map(({ resolution, parts, notes }) => {
    const own = parts.map(({ item, plan: asked }) => ({ item, plan: { ...asked, ...compact(plan) } }));
    return saidOf(own, { ...resolution, notes }, { ofFigure: false, isForecast: false }, context);
  });
}

/** Unless one period's figure or another is asked for, series side by side are read at their last common date. */
function atLastCommon(wanted: Wanted, { parts, frequency }: Meeting): Wanted {
  const [period = {}] = wanted.periods;
  if (wanted.named || period.single) return wanted;
  const { dates } = parts[0] as Meeting['parts'][number];
  return {
    ...wanted,
    frequency,
    periods: [{ start: period.start ?? firstDay(dates[0] as string), end: lastDay(dates.at(-1) as string) }],
  };
}

function met(requests: Request[], plan: Plan, operation: Operation, { today }: ToolContext): Said {
  const parts = requests.flatMap(({ resolution: { wanted }, parts }) =>
    parts.map((part) => ({ ...prepared(part, wanted), wanted })),
  );
  const meeting = meet(parts, plan);
  const { series, notes } = inputsOf(meeting, today);
  const [{ wanted }] = parts as [(typeof parts)[number]];
  const setting = { today, isForecast: false };
  if (operation === 'correlation') return { findings: correlations(meeting, wanted, today), series, notes };
  if (!isComputation(operation)) {
    const findings = parts.flatMap(({ field, wanted }) => {
      const own =
        operation === 'rebase' && !wanted.named
          ? { ...wanted, periods: wanted.periods.map((one) => ({ ...one, single: false })) }
          : wanted;
      return findingsOf(
        { item: field.item, plan: { ...field.plan, frequency: meeting.frequency } },
        atLastCommon(own, meeting),
        setting,
      );
    });
    return { findings, series: series.map((one, at) => inUnitAsked(one, parts[at]?.wanted ?? wanted)), notes };
  }
  const { item, notes: own } = combined(meeting, series, operation);
  const plain = { ...wanted, ofLevels: false, smoothing: undefined, lag: undefined };
  const computed = { ...item.description, ...summarised(item.history, item.fields.forecast_from), ...item.fields };
  return {
    findings: findingsOf({ item, plan: { window: {} } }, plain, setting),
    series: [inUnitAsked(computed, wanted), ...series],
    notes: [...notes, ...own],
  };
}

export const compareSeries: Handler<'compare_series'> = async (args, context) => {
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
      forRequest(args, at, () => {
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
};
