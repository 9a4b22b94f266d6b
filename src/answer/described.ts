// What a compiled question would fetch and compute, from the catalogs alone where they suffice.

import { type Expression, leavesOf } from '../formula/expression.js';
import { keyOfLeaf } from '../formula/leaf.js';
import { printProgram } from '../formula/print.js';
import type { Resolution } from '../match/resolution.js';
import { isDataCall } from '../match/scopes.js';
import { resolutionOf } from '../match/settle.js';
import type { Bound, Compiled } from '../read/compile.js';
import { PlainseriesError, Unavailable } from '../result/errors.js';
import type { FigureDescription, FigureKind, Note, SeriesDescription } from '../result/result.js';
import { isUnknown, labelOf } from '../series/unit.js';
import { distinctNotes } from './calculate.js';
import type { ToolContext } from './context.js';
import type { Run } from './evaluated.js';
import { withMeaningOnFailure } from './failures.js';
import { describe } from './listing.js';
import { outlinesOf, type SeriesOutline } from './outline.js';
import { checked } from './run.js';
import { partAt } from './sentence/names.js';
import { compact } from './trim.js';

/** An id that no catalog holds is put to its source. If that fails, only one that can be nothing else stands. */
async function confirmed(
  resolution: Resolution,
  context: ToolContext,
  notes: Note[],
): Promise<SeriesOutline[] | undefined> {
  if (outlinesOf(resolution.target).every(({ unit }) => !isUnknown(unit))) return undefined;
  try {
    return await (await import('./load/confirm.js')).confirm(resolution, context);
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
    const text = `No catalog holds this id, and its source has not confirmed it. ${error.message}`;
    if (isDataCall(resolution.call) && !resolutionOf(resolution.call, context.today))
      throw error.copy({ message: text, next: [resolution.call] });
    notes.push({ code: 'units_unconfirmed', text });
    return undefined;
  }
}

function kindOf(run: Run<SeriesOutline>, expression: Expression): FigureKind {
  if (expression.type !== 'call') return 'value';
  const { definition, operands, settings } = expression;
  const { value, operands: given } = partAt(run, expression.key);
  const own = (settings.summary ?? definition).kind?.(given.map(({ type }) => type));
  return value.type.shape === 'series'
    ? 'value'
    : (own ?? kindOf(run, operands.find((one) => leavesOf(one).length > 0) as Expression));
}

export async function described(
  compiled: Bound & Pick<Compiled, 'notes' | 'changes' | 'operands' | 'reading'>,
  context: ToolContext,
): Promise<{ series: SeriesDescription[]; figures: FigureDescription[]; notes: Note[]; formula: string }> {
  const notes = [...compiled.notes];
  const known = new Map<string, SeriesOutline[]>();
  for (const {
    leaf,
    resolutions: [resolution],
  } of compiled.matches.values()) {
    const outlines = await withMeaningOnFailure(resolution, () => confirmed(resolution, context, notes));
    if (outlines) known.set(keyOfLeaf(leaf), outlines);
  }
  let run: Run<SeriesOutline>;
  try {
    run = checked(compiled, context.today, compiled.operands ?? compiled.changes, known);
  } catch (error) {
    throw error instanceof PlainseriesError ? error.copy({ reading: compiled.reading }) : error;
  }
  const itemsOf = (expression: Expression): SeriesOutline[] =>
    leavesOf(expression)
      .slice(0, 1)
      .flatMap(({ key }) => run.inputs.get(key)?.items ?? []);
  const series = run.beside.flatMap((expression) => {
    const { type } = partAt(run, expression.key).value;
    const parts = type.id ? [expression] : leavesOf(expression);
    return parts.flatMap((part) =>
      itemsOf(part).map((item) => {
        const own = partAt(run, part.key).value.type;
        const description = describe(run, part.key, { ...own, id: item.description.id }, item.description.area, item);
        return compact({
          ...(description.id === 'computed'
            ? { ...item.description, units: labelOf(item.unit) }
            : { ...description, units: labelOf(own.unit) }),
          frequency: item.description.frequency && own.frequency,
        });
      }),
    );
  });
  const figures = run.results.flatMap((result) => {
    const kind = kindOf(run, result);
    const isOwn = partAt(run, result.key).value.type.id !== undefined;
    return isOwn
      ? itemsOf(result).map(({ description: { id, area } }) => compact({ kind, id, area }))
      : [{ kind, id: 'computed' }];
  });
  const distinct = [...new Map(series.map((one) => [JSON.stringify(one), one])).values()];
  return { series: distinct, figures, notes: distinctNotes(notes), formula: printProgram(compiled.program) };
}
