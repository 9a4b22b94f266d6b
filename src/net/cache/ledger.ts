import type { Ledger } from './store.js';

/** For one process. */
export function memoryLedger(): Ledger {
  const spent = new Map<string, number[]>();
  const holds = new Map<string, number>();
  return {
    async spend(source, requests, perMs) {
      const now = Date.now();
      const recent = (spent.get(source) ?? []).filter((time) => time > now - perMs);
      if (recent.length >= requests) return (recent[0] as number) + perMs - now;
      spent.set(source, [...recent, now]);
      return 0;
    },
    async hold(source, ms) {
      holds.set(source, Math.max(holds.get(source) ?? 0, Date.now() + ms));
    },
    release: async (source) => void holds.delete(source),
    heldFor: async (source) => Math.max(0, (holds.get(source) ?? 0) - Date.now()),
  };
}
