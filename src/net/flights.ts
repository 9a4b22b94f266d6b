import type { Failure } from './failure.js';

/** What happens to a download on its way: it waits its turn, it is sent, a try fails, or its source falls silent. */
export type DownloadEvent = 'queued' | 'sent' | Failure;

interface Flight {
  result: Promise<unknown>;
  abandon: AbortController;
  waiters: Set<Waiter>;
  /** For those who join late. */
  history: DownloadEvent[];
}

interface Waiter {
  signal: AbortSignal;
  onEvent: (event: DownloadEvent) => void;
}

type Work<T> = (signal: AbortSignal, report: (event: DownloadEvent) => void) => Promise<T>;

/** Identical downloads in flight share one fetch. It is aborted when its last waiter leaves, not its first. */
export function createFlights(): <T>(key: string, waiter: Waiter, work: Work<T>) => Promise<T> {
  const flights = new Map<string, Flight>();

  function launch<T>(key: string, work: Work<T>): Flight {
    const [abandon, waiters] = [new AbortController(), new Set<Waiter>()];
    const history: DownloadEvent[] = [];
    const result = work(abandon.signal, (event) => {
      history.push(event);
      for (const waiter of waiters) waiter.onEvent(event);
    });
    const flight = { result, abandon, waiters, history };
    flights.set(key, flight);
    return flight;
  }

  return <T>(key: string, waiter: Waiter, work: Work<T>) => {
    waiter.signal.throwIfAborted();
    const flight = flights.get(key) ?? launch(key, work);
    flight.waiters.add(waiter);
    for (const event of flight.history) waiter.onEvent(event);
    return new Promise<T>((resolve, reject) => {
      waiter.signal.addEventListener('abort', () => reject(waiter.signal.reason as Error));
      flight.result.then((value) => resolve(value as T), reject);
    }).finally(() => {
      flight.waiters.delete(waiter);
      if (flight.waiters.size > 0) return;
      flights.delete(key);
      flight.abandon.abort();
    });
  };
}
