import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { type BuildOptions, build, type OutputChunk } from 'rolldown';
import { leanSdk } from './lean-sdk.js';
import { noticesFor } from './notices.js';
import { withQuickSpreads } from './quick-spreads.js';
import { inAscii, savedTables } from './saved-tables.js';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

// ECharts then leaves out its development warnings.
const define = { 'process.env.NODE_ENV': '"production"' };

/**
 * Node takes about a millisecond over each file, however small. So each step on the way to a first answer is one
 * chunk: the module named, and all that it imports and no earlier step has.
 */
const STEPS = Object.entries({
  exit: /src.cli.exit\.ts$/,
  runner: /src.(?:tools.run|net.settings|words.once)\.ts$/,
  text: /src.(?:version|result.result|render.text|render.chart.(?:shown|thin))\.ts$/,
  server: /src.(?:mcp.stdio|log)\.ts$/,
  program: /src.cli.program\.ts$/,
  resolver: /src.tools.handlers.(?:find-series|ask|calculate)\.ts$/,
  network: /src.(?:net.network|sources.fred.load)\.ts$/,
}).map(([name, test], at) => ({ name, test, priority: -at }));

const CHUNK = 'chunks/[name]-[hash].cjs';

/** All that runs on Node. It is CommonJS for the sake of launch.ts. */
const FOR_NODE: BuildOptions = {
  input: { cli: 'src/cli.ts', index: 'src/index.ts', worker: 'src/render/chart/worker.ts' },
  platform: 'node',
  plugins: [savedTables, leanSdk],
  // Against tsconfig.json, so that an import is dropped when only a saved table needed it.
  transform: { define, typescript: { onlyRemoveTypeImports: false } },
  checks: { configurationFieldConflict: false },
  resolve: { alias: { '@modelcontextprotocol/server/_shims': join(ROOT, 'scripts/sdk-shims.ts') } },
  output: {
    format: 'cjs',
    strict: true,
    dynamicImportInCjs: false,
    entryFileNames: CHUNK,
    chunkFileNames: CHUNK,
    codeSplitting: { groups: STEPS },
  },
};

const OTHERS: BuildOptions[] = [
  // On its own, so that it shares no chunk with code that needs Node.
  { input: { words: 'src/words/index.ts' }, platform: 'neutral', resolve: { mainFields: ['module', 'main'] } },
  ...Object.entries({ view: 'main', bridge: 'bridge', form: 'form' }).map(
    ([name, file]): BuildOptions => ({
      input: { [`assets/${name}`]: `src/view/${file}.ts` },
      platform: 'browser',
      resolve: { alias: { 'csv-stringify/sync': 'csv-stringify/browser/esm/sync' } },
    }),
  ),
];

/** The renderer would be a third of the package, so it ships compressed. */
const COPIED = Object.entries({
  'assets/resvg.wasm.gz': '@resvg/resvg-wasm/index_bg.wasm',
  'assets/inter-400.woff2': '@fontsource/inter/files/inter-latin-400-normal.woff2',
  'assets/inter-600.woff2': '@fontsource/inter/files/inter-latin-600-normal.woff2',
}).map(([name, from]) => [name, join(ROOT, 'node_modules', from)] as const);

async function chunksOf({ output, ...options }: BuildOptions): Promise<OutputChunk[]> {
  const built = await build({
    transform: { define },
    ...options,
    cwd: ROOT,
    output: { minify: true, ...output },
    write: false,
  });
  return built.output.filter((file) => file.type === 'chunk');
}

/** The ES modules by which Node and users' programs come to the chunks. */
async function entriesOf(chunks: OutputChunk[]): Promise<[string, string][]> {
  const entry = (name: string): OutputChunk => chunks.find((one) => one.isEntry && one.name === name) as OutputChunk;
  const transform = { define: { MAIN: JSON.stringify(entry('cli').fileName) } };
  const [launcher] = await chunksOf({ input: 'scripts/launch.ts', platform: 'node', transform });
  const { fileName, exports } = entry('index');
  return [
    ['cli.js', (launcher as OutputChunk).code],
    ['index.js', `import library from './${fileName}';\nexport const { ${exports.join(', ')} } = library;\n`],
    ['assets/worker.js', `import '../${entry('worker').fileName}';\n`],
  ];
}

/** The built files by path. Each `import()` in the source becomes a chunk that loads when first needed. */
export async function bundle(): Promise<Map<string, string | Buffer>> {
  const [forNode = [], ...others] = await Promise.all([FOR_NODE, ...OTHERS].map(chunksOf));
  const chunks = [...forNode, ...others.flat()];
  const shipped = [...chunks.flatMap(({ moduleIds }) => moduleIds), ...COPIED.map(([, path]) => path)];
  return new Map<string, string | Buffer>([
    ['THIRD-PARTY-NOTICES.txt', noticesFor(shipped)],
    ['assets/view.css', readFileSync(join(ROOT, 'src/view/view.css'))],
    // Beside the chunk that reads it, as it is beside the source.
    ['chunks/us-employment.csv', readFileSync(join(ROOT, 'src/sources/sample/us-employment.csv'))],
    ...COPIED.map(
      ([name, path]) => [name, name.endsWith('.gz') ? gzipSync(readFileSync(path)) : readFileSync(path)] as const,
    ),
    ...chunks.map(
      ({ fileName, code }) =>
        [fileName, fileName.startsWith('chunks/') ? inAscii(withQuickSpreads(code)) : code] as const,
    ),
    // They come last, so that none is written before the chunks that it names.
    ...(await entriesOf(forNode)),
  ]);
}
