import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSettings } from '../src/net/settings.js';
import { fetchRate } from '../src/sources/ecb/rates.js';
import { fredHistory } from '../src/sources/fred/load.js';
import { outlook } from '../src/sources/oecd/outlook.js';
import { fetchIndicator } from '../src/sources/worldbank/load.js';
import { yahooChart } from '../src/sources/yahoo/chart.js';
import { createRunner } from '../src/tools/run.js';
import { replyTo } from './support/replies.js';
import { runsOf } from './support/sweep.js';

const FRAGMENTS =
  `cpi gdp gold Japan Texas usd eur since from to in last next as of ago 0 1 10 99 9999 2020 2100 1700 q3 march year years week
  decade top per ex not and vs minus yoy growth monthly average forecast friday highest average total above than over spread when first ratio return worth constructor __proto__ toString 年 日本 通胀 过去 十 $ % / - . , ( ) = ^`.split(
    /\s+/,
  );

test('no request crashes a recogniser', async () => {
  const faults = [];
  const runner = createRunner(readSettings({}), { catalogsOnly: true, onFault: (trace) => faults.push(trace) });
  const piece = fc.oneof(
    { weight: 9, arbitrary: fc.constantFrom(...FRAGMENTS) },
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  const request = fc
    .tuple(fc.array(piece, { maxLength: 9 }), fc.constantFrom(' ', ' ', ' ', '', '-'))
    .map(([pieces, gap]) => pieces.join(gap));
  const property = fc.asyncProperty(request, async (words) => {
    await runner.result('find_series', { query: words });
    await runner.result('economic_series', { series: `cpi ${words}` });
    await runner.result('price_history', { symbol: 'gold', start: words });
    expect(faults).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: runsOf(200) });
});

const PARSERS = {
  FRED: async ({ get }) => (await get(fredHistory('CPIAUCSL'))).value.values,
  "FRED's API": async ({ get }) => (await get(fredHistory('CPIAUCSL', undefined, 'made-up-key'))).value.values,
  'World Bank': async (downloader) =>
    [
      ...(await fetchIndicator('SP.POP.TOTL', [{ code: 'JPN', iso2: 'JP' }], downloader)).value.byPlace.values(),
    ].flatMap(({ values }) => values),
  OECD: async ({ get }) => (await get(outlook(['UNR'], ['JPN']))).value.flatMap(({ values }) => values),
  ECB: async (downloader) => (await fetchRate('EUR', 'USD', undefined, downloader)).value.values,
  Yahoo: async ({ get }) => (await get(yahooChart('GC=F', '2025-01-01', '2025-06-01', '2025-06-16'))).value.values,
};

test.each(Object.entries(PARSERS))(
  'the %s parser rejects a damaged reply, or gives only numbers that are in it',
  async (_, parse) => {
    const edit = fc.record({
      at: fc.double({ min: 0, max: 1, noNaN: true }),
      cut: fc.nat(12),
      put: fc.constantFrom('', ',', '\n', '"', 'null', '.', '-', 'x', '}', ' '),
    });
    let accepted = 0;
    const property = fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 2 }), async (edits) => {
      let body = '';
      async function get({ url, read }) {
        body = replyTo(`${url}&api_key=made-up-key`).body;
        for (const { at, cut, put } of edits)
          body = body.slice(0, at * body.length) + put + body.slice(at * body.length + cut);
        return { value: read({ status: 200, body }) };
      }
      const values = await parse({ get }).catch(() => []);
      const present = new Set(body.match(/-?(?:\d+\.?\d*|\.\d+)/g)?.map(Number));
      // Yahoo's prices are rounded to seven digits.
      expect(
        values.filter((value) => !present.has(value) && ![...present].some((one) => Math.abs(one / value - 1) < 1e-6)),
      ).toEqual([]);
      accepted += Number(values.length > 0);
    });
    await fc.assert(property, { seed: 2, numRuns: 300 });
    expect(accepted).toBeGreaterThan(0);
  },
);
