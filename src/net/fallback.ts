import { PlainseriesError, Unavailable } from '../result/errors.js';
import type { Downloader } from './types.js';

/** `because` is set when the value is the fallback's. It is a clause such as "… did not answer for 3 s". */
interface Outcome<T> {
  value: T;
  because?: string;
}

/** A failure's first sentence, as a clause. */
export const causeOf = ({ message }: Error): string => message.replace(/\.(?: .*)?$/s, '');

/**
 * Gives the work's value or, once its source fails or falls silent, whichever of it and `fallback` answers first.
 * A fallback beats an expired copy, unless it `isStale` itself: then it is the last resort. If the fallback fails too,
 * the outcome is the work's own.
 */
export function withFallback<T>(
  downloader: Downloader,
  work: (downloader: Downloader) => Promise<T>,
  fallback: () => Promise<T>,
  isStale: (value: T) => boolean = () => false,
): Promise<Outcome<T>> {
  const settled = new AbortController();
  let other: Promise<boolean> | undefined;
  let lastResort: Outcome<T> | undefined;
  return new Promise<Outcome<T>>((resolve, reject) => {
    const standsIn = (because: string): Promise<boolean> =>
      (other ??= fallback().then(
        (value) => {
          if (isStale(value)) lastResort = { value, because };
          else resolve({ value, because });
          return !lastResort;
        },
        (error: unknown) => {
          if (!(error instanceof PlainseriesError)) reject(error);
          return false;
        },
      ));
    const watched: Downloader = {
      async get(download, watch) {
        if (download.optional) return downloader.get(download, watch);
        const onSilence = (why: string): void => void standsIn(why);
        const fetched = await downloader.get(download, { ...watch, signal: settled.signal, onSilence });
        if (fetched.staleBecause && (await standsIn(fetched.staleBecause))) throw new Unavailable(fetched.staleBecause);
        return fetched;
      },
    };
    work(watched).then(
      (value) => resolve({ value }),
      async (error: unknown) => {
        if (error instanceof Unavailable) await standsIn(causeOf(error));
        if (error instanceof Unavailable && lastResort) resolve(lastResort);
        else reject(error);
      },
    );
  }).finally(() => {
    // Only a fallback can leave the work unfinished, and an abort costs more than a cached reply.
    if (other) settled.abort();
  });
}
