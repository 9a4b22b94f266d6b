import { LRUCache } from 'lru-cache';
import { hasValues } from '../../render/describe.js';
import type { Runner } from '../../tools/run.js';

/** Nothing beside the minutes for which a source's reply stays fresh. */
const REUSE_MS = 5000;
const MOST_ANSWERS = 500;
const MOST_VALUES = 200_000;

type Result = Awaited<ReturnType<Runner['result']>>;

const sizeOf = ({ series = [] }: Result): number =>
  series.reduce((sum, one) => sum + (hasValues(one) ? one.values.length : 0), 1);

/** Arguments nested too deeply to write are the runner's to refuse. */
function keyOf(...parts: unknown[]): string | undefined {
  try {
    return JSON.stringify(parts);
  } catch {
    return undefined;
  }
}

/** On a release day everyone asks the same thing at once. Their words are read, and the figures computed, only once. */
export function reusingAnswers(runner: Runner): Runner {
  const recent = new LRUCache<string, Result>({
    ttl: REUSE_MS,
    max: MOST_ANSWERS,
    maxSize: MOST_VALUES,
    sizeCalculation: sizeOf,
  });
  return {
    ...runner,
    async result(tool, args, control = {}) {
      const { signal: _signal, onProgress: _onProgress, ...shaping } = control;
      const key = keyOf(tool, args, shaping);
      const known = key && recent.get(key);
      if (known) return known;
      const result = await runner.result(tool, args, control);
      if (key && result.status === 'ok') recent.set(key, result);
      return result;
    },
  };
}
