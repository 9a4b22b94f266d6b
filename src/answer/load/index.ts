import type { Resolution, Target, TargetOf } from '../../resolve/resolution.js';
import type { ToolContext } from '../context.js';
import { loadFred } from './fred.js';
import type { LoadOutcome } from './loaded.js';
import { loadMarket } from './market.js';
import { loadOffered } from './offered.js';

type Loader<T extends Target> = (resolution: Resolution<T>, context: ToolContext) => Promise<LoadOutcome>;

const LOADERS: { [Provider in Target['provider']]: Loader<TargetOf<Provider>> } = {
  fred: loadFred,
  world: loadOffered,
  outlook: loadOffered,
  market: loadMarket,
};

/** Fetches a resolution's series. The resolver's own notes and offers come first. */
export async function load(resolution: Resolution, context: ToolContext): Promise<LoadOutcome> {
  const loading = await (LOADERS[resolution.target.provider] as Loader<Target>)(resolution, context);
  return {
    ...loading,
    // The values' own dates outrank what is said of them.
    items: loading.items.map((item) => ({
      ...item,
      description: { ...item.description, frequency: item.history.frequency },
    })),
    notes: [...resolution.notes, ...loading.notes],
    next: [...loading.next, ...resolution.next],
  };
}
