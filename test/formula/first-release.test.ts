// First releases, from a made-up ALFRED that revises every value with each later release.
import { describe, expect, test } from 'vitest';
import { addDays, lastDay, periodOf } from '../../src/series/calendar.js';
import { csv, FRED, rowsOf } from '../support/made-up.js';
import { noted, useProduct, valuesOf } from '../support/product.js';
import { edited } from '../support/sources.js';

const RECORD_STARTS = '2021-03-15';
const TODAY = '2025-06-16';
const KEY = { FRED_API_KEY: 'a'.repeat(32) };

const after = (days, frequency) => (date) => addDays(lastDay(periodOf(date, frequency)), days);
/** A shutdown holds back what was due within it until two days after. Then come two releases in three days. */
const HELD = { '2023-09-01': '2024-01-02', '2023-10-01': '2024-01-04', '2023-11-01': '2024-01-05' };

const SERIES = {
  PAYEMS: { ...FRED.PAYEMS, out: (date) => HELD[date] ?? after(5, 'monthly')(date), step: 7 },
  M2SL: { ...FRED.M2SL, out: after(25, 'monthly'), step: 3 },
  // It is out before its month is over.
  UNRATE: { ...FRED.UNRATE, out: after(-12, 'monthly'), step: 0.125 },
  ICSA: {
    title: 'Initial Claims',
    units: 'Number',
    frequency: 'Weekly',
    rows: rowsOf('Weekly', '2020-01-04', '2025-06-07', (at) => 200_000 + 10 * at),
    out: (date) => addDays(date, date === '2023-11-18' ? 4 : 5),
    step: 1000,
  },
  GDPC1: { ...FRED.GDPC1, out: after(30, 'quarterly'), step: 1, scale: (day) => (day < '2023-09-28' ? 0.5 : 1) },
  TOTRESNS: { ...FRED.TOTRESNS, out: after(20, 'monthly'), step: 0, scale: (day) => (day < '2023-01-01' ? 0.001 : 1) },
};

/** A value rises by a step with each of the next two releases. */
function asOn(id, day) {
  const { rows, out, step, scale = () => 1 } = SERIES[id];
  const known = rows.filter(([date]) => out(date) <= day);
  return known.map(([date, value], at) => [date, (value + step * Math.min(2, known.length - 1 - at)) * scale(day)]);
}

function alfred(query) {
  const [ids, days, starts = []] = ['id', 'vintage_date', 'cosd'].map((name) => query.get(name)?.split(','));
  if (days.some((day) => day < RECORD_STARTS)) return { status: 404, body: '' };
  // As ALFRED does, it drops columns after the twelfth, answers the future as today, and keeps no order.
  const asked = days
    .slice(0, 12)
    .map((day) => (day > TODAY ? TODAY : day))
    .toReversed();
  const columns = asked.map((day) => new Map(asOn(ids[0], day)));
  const dates = [...columns[0].keys()].filter((date) => date >= (starts[0] ?? ''));
  const header = ['observation_date', ...asked.map((day) => `${ids[0]}_${day.replaceAll('-', '')}`)];
  return {
    status: 200,
    body: csv([header, ...dates.map((date) => [date, ...columns.map((column) => column.get(date))])]),
  };
}

function realTime(query) {
  const [id, from, to] = [
    query.get('series_id'),
    query.get('realtime_start') ?? TODAY,
    query.get('realtime_end') ?? TODAY,
  ];
  const opens = from > RECORD_STARTS ? from : RECORD_STARTS;
  const released = SERIES[id].rows.map(([date]) => SERIES[id].out(date));
  const days = [opens, ...released.filter((day) => day > opens && day <= to && day <= TODAY)];
  const observations = days
    .flatMap((day, at) =>
      asOn(id, day).map(([date, value]) => ({
        date,
        value: String(value),
        realtime_start: day,
        realtime_end: days[at + 1] ? addDays(days[at + 1], -1) : to,
      })),
    )
    .filter(({ date }) => date >= (query.get('observation_start') ?? ''))
    .sort((a, b) => a.date.localeCompare(b.date));
  return { status: 200, body: JSON.stringify({ count: observations.length, observations }) };
}

const product = useProduct();

function serve(pattern, reply) {
  product.sources.spoil(pattern, (response) => {
    const { status, body } = reply(new URL(`http://made.up${response.req.url}`).searchParams);
    response.writeHead(status).end(body);
  });
}

function call(tool, args, env) {
  serve(/alfredgraph/, alfred);
  serve(/series\/observations/, realTime);
  serve(/\/fredgraph/, (query) => {
    const ids = query.get('id').split(',');
    const columns = ids.map((id) => new Map(asOn(id, TODAY)));
    const rows = [...columns[0].keys()].map((date) => [date, ...columns.map((column) => column.get(date))]);
    return { status: 200, body: csv([['observation_date', ...ids], ...rows]) };
  });
  return product.call(tool, args, env);
}

const published = (id, date) => SERIES[id].rows.find(([day]) => day === date)[1];

