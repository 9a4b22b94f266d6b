import { Failure } from './failure.js';
import type { News } from './flights.js';
import type { Gate } from './gate.js';
import type { CallControl, Download, Watch } from './types.js';

const PROGRESS_MS = 2000;

/** One call's wait for one download. */
export interface Vigil {
  /** Aborted at the deadline, or when the call or its watch gives up. */
  signal: AbortSignal;
  onNews: (news: News) => void;
  /** Why there was no answer in time. */
  cause(gate: Gate | undefined): Failure;
  end(): void;
}

export interface Waiting extends Pick<CallControl, 'onProgress'> {
  deadline: number;
  /** Aborted when the call is cancelled or over. */
  signal: AbortSignal;
}

export function beginVigil<T>({ source: { label }, optional }: Download<T>, call: Waiting, watch: Watch): Vigil {
  const patience = new AbortController();
  const leave = (): void => patience.abort();
  const timers = [
    setTimeout(leave, (call.deadline - performance.now()) * (watch.share ?? 1)),
    setInterval(() => call.onProgress?.(`Waiting for ${label}`), PROGRESS_MS),
  ];
  const signals = [call.signal, watch.signal].flatMap((signal) => signal ?? []);
  for (const signal of signals) signal.addEventListener('abort', leave);
  if (signals.some(({ aborted }) => aborted)) leave();
  const times: { queued?: number; sent?: number } = {};
  let failure: Failure | undefined;

  return {
    signal: patience.signal,
    onNews(news) {
      if (typeof news === 'string') times[news] ??= performance.now();
      else if (news.traits.silent) watch.onSilence?.(`${label} ${news.message}`);
      else {
        failure = news;
        if (news.traits.passing && !optional) call.onProgress?.(`${label} ${news.message}; trying again`);
      }
    },
    cause(gate) {
      const now = performance.now();
      const { queued = now, sent = now } = times;
      // A queue that stands still because the source does not answer is the source's doing.
      if (!failure && sent - queued > now - sent && gate?.repliedSince(queued))
        return new Failure(
          'is answering, but requests to it are paced, and too many were ahead of this one; try again shortly',
          { ours: true },
        );
      return failure ?? new Failure('did not answer in time');
    },
    end() {
      for (const timer of timers) clearTimeout(timer);
      for (const signal of signals) signal.removeEventListener('abort', leave);
    },
  };
}
