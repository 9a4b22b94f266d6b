import { expect, test } from 'vitest';
import { chartReply } from '../support/made-up-charts.js';
import { noted, useProduct, valuesOf } from '../support/product.js';

const stepping = (on, before, after) => (day) => (day < on ? before : after);
const spiking = (on, value) => (day) => (day === on ? value : 50);

const CHARTS = {
  SPLIT: { close: stepping('2024-03-14', 500, 102), splits: { '2024-03-15': 5 } },
  TWICE: { close: spiking('2024-03-14', 5), splits: { '2024-03-15': 0.1 } },
  CRASH: { close: stepping('2024-03-14', 500, 102), splits: { '2024-01-15': 5 } },
  WIPED: { close: stepping('2024-03-14', 30, 0.1) },
  DROP: { close: stepping('2024-03-14', 100, 70), splits: { '2024-03-15': 4 } },
  ZERO: { close: spiking('2024-03-14', 0) },
  MINUS: { close: spiking('2024-03-14', -3) },
  PENCE: { close: stepping('2024-06-03', 500, 5.1) },
  NOADJ: { close: () => 50, adjusted: spiking('2024-03-14', 'Infinity') },
  NEG: { close: () => 50, adjusted: stepping('2024-03-14', -20, 50) },
  LATER: { close: stepping('2030', 50, 51), days: ['2025-06-12', '2025-06-13', '2031-01-02'] },
  'CL=F': { close: spiking('2024-03-14', -37), type: 'FUTURE', quote: 70 },
  'ZR=F': { close: () => 1500, type: 'FUTURE', quote: 13 },
  '000300.SS': { close: () => 4000, type: 'INDEX', days: ['2025-06-13'] },
  'GRAM-USD': { close: () => 2, type: 'CRYPTOCURRENCY' },
};
const LISTINGS = { US0378331005: ['CRASH'], DE0005190003: ['ONE.DE', 'ONE.F'] };

function yahoo({ pathname, searchParams }) {
  const symbol = decodeURIComponent(pathname.split('/').at(-1));
  if (symbol !== 'search') return chartReply(symbol, CHARTS[symbol]);
  const hits = LISTINGS[searchParams.get('q')] ?? [];
  return { quotes: hits.map((hit) => ({ symbol: hit, longname: 'Made Up Inc', quoteType: 'EQUITY' })) };
}

const product = useProduct({ hosts: { 'query1.finance.yahoo.com': yahoo } });
const price = (symbol, more = {}) => product.call('price_history', { symbol, ...more });
const doubts = async (symbol, start, more = {}) => {
  const result = await price(symbol, { start, end: start, ...more });
  expect(result.status).toBe('ok');
  return noted(result, 'suspect_value');
};

test.each([
  ['$SPLIT', '2024-03', 'split of 2024-03-15'],
  ['$SPLIT', '2024-01', 'not adjusted'],
  ['$TWICE', '2024-03', 'back on 2024-03-15'],
  ['$ZERO', '2024-03', 'is 0'],
  ['$MINUS', '2024-03', 'is -3'],
  ['$PENCE', '2024-02', 'cents or pence'],
  ['rice', '2024-02', "today's quote is 13"],
])('%s in %s is flagged: %s', async (symbol, month, why) => {
  expect(await doubts(symbol, month)).toContain(why);
});

test.each([
  ['$CRASH', '2024'],
  ['$WIPED', '2024'],
  ['$DROP', '2024'],
  ['WTI', '2024'],
  ['$SPLIT', '2024-05'],
  ['$TWICE', '2024-05'],
  ['$ZERO', '2024-02'],
  ['$NEG', '2024'],
  ['$NOADJ', '2024'],
])('%s in %s is not', async (symbol, period) => {
  expect(await doubts(symbol, period)).toBe('');
});

test('a change from a bad value before the window is flagged, and not repaired', async () => {
  const result = await price('$TWICE', { start: '2024-03-15', end: '2024-03-15', transform: 'pct_change' });
  expect([valuesOf(result), noted(result, 'suspect_value') !== '']).toEqual([{ '2024-03-15': 900 }, true]);
});

test('a bad adjusted column matters only when it is asked for', async () => {
  expect(await doubts('$NEG', '2024-02', { adjusted: true })).toContain('-20');
  expect((await price('$NOADJ in 2024', { adjusted: true })).status).toBe('no_data');
});

test('a bar dated in the future is not the latest', async () => {
  const result = await price('$LATER');
  expect(result.series[0].latest).toEqual({ date: '2025-06-13', value: 50 });
  expect(noted(result, 'suspect_value')).toContain('future');
});

test('an index without history says so, and offers a fund', async () => {
  expect(noted(await price('CSI 300'), 'gap')).toContain('only the latest');
  expect(await price('CSI 300 in 2024')).toMatchObject({
    status: 'no_data',
    next: [{ arguments: { symbol: '510300.SS', start: '2024-01-01' } }],
  });
});

test("the rows of a symbol's former owner are not served", async () => {
  expect((await price('Toncoin in 2024')).status).toBe('no_data');
});

test('an ISIN is answered by its one listing, and several are offered', async () => {
  expect((await price('US0378331005 in 2024')).series[0].id).toBe('CRASH');
  const { status, next } = await price('DE0005190003');
  expect([status, next.map((call) => call.arguments.symbol)]).toEqual(['ambiguous', ['ONE.DE', 'ONE.F']]);
  expect((await price('US5949181045')).status).toBe('not_found');
});
