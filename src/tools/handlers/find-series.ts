import type { ToolContext } from '../../answer/context.js';
import { concerning } from '../../answer/failures.js';
import { lookUp } from '../../answer/lookup.js';
import { describeAs, type Outline, outlinesOf, transformOf } from '../../answer/outline.js';
import { compact } from '../../answer/trim.js';
import { listOfAreas } from '../../request/places/areas.js';
import { callWith } from '../../resolve/calls.js';
import { pickCall } from '../../resolve/pick.js';
import type { Resolution } from '../../resolve/resolution.js';
import { resolutionOf } from '../../resolve/settle.js';
import { Unavailable } from '../../result/errors.js';
import type { Note } from '../../result/result.js';
import { UNKNOWN_UNITS } from '../../series/units.js';
import type { Handler } from '../declarations/declaration.js';

/** An id that no catalog holds is put to its source. If that fails, only one that can be nothing else stands. */
async function described(
  resolution: Resolution,
  context: ToolContext,
): Promise<{ outlines: Outline[]; notes: Note[] }> {
  const outlines = outlinesOf(resolution.target);
  if (outlines.every(({ description }) => description.units !== UNKNOWN_UNITS)) return { outlines, notes: [] };
  try {
    return { outlines: await (await import('../../answer/load/confirm.js')).confirm(resolution, context), notes: [] };
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
    const text = `No catalog holds this id, and its source has not confirmed it. ${error.message}`;
    if (!resolutionOf(resolution.call, context.today)) throw error.copy({ message: text, next: [resolution.call] });
    return { outlines, notes: [{ code: 'units_unconfirmed', text }] };
  }
}

export const findSeries: Handler<'find_series'> = async ({ query, tool }, context) => {
  const resolution = await lookUp(tool ? callWith(tool, query) : pickCall(query, context.today), context);
  const { outlines, notes } = await concerning(resolution, () => described(resolution, context));
  const series = outlines.map((outline) =>
    compact(describeAs(outline, transformOf(outline, resolution), resolution.frequency)),
  );
  const titles = new Set(series.map(({ title }) => title));
  const areas = [...new Set(series.flatMap(({ area }) => area ?? []))];
  return {
    status: 'ok',
    message: `${[...titles].join('; ')}${areas.length > 0 ? ` (${listOfAreas(areas)})` : ''}, from ${resolution.call.tool}.`,
    reading: resolution.reading,
    series,
    notes: [...resolution.notes, ...notes],
    next: [resolution.call, ...resolution.next],
  };
};
