import { describe, expect, test } from 'vitest';
import { renderText } from '../../src/render/text.js';
import { useFigures } from '../support/made-up-figures.js';
import { noted } from '../support/product.js';

const product = useFigures();
const { ask } = product;
const idsOf = ({ series, message }) => series?.map(({ id }) => id).join() ?? message;

describe('refusals', () => {
  test.each([
    ['unicorn population', /Not understood: "unicorn"/],
    ['Apple options chain', /Options/],
    ['what is bitcoin', /what a thing is/],
    ['why did inflation rise in 2022', /no explanations/],
    ['какая инфляция в США', /English and Chinese/],
    ['unemployment rate in 2021, only among dog owners', /dog/],
    ['average unemployment from 2020 to 2023, leaving out the summers', /leaving/],
    ['inflation and unicorn prices', /unicorn/],
  ])('"%s" names its cause in few words', async (question, cause) => {
    const { status, message } = await ask(question);
    expect({ status, message }).toEqual({ status: 'not_found', message: expect.stringMatching(cause) });
    expect(message.length).toBeLessThan(250);
  });

  test.each([
    ['ask', { question: 'Japan GDP', as_of: '2024-01-01' }, /Only US series, company accounts and prices/],
    ['ask', { question: 'Tesla', as_of: 'soon' }, /`as_of`/],
    ['economic_series', { series: 'average unemployment in 2021', figure: 'max' }, /different figures/],
    ['economic_series', { series: 'CPIAUCSL', transform: 'log', figure: 'volatility' }, /has no volatility/],
    ['economic_series', { series: 'unemployment', figure: 'mode' }, /figure/],
  ])('%s %j is invalid', async (tool, args, cause) => {
    expect(await product.call(tool, args)).toMatchObject({ status: 'invalid', message: expect.stringMatching(cause) });
  });
});

test.each([
  ['core inflation in 2022', 'US core CPI inflation was 5.52% in 2022.'],
  ['GDP in 2021', 'US nominal GDP was $20.6 trillion in 2021.'],
  ['Tesla return in 2022', 'Tesla fell 40% from December 31, 2021 ($125.00) to December 30, 2022 ($75.00).'],
  [
    'worst month for Tesla in 2022',
    'The monthly percent change in Tesla was −25% in September 2022, its lowest from January 2022 to December 2022.',
  ],
  [
    'jobs added in 2022',
    'US nonfarm payrolls rose 1.20 million from December 2021 (152.3 million) to December 2022 (153.5 million).',
  ],
  ['average Japan unemployment forecast 2025 to 2026', "Japan's unemployment rate is projected to average 5.5%"],
  [
    'how far below its peak is the unemployment rate',
    'US unemployment rate was at that very point in May 2025, at 12%.',
  ],
  ['Japan and Germany inflation in 2021', 'Inflation in 2021 was 11% in Japan and 21% in Germany.'],
  [
    'what is $100 in 2020 worth today',
    '$100 in 2020 equals $155.45 in May 2025, going by the US consumer price index.',
  ],
])('"%s" opens with a sentence that could be printed', async (question, sentence) => {
  expect((await ask(question)).message.slice(0, sentence.length)).toBe(sentence);
});

test.each([
  'Could you please tell me the average unemployment rate in 2021? Thanks!',
  'My user wants to know the average unemployment rate in 2021.',
  'Average unemployment rate in 2021. This is for a class.',
  'Create a line chart of the average unemployment rate in 2021',
  '2021年美国平均失业率是多少',
])('"%s" is the same question as without its framing', async (question) => {
  expect((await ask(question)).figures).toEqual((await ask('average unemployment rate in 2021')).figures);
});

test.each([
  ['headline and core inflation', 'CPIAUCSL,CPILFESL'],
  ['gold, silver and bitcoin in 2024', 'GC=F,SI=F,BTC-USD'],
  ['unemployment vs Tesla since 2023', 'UNRATE,TSLA'],
  ['10 year yield over 2 years', 'DGS10'],
  ['mortgage rate 2021–22', 'MORTGAGE30US'],
  ['gold silver ratio', 'computed,GC=F,SI=F'],
])('"%s" loses and gains no subject', async (question, ids) => {
  expect(idsOf(await ask(question))).toBe(ids);
});

