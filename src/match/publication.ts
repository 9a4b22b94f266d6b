import type { FredEntry } from '../catalog/entry.js';
import { earlierThan, IN_THE_BUDGET, TWIN_STARTS } from '../catalog/fred/earlier.js';
import { FRED_ENTRIES, publications } from '../catalog/fred/index.js';
import { tagOf } from '../request/tags.js';
import type { DataCall } from '../result/calls.js';
import { addMonths } from '../series/calendar.js';
import { isCoarser } from '../series/periods.js';
import type { Frequency } from '../series/types.js';
import type { Merged } from './merge.js';
import { type Parse, termsOf } from './parse.js';
import { Refusal } from './refusal.js';
import { callWith } from './scopes.js';

/** The frequency that the words' own period needs: one day's value, or one month's. */
function neededFor(
  entry: FredEntry,
  { facts, hints, request }: Parse,
  grain: Frequency | undefined,
): Frequency | undefined {
  if (grain === 'daily' && facts.window && facts.window.start === facts.window.end) return grain;
  const has = (frequency: Frequency): boolean => publications(entry).some((one) => one.frequency === frequency);
  // A monthly series is recent enough for "today", and a quarterly one is not.
  const asksToday =
    (facts.trailing && isCoarser('monthly', grain ?? 'annual')) ||
    request.words.some(({ word }) => /^(?:today|yesterday|penny)$/.test(word));
  if (asksToday && isCoarser(entry.frequency, 'monthly') && has('daily')) return 'daily';
  // A change over a president's term is between years' figures, though the term is given in months.
  const { start, end = request.today } = facts.window ?? {};
  const isOverYears = hints.change?.ofLevel && !facts.inner && !facts.listed && start && addMonths(start, 24) < end;
  return facts.grain === 'monthly' && has('monthly') && !isOverYears ? 'monthly' : undefined;
}

/** For fiscal years that are over. "Current" receipts and expenditures are those of the national accounts. */
function inBudget({ id }: FredEntry, { parse, frequency = 'annual', window: { start } }: Merged) {
  const isOver = parse.facts.fiscal && start && addMonths(start, 12) <= parse.request.today;
  const isAsked = isOver && frequency === 'annual' && !termsOf(parse).includes('current');
  const entry = isAsked && FRED_ENTRIES.find((one) => one.id === IN_THE_BUDGET[id]);
  const assumption = `This is the budget's total. ${id} has that of the national accounts.`;
  return entry ? { entry, assumption } : undefined;
}

/**
 * Which of an entry's series serves a request: the twin with the adjustment asked for and a frequency that is fine
 * enough, the older series for a period before it begins, or the budget's for a fiscal year. Throws if none has that adjustment.
 */
export function publicationFor(entry: FredEntry, merged: Merged, call: DataCall) {
  const { parse, frequency, grain, window } = merged;
  const isNamedById = termsOf(parse).includes(entry.id);
  const other = isNamedById ? undefined : (earlierThan(entry, window) ?? inBudget(entry, merged));
  const { seasonallyAdjusted } = parse.facts;
  const offered = other ? [other.entry] : isNamedById ? [entry] : publications(entry);
  // A year has no seasons, so an annual twin is not the unadjusted form of a finer series.
  const isAdjustedAsAsked = (one: FredEntry, at: number): boolean =>
    one.adjusted === seasonallyAdjusted && (at === 0 || one.frequency !== 'annual');
  const fitting = offered.filter(
    (one, at) =>
      (seasonallyAdjusted === undefined || isAdjustedAsAsked(one, at)) &&
      (isNamedById || !window.end || window.end >= (TWIN_STARTS[one.id] ?? '')),
  );
  const finest = frequency ?? parse.hints.step ?? tagOf(parse.tags, 'step')?.unit ?? neededFor(entry, parse, grain);
  const chosen = fitting.find((one) => !finest || !isCoarser(one.frequency, finest)) ?? fitting[0];
  if (chosen) return { entry: chosen, assumption: other?.assumption };
  const how = entry.adjusted ? 'seasonally adjusted' : 'without seasonal adjustment';
  throw new Refusal(`${entry.title} is listed here only ${how}.`, parse, [
    callWith(call.tool, entry.id, call.arguments),
  ]);
}
