import { homedir } from 'node:os';
import envPaths from 'env-paths';
import type { Settings } from '../settings.js';
import { diskStore } from './disk.js';
import { memoryLedger } from './ledger.js';
import type { Ledger, Store } from './store.js';

/** The store that the settings name, if any, and the ledger that goes with it. */
export async function openCache({ cache }: Settings): Promise<{ store?: Store; ledger: Ledger }> {
  const ledger = memoryLedger();
  if (cache?.toLowerCase() === 'memory') return { ledger };
  if (cache && /^rediss?:\/\//i.test(cache)) {
    const shared = await (await import('./redis.js')).connectRedis(cache, ledger);
    return { store: shared, ledger: shared };
  }
  // An MCP host's settings file passes through no shell.
  return {
    store: diskStore(cache?.replace(/^~(?=[\\/])/, homedir()) ?? envPaths('plainseries', { suffix: '' }).cache),
    ledger,
  };
}
