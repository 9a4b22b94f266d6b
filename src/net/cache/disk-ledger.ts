import { randomUUID } from 'node:crypto';
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { digest, type Ledger, LONGEST_HOLD_MS } from './store.js';

/** The digest of what it marks, the time at which it runs out, a random part and, in newer ones, how long it is for. */
const MARK = /^([0-9a-f]{16})\.(\d{1,15})\.[0-9a-f-]{36}(?:\.(\d{1,15}))?$/;
/** A clock that is corrected by this much ends no hold. */
const CLOCK_STEP_MS = 5000;

interface Mark {
  name: string;
  until: number;
}

/**
 * A ledger that outlives the process. Each request or hold is an empty file whose name says when it runs out, so
 * processes need no lock. If the folder cannot be used, `local` carries on alone. `scope` keeps mirrors apart.
 */
export function diskLedger(root: string, scope: string, local: Ledger): Ledger {
  const folder = join(root, 'ledger');
  const idOf = (entry: string): string => digest(`${scope} ${entry}`).slice(0, 16);
  const remove = ({ name }: Mark): Promise<void> => rm(join(folder, name), { force: true }).catch(() => {});

  /** Soonest first. One that runs out later than it could have was made by a wrong clock. */
  async function marksOf(entry: string, longestMs: number): Promise<Mark[]> {
    const id = idOf(entry);
    const names = await readdir(folder).catch((): string[] => []);
    const now = Date.now();
    const marks: Mark[] = [];
    for (const name of names.sort()) {
      const [, of, time, ms] = MARK.exec(name) ?? [];
      const mark = { name, until: Number(time) };
      const latest = now + Math.min(longestMs, Number(ms ?? longestMs) + CLOCK_STEP_MS);
      if (mark.until <= now || (of === id && mark.until > latest)) await remove(mark);
      else if (of === id) marks.push(mark);
    }
    return marks;
  }

  async function mark(entry: string, ms: number): Promise<Mark> {
    await mkdir(folder, { recursive: true }).catch(() => {});
    const until = Math.ceil(Date.now() + ms);
    const name = `${idOf(entry)}.${until}.${randomUUID()}.${Math.ceil(ms)}`;
    await writeFile(join(folder, name), '').catch(() => {});
    return { name, until };
  }

  const timeUntil = (one: Mark | undefined): number => (one ? Math.max(1, one.until - Date.now()) : 0);

  const spentFor: Ledger['spentFor'] = async (source, requests, perMs) =>
    timeUntil((await marksOf(`budget ${source}`, perMs)).at(-requests)) || local.spentFor(source, requests, perMs);

  return {
    spentFor,
    async spend(source, requests, perMs) {
      const spent = await spentFor(source, requests, perMs);
      if (spent > 0) return spent;
      // Another process may have seen the same room. The earlier mark takes it.
      const own = await mark(`budget ${source}`, perMs);
      const earlier = (await marksOf(`budget ${source}`, perMs)).filter(({ name }) => name < own.name);
      if (earlier.length < requests) return local.spend(source, requests, perMs);
      await remove(own);
      return timeUntil(earlier.at(-requests));
    },
    async refund(source, perMs) {
      const newest = (await marksOf(`budget ${source}`, perMs)).slice(-1);
      await Promise.all([local.refund(source, perMs), ...newest.map(remove)]);
    },
    async hold(source, ms) {
      await Promise.all([local.hold(source, ms), mark(`hold ${source}`, ms)]);
    },
    heldFor: async (source) =>
      Math.max(await local.heldFor(source), timeUntil((await marksOf(`hold ${source}`, LONGEST_HOLD_MS)).at(-1))),
    async release(source) {
      const holds = await marksOf(`hold ${source}`, LONGEST_HOLD_MS);
      await Promise.all([local.release(source), ...holds.map(remove)]);
    },
  };
}
