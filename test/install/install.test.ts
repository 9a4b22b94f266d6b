import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, test } from 'vitest';
import { connected, IDENTITY } from '../support/clients.js';
import { ROOT, run, temporaryFolder, useProduct } from '../support/product.js';

const product = useProduct({ realClock: true });

const CONSUMER = `
import { economicSeries, NotFound, type Series } from 'plainseries';
import { split } from 'plainseries/words';
const series: Series[] = (await economicSeries({ series: 'cpi', transform: 'yoy' })).series;
const words: string[] = split(new NotFound('none').message);
// @ts-expect-error: there is no such transform
export const wrong = () => economicSeries({ series: 'cpi', transform: 'square' });
export { series, words };
`;

async function sh(cwd, command, ...args) {
  const { code, stdout, stderr } = await run(command, args, { cwd, env: { ...process.env, ...product.sources.env } });
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

async function packed() {
  const folder = temporaryFolder();
  const [{ filename, unpackedSize, files }] = JSON.parse(
    await sh(ROOT, 'npm', 'pack', '--json', '--silent', '--pack-destination', folder),
  );
  expect(unpackedSize).toBeLessThanOrEqual(8_000_000);
  expect(files.map(({ path }) => path)).toContain('dist/THIRD-PARTY-NOTICES.txt');
  return join(folder, filename);
}

test.each([
  ['a packed tarball', packed],
  ['a git URL', () => `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`],
])('%s installs in an empty folder, and works there', async (_, source) => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  await sh(folder, 'npm', 'install', await source());
  expect(await sh(folder, 'npx', '--no-install', 'plainseries', 'silver price in 2024')).toContain(
    'Silver futures closed at $25.00',
  );
  expect(await sh(folder, 'node_modules/.bin/plainseries', 'cpi in 2020', '--plot', 'out.png')).toContain(
    'was 105.5 in 2020',
  );

  writeFileSync(join(folder, 'consumer.ts'), CONSUMER);
  await sh(
    folder,
    join(ROOT, 'node_modules/.bin/tsc'),
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2022',
    'consumer.ts',
  );
  await sh(folder, process.execPath, 'consumer.js');
});

test('the .mcpb bundle is valid, and serves as its manifest says', async () => {
  const folder = temporaryFolder();
  const mcpb = (...args) => sh(folder, 'npx', '--yes', '@anthropic-ai/mcpb@2.1.2', ...args);
  await sh(ROOT, 'npm', 'run', 'mcpb', '--', join(folder, 'a.mcpb'));
  await mcpb('unpack', 'a.mcpb', 'a');
  await mcpb('validate', 'a/manifest.json');
  const { command, args, env } = JSON.parse(readFileSync(join(folder, 'a/manifest.json'), 'utf8')).server.mcp_config;
  const server = {
    command,
    args: args.map((arg) => arg.replace(/.*__dirname./, join(folder, 'a'))),
    env: { ...env, ...product.sources.env },
  };
  const client = await connected(new Client(IDENTITY), new StdioClientTransport(server));
  const { content } = await client.callTool({ name: 'economic_series', arguments: { series: 'cpi', chart: true } });
  expect(content.map(({ type }) => type)).toEqual(['text', 'image']);
});
