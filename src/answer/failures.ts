import type { Resolution } from '../match/resolution.js';
import { nextOf } from '../read/calls/next.js';
import { GUIDANCE } from '../read/calls/reasons.js';
import { listOfAreas } from '../request/places/areas.js';
import { NotFound, PlainseriesError } from '../result/errors.js';
import { outlinesOf } from './outline.js';

/** The series that were meant, and where they live. */
function meant({ target }: Resolution): string {
  const all = outlinesOf(target).map(({ description }) => description);
  const names = new Set(all.map(({ id, title }) => (title === id ? id : `${title} (${id})`)));
  const areas = [...new Set(all.flatMap(({ area }) => area ?? []))];
  return `${[...names].join(', ')}${areas.length > 0 ? ` for ${listOfAreas(areas)}` : ''}, at ${all[0]?.url}`;
}

/** Does some work on a resolved request. Whatever goes wrong still says how the words were read and what they meant. */
export async function withMeaningOnFailure<T>(resolution: Resolution, work: () => Promise<T> | T): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof PlainseriesError)) throw error;
    const more =
      error instanceof NotFound ? (GUIDANCE[resolution.call.tool] ?? '') : `The request means ${meant(resolution)}`;
    const next = nextOf(error.next, resolution.target.criteria.today);
    throw error.copy({ message: `${error.message} ${more}`.trim(), reading: resolution.reading, next });
  }
}
