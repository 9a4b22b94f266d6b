import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from '@redis/client';
import { InvalidRequest, Unavailable } from '../../result/errors.js';
import { decode, digest, encode, FORMAT_VERSION, type Ledger, type Store } from './store.js';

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
const SPEND = `
  local now = redis.call('time')[1] * 1000
  redis.call('zremrangebyscore', KEYS[1], 0, now - ARGV[2])
  if redis.call('zcard', KEYS[1]) >= tonumber(ARGV[1]) then
    return redis.call('zrange', KEYS[1], 0, 0, 'withscores')[2] + ARGV[2] - now
  end
  redis.call('zadd', KEYS[1], now, ARGV[3])
  redis.call('pexpire', KEYS[1], ARGV[2])
  return 0`;

/** A cache and a ledger that replicas share. While Redis is away, each carries on alone with `local`. */
export async function connectRedis(url: string, local: Ledger): Promise<Store & Ledger> {
  if (!URL.canParse(url))
    throw new InvalidRequest('PLAINSERIES_CACHE is not a valid Redis URL, such as redis://127.0.0.1:6379.');
  const where = `redis://${new URL(url).host}`;
  const client = createClient({
    url,
    disableOfflineQueue: true,
    socket: { connectTimeout: PATIENCE_MS, reconnectStrategy: (tries) => Math.min(tries * 100, 2000) },
  });
  client.on('error', () => {});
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
    if (!client.isReady || Date.now() < shunnedUntil) return undefined;
    const reply = await patiently(client.sendCommand<T>(command.map(String))).catch(() => undefined);
    if (reply === undefined) shunnedUntil = Date.now() + SHUN_MS;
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
    async hold(source, ms) {
      await Promise.all([local.hold(source, ms), ask('SET', `${PREFIX}:hold:${source}`, 1, 'PX', Math.ceil(ms))]);
    },
    async release(source) {
      await Promise.all([local.release(source), ask('DEL', `${PREFIX}:hold:${source}`)]);
    },
    heldFor: async (source) =>
      Math.max(await local.heldFor(source), (await ask<number>('PTTL', `${PREFIX}:hold:${source}`)) ?? 0),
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
