import { PlainseriesError, Unavailable } from '../result/errors.js';
import type { Download, Downloader, Fetched } from './types.js';

/** `because` is a clause such as "FRED did not answer for 3 s". */
type Outcome<T, Other> = { fetched: Fetched<T> } | { instead: Other; because: string };

/**
 * Gives the download or, once its source fails or falls silent, whichever of it and `fallback` answers first.
 * A fallback beats an expired copy. If the fallback fails too, the outcome is the download's own.
 */
export async function withFallback<T, Other>(
  downloader: Downloader,
  download: Download<T>,
  fallback: () => Promise<Other>,
): Promise<Outcome<T, Other>> {
  const settled = new AbortController();
  let other: Promise<Outcome<T, Other> | undefined> | undefined;
  const tryOther = (because: string): NonNullable<typeof other> =>
    (other ??= fallback().then(
      (instead) => ({ instead, because }),
      (error: unknown) => {
        if (error instanceof PlainseriesError) return undefined;
        throw error;
      },
    ));

  async function own(onSilence: (why: string) => void): Promise<Outcome<T, Other>> {
    try {
      const fetched = await downloader.get(download, { signal: settled.signal, onSilence });
      return (fetched.staleBecause && (await tryOther(fetched.staleBecause))) || { fetched };
    } catch (error) {
      const outcome = error instanceof Unavailable && (await tryOther(error.message.replace(/\.(?: .*)?$/s, '')));
      if (outcome) return outcome;
      throw error;
    }
  }

  return new Promise<Outcome<T, Other>>((resolve, reject) => {
    own((why) => void tryOther(why).then((outcome) => outcome && resolve(outcome), reject)).then(resolve, reject);
  }).finally(() => {
    // Only a fallback can leave the download unfinished, and an abort costs more than a cached reply.
    if (other) settled.abort();
  });
}
