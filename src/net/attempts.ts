import pRetry from 'p-retry';
import { PlainseriesError } from '../result/errors.js';
import { Failure } from './failure.js';
import type { DownloadEvent } from './flights.js';
import type { Gate } from './gate.js';
import type { Outgoing, Send } from './transport.js';
import { type Download, type RawReply, type Reply, SpoiledReply } from './types.js';

const RETRIES = 3;
const FIRST_BACKOFF_MS = 150;
const SHORT_TRY_MS = 8000;
/** A shorter secret is no real key, and blanking it could change a number. */
const SHORTEST_SECRET = 8;

export interface Attempts {
  send: Send;
  gate: Gate;
  /** The call that asks. Turns and failures are counted by it. */
  caller: object;
  /** Aborted when nobody waits for the download any more. */
  signal: AbortSignal;
  /** The whole call's deadline. One try gets half, so that a silent source is asked again. */
  timeoutMs: number;
  report: (event: DownloadEvent) => void;
}

export interface Verified<T> {
  reply: Reply;
  value: T;
}

type Check<T> = (reply: RawReply) => T | Promise<T>;

async function checked<T>(check: Check<T>, reply: RawReply): Promise<T> {
  const { status } = reply;
  try {
    return await check(reply);
  } catch (error) {
    if (error instanceof PlainseriesError) throw error;
    if (status >= 400)
      throw new Failure(`refused the request (HTTP ${status})`, {
        passing: status === 400 || status === 408,
        ofRequest: status !== 403 && status !== 408,
      });
    const what = error instanceof SpoiledReply ? error.message : 'a reply that is not in its usual format';
    throw new Failure(`sent ${what}`, { passing: true, ofRequest: true });
  }
}

/** Asks until a reply passes its check, with backoff and jitter. Throws a `Failure`, or the check's `PlainseriesError`. */
export async function fetchChecked<T>(
  outgoing: Outgoing & { isBatch?: boolean },
  check: Check<T>,
  { send, gate, caller, signal, timeoutMs, report }: Attempts,
): Promise<T> {
  const { optional, isBatch, source } = outgoing;
  const isScarce = source.budget?.scarce;
  const patienceMs = Math.ceil(optional ? Math.min(SHORT_TRY_MS, timeoutMs / 4) : timeoutMs / 2);
  const retries = isScarce ? 1 : RETRIES;
  const isWorthRetrying = ({ traits }: Failure): boolean =>
    !!traits.passing && !(isScarce ? traits.mayBeBlock : isBatch && traits.ofRequest);
  let lastFailure: Failure | undefined;

  async function request(): Promise<RawReply> {
    if (signal.aborted) throw new Failure('was not asked', { ours: true, unserved: true });
    report('sent');
    const attempt = new AbortController();
    const stop = (): void => attempt.abort();
    const timer = setTimeout(stop, patienceMs);
    signal.addEventListener('abort', stop);
    try {
      return await send(outgoing, attempt.signal);
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', stop);
    }
  }

  async function attempt(): Promise<T> {
    report('queued');
    return checked(check, await gate.pass(request, caller, signal));
  }

  try {
    const answer = await pRetry(attempt, {
      retries: optional || !gate.breaker.allowsRetries() ? 0 : retries,
      minTimeout: FIRST_BACKOFF_MS,
      randomize: true,
      signal,
      shouldRetry: (error) => error instanceof Failure && isWorthRetrying(error),
      onFailedAttempt(error) {
        if (!(error instanceof Failure) || signal.aborted) return;
        if (error.traits.passing) lastFailure = error;
        report(error);
      },
    });
    gate.breaker.record(caller, undefined);
    return answer;
  } catch (error) {
    if (lastFailure && !optional && !(error instanceof PlainseriesError)) gate.breaker.record(caller, lastFailure);
    throw error;
  }
}

/** A source may echo a key, so it is blanked before anything reads or stores the reply. */
function textOf(bytes: Uint8Array, { secretQuery = {} }: Outgoing): string {
  return Object.values(secretQuery)
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .flatMap((secret) => [secret, secret.toUpperCase()])
    .reduce((text, secret) => text.replaceAll(secret, '[key]'), new TextDecoder().decode(bytes));
}

export function fetchVerified<T>(download: Download<T>, attempts: Attempts): Promise<Verified<T>> {
  const check = ({ status, bytes }: RawReply): Verified<T> => {
    const reply = { status, body: textOf(bytes, download) };
    return { reply, value: download.read(reply) };
  };
  return fetchChecked(download, check, attempts);
}
