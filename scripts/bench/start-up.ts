import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { interleaved, median, type Row } from './measure.js';
import { CLI, call, openSession } from './session.js';

const STARTS = 21;

const SUBJECTS = [
  'core inflation',
  'unemployment rate',
  '10 year treasury yield',
  'silver price',
  'Japan population',
  'real gdp growth',
  'euro to yen',
  'Apple stock',
];

/** The peers get only `initialize` and `tools/list`. */
export async function startUpRows(): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), 'plainseries-peers-'));
  try {
    execFileSync('npm', [
      'install',
      '--prefix',
      folder,
      '--ignore-scripts',
      '--silent',
      'oecd-mcp@4.0.0',
      'fred-mcp-server@1.2.0',
    ]);
    const oecd = join(folder, 'node_modules/oecd-mcp');
    const { bin } = JSON.parse(readFileSync(join(oecd, 'package.json'), 'utf8'));
    const servers = [
      CLI,
      join(oecd, Object.values<string>(bin)[0] as string),
      join(folder, 'node_modules/fred-mcp-server/build/index.js'),
    ];
    const memory = servers.map((): number[] => []);
    const listing = (server: string, at: number) => async (): Promise<number> => {
      const session = await openSession([server]);
      await session.request('tools/list');
      const age = session.age();
      memory[at]?.push(session.residentMegabytes());
      await session.close();
      return age;
    };
    async function finding(round: number): Promise<number> {
      const session = await openSession([CLI]);
      await call(session, 'find_series', { query: SUBJECTS[round % SUBJECTS.length] });
      const age = session.age();
      await session.close();
      return age;
    }
    const [found = 0, listed = 0, ...peers] = await interleaved(STARTS, [finding, ...servers.map(listing)]);
    const [resident = 0, ...peersResident] = memory.map(median);
    return [
      {
        measure: 'Spawn to `tools/list`, against the faster peer',
        ours: listed,
        base: Math.min(...peers),
        unit: 'ms',
        most: 0.6,
      },
      {
        measure: "Spawn to the first `find_series`, against that peer's list",
        ours: found,
        base: Math.min(...peers),
        unit: 'ms',
      },
      {
        measure: 'Memory after `tools/list`, against the smaller peer',
        ours: resident,
        base: Math.min(...peersResident),
        unit: 'MB',
        most: 1,
      },
    ];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
