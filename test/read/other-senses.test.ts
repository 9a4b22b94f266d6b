// Questions that name a series, and ask for something that it is not.
import { expect, test } from 'vitest';
import { useFigures } from '../support/made-up-figures.js';

const product = useFigures();
const read = (query) => product.call('find_series', { query });

test.each([
  ['how much gold does the us have', /quantity/],
  ['how much corn does the us grow', /quantity/],
  ['how much oil is in a barrel', /quantity/],
  ['how much milk a day', /quantity/],
  ['how much silver in a 1964 dollar', /quantity/],
  ['total bitcoins', /quantity/],
  ['amount of gold in the world', /quantity/],
  ['cost of oil change', /product or a service/],
  ['core CPI and the overall index', /second series/],
  ['gas prices as a share of CPI', /weights/],
  ['lost wages', /name its period/],
  ['maximum social security benefit', /one person/],
  ['coffee table price', /product or a service/],
  ['what are the top 5 exports of mexico', /by product/],
  ['what does the us import from china', /by product/],
  ["what is china's currency", /currency's name/],
  ['currency of spain', /currency's name/],
  ['poverty line in india', /is an income/],
  ['us poverty level 2019', /or the poverty rate/],
  ['who is unemployed', /asks who/],
  ['when was the minimum wage worth the most', /depends on prices/],
  ['how long did it take unemployment to fall from its peak', /between two dates/],
  ['months without job growth since 2010', /counted by a formula/],
  ['share of the change in GDP from consumption in 2021', /share of a change/],
  ['how much does Tesla need to rise to reach its all time high', /is a formula/],
  ['what currency is lkr', /currency's name/],
  ['average price oil change', /product or a service/],
  ['when do mortgage rates go up', /prediction/],
  ['who is the population of china', /asks who/],
  ['walmart returns', /returning goods/],
  ['find companies like Tesla', /Similar things/],
  ['is a recession coming', /prediction/],
  ['where is inflation headed', /prediction/],
  ['where is microsoft', /about the company/],
  ['what does amazon do', /about the company/],
  ['average electricity cost per month', /one person/],
  ['how much is unemployment a month', /one person/],
  ['how much does medicare cost', /nation's total/],
  ['minimum wage per month', /by the hour/],
  ['how much does us debt grow each day', /over a period/],
  ['cost of a plane ticket', /price index/],
  ['cost of living in japan', /Inflation shows/],
  ['cost of living in the us', /price index/],
  ['what inflation means', /what a thing is/],
  ['unemployment fall 2020', /season or a decline/],
  ['unemployment in the fall', /season or a decline/],
  ['what are houses worth', /price index/],
  ['median inflation since 2000', /median over those years/],
  ['US China GDP gap', /gap between/],
  ['export GDP data for France', /as CSV/],
  ['real CPI', /no real value/],
  ['lowest cost of living', /price index/],
  ['highest cost of food', /price index/],
  ['prices in japan', /Inflation shows/],
])('"%s" is refused with its reason', async (question, reason) => {
  expect(await read(question)).toMatchObject({ status: 'not_found', message: expect.stringMatching(reason) });
});

test.each([
  ['how much gold has risen since 2020', /^percent_change\("GC=F"/],
  ['how much bitcoin in euros', /BTC-USD/],
  ['how much did the cost of oil change in 2022', /^percent_change\("CL=F"/],
  ['largest exports in europe', /^top/],
  ["when were china's biggest exports", /^max/],
  ['what do us exports look like', /^EXPGS$/],
  ['china currency rate', /USDCNY/],
  ['japan gdp in local currency', /NY.GDP.MKTP.CN/],
  ['percent below poverty line in india', /SI.POV.DDAY/],
  ['where is AAPL', /AAPL/],
  ['what is Tesla stock like today', /TSLA/],
  ['walmart stock return', /^percent_change\("\$WMT", over="1y"\)$/],
  ['where is tesla trading', /TSLA/],
  ['where is the S&P at', /GSPC/],
  ['where is the 10 year', /^DGS10$/],
  ['where is the highest inflation', /^top/],
  ['where is the population shrinking', /"all"/],
  ['minimum wage a year ago', /FEDMINNFRWG/],
  ['cost of eggs a month ago', /APU/],
  ['history of apple stock', /AAPL/],
  ['unit labor cost', /^ULCNFB$/],
  ['cost of tuition since 2000', /^CUSR0000SEEB/],
  ['cost of a dozen eggs', /^APU/],
  ['consumer prices in japan', /FP.CPI/],
])('"%s" is answered', async (question, formula) => {
  expect((await read(question)).formula).toMatch(formula);
});

test('a data tool refuses another sense too', async () => {
  const { status, message } = await product.call('price_history', { symbol: 'how much gold does the US have' });
  expect([status, message]).toEqual(['not_found', expect.stringMatching(/quantity/)]);
});

test("the states' forecasts are not the nation's", async () => {
  const { status } = await product.call('calculate', { formula: 'series("unemployment by state", forecast=true)' });
  expect(status).toBe('not_found');
});
