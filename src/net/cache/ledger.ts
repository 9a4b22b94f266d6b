import type { Ledger } from './store.js';

/** For one process. */
export function memoryLedger(): Ledger {
  const spent = new Map<string, number[]>();
  const holds = new Map<string, number>();

  function spentFor(source: string, requests: number, perMs: number): number {
    const now = Date.now();
    // A clock that is put back must not stretch the wait.
    const recent = (spent.get(source) ?? []).filter((time) => time > now - perMs && time <= now);
    spent.set(source, recent);
    return recent.length >= requests ? (recent[0] as number) + perMs - now : 0;
  }

  return {
    spentFor: async (...budget) => spentFor(...budget),
    async spend(source, requests, perMs) {
      const wait = spentFor(source, requests, perMs);
      if (wait === 0) spent.get(source)?.push(Date.now());
      return wait;
    },
    async hold(source, ms) {
      holds.set(source, Math.max(holds.get(source) ?? 0, Date.now() + ms));
    },
    release: async (source) => void holds.delete(source),
    heldFor: async (source) => Math.max(0, (holds.get(source) ?? 0) - Date.now()),
  };
}