test("a year's last month follows the figure that was asked for, and the window is as asked", async () => {
  expect(await ask('unemployment rate in 2021')).toMatchObject({
    window: { start: '2021-01-01', end: '2021-12-31' },
    figures: [{ date: '2021' }, { date: '2021-12' }],
  });
  expect((await ask('Tesla return since 2022')).window).toEqual({ start: '2022-01-01' });
  expect((await ask('Tesla all-time high')).window).toBeUndefined();
});

test.each([
  'Tesla all-time high',
  'average 10 year yield since 2020',
  'core inflation in 2022',
  'Tesla return in 2022',
])('the answer to "%s" lists at most 24 values, within 1,500 bytes', async (question) => {
  const result = await ask(question);
  expect(result.series[0].values.length).toBeLessThanOrEqual(24);
  expect(Buffer.byteLength(renderText(result))).toBeLessThanOrEqual(1500);
});

test.each(['mean', 'max', 'min', 'percent_change', 'cagr', 'drawdown', 'volatility'])(
  '%s comes from the whole window, however few values are listed',
  async (figure) => {
    const args = { symbol: 'Tesla', start: 2020, end: 2024, figure };
    const runner = product.runner();
    const [whole, capped] = await Promise.all(
      [false, true].map((capObservations) => runner.result('price_history', args, { capObservations })),
    );
    expect(noted(capped, 'truncated')).not.toBe('');
    expect(whole.figures).toMatchObject([{ kind: figure }]);
    expect(capped.figures).toEqual(whole.figures);
  },
);

test.each([
  ['economic_series', { series: 'UNRATE', figure: 'mean', last: 3 }, 4 + 63 / 8],
  ['economic_series', { series: 'UNRATE', figure: 'max', end: '2021-06' }, 4 + 17 / 8],
  ['economic_series', { series: 'PAYEMS', figure: 'sum', transform: 'change', start: 2021, end: 2022 }, 2400],
  ['economic_series', { series: 'FEDFUNDS', figure: 'max', frequency: 'annual' }, 6 - 5.5 / 8],
  [
    'world_economy',
    { indicator: 'population', countries: ['Japan'], figure: 'percent_change', start: 2020, end: 2024 },
    40,
  ],
  ['economic_outlook', { measures: ['unemployment'], countries: ['Japan'], figure: 'mean', start: 2024, end: 2026 }, 5],
  ['price_history', { symbol: 'Tesla', frequency: 'annual', start: '2022-01-01', end: '2022-06-15' }, 100],
])('%s %j gives %d', async (tool, args, value) => {
  expect((await product.call(tool, args)).figures[0].value).toBe(value);
});

test.each([
  ['Tesla', '2022-06-15', 100],
  ['Tesla in 2022', '2022-06-15', 100],
  ['Tesla all-time high', '2022-12-01', 125],
  ['Tesla return this year', '2022-06-15', -20],
  ['$100 invested in Tesla in 2020 worth today', '2022-12-01', 75],
  ['payrolls', '2024-06-10', 155_150],
])('"%s" as of %s knows nothing later', async (question, as_of, value) => {
  expect((await ask(question, { as_of })).figures[0].value).toBe(value);
});

test('find_series gives the window and the figures without their numbers, and fetches nothing', async () => {
  const found = await product.call('find_series', { query: 'average unemployment and 2 year yield in 2021' });
  expect(found.window).toEqual({ start: '2021-01-01', end: '2021-12-31' });
  expect(found.figures.map(({ kind, id, value }) => [kind, id, value])).toEqual([
    ['mean', 'UNRATE', undefined],
    ['mean', 'DGS2', undefined],
  ]);
  expect(product.sources.log).toEqual([]);
  const [{ tool, arguments: args }] = found.next;
  expect((await product.call(tool, args)).figures.map(({ value }) => value)).toEqual([4 + 17.5 / 8, 3]);
});

test('a ratio of unlike units is spoken with both scales taken out', async () => {
  expect((await ask('M2 divided by payrolls in January 2020')).message).toContain('$133,333 per');
});
