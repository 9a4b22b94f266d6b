import { createCatalog, matchWords } from '../../src/words/index.js';
import { seeded } from '../../test/support/random.js';
import { interleaved, type Row, timed } from './measure.js';

const REQUESTS = 2000;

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

export async function scalingRows(): Promise<Row[]> {
  const [base = 0, ours = 0] = await interleaved(15, [matching(1000), matching(800_000)]);
  return [{ measure: '`matchWords` with 800,000 entries, against 1,000', ours, base, unit: 'µs', most: 10 }];
}
