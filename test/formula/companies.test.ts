// Company accounts, from the made-up filings in support/filings.ts.
import { describe, expect, test } from 'vitest';
import { readSettings } from '../../src/net/settings.js';
import { examine } from '../../src/tools/doctor.js';
import { noted, useProduct, valuesOf } from '../support/product.js';
import { edited, SPOILS, status } from '../support/sources.js';

const product = useProduct();
const CONTACT = { PLAINSERIES_CONTACT: 'data@example.org' };
const ask = (question, env = CONTACT) => product.call('ask', { question }, env);
const asked = () => product.sources.count(/sec\.gov/);

async function figuresOf(question) {
  const { figures, message } = await ask(question);
  if (!figures) throw new Error(message);
  return figures.map(({ value }) => value);
}

describe('refusals', () => {
  test.each([
    'Apple iPhone revenue in 2023',
    'Apple services revenue',
    'Apple revenue in China in 2023',
    'Apple US revenue',
    'Apple revenue forecast for 2026',
    'Apple adjusted EPS',
    'Apple deferred revenue',
    'Apple net debt',
    'Apple revenue share',
    'Apple revenue per employee',
    'Apple price to sales',
    'Apple market value of equity',
    'Apple EBITDA',
    'Apple CFO',
    'SPY net assets',
    'IRS revenue in 2023',
    '苹果换手率',
  ])('%s is no item of the accounts', async (question) => {
    expect((await ask(question)).status).toBe('not_found');
    expect(product.sources.count(/companyfacts/)).toBe(0);
  });

  test.each([
    'Apple revenue in June 2023',
    'monthly Apple revenue',
    'Apple total assets at the start of 2023',
    '"Walmart cash"[2024-01-31]',
  ])('%s names no fiscal period', async (question) => {
    expect(await ask(question)).toMatchObject({ status: 'invalid', message: expect.stringContaining('fiscal years') });
  });

  test.each([
    ['JPMorgan gross profit in 2024', 'reports no gross profit'],
    ['JPMorgan gross margin in 2024', 'reports no gross profit'],
    ['Apple revenue in the year ended March 2023', 'The nearest ended on'],
    ['Apple total assets as of May 15, 2023', 'The nearest ended on'],
    ['$QZW revenue in Q2 2024', 'no quarterly figures'],
    ['as_of("Apple revenue", 2023-10-15)[2023]', 'no value'],
    ['first_release("Apple revenue")[2019]', 'no first release'],
  ])('%s has no figure', async (question, reason) => {
    expect(await ask(question)).toMatchObject({ status: 'no_data', message: expect.stringContaining(reason) });
  });

  test('a ticker that files nothing is not found', async () => {
    expect(await ask('$ZZZQ revenue')).toMatchObject({ status: 'not_found', message: expect.stringContaining('ZZZQ') });
  });

  test('a data tool passes the question on', async () => {
    const { status: refused, next } = await product.call('price_history', { symbol: 'Apple revenue in 2023' }, CONTACT);
    expect([refused, next]).toEqual(['not_found', [{ tool: 'ask', arguments: { question: 'Apple revenue in 2023' } }]]);
  });

  test('dollars and euros are not added', async () => {
    expect((await ask('"Apple revenue"[2024] + "$QZW revenue"[2024]')).status).toBe('invalid');
  });
});

describe('figures', () => {
  test.each([
    ['Apple revenue in fiscal 2023', 2010e6],
    ['AAPL FY23 net sales', 2010e6],
    ["What is Apple's revenue?", 2410e6],
    ['Apple revenue last year', 2410e6],
    ['Apple revenue last quarter', 604e6],
    ['Apple revenue in Q1 of fiscal 2023', 501e6],
    ['Apple revenue in Q4 2023', 504e6],
    ['Apple revenue for the quarter ended December 2022', 501e6],
    ['Apple revenue in the first nine months of fiscal 2023', 1506e6],
    ['Apple revenue in calendar 2023', (502 + 503 + 504 + 601) * 1e6],
    ['Apple revenue growth last quarter', 19.84127],
    ['Apple TTM revenue', 2410e6],
    ['Apple revenue growth over the last 2 years', 49.68944],
    ['How much did Apple spend on capex from 2021 to 2023?', 12e6],
    ['Apple operating cash flow in Q3 2023', 50e6],
    ['Apple free cash flow in 2023', 156e6],
    ['Apple net margin in Q2 2024', 20],
    ['Apple total assets as of July 1, 2023', 20_233e5],
    ['Apple total assets at the end of fiscal 2023', 20_234e5],
    ['苹果2023财年第四季度营收', 504e6],
    ['苹果2023年收入', 2010e6],
    ['Walmart net sales in fiscal 2024', 2024 * 9e5],
    ['Walmart total debt in fiscal 2024', 35e6],
    ['Quizwell Lagoon net income in 2024', 2e6],
  ])('%s, and its formula again', async (question, value) => {
    const { figures, formula, message } = await ask(question);
    expect(figures?.[0]?.value, message).toBe(value);
    expect((await figuresOf(`x = 1; ${formula}`))[0]).toBe(value);
  });

  test.each([
    ['Apple revenue vs Walmart in 2023', [2010e6, 2023e6]],
    ['Apple and Walmart revenue in 2023', [2010e6, 2023e6]],
    ['Walmart revenue and debt in 2023', [2023e6, 35e6]],
    ['Apple net income and net margin in 2023', [402e6, 20]],
  ])('%s lends the company or the item', async (question, values) => {
    expect(await figuresOf(question)).toEqual(values);
  });

  test('the newest filing wins across a change of tags, and a proxy statement never does', async () => {
    expect(Object.values(valuesOf(await ask('"Apple revenue"[2019:2022]')))).toEqual([410e6, 860e6, 1210e6, 1610e6]);
    expect(await figuresOf('Apple net income in 2024')).toEqual([482e6]);
  });

  test("a year's restatement does not fall into its last quarter", async () => {
    expect(await figuresOf('"Apple revenue"[2020-Q4]; "Apple revenue"[2020]')).toEqual([204e6, 860e6]);
  });

  test('as_of and first_release go by the day of filing', async () => {
    expect(await figuresOf('as_of("Apple revenue", 2022-09-30)[2020]')).toEqual([810e6]);
    const { figures, message } = await ask('Apple revenue in fiscal 2020 as first reported');
    expect(figures[0].value).toBe(810e6);
    expect(message).toMatch(/published on October 31, 2020; now \$860/);
  });

  test('a total outranks a part, also where a later filing repeats only the part', async () => {
    expect(await figuresOf('"Walmart revenue"[2024]; "JPMorgan revenue"[2024]; "Walmart cash"[2023]')).toEqual([
      2024e6, 9e6, 7e6,
    ]);
  });

  test('a foreign filer is in its own currency', async () => {
    expect((await ask('$QZW revenue in 2024')).figures[0]).toMatchObject({ value: 2024e4, units: 'EUR' });
  });

  test('its accounts are converted when dollars are asked for', async () => {
    expect((await ask('$QZW revenue in 2024 in dollars')).figures[0].value).toBe(2024e4 * 1.25);
  });
});

