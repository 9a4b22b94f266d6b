import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from '@redis/client';
import { InvalidRequest, Unavailable } from '../../result/errors.js';
import {
  decode,
  digest,
  encode,
  FORMAT_VERSION,
  type Health,
  type Ledger,
  type OnHealth,
  type Store,
} from './store.js';

const PREFIX = `plainseries:v${FORMAT_VERSION}`;
const PATIENCE_MS = 1000;
/** After a command fails, Redis is not asked for this long, so that a hung one does not slow every call. */
const SHUN_MS = 5000;
/** Well past any lifetime, so that there is an older copy to serve when a source is down. */
const KEEP_MS = 30 * 86_400_000;
/** A replica that dies while fetching holds up the others no longer than this. */
const CLAIM_MS = 15_000;
const POLL_MS = 25;

const RELEASE = "if redis.call('get', KEYS[1]) == ARGV[1] then redis.call('del', KEYS[1]) end";
/** Without a name for the request, it only looks. */
const SPEND = `
  local time = redis.call('time')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)
  redis.call('zremrangebyscore', KEYS[1], 0, now - ARGV[2])
  if redis.call('zcard', KEYS[1]) >= tonumber(ARGV[1]) then
    return redis.call('zrange', KEYS[1], 0, 0, 'withscores')[2] + ARGV[2] - now
  end
  if not ARGV[3] then return 0 end
  redis.call('zadd', KEYS[1], now, ARGV[3])
  redis.call('pexpire', KEYS[1], ARGV[2])
  return 0`;

/** A cache and a ledger that replicas share. While Redis is away, each carries on alone with `local`. */
export async function connectRedis(url: string, local: Ledger, onHealth?: OnHealth): Promise<Store & Ledger> {
  if (!URL.canParse(url))
    throw new InvalidRequest('PLAINSERIES_CACHE is not a valid Redis URL, such as redis://127.0.0.1:6379.');
  const where = `redis://${new URL(url).host}`;
  const client = createClient({
    url,
    disableOfflineQueue: true,
    socket: { connectTimeout: PATIENCE_MS, reconnectStrategy: (tries) => Math.min(tries * 100, 2000) },
  });
  let health: Health = { where };
  /** An error's words may quote the password. Redis starts its own with a code, such as WRONGPASS or OOM. */
  function failed(error?: NodeJS.ErrnoException): undefined {
    const code = error?.code ?? /^[A-Z]{3,}\b/.exec(error?.message ?? '')?.[0];
    health = { where, problem: code ? `cannot be used (${code})` : 'does not answer' };
    onHealth?.(health);
  }
  client.on('error', failed);
  // An idle connection must not keep a script alive. Each command's timer does while it waits.
  client.unref();
  client.connect().catch(() => {});
  await patiently(once(client, 'ready')).catch(() => {});
  let shunnedUntil = 0;

  function patiently<T>(work: Promise<T>): Promise<T | undefined> {
    let timer: NodeJS.Timeout;
    const late = new Promise<undefined>((resolve) => {
      timer = setTimeout(() => resolve(undefined), PATIENCE_MS);
    });
    return Promise.race([work, late]).finally(() => clearTimeout(timer));
  }

  /** Gives `undefined` if Redis does not answer. */
  async function ask<T>(...command: (string | number)[]): Promise<T | undefined> {
    if (!client.isReady && !health.problem) failed();
    if (!client.isReady || Date.now() < shunnedUntil) return undefined;
    health = { where };
    const reply = await patiently(client.sendCommand<T>(command.map(String))).catch(failed);
    if (reply !== undefined) onHealth?.({ where });
    else {
      shunnedUntil = Date.now() + SHUN_MS;
      if (!health.problem) failed();
    }
    return reply;
  }

  async function replyKeys(): Promise<string[]> {
    if (!client.isReady) throw new Unavailable(`${where} does not answer.`);
    const keys: string[] = [];
    for await (const page of client.scanIterator({ MATCH: `${PREFIX}:reply:*`, COUNT: 1000 })) keys.push(...page);
    return keys;
  }

  async function whileReferenced<T>(work: () => Promise<T>): Promise<T> {
    client.ref();
    return work().finally(() => client.unref());
  }

  return {
    async read(address) {
      const text = await ask<string | null>('GET', `${PREFIX}:reply:${digest(address)}`);
      return text ? decode(text, address) : undefined;
    },
    async write(stored) {
      await ask('SET', `${PREFIX}:reply:${digest(stored.url)}`, encode(stored), 'PX', KEEP_MS);
    },
    async claim(address, signal) {
      const [key, token] = [`${PREFIX}:claim:${digest(address)}`, randomUUID()];
      while ((await ask('SET', key, token, 'NX', 'PX', CLAIM_MS)) === null) await sleep(POLL_MS, undefined, { signal });
      return () => void ask('EVAL', RELEASE, 1, key, token);
    },
    async spend(source, requests, perMs) {
      const shared = await ask<number>('EVAL', SPEND, 1, `${PREFIX}:budget:${source}`, requests, perMs, randomUUID());
      return shared || local.spend(source, requests, perMs);
    },
    spentFor: async (source, requests, perMs) =>
      (await ask<number>('EVAL', SPEND, 1, `${PREFIX}:budget:${source}`, requests, perMs)) ||
      local.spentFor(source, requests, perMs),
    async refund(source, perMs) {
      await Promise.all([local.refund(source, perMs), ask('ZPOPMAX', `${PREFIX}:budget:${source}`)]);
    },
    async hold(source, ms) {
      await Promise.all([local.hold(source, ms), ask('SET', `${PREFIX}:hold:${source}`, 1, 'PX', Math.ceil(ms))]);
    },
    async release(source) {
      await Promise.all([local.release(source), ask('DEL', `${PREFIX}:hold:${source}`)]);
    },
    heldFor: async (source) =>
      Math.max(await local.heldFor(source), (await ask<number>('PTTL', `${PREFIX}:hold:${source}`)) ?? 0),
    probe: () => ask('SET', `${PREFIX}:probe`, 1, 'PX', 1).then(() => health),
    usage: () =>
      whileReferenced(async () => {
        const sizes = await Promise.all((await replyKeys()).map((key) => client.strLen(key)));
        return { where, entries: sizes.length, bytes: sizes.reduce((sum, size) => sum + size, 0) };
      }),
    clear: () =>
      whileReferenced(async () => {
        await Promise.all((await replyKeys()).map((key) => client.unlink(key)));
      }),
    async close() {
      await ask('PING');
      if (client.isOpen) client.destroy();
    },
  };
}
