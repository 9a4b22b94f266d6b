import { languageNotes, windowOf } from '../../answer/asked.js';
import type { ToolContext } from '../../answer/context.js';
import { withMeaningOnFailure } from '../../answer/failures.js';
import { kindsFor } from '../../answer/figures/kinds.js';
import { unitAsked } from '../../answer/figures/units-asked.js';
import { lookUp, lookUpQuestion } from '../../answer/lookup.js';
import { describeAs, outlinesOf, type SeriesOutline, transformOf } from '../../answer/outline.js';
import { readReleaseQuestion } from '../../answer/releases/route.js';
import { compact } from '../../answer/trim.js';
import { listOfAreas } from '../../request/places/areas.js';
import { readRequest } from '../../request/request.js';
import { callWith } from '../../resolve/calls.js';
import { nextOf } from '../../resolve/next.js';
import { type Question, questionOf } from '../../resolve/question/question.js';
import type { Resolution } from '../../resolve/resolution.js';
import { readCall, resolutionOf } from '../../resolve/settle.js';
import type { Call, FindSeriesArguments } from '../../result/calls.js';
import { NotFound, Unavailable } from '../../result/errors.js';
import type { FigureDescription, Note, SeriesDescription } from '../../result/result.js';
import { isUnknown, labelOf } from '../../series/unit.js';
import type { Handler } from '../declarations/declaration.js';

interface Described {
  series: SeriesDescription[];
  figures: FigureDescription[];
  notes: Note[];
}

/** An id that no catalog holds is put to its source. If that fails, only one that can be nothing else stands. */
async function outlined(
  resolution: Resolution,
  context: ToolContext,
): Promise<{ outlines: SeriesOutline[]; notes: Note[] }> {
  const outlines = outlinesOf(resolution.target);
  if (outlines.every(({ unit }) => !isUnknown(unit))) return { outlines, notes: [] };
  try {
    return { outlines: await (await import('../../answer/load/confirm.js')).confirm(resolution, context), notes: [] };
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
    const text = `No catalog holds this id, and its source has not confirmed it. ${error.message}`;
    if (!resolutionOf(resolution.call, context.today)) throw error.copy({ message: text, next: [resolution.call] });
    return { outlines, notes: [{ code: 'units_unconfirmed', text }] };
  }
}

async function described(resolution: Resolution, context: ToolContext): Promise<Described> {
  const { outlines, notes } = await withMeaningOnFailure(resolution, () => outlined(resolution, context));
  const { wanted } = resolution;
  const series = outlines.map((outline) => {
    const description = describeAs(outline, transformOf(outline, resolution), resolution.frequency);
    return compact({ ...description, units: labelOf(unitAsked(outline.unit, description, wanted)) });
  });
  const figures = outlines.flatMap((outline, at) => {
    const { id, area } = outline.description;
    const kinds = wanted.ranking?.of ? ['rank' as const] : kindsFor(wanted, outline, series[at]?.transform);
    return kinds.map((figure) => compact({ kind: figure, id, area }));
  });
  const assumed = wanted.assumptions.map((text): Note => ({ code: 'assumed', text }));
  return { series, figures, notes: [...resolution.notes, ...assumed, ...notes] };
}

function figuresOf({ operation }: Question, all: Described[]): FigureDescription[] {
  const figures = all.flatMap((one) => one.figures);
  return operation
    ? [{ kind: operation === 'correlation' ? operation : (figures[0]?.kind ?? 'value'), id: 'computed' }]
    : figures;
}

async function questionIn({ query, tool }: FindSeriesArguments, context: ToolContext): Promise<Question> {
  if (tool) return questionOf(await lookUp(readCall(callWith(tool, query), context.today), context));
  const request = readRequest(query, context.today);
  const dates = await readReleaseQuestion(request);
  if (!dates) return lookUpQuestion(request, context);
  const next: Call[] = [{ tool: 'ask', arguments: { question: query } }];
  throw new NotFound('Release dates are no series; ask gives them.', { reading: dates.reading, next });
}

const findMeant: Handler<'find_series'> = async ({ query, tool }, context) => {
  const question = await questionIn({ query, tool }, context);
  const resolutions = question.subjects.flat();
  const all = await Promise.all(resolutions.map((resolution) => described(resolution, context)));
  const series = all.flatMap((one) => one.series);
  const [first] = resolutions as [Resolution];
  const call: Call = question.plain ? first.call : { tool: 'ask', arguments: { question: query } };
  const titles = [...new Set(series.map(({ title }) => title))];
  const areas = [...new Set(series.flatMap(({ area }) => area ?? []))];
  const notes = [...languageNotes(resolutions), ...all.flatMap((one) => one.notes)];
  return compact({
    status: 'ok',
    message: `${titles.slice(0, 12).join('; ')}${areas.length > 0 ? ` (${listOfAreas(areas)})` : ''}, from ${call.tool}.`,
    window: windowOf(resolutions),
    figures: figuresOf(question, all),
    reading: question.reading,
    series,
    notes: [...new Map(notes.map((note) => [note.text, note])).values()],
    next: [call, ...(question.plain ? nextOf(first.next, context.today) : [])],
  });
};

export const findSeries: Handler<'find_series'> = async ({ limit, ...args }, context) => {
  const find = () => findMeant(args, context);
  return limit ? (await import('../../answer/browse.js')).browse({ ...args, limit }, context, find) : find();
};