describe.each([
  ['without a key', {}],
  ['with a key', KEY],
])('%s', (_, env) => {
  const calculate = (formula) => call('calculate', { formula }, env);

  test.each([
    ['first_release(PAYEMS)[2020-06]', 'no_data', /record of vintages starts later/],
    ['first_release(PAYEMS)[2021-02]', 'no_data', /record of vintages starts later/],
    ['first_release(PAYEMS)[2025-06]', 'no_data', /no value/],
    ['first_release(TOTRESNS)[2022-03]', 'invalid', /another scale/],
    ['(GDPC1 - first_release(GDPC1))[2022-Q1]', 'invalid', /units differ/],
    ['first_release("gold")[2024]', 'invalid', /not revised/],
    ['first_release("Japan population")[2022]', 'invalid', /no first releases/],
  ])('%s is refused', async (formula, status, message) => {
    expect(await calculate(formula)).toMatchObject({ status, message: expect.stringMatching(message) });
  });

  test.each([
    ['first_release(PAYEMS)[2024-05]', published('PAYEMS', '2024-05-01'), 'June 5, 2024'],
    ['first_release(diff(PAYEMS))[2024-05]', 93, 'June 5, 2024'],
    ['first_release(change(PAYEMS[2024-05]))', 93, 'June 5, 2024'],
    ['first_release(diff(PAYEMS))[2024]', 1200 - 14, 'January 5, 2025'],
    ['first_release(PAYEMS)[2023-09]', published('PAYEMS', '2023-09-01'), 'January 2, 2024'],
    ['first_release(PAYEMS)[2023-10]', published('PAYEMS', '2023-10-01'), 'January 4, 2024'],
    ['first_release(PAYEMS)[-1]', published('PAYEMS', '2025-05-01'), 'June 5, 2025'],
    ['first_release(UNRATE)[2024-05]', published('UNRATE', '2024-05-01'), 'May 19, 2024'],
    ['first_release(ICSA)[2023-11-11]', published('ICSA', '2023-11-11'), 'November 16, 2023'],
    ['first_release(ICSA)[2023-11-18]', published('ICSA', '2023-11-18'), 'November 22, 2023'],
    ['first_release(pct(GDPC1))[2022-Q1]', 100 * (1080 / 1071 - 1), 'April 30, 2022'],
    ['first_release(M2SL / PAYEMS)[2024-05]', 20_000e9 / (published('PAYEMS', '2024-05-01') * 1e3), 'June 25, 2024'],
    // By the day on which M2 came out, the other had been revised once.
    ['first_release(M2SL / UNRATE)[2024-05]', 20_000e9 / (published('UNRATE', '2024-05-01') + 0.125), 'June 25, 2024'],
  ])('%s', async (formula, value, day) => {
    const { figures, message } = await calculate(formula);
    expect(message).toContain(`published on ${day}`);
    expect(figures[0].value / value).toBeCloseTo(1, 5);
  });

  test('a year of weeks never takes a second estimate for the first', async () => {
    const weeks = SERIES.ICSA.rows.filter(([day]) => day.startsWith('2023'));
    expect(valuesOf(await calculate('first_release(ICSA)[2023-01:2023-12]'))).toEqual(Object.fromEntries(weeks));
  });

  test('a window that opens before the record starts where the record does, and says so', async () => {
    const result = await calculate('first_release(PAYEMS)[2020-06:2021-05]');
    expect(Object.keys(valuesOf(result))).toEqual(['2021-03', '2021-04', '2021-05']);
    expect(noted(result, 'gap')).toContain('2021-03');
  });

  test("a level on an old base does not go by today's", async () => {
    const { figures, message } = await calculate('first_release(GDPC1)[2022-Q1]');
    expect(figures[0].units).not.toContain('2017');
    expect(message).toContain('on another base');
  });
});

test.each(['PAYEMS)[2024-05', 'PAYEMS)[2023-09', 'ICSA)[2023-11-18', 'GDPC1)[2024-Q1', 'PAYEMS)[-1'])(
  'first_release(%s] costs at most four requests',
  async (rest) => {
    expect((await call('calculate', { formula: `first_release(${rest}]` })).status).toBe('ok');
    expect(product.sources.log.length).toBeLessThanOrEqual(4);
  },
);

test('too many periods are refused before ALFRED is asked', async () => {
  const { message } = await call('calculate', { formula: 'first_release(ICSA)[2022:2024]' });
  expect([message, product.sources.count(/alfred/)]).toEqual([expect.stringMatching(/60 periods at most/), 0]);
});

test('a column of another vintage is not taken', async () => {
  product.sources.spoil(/alfredgraph/, edited('_2024', '_2025'));
  const { status } = await product.call('calculate', { formula: 'first_release(PAYEMS)[2024-05]' });
  expect(status).toBe('unavailable');
});

test.each([
  ['diff(first_release(PAYEMS))[2024-05]', 'first_release(diff(PAYEMS))[2024-05]'],
  ['percent_change(first_release(PAYEMS)[2024])', 'first_release(percent_change(PAYEMS[2024]))'],
  [
    'first_release(PAYEMS)[2024-05] - first_release(PAYEMS)[2024-04]',
    'first_release(PAYEMS[2024-05] - PAYEMS[2024-04])',
  ],
  ['first_release(diff(first_release(PAYEMS)))[2024-05]', 'first_release(diff(PAYEMS))[2024-05]'],
])('%s mixes vintages, and is refused with the right form', async (formula, mended) => {
  const { status, next } = await call('calculate', { formula });
  expect([status, next[0].arguments.formula, product.sources.log]).toEqual(['invalid', mended, []]);
  expect((await call('calculate', { formula: mended })).status).toBe('ok');
});

const MAY = published('PAYEMS', '2024-05-01');

test.each([
  ['As first reported, how many jobs were added in May 2024, and what does the data say now?', [93, 100]],
  ['payrolls as first reported in May 2024', [MAY, MAY + 14]],
  ['first print of May 2024 payrolls', [MAY, MAY + 14]],
  ['2024年5月美国非农就业人数初值', [MAY, MAY + 14]],
  ['by how much were the jobs added in May 2024 revised', [7, 93, 100]],
  ['revised payrolls for May 2024', [MAY + 14]],
])('%s', async (question, values) => {
  const { figures, message } = await call('ask', { question });
  expect(
    figures?.map(({ value }) => value),
    message,
  ).toEqual(values);
});
