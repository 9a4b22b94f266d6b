import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { type BuildOptions, build } from 'rolldown';
import { CATALOGS } from '../src/resolve/settle.js';
import { noticesFor } from './notices.js';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const postings = Object.entries(CATALOGS).map(([tool, catalog]) => [tool, JSON.stringify([...catalog().postings()])]);

const transform = {
  define: {
    // ECharts then leaves out its development warnings.
    'process.env.NODE_ENV': '"production"',
    SAVED_POSTINGS: JSON.stringify(Object.fromEntries(postings)),
  },
};

const BUILDS: BuildOptions[] = [
  {
    input: { cli: 'src/cli.ts', index: 'src/index.ts', 'assets/worker': 'src/render/chart/worker.ts' },
    platform: 'node',
    resolve: { alias: { '@modelcontextprotocol/server/_shims': join(ROOT, 'scripts/sdk-shims.ts') } },
  },
  // On its own, so that it shares no chunk with code that needs Node.
  { input: { words: 'src/words/index.ts' }, platform: 'neutral', resolve: { mainFields: ['module', 'main'] } },
  {
    input: { 'assets/view': 'src/view/main.ts' },
    platform: 'browser',
    resolve: { alias: { 'csv-stringify/sync': 'csv-stringify/browser/esm/sync' } },
  },
];

/** The renderer would be a third of the package, so it ships compressed. */
const COPIED = Object.entries({
  'assets/resvg.wasm.gz': '@resvg/resvg-wasm/index_bg.wasm',
  'assets/inter-400.woff2': '@fontsource/inter/files/inter-latin-400-normal.woff2',
  'assets/inter-600.woff2': '@fontsource/inter/files/inter-latin-600-normal.woff2',
}).map(([name, from]) => [name, join(ROOT, 'node_modules', from)] as const);

/** The built files by path. Each `import()` in the source becomes a chunk that loads when first needed. */
export async function bundle(): Promise<Map<string, string | Buffer>> {
  const builds = await build(
    BUILDS.map((options) => {
      const codeSplitting = options.platform === 'node';
      const output = { format: 'esm', minify: true, chunkFileNames: 'chunks/[name]-[hash].js', codeSplitting } as const;
      return { ...options, cwd: ROOT, transform, output, write: false };
    }),
  );
  const chunks = builds.flatMap((built) => built.output).filter((file) => file.type === 'chunk');
  // Entries come last, so that none is written before the chunks that it names.
  chunks.sort((a, b) => Number(a.isEntry) - Number(b.isEntry));
  const shipped = [...chunks.flatMap(({ moduleIds }) => moduleIds), ...COPIED.map(([, path]) => path)];
  return new Map<string, string | Buffer>([
    ['THIRD-PARTY-NOTICES.txt', noticesFor(shipped)],
    ['assets/view.css', readFileSync(join(ROOT, 'src/view/view.css'))],
    ...COPIED.map(
      ([name, path]) => [name, name.endsWith('.gz') ? gzipSync(readFileSync(path)) : readFileSync(path)] as const,
    ),
    ...chunks.map(({ fileName, code }) => [fileName, code] as const),
  ]);
}
