import { expect, test } from 'vitest';
import { subjectAskedAbout } from '../../src/answer/about.js';
import { FRED_ENTRIES } from '../../src/catalog/fred/index.js';
import { publisherOf } from '../../src/catalog/fred/publishers.js';
import { renderText } from '../../src/render/text.js';
import { useProduct } from '../support/product.js';

const product = useProduct();
const ask = (question) => product.call('ask', { question });

test.each([
  'How often was inflation above 3%?',
  'How often does the Fed meet?',
  'When is CPI released?',
  'Who produces oil?',
  'What is the source of inflation?',
  'units of housing started',
])('"%s" does not ask what a series is', (question) => expect(subjectAskedAbout(question)).toBeUndefined());

test.each(['Who publishes the silver unemployment rate?', 'Who publishes CPI, and what was it in 2020?'])(
  '"%s" is refused',
  async (question) => expect((await ask(question)).status).toBe('not_found'),
);

test.each([
  ['Who publishes the mortgage rate, and how often?', /MORTGAGE30US.*Freddie Mac, via FRED.*weekly/],
  ['In what units is real GDP?', /GDPC1.*billions of chained 2017 dollars/],
  ['how often is the fed funds rate updated? and who publishes it', /monthly.*DFF \(daily\)/],
  ["What's the unit of Japan's population", /Source: World Bank.*annual/],
  ['Who calculates the VIX?', /Cboe/],
  ['How often is quarterly CPI published?', /Frequency: monthly/],
])('"%s" is answered from the catalog', async (question, message) => {
  expect((await ask(question)).message).toMatch(message);
  expect(product.sources.log).toEqual([]);
});

test('an id outside the catalog is described by its source, with no publisher guessed', async () => {
  const { series } = await ask('In what units is MADEUP1?');
  expect(series[0].title).toMatch(/widget/i);
  expect(series[0].publisher).toBeUndefined();
});

test('an answer cites the publisher beside FRED', async () => {
  const answer = await product.call('economic_series', { series: 'core CPI' });
  expect(answer.series[0]).toMatchObject({ source: 'FRED', publisher: 'BLS' });
  expect(renderText(answer)).toContain('Source: BLS, via FRED');
});

test.each([
  ['DHHNGSP', 'EIA'],
  ['TXNGSP', 'BEA'],
  ['NICUR', 'BEA'],
  ['NYUR', 'BLS'],
  ['POPTHM', 'BEA'],
  ['CAPOP', 'Census Bureau'],
  ['GDPNOW', 'Atlanta Fed'],
])('%s, whose id is like those of others, is from %s', (id, name) => expect(publisherOf(id)).toBe(name));

test('nearly every US series has a publisher', () =>
  expect(FRED_ENTRIES.filter(({ id }) => !publisherOf(id)).length).toBeLessThan(FRED_ENTRIES.length * 0.05));
