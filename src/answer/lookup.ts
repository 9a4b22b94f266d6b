import type { Resolution } from '../resolve/resolution.js';
import { resolve, Unlisted } from '../resolve/resolve.js';
import type { DataCall } from '../result/calls.js';
import type { ToolContext } from './context.js';

/** What a call means: by the catalogs, or else by the source's own search under the same strict rule. */
export async function lookUp(call: DataCall, context: ToolContext): Promise<Resolution> {
  try {
    return resolve(call, context.today);
  } catch (error) {
    if (!(error instanceof Unlisted) || context.catalogsOnly) throw error;
    return (await import('./search.js')).searchSource(call, error, context);
  }
}
