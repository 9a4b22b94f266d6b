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
  ['stock market rate cuts in 2020', /No series/],
  ['economies with the most job openings', /one place/],
  ['which G7 country had the highest inflation since 2015', /by their average/],
  ['which country had the lowest GDP in 2010? What was the GDP?', /ranking first/],
  ['energy use relative to GDP in Peru', /No series/],
  ['payrolls during and after 2008', /two periods/],
  ['life expectancy in poorer countries of the EU', /by one measure/],
  ['BTC-USDT high and low yesterday', /stablecoins/],
  ['trade balance between the US and China in 2022', /between two countries/],
  ['US-China trade deficit', /between two countries/],
  ['remittances between the US and Mexico', /between two countries/],
  ['how much did the peak oil price fall from 2008 to 2009', /change in a figure/],
  ['GDP growth in smaller economies', /by one measure/],
  ['US export data for China and Mexico', /between two countries/],
  ['gold on the first of each month in 2023', /"first" cannot be applied/],
  ['what would GDP be at 3% growth', /is a formula/],
  ['Delta flight price', /not served/],
  ['Apple stock split history', /Splits are listed/],
  ['Toyota beta', /Name the index/],
  ['population countdown', /"countdown"/],
  ['which currency does Chile have', /currency's name/],
  ['who is in gold', /asks who/],
  ['where do we get our oil from', /asks where/],
  ['biggest cities by population in Peru', /Only countries/],
  ['average cost for a car', /not what things cost/],
  ['compare World Bank and OECD GDP for Turkey', /two different/],
  ["is Peru's GDP higher than Chile's inflation rate in percent", /No series/],
  ['gdp by emirate', /not for their parts/],
  ['what does the real yield tell us', /what a thing is/],
  ['is the euro the best currency to trade', /advice/],
  ['was inflation in 2022 above its average', /against an average/],
  ['was inflation in 2022 above its 10 year average', /against an average/],
  ['monthly job gains vs their 10 year average', /against an average/],
  ['Apple and Microsoft vs their 5 year average', /against an average/],
])('"%s" is refused', async (query, reason) => {
  const { status, message } = await product.call('find_series', { query });
  expect(status).not.toBe('ok');
  expect(message).toMatch(reason);
});

test.each([
  [
    'how much did the average price of oil rise from 2010 to 2012',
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
    'largest rise in life expectancy by country from 2000 to 2021',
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
  ['US, China exports in 2020', 'series("NE.EXP.GNFS.CD", places=["USA", "CHN"])[2020]'],
  ['housing permits released in 2022', 'PERMIT[2022]'],
  ['GDP for 2019 released in 2020', 'as_of(GDP, 2020-12-31)[2019]'],
  ["how did Apple's annual revenue change from 2019 to 2023", 'change("$AAPL revenue"[2019:2023])'],
  ['how did weekly jobless claims change from 2019 to 2023', 'change(ICSA[2019:2023])'],
  ['NFCI year over year', 'diff(NFCI, "1y")'],
  ['compare exports between Germany and China', 'series("NE.EXP.GNFS.CD", places=["DEU", "CHN"])'],
  ['total population for China and Peru from 2010 to 2022', 'series("SP.POP.TOTL", places=["CHN", "PER"])[2010:2022]'],
  [
    'Mexican peso and Canadian dollar exchange rates against the dollar since 2019',
    'percent_change("MXNUSD=X"[2019:], from="first"); percent_change("CADUSD=X"[2019:], from="first")',
  ],
  ['how did the NFCI change in 2020', 'change(NFCI[2020])'],
  ['building permits issued in Q4 2022', 'PERMIT[2022-Q4]'],
  ['create a comparison of M1 and M2', 'M1SL; M2SL'],
  ['what is the fed funds target, and when did the Fed last change it', 'DFEDTARU; last(diff(DFEDTARU) != 0)'],
  ['比亚迪今天最高价和最低价', 'series("002594.SZ", field="high"); series("002594.SZ", field="low")'],
  ['MSFT 52 周最高价', 'max("$MSFT"[2024-06-18:])'],
  ['MSFT 最近30个交易日收益率', 'percent_change("$MSFT"[-30:], from="before")'],
  ['stacked bar chart of unemployment', 'UNRATE'],
  ['highest Microsoft stock price today', 'series("$MSFT", field="high")'],
  [
    'which of Apple and Microsoft had the highest closing price on 2025-01-08',
    '"$AAPL"[2025-01-08]; "$MSFT"[2025-01-08]',
  ],
  ['what is the 52-week high of Apple', 'max("$AAPL"[2024-06-18:])'],
  ['since 2015: the average of inflation', 'mean(yoy(CPIAUCSL)[2015:])'],
  ['Is Inflation Above Its Average Since 2015', 'yoy(CPIAUCSL); mean(yoy(CPIAUCSL)[2015:])'],
  ['10-year yield: 3-month high', 'max(DGS10[2025-03-17:])'],
  ['S&P 500 latest value', '"^GSPC"'],
  ['tell me, in 2019 and 2023, US GDP growth', 'annualized(GDPC1)[2019]; annualized(GDPC1)[2023]'],
  ['gold max drawdown since 2015, latest data', 'drawdown("GC=F"[2015:])'],
  ['gold drawdown in each year since 2015', 'by("GC=F"[2015:], "year", drawdown)'],
  ['annual max drawdown of gold since 2015', 'by("GC=F"[2015:], "year", drawdown)'],
  [
    'how has global average inflation changed since 1980',
    'change(series("FP.CPI.TOTL.ZG", places=["WLD"])[1980:], from="first")',
  ],
  ['is food or energy inflation higher than the CPI', 'yoy(CPIUFDSL); yoy(CPIENGSL); CPIAUCSL'],
  ['Apple high on the last trading day', 'series("$AAPL", field="high")'],
  ['中国国家外汇储备', 'series("FI.RES.TOTL.CD", places=["CHN"])'],
  ['中国外汇储备2023年相比2020年增加了多少', 'change(series("FI.RES.TOTL.CD", places=["CHN"])[2020:2023], from="own")'],
  ['is hourly earnings above its average since 2015', 'CES0500000003; mean(CES0500000003[2015:])'],
  ['is average hourly earnings above its average', 'CES0500000003; mean(CES0500000003)'],
  ['is wage growth above average', 'yoy(CES0500000003); mean(yoy(CES0500000003))'],
  ['is CPI above its average', 'CPIAUCSL; mean(CPIAUCSL)'],
])('"%s" is %s', (words, formula) => {
  expect(formulaOf(read(words))).toBe(formula);
});
