import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type * as Library from '../../src/index.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(ROOT, 'dist/cli.js');

/** As it is built, and not from source. */
export const library = (): Promise<typeof Library> => import(pathToFileURL(join(ROOT, 'dist/index.js')).href);

interface Session {
  request<Reply = unknown>(method: string, params?: object): Promise<Reply>;
  /** Milliseconds since the spawn. */
  age(): number;
  residentMegabytes(): number;
  close(): Promise<void>;
}

/** Spawns a stdio server and initialises it. No SDK is used, so that none of a client's own time is counted. */
export async function openSession(args: string[], env: Record<string, string> = {}): Promise<Session> {
  const started = performance.now();
  const child = spawn(process.execPath, args, { env, stdio: ['pipe', 'pipe', 'ignore'] });
  const waiting = new Map<number, (message: { result?: unknown; error?: unknown }) => void>();
  const closed = once(child, 'close');
  child.once('close', () => {
    for (const settle of waiting.values()) settle({ error: `${args.join(' ')} ended.` });
  });
  createInterface(child.stdout).on('line', (line) => {
    const message = line.startsWith('{') ? JSON.parse(line) : {};
    waiting.get(message.id)?.(message);
    waiting.delete(message.id);
  });
  const send = (message: object): boolean => child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  let count = 0;

  const request = <Reply>(method: string, params: object = {}): Promise<Reply> =>
    new Promise((resolve, reject) => {
      waiting.set(++count, ({ result, error }) =>
        error ? reject(new Error(JSON.stringify(error))) : resolve(result as Reply),
      );
      send({ id: count, method, params });
    });

  await request('initialize', {
    protocolVersion: '2025-06-18',
    capabilities: {},
    clientInfo: { name: 'bench', version: '0' },
  });
  send({ method: 'notifications/initialized' });
  return {
    request,
    age: () => performance.now() - started,
    residentMegabytes: () => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) / 1024,
    async close() {
      child.kill();
      await closed;
    },
  };
}

export async function call(session: Session, name: string, args: object): Promise<void> {
  const { isError } = await session.request<{ isError: boolean }>('tools/call', { name, arguments: args });
  if (isError) throw new Error(`${name} refused ${JSON.stringify(args)}.`);
}
