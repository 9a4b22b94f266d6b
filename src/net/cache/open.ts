import { homedir } from 'node:os';
import envPaths from 'env-paths';
import type { Settings } from '../settings.js';
import { diskStore } from './disk.js';
import { diskLedger } from './disk-ledger.js';
import { memoryLedger } from './ledger.js';
import type { Ledger, OnHealth, Store } from './store.js';

/** Passes on only the changes, starting from a store that works. */
function changesOnly(onHealth: OnHealth): OnHealth {
  let worked = true;
  return (health) => {
    if (worked === !health.problem) return;
    worked = !worked;
    onHealth(health);
  };
}

/** The store that the settings name, if any, and the ledger that goes with it. */
export async function openCache(
  { cache, gateway = '' }: Settings,
  onHealth: OnHealth = () => {},
): Promise<{ store?: Store; ledger: Ledger }> {
  const ledger = memoryLedger();
  if (cache?.toLowerCase() === 'memory') return { ledger };
  if (cache && /^rediss?:\/\//i.test(cache)) {
    const shared = await (await import('./redis.js')).connectRedis(cache, ledger, changesOnly(onHealth));
    return { store: shared, ledger: shared };
  }
  // An MCP host's settings file passes through no shell.
  const root =
    cache?.replace(/^~[\\/]/, (start) => homedir() + start.slice(1)) ?? envPaths('plainseries', { suffix: '' }).cache;
  return { store: diskStore(root, { onHealth: changesOnly(onHealth) }), ledger: diskLedger(root, gateway, ledger) };
}
