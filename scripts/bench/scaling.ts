import { addDays } from '../../src/series/calendar.js';
import { ONE_YEAR, valuesAt } from '../../src/series/lags.js';
import { rowsFrom } from '../../src/series/rows.js';
import { fredHistory } from '../../src/sources/fred/load.js';
import { createCatalog, matchWords } from '../../src/words/index.js';
import { seeded } from '../../test/support/random.js';
import { interleaved, type Row, timed } from './measure.js';

const REQUESTS = 2000;
const ROWS = 10_000;

const wordOf = (number: number): string =>
  `w${number.toString(26).replace(/\d/g, (digit) => 'qrztuvwxyy'[Number(digit)] as string)}o`;
const wordsOf = (count: number, from: number): string[] => Array.from({ length: count }, (_, at) => wordOf(from + at));

/** Titles like FRED's: a few common words, a subject and one of many places. */
function matching(size: number): () => Promise<number> {
  const pick = seeded(1);
  const [common, subjects, places] = [wordsOf(20, 0), wordsOf(500, 100), wordsOf(4000, 1000)];
  const entries = Array.from({ length: size }, () => ({
    names: [common, common, subjects, places].map(pick).join(' '),
  }));
  const catalog = createCatalog(entries);
  const requests = Array.from({ length: REQUESTS }, (_, at) => `${pick(entries).names}${at % 2 ? ' unknown' : ''}`);
  return async () => {
    let answered = 0;
    const ms = await timed(() => {
      for (const request of requests) answered += Number(matchWords(request, catalog).status !== 'not_found');
    });
    if (answered !== REQUESTS / 2)
      throw new Error(`${answered} of ${REQUESTS} requests were answered, and half should be.`);
    return (1000 * ms) / REQUESTS;
  };
}

function parsing(rows: number): () => unknown {
  const body = `observation_date,X\n${Array.from({ length: rows }, (_, at) => `${addDays('1750-01-01', at)},${100 + (at % 97) / 8}\n`).join('')}`;
  return () => {
    const history = fredHistory('X', undefined, undefined).read({ status: 200, body });
    return [history, valuesAt(rowsFrom(history, 'daily'), ONE_YEAR, -1)];
  };
}

/** Megabytes that the results of some work hold. Several are kept, to stand clear of the heap's own noise. */
async function retained(work: () => unknown): Promise<number> {
  const used = (): number => {
    globalThis.gc?.();
    return process.memoryUsage().heapUsed / 2 ** 20;
  };
  const before = used();
  const kept = [work(), work(), work(), work()];
  return (used() - before) / kept.length;
}

export async function scalingRows(): Promise<Row[]> {
  const works = [parsing(ROWS), parsing(10 * ROWS)];
  const [fewMs = 0, manyMs = 0] = await interleaved(
    15,
    works.map((work) => () => timed(work)),
  );
  const [fewMb = 0, manyMb = 0] = await interleaved(
    3,
    works.map((work) => () => retained(work)),
  );
  const [small = 0, large = 0] = await interleaved(15, [matching(1000), matching(800_000)]);
  return [
    { measure: '`matchWords` with 800,000 entries, against 1,000', ours: large, base: small, unit: 'µs', most: 10 },
    {
      measure: 'Parsing and transforming 100,000 rows, against 10,000: time',
      ours: manyMs,
      base: fewMs,
      unit: 'ms',
      most: 12,
    },
    { measure: 'The same: memory held', ours: manyMb, base: fewMb, unit: 'MB', most: 12 },
  ];
}
