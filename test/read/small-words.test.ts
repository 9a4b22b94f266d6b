// Words that are easily passed over, and that change the figure or the series.
import { expect, test } from 'vitest';
import { formulaOf, read } from '../support/formulas.js';
import { useFigures } from '../support/made-up-figures.js';

const product = useFigures();

test.each([
  ['mortgage delinquency over 90 days', /no single series/],
  ['unemployment weekly amount', /one person/],
  ['do i count as poverty', /one person/],
  ['annual average house price', /more than one/],
  ['what is the market pricing for rate cuts this year', /No series/],
  ['economies with the most job openings', /one place/],
  ['which G7 country had the highest inflation since 2015', /by their average/],
  ['which country had the highest GDP per capita in 2014? What was the GDP per capita?', /ranking first/],
  ['which countries have the highest energy use relative to GDP', /No series/],
  ['how did unemployment change during and after the pandemic', /two periods/],
  ['do people live longer in richer countries? Look at the G7.', /by one measure/],
  ['BTC-USDT high and low yesterday', /stablecoins/],
])('"%s" is refused', async (query, reason) => {
  const { status, message } = await product.call('find_series', { query });
  expect(status).not.toBe('ok');
  expect(message).toMatch(reason);
});

test.each([
  [
    'by what percentage did the average price of oil increase from 2010 to 2012',
    'percent_change(by("CL=F", "year", mean)[2010:2012], from="own")',
  ],
  ['compare the total population of Peru and Chile in 2022', 'series("SP.POP.TOTL", places=["PER", "CHL"])[2022]'],
  [
    'average CO2 per capita across all the countries in 2020',
    'across(series("EN.GHG.CO2.PC.CE.AR5", places=["all"])[2020], mean)',
  ],
  [
    'population growth from 1960 to 2020 for each country',
    'top(percent_change(series("SP.POP.TOTL", places=["all"])[1960:2020]), 1000)',
  ],
  [
    'highest inflation in the G7 since 2015',
    'top(max(series("FP.CPI.TOTL.ZG", places=["USA", "JPN", "DEU", "GBR", "FRA", "ITA", "CAN"])[2015:]), 1000)',
  ],
  [
    'which Nordic economies are growing fastest',
    'top(series("NY.GDP.MKTP.KD.ZG", places=["DNK", "FIN", "ISL", "NOR", "SWE"]), 10)',
  ],
  [
    'which country had the largest increase in life expectancy from 2000 to 2021',
    'top(change(series("SP.DYN.LE00.IN", places=["all"])[2000:2021]), 10)',
  ],
  ['1-month return of the Russell 2000', 'percent_change("^RUT", over="1m")'],
  ['is Tesla above or below its 20-day moving average', '"$TSLA"; rolling("$TSLA", 20)'],
  ['the dollar value of the euro', '"EURUSD=X"'],
  [
    'best-performing currency against the dollar in 2024, yen or euro',
    'percent_change("JPYUSD=X"[2024]); percent_change("EURUSD=X"[2024])',
  ],
  ['aapl, now and msft', '"$AAPL"; "$NOW"; "$MSFT"'],
  ['AAPL NOW MSFT', '"$AAPL"; "$NOW"; "$MSFT"'],
  ['$AAPL equity', 'series("$AAPL shareholders\' equity", frequency="quarterly")'],
  ['level of unemployment', 'UNRATE'],
  ['highest Microsoft stock price today', 'series("$MSFT", field="high")'],
  [
    'which of Apple and Microsoft had the highest closing price on 2025-01-08',
    '"$AAPL"[2025-01-08]; "$MSFT"[2025-01-08]',
  ],
])('"%s" is %s', (words, formula) => {
  expect(formulaOf(read(words))).toBe(formula);
});
