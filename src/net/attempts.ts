import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';
import { PlainseriesError } from '../result/errors.js';
import { Failure, spokenDuration } from './failure.js';
import { type Gate, LONGEST_WAIT_MS } from './gate.js';
import type { Send } from './transport.js';
import { type Download, type Reply, SpoiledReply } from './types.js';

const RETRIES = 3;
const FIRST_BACKOFF_MS = 150;
const OPTIONAL_MS = 8000;

export interface Attempts {
  send: Send;
  gate: Gate;
  /** Aborted when nobody waits for the download any more. */
  signal: AbortSignal;
  /** The whole call's deadline. One try gets half, so that a silent source is asked again. */
  timeoutMs: number;
  report: (failure: Failure) => void;
}

function verified<T>({ read }: Download<T>, reply: Reply): T {
  try {
    return read(reply);
  } catch (error) {
    if (error instanceof PlainseriesError) throw error;
    if (reply.status >= 400)
      throw new Failure(`refused the request (HTTP ${reply.status})`, reply.status === 400 || reply.status === 408);
    throw new Failure(
      error instanceof SpoiledReply ? `sent ${error.message}` : 'sent a reply that is not in its usual format',
      true,
    );
  }
}

/** Asks until a reply passes its checks, with backoff and jitter. Throws a `Failure`, or what `read` threw. */
export async function fetchVerified<T>(
  download: Download<T>,
  { send, gate, signal, timeoutMs, report }: Attempts,
): Promise<{ reply: Reply; value: T }> {
  const patienceMs = Math.ceil(download.optional ? Math.min(OPTIONAL_MS, timeoutMs / 4) : timeoutMs / 2);
  let sourceFailed = false;

  async function request(): Promise<Reply> {
    const attempt = new AbortController();
    const stop = (): void => attempt.abort();
    const timer = setTimeout(stop, patienceMs);
    signal.addEventListener('abort', stop);
    try {
      return await send(download, attempt.signal);
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', stop);
    }
  }

  async function attempt(): Promise<{ reply: Reply; value: T }> {
    const held = await gate.wait();
    if (held > 0) await sleep(held, undefined, { signal });
    const reply = await gate.pass(request, signal);
    return { reply, value: verified(download, reply) };
  }

  try {
    const answer = await pRetry(attempt, {
      retries: download.optional ? 0 : RETRIES,
      minTimeout: FIRST_BACKOFF_MS,
      randomize: true,
      signal,
      shouldRetry: (error) => error instanceof Failure && error.passing,
      async onFailedAttempt(error) {
        if (!(error instanceof Failure) || signal.aborted) return;
        sourceFailed ||= error.passing;
        report(error);
        if (!error.retryAfterMs) return;
        await gate.hold(error.retryAfterMs);
        if (error.retryAfterMs > LONGEST_WAIT_MS)
          throw new Failure(
            `${error.message} and asked not to be called again for ${spokenDuration(error.retryAfterMs)}`,
            false,
          );
      },
    });
    gate.record(true);
    return answer;
  } catch (error) {
    if (sourceFailed && !download.optional && !(error instanceof PlainseriesError)) gate.record(false);
    throw error;
  }
}
