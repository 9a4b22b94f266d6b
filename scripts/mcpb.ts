// Packs the build as a bundle for Claude Desktop: mcpb.ts [FILE].
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { TOOLS } from '../src/tools/declarations/index.js';
import { ROOT } from './bundle.js';

const { name, version, description, license } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const variable = (key: string): string => `\${${key}}`;

const manifest = {
  manifest_version: '0.3',
  name,
  version,
  description,
  license,
  author: { name: 'The plainseries contributors' },
  server: {
    type: 'node',
    entry_point: 'dist/cli.js',
    mcp_config: {
      command: 'node',
      args: [`${variable('__dirname')}/dist/cli.js`, 'serve'],
      env: { FRED_API_KEY: variable('user_config.fred_api_key'), PLAINSERIES_CONTACT: variable('user_config.contact') },
    },
  },
  tools: Object.values(TOOLS).map((tool) => ({ name: tool.name, description: tool.description })),
  user_config: {
    fred_api_key: {
      type: 'string',
      title: 'FRED API key',
      description: "Optional. Uses FRED's official API.",
      sensitive: true,
      required: false,
    },
    contact: {
      type: 'string',
      title: 'Your e-mail address or URL',
      description:
        "Optional. Sent to FRED, BLS's release calendar and the SEC. Company accounts need an e-mail address.",
      required: false,
    },
  },
  compatibility: { runtimes: { node: '>=20' } },
};

// The same files as the npm package. Packing builds them first.
const [{ files }] = JSON.parse(
  execFileSync('npm', ['pack', '--dry-run', '--json', '--silent'], { cwd: ROOT, encoding: 'utf8' }),
);
const entries = files.map(({ path }: { path: string }) => [path, readFileSync(join(ROOT, path))]);
const target = process.argv[2] ?? join(ROOT, `${name}.mcpb`);
writeFileSync(
  target,
  zipSync({ 'manifest.json': Buffer.from(JSON.stringify(manifest, null, 2)), ...Object.fromEntries(entries) }),
);
console.log(`Wrote ${target}`);
