import { SUCCESSORS } from '../../catalog/fred/limits.js';
import { withFallback } from '../../net/fallback.js';
import type { Fetched } from '../../net/types.js';
import { callWith } from '../../resolve/calls.js';
import type { Resolution, TargetOf } from '../../resolve/resolution.js';
import { Unavailable } from '../../result/errors.js';
import { fredHistory } from '../../sources/fred/index.js';
import type { Rows } from '../../sources/fred/shapes.js';
import { twinOf } from '../../sources/fred/twins.js';
import type { ToolContext } from '../context.js';
import { fromPublisher, type Published } from './publisher.js';

type Obtained = { fetched: Fetched<Rows> } | { instead: Published; because: string };

/** Offline, a series that this one continues may be stored where it is not. */
const offeringForerunners =
  ({ target, call }: Resolution<TargetOf<'fred'>>, { settings }: ToolContext) =>
  (error: unknown): never => {
    if (!(error instanceof Unavailable && settings.offline)) throw error;
    const former = [...SUCCESSORS].filter(([, successor]) => successor === target.id);
    throw error.copy({ next: former.map(([id]) => callWith(call.tool, id, call.arguments)) });
  };

/** A series from FRED or, when FRED fails, from its publisher. No publisher keeps vintages. */
export async function fredOrPublisher(
  resolution: Resolution<TargetOf<'fred'>>,
  context: ToolContext,
): Promise<Obtained> {
  const { id, entry, vintage } = resolution.target;
  const download = fredHistory(id, vintage, context.settings.fredApiKey);
  const twin = entry && !vintage ? twinOf(id, entry.frequency) : undefined;
  if (!twin) return { fetched: await context.downloader.get(download).catch(offeringForerunners(resolution, context)) };
  let whyNot = '';
  try {
    return await withFallback(context.downloader, download, async () => {
      try {
        return await fromPublisher(twin, resolution, context);
      } catch (error) {
        if (error instanceof Unavailable) whyNot = ` Its publisher could not stand in. ${error.message}`;
        throw error;
      }
    });
  } catch (error) {
    throw error instanceof Unavailable ? error.copy({ message: error.message + whyNot }) : error;
  }
}
