import { describe, expect, test } from 'vitest';
import { useFigures } from '../support/made-up-figures.js';

const product = useFigures();
const find = (query) => product.call('find_series', { query });

describe('a question that only resembles one with an answer', () => {
  test.each([
    ['10 year Treasury return in 2022', /rate gives no return/],
    ['coca cola market share vs pepsi', /Shares of a market/],
    ['working population of Japan', /the labor force or the working-age/],
    ['which company is growing faster, Apple or Microsoft', /Name what grows/],
    ['was 2008 in the top 5 for US unemployment', /top years are a formula/],
    ['where does Texas rank in life expectancy', /never among countries/],
    ["What's the average inflation since 2000? I'd like to drop 2022.", /two different periods/],
    ['how much unemployment will I get', /about one person/],
    ['what percent of CPI is shelter', /weights/],
    ['Should I refinance at current mortgage rates?', /advice/],
    ['German unemployment among Turks', /Turks/],
    ['how high can gold go', /prediction/],
    ['which city has the highest unemployment', /Only countries and US states/],
    ['unemployment 6 months after April 2020', /not counted from another/],
    ["I'm tracking PCE. What is the inflation rate?", /outside the question/],
    ["I'm researching Black workers and want the unemployment rate", /outside the question/],
    ['when was unemployment last above its average', /above/],
    ['What is the mortgage rate? I have a 620 credit score.', /620|credit/],
    ['What is the unemployment rate? I need it for dog owners.', /dog/],
  ])('"%s" is refused', async (question, cause) => {
    const { status, message } = await find(question);
    expect(status).not.toBe('ok');
    expect(message).toMatch(cause);
  });
});

describe('the series and the figure that a question means', () => {
  test.each([
    ['Fed vs ECB rates', 'FEDFUNDS,FM.B.U2.EUR.4F.KR.DFR.LEV', 'value'],
    ["ratio of US GDP per capita to India's for 2022", 'NY.GDP.PCAP.CD,NY.GDP.PCAP.CD', 'value'],
    ["India's GDP is what percent of China's?", 'NY.GDP.MKTP.CD,NY.GDP.MKTP.CD', 'value'],
    ['gap between US and Chinese GDP in 2010', 'NY.GDP.MKTP.CD,NY.GDP.MKTP.CD', 'value'],
    ['typical (median) inflation rate in the US since 1950', 'CPIAUCSL', 'median'],
    ['how high the unemployment rate rose between 2007 and 2012', 'UNRATE', 'max'],
    ['how much did the Nasdaq lose top to bottom from 2000 to 2002', '^IXIC', 'drawdown'],
    ['has the dollar strengthened this year', 'DX-Y.NYB', 'percent_change'],
    ['how much did the dollar rise against the yen in 2022', 'USDJPY=X', 'percent_change'],
    ['have wages kept up with inflation since 2020', 'CES0500000003,CPIAUCSL', 'percent_change'],
    ['苹果2020年有没有跌破60美元', 'AAPL', 'min'],
    ['the total of the federal deficit over fiscal years 2020 through 2022', 'FYFSD', 'sum'],
    ['how high did unemployment rise in 2009', 'UNRATE', 'max'],
    ['DJIA pts gained 2021', '^DJI', 'change'],
    ['Russell 2000 ytd', '^RUT', 'percent_change'],
    ['Russell 2000 chart ytd', '^RUT', 'value'],
    ['did Tesla rise today', 'TSLA', 'percent_change'],
    ['gold vs bitcoin since 2020', 'GC=F,BTC-USD', 'percent_change'],
    ['spread of the 2 year over the 10 year', 'DGS2,DGS10', 'value'],
    ['spread of 2s over 10s', 'DGS2,DGS10', 'value'],
    ['spread of 10s over 2s', 'T10Y2Y', 'value'],
    ['when was the 2 year yield last above the 10 year yield', 'DGS2,DGS10', 'last_time'],
    ['how many months was wage growth higher than inflation in 2022', 'CES0500000003,CPIAUCSL', 'count'],
    ['Michigan sentiment and Texas unemployment', 'UMCSENT,TXUR', 'value'],
    ["I'm supporting a trade economist who wants the GDP of France", 'NY.GDP.MKTP.CD', 'value'],
    ['I am checking an op-ed that claims US unemployment averaged 3.7% in 2019.', 'UNRATE', 'mean'],
    ['bitcoin and M2', 'BTC-USD,M2SL', 'value'],
    ['dollar index and S&P 500', 'DX-Y.NYB,^GSPC', 'value'],
    ['oil and nonfarm payrolls', 'CL=F,PAYEMS', 'value'],
    ['natural gas and core inflation', 'NG=F,CPILFESL', 'value'],
    ['EUR/USD and Apple stock', 'EURUSD=X,AAPL', 'value'],
    ['Johnson & Johnson and gold', 'JNJ,GC=F', 'value'],
    ['When did gold and silver peak?', 'GC=F,SI=F', 'max'],
    ['average real GDP and M2 from 2015 to 2019', 'GDPC1,M2SL', 'mean'],
    ['hey google how is the nasdaq today', '^IXIC', 'value'],
    ['can I get the unemployment rate for France', 'SL.UEM.TOTL.ZS', 'value'],
    ['Lowest close of the S&P 500 in March 2009? An author needs it for a chapter opening.', '^GSPC', 'min'],
  ])('"%s" is %s, as its %s', async (question, ids, kind) => {
    const { series, figures, message } = await find(question);
    expect([series?.map(({ id }) => id).join() ?? message, figures?.[0].kind]).toEqual([ids, kind]);
  });
});

test('a state is ranked among the states', async () => {
  const { series } = await find('where does Texas rank in unemployment');
  expect(series.map(({ id }) => id)).toEqual(expect.arrayContaining(['TXUR', 'OHUR']));
});

test.each([
  ['unemployment each year from 2020 to 2022', ['2020', '2021', '2022']],
  ['unemployment by year 2020-2021', ['2020', '2021']],
  ['unemployment for each quarter of 2021', ['2021-Q1', '2021-Q2', '2021-Q3', '2021-Q4']],
])('"%s" has a figure for each period', async (question, dates) => {
  const { figures } = await product.ask(question);
  expect(figures.map(({ date }) => date)).toEqual(dates);
});

test('the smallest move is by its size', async () => {
  expect((await find('smallest move in the 10 year yield in 2021')).formula).toBe('min(abs(diff(DGS10)[2021]))');
});

test('no name reaches across "beat"', async () => {
  const { series = [] } = await find('did wages beat inflation since 2020');
  expect(series.map(({ id }) => id)).not.toEqual(['CES0500000003']);
});
