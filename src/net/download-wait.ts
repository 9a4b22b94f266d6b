import { Failure } from './failure.js';
import type { DownloadEvent } from './flights.js';
import type { Gate } from './gate.js';
import type { CallControl, Download, Watch } from './types.js';

const PROGRESS_MS = 2000;

/** One call's wait for one download. */
export interface DownloadWait {
  /** Aborted at the deadline, or when the call or its watch gives up. */
  signal: AbortSignal;
  onEvent: (event: DownloadEvent) => void;
  /** Why there was no answer in time. */
  cause(gate: Gate | undefined): Failure;
  end(): void;
}

export interface Waiting extends Pick<CallControl, 'onProgress'> {
  deadline: number;
  /** Aborted when the call is cancelled or over. */
  signal: AbortSignal;
}

export function beginWait<T>({ source: { label }, optional }: Download<T>, call: Waiting, watch: Watch): DownloadWait {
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
    onEvent(event) {
      if (typeof event === 'string') times[event] ??= performance.now();
      else if (event.traits.silent) watch.onSilence?.(`${label} ${event.message}`);
      else {
        failure = event;
        if (event.traits.passing && !optional) call.onProgress?.(`${label} ${event.message}; trying again`);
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
