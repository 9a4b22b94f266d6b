import type { Failure } from './failure.js';

interface Flight {
  result: Promise<unknown>;
  abandon: AbortController;
  waiters: Set<Waiter>;
}

export interface Waiter {
  signal: AbortSignal;
  /** Hears of each failed try. */
  onFailure: (failure: Failure) => void;
}

type Work<T> = (signal: AbortSignal, report: (failure: Failure) => void) => Promise<T>;

/** Identical downloads in flight share one fetch. It is aborted when its last waiter leaves, not its first. */
export function createFlights(): <T>(key: string, waiter: Waiter, work: Work<T>) => Promise<T> {
  const flights = new Map<string, Flight>();

  function launch<T>(key: string, work: Work<T>): Flight {
    const [abandon, waiters] = [new AbortController(), new Set<Waiter>()];
    const result = work(abandon.signal, (failure) => {
      for (const waiter of waiters) waiter.onFailure(failure);
    });
    const flight = { result, abandon, waiters };
    flights.set(key, flight);
    return flight;
  }

  return <T>(key: string, waiter: Waiter, work: Work<T>) => {
    waiter.signal.throwIfAborted();
    const flight = flights.get(key) ?? launch(key, work);
    flight.waiters.add(waiter);
    const gone = new AbortController();
    return new Promise<T>((resolve, reject) => {
      waiter.signal.addEventListener('abort', () => reject(waiter.signal.reason as Error), { signal: gone.signal });
      flight.result.then((value) => resolve(value as T), reject);
    }).finally(() => {
      gone.abort();
      flight.waiters.delete(waiter);
      if (flight.waiters.size > 0) return;
      flights.delete(key);
      flight.abandon.abort();
    });
  };
}
