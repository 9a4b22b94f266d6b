import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type BuildOptions, build } from 'rolldown';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const PROGRAM: BuildOptions = {
  input: { cli: 'src/cli.ts', index: 'src/index.ts' },
  platform: 'node',
  resolve: { alias: { '@modelcontextprotocol/server/_shims': join(ROOT, 'scripts/sdk-shims.ts') } },
};

/** On its own, so that it shares no chunk with code that needs Node. */
const WORDS: BuildOptions = {
  input: { words: 'src/words/index.ts' },
  platform: 'neutral',
  resolve: { mainFields: ['module', 'main'] },
};

/** The bundled files by path. Each `import()` in the source becomes a chunk that loads when first needed. */
export async function bundle(): Promise<Map<string, string>> {
  const output = { format: 'esm', minify: true, chunkFileNames: 'chunks/[name]-[hash].js' } as const;
  const builds = await build([PROGRAM, WORDS].map((options) => ({ ...options, cwd: ROOT, output, write: false })));
  const chunks = builds.flatMap((built) => built.output).filter((file) => file.type === 'chunk');
  // Entries come last, so that none is written before the chunks that it names.
  chunks.sort((a, b) => Number(a.isEntry) - Number(b.isEntry));
  return new Map(chunks.map(({ fileName, code }) => [fileName, code]));
}
