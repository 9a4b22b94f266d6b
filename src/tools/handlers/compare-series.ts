import { caveatsOf } from '../../answer/caveats.js';
import { comparabilityNotes } from '../../answer/comparable.js';
import { type Meeting, meet, type Part } from '../../answer/compare/meet.js';
import { COMPUTATIONS } from '../../answer/compare/operations.js';
import { forRequest, resolveRequests, shared } from '../../answer/compare/requests.js';
import type { ToolContext } from '../../answer/context.js';
import { concerning } from '../../answer/failures.js';
import { load } from '../../answer/load/index.js';
import { missingNotes, noValues } from '../../answer/no-values.js';
import { outlinesOf, transformOf } from '../../answer/outline.js';
import { messageOf } from '../../answer/sentence.js';
import { type Plan, rescaled, seriesOf, summarised } from '../../answer/shape.js';
import { trimmed } from '../../answer/trim.js';
import { windowOfArguments } from '../../request/window.js';
import type { Resolution } from '../../resolve/resolution.js';
import type { CompareSeriesArguments } from '../../result/calls.js';
import { InvalidRequest } from '../../result/errors.js';
import type { Note, Series } from '../../result/result.js';
import { coarsest } from '../../series/periods.js';
import { isGrowth } from '../../series/transform.js';
import type { Operation } from '../../series/types.js';
import type { Handler } from '../declarations/declaration.js';

function sharedPlan(args: CompareSeriesArguments, all: Resolution[], today: string): Plan {
  const windows = [windowOfArguments(args.start, args.end, today), ...all.map(({ window }) => window)];
  const frequencies = [args, ...all].flatMap(({ frequency }) => frequency ?? []);
  return {
    window: {
      start: shared(
        'the start',
        windows.map(({ start }) => start),
      ),
      end: shared(
        'the end',
        windows.map(({ end }) => end),
      ),
    },
    last: shared(
      '`last`',
      [args, ...all].map(({ last }) => last),
    ),
    frequency: frequencies.length > 0 ? coarsest(frequencies) : undefined,
  };
}

/** The operation may replace a request's own transform: the deflator "inflation" is the price index itself. */
function planFor(resolution: Resolution, at: number, operation: Operation): Resolution {
  if (operation === 'deflate' && at === 1) return { ...resolution, transform: undefined };
  if (operation !== 'rebase') return resolution;
  if (isGrowth(resolution.transform))
    throw new InvalidRequest('A growth rate cannot be rebased. Name the level, such as "CPI" for "inflation".');
  return { ...resolution, transform: 'rebase' };
}

async function loadPart(resolution: Resolution, context: ToolContext): Promise<{ parts: Part[]; notes: Note[] }> {
  const loading = await load(resolution, context);
  const [present, absent] = [true, false].map((has) =>
    loading.items.filter(({ history }) => history.dates.length > 0 === has),
  );
  if (!present?.length) throw noValues(loading, resolution);
  return {
    parts: present.map((item) => ({ item, plan: resolution })),
    notes: [...loading.notes, ...missingNotes(absent ?? [])],
  };
}

/** The computed series, if the operation makes one, and then its inputs. */
function operate({ parts, frequency }: Meeting, operation: Operation): { series: Series[]; notes: Note[] } {
  const inputs = parts.map((part) => seriesOf(part.item, part, transformOf(part.item, part.plan), part.recipe));
  const operands = parts.map((part, at) => ({
    item: part.item,
    description: inputs[at] as Series,
    ...rescaled(part, inputs[at]?.transform),
  }));
  const computed = COMPUTATIONS[operation]?.(operands);
  if (!computed) return { series: inputs, notes: [] };
  const { values, notes = [], ...described } = computed;
  const dates = (parts[0]?.dates ?? []).filter((_, row) => Number.isFinite(values[row]));
  if (dates.length === 0) throw new InvalidRequest('The divisor is zero throughout.');
  if (dates.length < values.length)
    notes.push({ code: 'gap', text: 'Dates on which the divisor is zero are left out.' });
  const [forecast_from] = inputs.flatMap((input) => input.forecast_from ?? []).sort();
  const summary = summarised({ dates, values: values.filter(Number.isFinite) }, forecast_from);
  return {
    series: [{ id: 'computed', source: 'computed', ...described, frequency, ...summary, forecast_from }, ...inputs],
    notes,
  };
}

export const compareSeries: Handler<'compare_series'> = async (args, context) => {
  const { operation = 'align' } = args;
  if (args.series.length === 0)
    throw new InvalidRequest('`series` is empty. Give some requests, such as ["gold", "silver"].');
  const resolutions = await resolveRequests(args, context);
  const plan = sharedPlan(args, resolutions, context.today);
  // Prices are fetched only as far back as needed, which depends on the slowest series beside them.
  const slowest = coarsest([
    plan.frequency ?? 'daily',
    ...resolutions.flatMap(({ target }) =>
      outlinesOf(target).map(({ description }) => description.frequency ?? 'annual'),
    ),
  ]);
  const reach = { window: plan.window, frequency: slowest, last: Number.POSITIVE_INFINITY };
  const loaded = await Promise.all(
    resolutions.map((resolution, at) =>
      forRequest(args, at, () =>
        concerning(resolution, () => loadPart({ ...planFor(resolution, at, operation), ...reach }, context)),
      ),
    ),
  );
  const meeting = meet(
    loaded.flatMap(({ parts }) => parts),
    plan,
  );
  const result = operate(meeting, operation);
  const { series, notes: cut } = trimmed(result.series, plan.last, context.capObservations);
  const notes = [
    ...loaded.flatMap((one) => one.notes),
    ...meeting.notes,
    ...caveatsOf(meeting.parts, context.today),
    ...comparabilityNotes(
      meeting.parts.map(({ item }) => item),
      meeting.frequency,
    ),
    ...result.notes,
    ...cut,
  ];
  return {
    status: 'ok',
    message: messageOf(COMPUTATIONS[operation] ? series.slice(0, 1) : series),
    reading: resolutions.flatMap(({ reading }) => reading),
    series,
    notes: [...new Map(notes.map((note) => [note.text, note])).values()],
    next: [],
  };
};