describe('shares', () => {
  test('EPS and counts are on the newest basis, and a count in the wrong scale is left out', async () => {
    const eps = await ask('"Apple diluted EPS"[2019:2023]');
    expect(Object.values(valuesOf(eps))).toEqual([2.05, 4.05, 6.05, 8.05, 10.05]);
    expect(noted(eps, 'assumed')).toContain('4 for 1');
    expect(Object.values(valuesOf(await ask('"Apple diluted shares"[2019:2023]')))).toEqual([4e7, 4e7, 4e7, 4e7, 4e7]);
  });

  test('a first release before a split is not called revised', async () => {
    const { figures, message } = await ask('first_release("Apple diluted EPS")[2021]');
    expect(figures[0].value).toBe(24.2);
    expect(message).toContain('on another base');
  });

  test('an average has no last quarter by subtraction', async () => {
    const result = await ask('Apple diluted shares in Q4 2023');
    expect([result.status, noted(result, 'gap')]).toEqual(['no_data', expect.stringContaining('fourth quarter')]);
  });
});

describe('fiscal years', () => {
  test('go by the number that the company gives them, and the sentence has their last day', async () => {
    expect((await ask('Walmart revenue in 2024')).message).toContain('fiscal 2024 (ended January 31, 2024)');
    expect((await ask('Home Depot revenue in 2023')).message).toContain('fiscal 2023 (ended January 31, 2024)');
    expect((await ask('Home Depot revenue in the year ended January 2023')).message).toContain('fiscal 2022');
  });

  test('say how far they lie from the periods that they meet', async () => {
    expect(noted(await ask('("Walmart revenue" / M2SL)[2024]'), 'not_comparable')).toContain('11 months before');
    expect(noted(await ask('Apple and Walmart revenue in 2023'), 'not_comparable')).toMatch(
      /Apple's .* 3 months before/,
    );
    expect(noted(await ask('Apple net margin in 2023'), 'not_comparable')).toBe('');
  });
});

describe('the source', () => {
  test.each([{}, { PLAINSERIES_CONTACT: 'https://example.org' }])(
    'is not asked without an address: %o',
    async (env) => {
      expect(await ask('Apple revenue', env)).toMatchObject({
        status: 'unavailable',
        message: expect.stringContaining('PLAINSERIES_CONTACT'),
      });
      await ask('Quizwell Lagoon revenue', env);
      const findings = await examine(readSettings({ ...product.sources.env, ...env }));
      expect([findings.find(({ source }) => source === 'SEC').verdict, asked()]).toEqual(['off', 0]);
    },
  );

  test('is told the address alone, and asked once for a company', async () => {
    await ask('Apple free cash flow margin', {
      PLAINSERIES_CONTACT: 'Data desk <data@example.org> https://example.org',
    });
    expect(product.sources.log.map(({ headers }) => headers['user-agent'])).toEqual([
      expect.stringMatching(/^plainseries\/\S+ data@example\.org$/),
      expect.stringMatching(/^plainseries\/\S+ data@example\.org$/),
    ]);
  });

  test('is left alone once it blocks', async () => {
    const runner = product.runner(CONTACT);
    product.sources.spoil(/sec\.gov/, status(403), 1);
    for (const question of ['Apple revenue', 'Walmart revenue'])
      expect((await runner.result('ask', { question })).status).toBe('unavailable');
    expect(asked()).toBe(1);
  });

  test.each([
    ...Object.entries(SPOILS),
    ["another company's reply", edited('"cik":320193', '"cik":1')],
    ['a value that is text', edited('"val":2010000000', '"val":"2010"')],
    ['a reply that stops after a tag', (response, { body }) => response.end(body.slice(0, body.indexOf(']}}') + 3))],
  ])('%s gives no figure', async (_, spoil) => {
    product.sources.spoil(/companyfacts/, spoil);
    expect((await ask('Apple revenue in 2023')).status).toBe('unavailable');
  });
});

test('a whole statement is refused, with its main items and its period in `next`', async () => {
  const { status, next } = await product.call('find_series', { query: 'Apple balance sheet in 2023' });
  expect([status, next[0].arguments.question]).toEqual([
    'not_found',
    '$AAPL total assets, total debt, equity and cash in 2023',
  ]);
});
