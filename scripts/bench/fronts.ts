// The same calls through each front, with their series in memory. The command line starts afresh every time.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { REAL, startLongSources } from './long-sources.js';
import { interleaved, type Row, timed } from './measure.js';
import { CLI, call, library, openSession } from './session.js';

const [WARM_CALLS, CALLS, PROCESSES] = [50, 51, 7];

/** One figure of a monthly series, and every value of a daily one. */
const INPUTS = [
  { tool: 'ask', field: 'question', small: 'unemployment rate in 2020', large: '10 year yield since 1962' },
  { tool: 'calculate', field: 'formula', small: 'UNRATE[2020]', large: '(DGS10 - DGS2)[1962:]' },
] as const;

type Input = (typeof INPUTS)[number];
type Front = (input: Input, text: string) => Promise<unknown>;

async function fetched(url: string): Promise<void> {
  const response = await fetch(url);
  await response.arrayBuffer();
  if (!response.ok) throw new Error(`${url} gave ${response.status}.`);
}

export async function frontRows(): Promise<Row[]> {
  const { env, close } = await startLongSources(REAL);
  const [tools, session] = await Promise.all([library(), openSession([CLI], env)]);
  const web = spawn(process.execPath, [CLI, 'serve', '--http', '--port', '0'], { env });
  const [line] = await once(createInterface(web.stderr), 'line');
  const [origin] = /http:\/\/[^/\s"]+/.exec(line) ?? [];
  const served: Record<string, Front> = {
    'the library': ({ tool, field }, text) => tools[tool]({ [field]: text } as never, { env }),
    MCP: ({ tool, field }, text) => call(session, tool, { [field]: text }),
    'the data URL': ({ tool }, text) =>
      fetched(`${origin}/ask?${tool === 'ask' ? 'q' : 'formula'}=${encodeURIComponent(text)}&format=csv`),
  };
  const command: Front = ({ tool }, text) =>
    promisify(execFile)(process.execPath, [CLI, ...(tool === 'ask' ? [] : ['calc']), text, '--json'], { env });

  async function rowOf(input: Input, name: string, front: Front, warmUp: number, rounds: number): Promise<Row> {
    const measures = [input.large, input.small].map((text) => () => timed(() => front(input, text)));
    await interleaved(warmUp, measures);
    const [ours = 0, base = 0] = await interleaved(rounds, measures);
    return { measure: `\`${input.tool}\` by ${name}: large, against small`, ours, base, unit: 'ms' };
  }

  try {
    const rows: Row[] = [];
    for (const input of INPUTS) {
      for (const [name, front] of Object.entries(served)) rows.push(await rowOf(input, name, front, WARM_CALLS, CALLS));
      rows.push(await rowOf(input, 'the command line', command, 0, PROCESSES));
    }
    return rows;
  } finally {
    web.kill();
    await session.close();
    close();
  }
}
