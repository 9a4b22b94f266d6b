import type { Resolution } from '../resolve/resolution.js';
import type { Call } from '../result/calls.js';
import type { Note } from '../result/result.js';
import type { ToolContext } from './context.js';
import { withMeaningOnFailure } from './failures.js';
import type { Part } from './figures/prepare.js';
import { reachOf } from './figures/reach.js';
import { load } from './load/index.js';

/** The series of some resolutions, each with what is to be done to it. */
export interface Parts {
  parts: (Part & { plan: Resolution })[];
  notes: Note[];
  next: Call[];
}

/** Loads all at once, so that a source can take them in one request. `reach` replaces what each would fetch. */
export async function partsOf(
  resolutions: Resolution[],
  context: ToolContext,
  reach: Partial<Resolution> = {},
): Promise<Parts> {
  const all = await Promise.all(
    resolutions.map(async (plan) => {
      const loading = await withMeaningOnFailure(plan, () =>
        load({ ...plan, ...reachOf(plan, context.today), ...reach }, context),
      );
      return { ...loading, parts: loading.items.map((item) => ({ item, plan })) };
    }),
  );
  return {
    parts: all.flatMap(({ parts }) => parts),
    notes: all.flatMap(({ notes }) => notes),
    next: all.flatMap(({ next }) => next),
  };
}
