import type { Ledger } from './store.js';

/** For one process. */
export function memoryLedger(): Ledger {
  const spent = new Map<string, number[]>();
  /** When each ends by the wall clock, which runs on through a sleep, and by the one that cannot be put back. */
  const holds = new Map<string, { wall: number; steady: number }>();

  function spentFor(source: string, requests: number, perMs: number): number {
    const now = Date.now();
    // A clock that is put back must not stretch the wait.
    const recent = (spent.get(source) ?? []).filter((time) => time > now - perMs && time <= now);
    spent.set(source, recent);
    return recent.length >= requests ? (recent[0] as number) + perMs - now : 0;
  }

  function heldFor(source: string): number {
    const { wall = 0, steady = 0 } = holds.get(source) ?? {};
    const left = Math.min(wall - Date.now(), Math.ceil(steady - performance.now()));
    if (left <= 0) holds.delete(source);
    return Math.max(0, left);
  }

  return {
    spentFor: async (...budget) => spentFor(...budget),
    async spend(source, requests, perMs) {
      const wait = spentFor(source, requests, perMs);
      if (wait === 0) spent.get(source)?.push(Date.now());
      return wait;
    },
    refund: async (source) => void spent.get(source)?.pop(),
    async hold(source, ms) {
      if (ms > heldFor(source)) holds.set(source, { wall: Date.now() + ms, steady: performance.now() + ms });
    },
    release: async (source) => void holds.delete(source),
    heldFor: async (source) => heldFor(source),
  };
}
