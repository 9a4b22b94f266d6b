// Talk around a question, or another spelling of it, must leave its formula as it is.
import { expect, test } from 'vitest';
import { REFUSED, unquoted } from '../support/formulas.js';

const QUESTIONS = [
  'What was the US unemployment rate in 2020?',
  'How much did the S&P 500 rise in 2021?',
  'What was the average CPI inflation from 2010 to 2019?',
  'Did the US economy shrink in 2009?',
  'How has the DAX done so far this year?',
];

test.each([
  'Hi! @',
  'Hi Max, @',
  'First, @',
  'Wow. @',
  'So, @',
  'Cool. @',
  "What's up? @",
  'Got a min? @',
  'Real quick: @',
  'Compute: @',
  'And hey Google, @',
  '@ (approx.)',
  'At a high level, @',
  'Give it to me straight: @',
  '@ All the best!',
  '@ Much appreciated.',
  '@ I need it today.',
  '@ Thanks a million!',
])('"%s" changes nothing', (talk) => {
  expect(QUESTIONS.map((question) => unquoted(talk.replace('@', question)))).toEqual(QUESTIONS.map(unquoted));
});

test.each([
  ["How's the DAX doing this year?", 'How is the DAX doing this year?'],
  ["WHAT'S THE UNEMPLOYMENT RATE IN AMERICA?", 'US unemployment rate'],
  ['What Was The Average Core CPI From 2010 To 2019', 'average core CPI from 2010 to 2019'],
  ['Query: corn price', 'corn price'],
  ['the top EUR/USD in 2019', 'the highest EUR/USD in 2019'],
  ["Export Japan's GDP for 2015", 'Japan GDP in 2015'],
  ['Create the unemployment rate for 2015', 'unemployment rate in 2015'],
  ['hi, gold price', 'gold price'],
  ['HI unemployment rate', 'Hawaii unemployment rate'],
  ['OK unemployment rate', 'Oklahoma unemployment rate'],
  ['gbp 500k in eur', 'GBP 500k in EUR'],
  ['Convert 0.35 BTC to EUR', '0.35 BTC in EUR'],
  ["Return AAPL's closing price on 2023-06-30", 'AAPL close on 2023-06-30'],
  ["Return Japan's GDP for 2020.", 'Japan GDP in 2020'],
  ['I need the average initial claims in 2020', 'average initial claims in 2020'],
  ['My user would like the CAGR of United States real GDP from 1990 to 2019', 'CAGR of real GDP from 1990 to 2019'],
  ["Chile's exports in current United States dollars for 2021", "Chile's exports in current US dollars for 2021"],
  ["From 1990 to 2012, what was Nigeria's GDP growth?", "What was Nigeria's GDP growth from 1990 to 2012?"],
  ['from 2010 to 2023, adjust $250 for inflation', 'adjust $250 for inflation from 2010 to 2023'],
  ['$25 in 1969 money. What is that in 2023?', '$25 in 1969 in 2023 dollars'],
  ['core CPI inflation in 2023: min, max and mean', 'min, max and mean of core CPI inflation in 2023'],
])('"%s" is "%s"', (words, plain) => {
  expect(unquoted(plain)).not.toBe(REFUSED);
  expect(unquoted(words)).toBe(unquoted(plain));
});

test.each([
  ['Taking the fed funds rate minus CPI inflation, what was the real policy rate in March 2022?', REFUSED],
  [', , ,', REFUSED],
  ['Add the unemployment rate for 2015', REFUSED],
  ['labor force participation rate over 65', REFUSED],
  ['Walmart price to earnings ratio', REFUSED],
  ["the debt service ratio of Canada's private sector", REFUSED],
  ['price ratio of gold and silver', 'GC=F / SI=F'],
  ['is labor force participation over 55%', 'CIVPART'],
  ['US population over 65', 'series(SP.POP.65UP.TO.ZS, places=[USA])'],
  ['best performer of 2024 among gold and oil', 'percent_change(GC=F[2024]); percent_change(CL=F[2024])'],
  ['how many euros was a pound in 2015', 'GBPEUR=X[2015]'],
  ['households with income over $100,000', REFUSED],
  ['new home sales over $500,000', REFUSED],
  ['average income of the top 10%', REFUSED],
  ['GDP was over 20 trillion in 2019', 'GDP[2019]'],
  ['best CD rate', REFUSED],
  ['off peak electricity price', REFUSED],
  ['change in USD/JPY in 2022', 'percent_change(USDJPY=X[2022])'],
  ["Russell 2000's return in 2023", 'percent_change(^RUT[2023])'],
  ['3 month moving average of 10-year Treasury yield', 'rolling(DGS10, 3m)'],
  ['minimum wage average from 2015 to 2019', 'mean(FEDMINNFRWG[2015:2019])'],
  ['first-time jobless claims growth in 2021', 'yoy(ICSA)[2021]'],
  ['AUD vs USD average in 2019', 'mean(AUDUSD=X[2019])'],
  ['Dow Jones Industrial Average yoy', 'yoy(^DJI)'],
  ['30-year fixed rate mortgage average at the end of 2021', 'last(MORTGAGE30US[2021])'],
  ['AAPL, ALL and MSFT prices', '$AAPL; $ALL; $MSFT'],
  ['$HD, $LOW in 2023', '$HD[2023]; $LOW[2023]'],
  ['open, high, low, close and volume for AMD', 'series($AMD, ohlc=true)'],
  ['how many jobs were added in each of the last 3 months', 'diff(PAYEMS)[2025-03-17:]'],
  ['household debt service ratios in Australia', REFUSED],
  ['which advanced economies does the IMF expect to grow less than 1% this year', REFUSED],
  [
    'lowest 3 month Euribor in 2020',
    'min(series(FM.M.U2.EUR.RT.MM.EURIBOR3MD_.HSTA, places=[EMU], latest=true)[2020])',
  ],
  ['debt to GDP ratio and unemployment in 2020', 'GFDEGDQ188S[2020]; UNRATE[2020]'],
  ['unemployment and employment population ratio', 'UNRATE; EMRATIO'],
  ['compare unemployment and the 10y-2y spread', 'UNRATE; T10Y2Y'],
  ['high yield spread minus the fed funds rate', 'BAMLH0A0HYM2 - FEDFUNDS'],
  ['Baa minus Aaa yield spread', 'DBAA - DAAA'],
  ['openings/unemployed ratio', 'JTSJOL / UNEMPLOY'],
  ['difference in the 30-year mortgage rate between 2019 and 2021', 'change(MORTGAGE30US[2019:2021])'],
  ['6 month average of average hourly earnings', 'rolling(CES0500000003, 6)'],
  ['return AAPL 2023', 'percent_change($AAPL[2023])'],
  ['At its peak, what was unemployment in 2020?', 'max(UNRATE[2020])'],
  ['change in average CPI in 2022', 'percent_change(by(CPIAUCSL, year, mean)[2022])'],
  ['average unemployment rate by state in 2020', 'top(mean(Unemployment rate by state[2020]), 1000)'],
  ['federal receipts in fiscal year 2019', 'FYFR[2019]'],
  ['federal spending in Q1 FY24', 'FGEXPND[2023-Q4]'],
  ['federal current expenditures in fiscal 2019', 'value(FGEXPND[2018-Q4:2019-Q3])'],
])('"%s" is %s', (words, formula) => {
  expect(unquoted(words)).toBe(formula);
});
