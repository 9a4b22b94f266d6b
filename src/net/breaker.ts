import { Failure, spokenDuration } from './failure.js';

const CALLS_BEFORE_REST = 5;
const REST_MS = 30_000;

/** Spares a source that fails call after call. One call counts once, however many of its downloads fail. */
export interface Breaker {
  /** Throws a `Failure` while the source is left alone. */
  check(): void;
  /** Errors that bad ids could cause shut nobody out. When they keep coming, they only end the retries. */
  allowsRetries(): boolean;
  /** Hears how a download ended, after all its tries. */
  record(caller: object, failure: Failure | undefined): void;
}

/** The calls that have failed since the last answer. */
function createStreak() {
  let [callers, count, until] = [new WeakSet<object>(), 0, 0];
  return {
    restsFor: (): number => Math.max(0, until - Date.now()),
    add(caller: object): void {
      if (callers.has(caller)) return;
      callers.add(caller);
      if (++count >= CALLS_BEFORE_REST) until = Date.now() + REST_MS;
    },
    end(): void {
      [callers, count, until] = [new WeakSet(), 0, 0];
    },
  };
}

export function createBreaker(): Breaker {
  const [ofSource, ofRequests] = [createStreak(), createStreak()];
  return {
    check() {
      const rest = ofSource.restsFor();
      if (rest > 0)
        throw new Failure(
          `has failed ${CALLS_BEFORE_REST} calls in a row, and is left alone for ${spokenDuration(rest)}`,
        );
    },
    allowsRetries: () => ofRequests.restsFor() === 0,
    record(caller, failure) {
      if (failure) (failure.traits.ofRequest ? ofRequests : ofSource).add(caller);
      else for (const streak of [ofSource, ofRequests]) streak.end();
    },
  };
}
