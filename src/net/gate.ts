import PQueue from 'p-queue';
import type { Ledger } from './cache/store.js';
import { Failure, spokenDuration } from './failure.js';
import type { SourcePolicy } from './types.js';

const FAILURES_BEFORE_REST = 5;
const REST_MS = 30_000;
/** A longer `Retry-After` is reported, not waited out. */
export const LONGEST_WAIT_MS = 10_000;

/** Decides when one source may be asked. */
export interface Gate {
  /** How long until the source will take a request. Throws a `Failure` if that is too long to wait. */
  wait(): Promise<number>;
  /** Runs a request within the source's concurrency, spacing and budget. */
  pass<T>(request: () => Promise<T>, signal: AbortSignal): Promise<T>;
  hold(ms: number): Promise<void>;
  /** Hears whether a download, with all its tries, got an answer. */
  record(answered: boolean): void;
}

export function createGate(
  { name, concurrency, spacingMs, budget }: SourcePolicy,
  paced: boolean,
  ledger: Ledger,
): Gate {
  const queue = new PQueue(
    paced && spacingMs > 0
      ? { concurrency, intervalCap: 1, interval: spacingMs, strict: true }
      : { concurrency: paced ? concurrency : 64 },
  );
  let failures = 0;
  let restsUntil = 0;
  return {
    async wait() {
      const rest = restsUntil - Date.now();
      if (rest > 0)
        throw new Failure(`has failed ${failures} times in a row, and is left alone for ${spokenDuration(rest)}`);
      const held = await ledger.heldFor(name);
      if (held > LONGEST_WAIT_MS) throw new Failure(`asked not to be called again for ${spokenDuration(held)}`);
      return held;
    },
    pass: (request, signal) =>
      queue.add(
        async () => {
          const spentFor = paced && budget ? await ledger.spend(name, budget.requests, budget.perMs) : 0;
          if (spentFor > 0)
            throw new Failure(
              `allows ${budget?.requests} downloads in ${spokenDuration(budget?.perMs ?? 0)}, and has more in ${spokenDuration(spentFor)}`,
            );
          return request();
        },
        { signal },
      ),
    hold: (ms) => ledger.hold(name, ms),
    record(answered) {
      failures = answered ? 0 : failures + 1;
      restsUntil = failures >= FAILURES_BEFORE_REST ? Date.now() + REST_MS : 0;
    },
  };
}
