import { setImmediate } from 'node:timers/promises';
import { type Attempts, fetchChecked, fetchVerified, type Verified } from './attempts.js';
import { Failure } from './failure.js';
import type { Batch, Download } from './types.js';

/** Long enough for a call's downloads to come back from the cache, and nothing beside a request. */
const GATHER_MS = 10;

interface Member {
  name: string;
  download: Download<unknown>;
  attempts: Attempts;
  /** Takes this member's part of a batch's reply. Without one, it is asked for alone. */
  resolve: (body: string | undefined) => void;
  reject: (error: unknown) => void;
}

/** Aborted once nobody waits for any of the members. */
function whenAllLeave(members: Member[]): AbortSignal {
  const all = new AbortController();
  const signals = members.map(({ attempts }) => attempts.signal);
  for (const signal of signals)
    signal.addEventListener('abort', () => signals.every(({ aborted }) => aborted) && all.abort());
  return all.signal;
}

/** One request for all. Where a member may be why it failed, each half is tried, until that member stands alone. */
async function fetchTogether(batch: Batch, gathered: Member[]): Promise<void> {
  const members = gathered.filter(({ attempts }) => !attempts.signal.aborted);
  for (const member of gathered) if (members.length < 2 || !members.includes(member)) member.resolve(undefined);
  if (members.length < 2) return;
  const { download, attempts } = members[0] as Member;
  const names = members.map(({ name }) => name);
  try {
    const bodies = await fetchChecked(
      { ...batch.address(names), source: download.source, isBatch: true },
      ({ status, bytes }) => {
        if (status !== 200) throw new Error('not a table');
        return batch.split(bytes, names);
      },
      {
        ...attempts,
        signal: whenAllLeave(members),
        report(event) {
          for (const member of members) member.attempts.report(event);
        },
      },
    );
    // Each part is parsed as it is handed over, and other callers get in between.
    for (const { name, resolve } of members) {
      await setImmediate();
      resolve(bodies.get(name));
    }
  } catch (error) {
    const half = Math.ceil(members.length / 2);
    if (error instanceof Failure && error.traits.ofRequest && !download.source.budget?.scarce)
      await Promise.all([members.slice(0, half), members.slice(half)].map((part) => fetchTogether(batch, part)));
    else for (const { reject } of members) reject(error);
  }
}

/** Fetches for one call. Batches never span calls, so that one caller's bad id costs the others nothing. */
export function createBatches(): <T>(download: Download<T>, attempts: Attempts) => Promise<Verified<T>> {
  const gathering = new Map<Batch, Member[]>();

  function join(batch: Batch, member: Member): void {
    const members = gathering.get(batch) ?? [];
    gathering.set(batch, members);
    if (members.push(member) > 1) return;
    setTimeout(() => {
      gathering.delete(batch);
      while (members.length > 0) void fetchTogether(batch, members.splice(0, batch.most));
    }, GATHER_MS);
  }

  return async <T>(download: Download<T>, attempts: Attempts) => {
    if (!download.batch) return fetchVerified(download, attempts);
    const { within, member: name } = download.batch;
    const body = await new Promise<string | undefined>((resolve, reject) =>
      join(within, { name, download: download as Download<unknown>, attempts, resolve, reject }),
    );
    if (body === undefined) return fetchVerified(download, attempts);
    try {
      const reply = { status: 200, body };
      return { reply, value: download.read(reply) };
    } catch {
      return fetchVerified(download, attempts);
    }
  };
}
