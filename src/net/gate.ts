import { setTimeout as sleep } from 'node:timers/promises';
import PQueue from 'p-queue';
import { type Breaker, createBreaker } from './breaker.js';
import type { Ledger } from './cache/store.js';
import { Failure, spokenDuration } from './failure.js';
import type { SourcePolicy } from './types.js';

/** A longer `Retry-After` is reported, not waited out. */
const LONGEST_WAIT_MS = 10_000;
const UNPACED_CONCURRENCY = 64;

/** Decides when one source may be asked, and by whom. */
export interface Gate {
  breaker: Breaker;
  /**
   * Runs a request within the source's concurrency, spacing and budget. Callers take turns, however much each asks.
   * Throws a `Failure`, without queueing, if the source may not be asked soon.
   */
  pass<T>(request: () => Promise<T>, caller: object, signal: AbortSignal): Promise<T>;
  /** Whether the source has replied to anyone since this `performance.now()`. */
  repliedSince(time: number): boolean;
}

export function createGate(policy: SourcePolicy, paced: boolean, ledger: Ledger): Gate {
  const { name, concurrency, spacingMs, budget } = policy;
  const queue = new PQueue({ concurrency: paced ? concurrency : UNPACED_CONCURRENCY });
  const turnstile = new PQueue({ concurrency: 1 });
  const breaker = createBreaker();
  const lastTurns = new WeakMap<object, number>();
  let currentTurn = 0;
  let repliedAt = 0;

  async function checkBudget(how: 'spend' | 'spentFor'): Promise<void> {
    if (!paced || !budget) return;
    const spentFor = await ledger[how](name, budget.requests, budget.perMs);
    if (spentFor === 0) return;
    const allowance = `${budget.requests} downloads in ${spokenDuration(budget.perMs)}`;
    throw new Failure(`allows ${allowance}, which are spent, and has more in ${spokenDuration(spentFor)}`, {
      ours: true,
    });
  }

  /** How long until the source will take a request. */
  async function closedFor(): Promise<number> {
    breaker.check();
    const [held] = await Promise.all([ledger.heldFor(name), checkBudget('spentFor')]);
    if (held > LONGEST_WAIT_MS) throw new Failure(`asked not to be called again for ${spokenDuration(held)}`);
    return held;
  }

  /** Spacing is a budget of one, so that it holds between processes too. */
  const tooSoonBy = async (): Promise<number> =>
    paced && spacingMs > 0 ? ledger.spend(`${name}-every-${spacingMs}`, 1, spacingMs) : 0;

  async function admit(signal: AbortSignal): Promise<void> {
    const wait = async (): Promise<number> => (await closedFor()) || tooSoonBy();
    for (let ms = await wait(); ms > 0; ms = await wait()) await sleep(ms, undefined, { signal });
    signal.throwIfAborted();
    await checkBudget('spend');
  }

  /** Before the request gives up its place, so that the next one already sees the hold. */
  async function obey(failure: Failure): Promise<never> {
    const { retryAfterMs = 0, unserved } = failure.traits;
    if (unserved && paced && budget) await ledger.refund(name, budget.perMs);
    if (retryAfterMs > 0) await ledger.hold(name, retryAfterMs);
    if (retryAfterMs <= LONGEST_WAIT_MS) throw failure;
    throw new Failure(`${failure.message} and asked not to be called again for ${spokenDuration(retryAfterMs)}`);
  }

  return {
    breaker,
    async pass(request, caller, signal) {
      await closedFor();
      // A newcomer goes before the others' next round, but still moves the turn on, so that none of them starves.
      const turn = Math.max(currentTurn + 0.5, (lastTurns.get(caller) ?? 0) + 1);
      lastTurns.set(caller, turn);
      const run = async () => {
        currentTurn = turn;
        await turnstile.add(() => admit(signal), { signal });
        const reply = await request().catch(obey);
        repliedAt = performance.now();
        return reply;
      };
      return queue.add(run, { signal, priority: -turn });
    },
    repliedSince: (time) => repliedAt > time,
  };
}
