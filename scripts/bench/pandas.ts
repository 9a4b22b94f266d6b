// Beside real pandas, on the same replies. A figure that differs from pandas' ends the run.
import { execFile, spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { dateOf } from '../../src/series/days.js';
import { LARGER, LAST_YEAR, REAL, type Size, SMALLER, startLongSources } from './long-sources.js';
import { interleaved, median, type Row, timed } from './measure.js';
import { CLI, library, ROOT } from './session.js';

const PYTHON = process.env.PYTHON ?? '/usr/bin/python3';
const PROCESSES = 21;
const [WARM_ROUNDS, ROUNDS, WINDOWS] = [10, 15, 20];

type Window = [start: string, end: string];

interface Job {
  /** Its name in loaded.py. */
  name: string;
  measure: string;
  formula(cut: string): string;
  /** Another for each number, and each nearly all of the series. */
  window(number: number, size: Size): Window;
}

const months: Job['window'] = (number, { since }) => [
  dateOf(12 * (since + 1) + (number % 24), 'monthly'),
  dateOf(12 * LAST_YEAR + 11 - Math.floor(number / 24), 'monthly'),
];

const years: Job['window'] = (number, size) => [
  String(LAST_YEAR - size.years + 1 + (number % 7)),
  String(LAST_YEAR - (number % 5)),
];

const FOUR: Job[] = [
  { name: 'mean', measure: 'a mean', formula: (cut) => `mean(DGS10${cut})`, window: months },
  { name: 'spread', measure: "a spread's minimum", formula: (cut) => `min((DGS10 - DGS2)${cut})`, window: months },
  {
    name: 'rolling',
    measure: "a 200-day mean's peak",
    formula: (cut) => `max(rolling(DGS10, 200, mean)${cut})`,
    window: months,
  },
  {
    name: 'mixed',
    measure: 'daily less monthly',
    formula: (cut) => `mean((DGS10 - FEDFUNDS)${cut})`,
    window: months,
  },
];

const RANKING: Job = {
  name: 'ranking',
  measure: 'a ranking of all countries',
  formula: (cut) => `top(mean("GDP per capita by country"${cut}), 10)`,
  window: years,
};

const run = promisify(execFile);
const script = (name: string): string => join(ROOT, 'scripts/bench', name);

function checkAlike(job: string, ours: number | undefined, theirs: number | undefined, tolerance: number): void {
  if (!(Math.abs(Number(ours) - Number(theirs)) <= tolerance))
    throw new Error(`${job} is ${ours}, but by pandas ${theirs}.`);
}

export async function processRows(): Promise<Row[]> {
  const { env, close } = await startLongSources(REAL);
  const commands = [
    () => run(process.execPath, [CLI, 'average 10 year yield since 1970'], { env }),
    () => run(PYTHON, [script('whole.py')], { env }),
  ];
  try {
    const [said, printed] = await Promise.all(commands.map(async (command) => (await command()).stdout));
    checkAlike('The mean', Number(/averaged ([\d.]+)%/.exec(said ?? '')?.[1]), Number(printed), 0.005);
    const measures = commands.map((command) => () => timed(command));
    const [ours = 0, base = 0] = await interleaved(PROCESSES, measures);
    return [{ measure: 'A question from the shell, against the pandas script', ours, base, unit: 'ms', most: 0.9 }];
  } finally {
    close();
  }
}

async function loadedRows(size: Size, label: string): Promise<Row[]> {
  const { env, close } = await startLongSources(size);
  const { calculate } = await library();
  const python = spawn(PYTHON, [script('loaded.py')], { env, stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface(python.stdout)[Symbol.asyncIterator]();

  /** The time of each window, ours and pandas'. */
  async function round(job: Job, number: number): Promise<[number, number][]> {
    const windows = Array.from({ length: WINDOWS }, (_, at) => job.window(number * WINDOWS + at, size));
    python.stdin.write(`${JSON.stringify([job.name, windows])}\n`);
    const theirs: { ms: number; value: number }[] = JSON.parse((await lines.next()).value);
    const times: [number, number][] = [];
    for (const [at, { ms, value }] of theirs.entries()) {
      const formula = job.formula(`[${windows[at]?.join(':')}]`);
      const began = performance.now();
      const { figures } = await calculate({ formula }, { env });
      times.push([performance.now() - began, ms]);
      checkAlike(formula, figures?.[0]?.value, value, 1e-6 * Math.max(1, value));
    }
    return times;
  }

  try {
    const jobs = [...FOUR, RANKING].map((job) => ({ job, times: [] as [number, number][] }));
    // A FRED reply here has one frequency, so the monthly series is fetched on its own.
    await calculate({ formula: 'last(FEDFUNDS)' }, { env });
    for (let number = 0; number < WARM_ROUNDS + ROUNDS; number++)
      for (const { job, times } of jobs) times.push(...(await round(job, number)));
    const rows = jobs.map(({ job, times }): Row => {
      const warm = times.slice(WARM_ROUNDS * WINDOWS);
      const [ours, base] = [median(warm.map(([ms]) => ms)), median(warm.map(([, ms]) => ms))];
      return { measure: `${label}: ${job.measure}`, ours, base, unit: 'ms' };
    });
    const mean = (side: 'ours' | 'base'): number =>
      rows.slice(0, FOUR.length).reduce((product, row) => product * row[side], 1) ** (1 / FOUR.length);
    const measure = `${label}: the geometric mean of those four`;
    return rows.toSpliced(FOUR.length, 0, { measure, ours: mean('ours'), base: mean('base'), unit: 'ms', most: 1 });
  } finally {
    python.stdin.end();
    close();
  }
}

export const jobRows = async (): Promise<Row[]> => [
  ...(await loadedRows(SMALLER, 'Loaded')),
  ...(await loadedRows(LARGER, 'Ten times the rows')),
];
