import type { Resolution } from '../resolve/resolution.js';
import type { DataCall, DataToolName } from '../result/calls.js';
import type { Answer } from '../result/result.js';
import { coarsest } from '../series/periods.js';
import { caveatsOf } from './caveats.js';
import { comparabilityNotes } from './comparable.js';
import type { ToolContext } from './context.js';
import { concerning } from './failures.js';
import { load } from './load/index.js';
import { rank } from './load/ranking.js';
import { lookUp } from './lookup.js';
import { missingNotes, noValues } from './no-values.js';
import { transformOf } from './outline.js';
import { messageOf } from './sentence.js';
import { recipeFor, seriesOf, valuesFor } from './shape.js';
import { trimmed } from './trim.js';

async function answer(resolution: Resolution, context: ToolContext): Promise<Answer> {
  const loaded = await load(resolution, context);
  const { ranking } = resolution.wanted;
  const loading = ranking ? rank(loaded.items, ranking, resolution) : loaded;
  const { items, ranked } = loading;
  const plan = { ...resolution, window: ranked?.window ?? resolution.window };
  const all = items.map((item) => {
    const recipe = recipeFor(item, plan);
    return { item, recipe, plan, ...valuesFor(item, recipe, plan) };
  });
  const served = all.filter(({ dates }) => dates.length > 0);
  if (served.length === 0) throw noValues(loading, plan);
  const whole = served.map((one) => seriesOf(one.item, one, transformOf(one.item, plan), one.recipe));
  const { series, notes: cut } = trimmed(whole, plan.last, context.capObservations);
  const notes = [
    ...loading.notes,
    ...missingNotes(all.filter(({ dates }) => dates.length === 0).map(({ item }) => item)),
    ...caveatsOf(served, context.today),
    ...comparabilityNotes(
      served.map(({ item }) => item),
      coarsest(served.map(({ recipe }) => recipe.frequency)),
    ),
    ...cut,
  ];
  const message = `${messageOf(series)}${ranked ? ` ${ranked.headline}` : ''}`;
  return { status: 'ok', message, reading: resolution.reading, series, notes, next: loading.next };
}

/** The four data tools differ in how they resolve and load. What they do with the values is the same. */
export const fetching =
  (tool: DataToolName) =>
  async (args: object, context: ToolContext): Promise<Answer> => {
    const resolution = await lookUp({ tool, arguments: args } as DataCall, context);
    return concerning(resolution, () => answer(resolution, context));
  };
