import { fitOf } from '../../plan/fit.js';
import { type Need, needsOf, subjectsOf } from '../../plan/needs.js';
import { callWith } from '../../resolve/calls.js';
import type { PlacedTarget, Resolution, Wish } from '../../resolve/resolution.js';
import { resolutionOf } from '../../resolve/settle.js';
import type { Call } from '../../result/calls.js';
import { periodOf } from '../../series/calendar.js';
import { groupBy } from '../../series/group-by.js';
import { within } from '../../series/select.js';
import { SOURCES } from '../../sources/index.js';
import type { ToolContext } from '../context.js';
import { offeredOutline } from '../outline.js';
import type { LoadedSeries, LoadOutcome } from './loaded.js';
import { type Outcome, obtain } from './obtain.js';
import { notesOn, type Sought } from './offered-notes.js';

/** `all` share one series, as the members of the euro area do. It is theirs only since the first of them joined. */
function itemOf(all: Sought[], wish: Wish): LoadedSeries {
  const { need, series, fetched } = all[0] as Sought;
  const offering = series?.offering ?? need.offerings[0];
  const { frequency = offering.frequency, dates = [], values = [], forecast } = series ?? {};
  const [joined] = all
    .map(({ need: { place } }) => (place === series?.area ? '' : (offering.shared?.since[place] ?? '')))
    .sort();
  const history = { frequency, ...within({ dates, values }, frequency, { start: joined }) };
  return {
    ...offeredOutline(need, wish, series),
    history,
    fields: { retrieved_at: fetched?.retrievedAt, edition: forecast?.edition, forecast_from: forecast?.from },
    harmonised: series?.harmonised,
    startsBecause: joined ? `The euro was not its currency before ${joined.slice(0, 4)}.` : undefined,
  };
}

/** Where the series failed, stopped or is missing: a call for another source's, which is not quite the same. */
function alternatives(sought: Sought[], { call, target: { wish } }: Resolution<PlacedTarget>): Call[] {
  const lacking = sought.flatMap(({ need, series, failure }) => {
    const fit = fitOf(series, wish);
    const [first] = need.offerings;
    const isUntried = fit === 'short' ? !wish.forecast : fit !== 'good' && (failure || wish.forecast);
    const other = need.offerings.find(
      ({ source, statistic }) => source !== first.source && (!statistic || statistic !== first.statistic),
    );
    return isUntried && other && need.subject.entry ? [{ ...need, other }] : [];
  });
  const byWords = groupBy(lacking, ({ other, subject }) => `${SOURCES[other.source].label} ${subject.entry?.title}`);
  return [...byWords]
    .map(([words, needs]) => {
      const { frequency } = (needs[0] as (typeof lacking)[number]).other;
      const [start, end] = [wish.window.start, wish.window.end].map((day) => day && periodOf(day, frequency));
      return callWith(call.tool, words, { countries: needs.map(({ place }) => place), start, end, frequency });
    })
    .filter((offer) => resolutionOf(offer, wish.today));
}

/** The catalog's nearest other concept, for the same places and period. */
function related({ call, target, last, frequency }: Resolution<PlacedTarget>): Call[] {
  const { places: countries, window, today } = target.wish;
  return subjectsOf(target)
    .flatMap(({ entry }) => entry?.related ?? [])
    .map((words) =>
      callWith(call.tool, words, { countries, ...window, last, frequency: frequency ?? target.wish.frequency }),
    )
    .filter((offer) => countries.length > 0 && resolutionOf(offer, today));
}

/** Loads concepts by place, from whichever sources the plan names. */
export async function loadOffered(resolution: Resolution<PlacedTarget>, context: ToolContext): Promise<LoadOutcome> {
  const { target, window: span } = resolution;
  const { wish } = target;
  const needs = needsOf(target);
  const offered = subjectsOf(target).flatMap(({ offerings }) => offerings);
  const { downloader, settings } = context;
  const outcomes = await obtain(needs, { wish, span, offered, downloader, offline: settings.offline });
  const sought = needs.map((need: Need): Sought => ({ need, ...(outcomes.get(need) as Outcome) }));

  const next = alternatives(sought, resolution);
  const isServed = ({ series }: Sought): boolean => ['short', 'good'].includes(fitOf(series, wish));
  const failure = sought.find((one) => one.failure)?.failure;
  if (failure && !sought.some(isServed)) throw failure.copy({ next: [...next, ...related(resolution)] });
  const bySeries = groupBy(sought, ({ need, series }) => `${need.subject.id} ${series?.area ?? need.place}`);
  return {
    items: [...bySeries.values()].map((all) => itemOf(all, wish)),
    notes: notesOn(sought, isServed, { ...resolution, now: context.now }),
    next,
  };
}
