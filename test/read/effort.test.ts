import { expect, test } from 'vitest';
import { createMatcher } from '../../src/match/matcher.js';
import { readSettings } from '../../src/net/settings.js';
import { readQuestion } from '../../src/read/index.js';
import { readRequest } from '../../src/request/request.js';
import { createRunner } from '../../src/tools/run.js';

const runner = createRunner(readSettings({}), { catalogsOnly: true });
const find = (query) => runner.result('find_series', { query });

const PIECES =
  'real personal consumption expenditures for durable goods in chained dollars seasonally adjusted, b, c, d, m, k, t, q, comp, cap, ' +
  'and total nonfarm private payroll employment in goods producing industries adj in Japan and Texas since 2020';

test('a question of too many pieces is refused, and the limit is stated', async () => {
  expect(await find(PIECES)).toMatchObject({ status: 'not_found', message: expect.stringMatching(/up to 12 series/) });
});

test('a question of too many words is refused, and the limit is stated', async () => {
  expect(await find(`gold ${'5% '.repeat(100)}`)).toMatchObject({
    status: 'invalid',
    message: expect.stringMatching(/over 180 words/),
  });
});

test('twelve series are within the limit', async () => {
  const twelve =
    'cpi, core cpi, pce, core pce, ppi, unemployment, payrolls, fed funds, 10 year yield, 2 year yield, gold and oil';
  expect((await find(`average ${twelve} from 2020 to 2024`)).series).toHaveLength(12);
});

test.each([20, 80, 150])('a list that ends in %i numbers is gone through only a few times', (count) => {
  const request = readRequest(`a, b, c, d, e, f, g, h minus ${'5% '.repeat(count)}between average`, '2025-06-16');
  expect(readQuestion(request, createMatcher().resolve)).toBeUndefined();
  expect(request.effort.words).toBeLessThan(3000);
});

test('calls that arrive together let other work in between them', async () => {
  await find('gold');
  let [rounds, isDone] = [0, false];
  function count() {
    rounds += 1;
    if (!isDone) setImmediate(count);
  }
  count();
  const endedIn = await Promise.all(Array.from({ length: 6 }, () => find('gold').then(() => rounds)));
  isDone = true;
  expect(new Set(endedIn).size).toBeGreaterThan(4);
});
