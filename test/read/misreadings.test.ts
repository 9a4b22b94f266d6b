// Ordinary questions whose words also fit another formula.
import { expect, test } from 'vitest';
import { useProduct } from '../support/product.js';

const product = useProduct();
const read = (query) => product.call('find_series', { query });
const world = (id, ...places) => `series("${id}", places=${JSON.stringify(places).replaceAll(',', ', ')})`;
const JOBS = 'change("Nonfarm payrolls by state"[2020])';
const JOBLESS = 'last("Unemployment rate by state")';

test.each([
  'Spain unemployment for men under 30',
  'which stocks have risen the most since 2020',
  'which low income country has the highest inflation',
  'countries with over 50 million people by GDP per capita',
  'top 3 countries by GDP in 2020 and their inflation',
  'what percent of its 2007 GDP had Spain lost by 2012',
  'on average, what was the daily low of gold in 2023',
  '30 year mortgage rate, first reading of May 2022',
  '$100 in Tesla on the first trading day of 2015 today',
  'difference between the 2 year, 5 year and 10 year yields in 2020',
  'Apple and Microsoft beta in 2023',
  'which country was the first to have GDP per capita above $50,000',
  'have hourly wages kept up with prices? I want the real change since 2019',
  "Boeing's last year with a net loss",
])('"%s" is refused', async (question) => {
  expect((await read(question)).status).toMatch(/not_found|ambiguous|invalid/);
});

test.each([
  ['Tesla high and low prices in 2022', 'max("$TSLA"[2022]); min("$TSLA"[2022])'],
  ['Hi! What was the average gold price in 2020?', 'mean("GC=F"[2020])'],
  ['S&P 500 total return in 2021', 'percent_change("^SP500TR"[2021])'],
  ['S&P 500 total return index in 2021', '"^SP500TR"[2021]'],
  ['combined net income of Apple and Microsoft in 2022', '("$AAPL net income" + "$MSFT net income")[2022]'],
  ['Apple revenue and net income for the last 3 fiscal years', '"$AAPL revenue"[-3:]; "$AAPL net income"[-3:]'],
  ['what share of people live in extreme poverty in Chad and Mali', world('SI.POV.DDAY', 'TCD', 'MLI')],
  [
    "women's and men's life expectancy in Peru",
    `${world('SP.DYN.LE00.FE.IN', 'PER')}; ${world('SP.DYN.LE00.MA.IN', 'PER')}`,
  ],
  [
    'GDP of Chile, Peru and Mexico according to the IMF',
    'series("NY.GDP.MKTP.CD", places=["CHL", "PER", "MEX"], source="IMF")',
  ],
  ['US GDP in 1980, in 2020 dollars', 'real(GDP, 2020)[1980]'],
  ['the 10 year yield relative to inflation', 'DGS10; yoy(CPIAUCSL)'],
  ['compare the fed funds rate to the 2 year yield', 'FEDFUNDS; DGS2'],
  ['how has unemployment changed over time', 'change(UNRATE, from="first")'],
  ['are wages keeping up with inflation', 'yoy(CES0500000003); yoy(CPIAUCSL)'],
  ['did wages keep up with inflation in 2021', 'yoy(CES0500000003)[2021]; yoy(CPIAUCSL)[2021]'],
  ['largest dollar gain in gold', 'max(diff("GC=F"))'],
  ['compare gold with silver', '"GC=F"; "SI=F"'],
  ['GDP growth in the last quarter', 'annualized(GDPC1)[-1:]'],
  ['Italy unemployment vs the EU average', world('SL.UEM.TOTL.ZS', 'ITA', 'EUU')],
  ['is Ohio unemployment above the national average', 'OHUR; UNRATE'],
  ['average GDP per capita in Peru', world('NY.GDP.PCAP.CD', 'PER')],
  ['average GDP per capita in Peru since 2010', `mean(${world('NY.GDP.PCAP.CD', 'PER')}[2010:])`],
  [
    'life expectancy gap between women and men in Peru',
    `${world('SP.DYN.LE00.FE.IN', 'PER')} - ${world('SP.DYN.LE00.MA.IN', 'PER')}`,
  ],
  ["what is Ohio's GDP and what share of the US is that", '100 * (OHNQGSP / GDP)'],
  ['how much richer is Chile than Peru', `${world('NY.GDP.PCAP.CD', 'CHL')} - ${world('NY.GDP.PCAP.CD', 'PER')}`],
  ['when did Texas overtake New York in population', 'last(TXPOP - NYPOP > 0 and lag(TXPOP - NYPOP) <= 0)'],
  ['which states lost jobs in 2020', `bottom(where(${JOBS}, ${JOBS} < 0), 1000)`],
  ['which states have unemployment above 4%', `top(where(${JOBLESS}, ${JOBLESS} > 4), 1000)`],
  ['CPI in 2000 and 2020, and how much it rose', 'percent_change(CPIAUCSL[2000:2020])'],
  ['how much did CPI rise in 2000 and 2020', 'percent_change(CPIAUCSL[2000]); percent_change(CPIAUCSL[2020])'],
  ['get the 10 year yield and subtract the 2 year yield', 'DGS10 - DGS2'],
  ['subtract the 2 year yield from the 10 year yield', 'DGS10 - DGS2'],
  ['how much did GDP fall from 2007 to 2009', 'percent_change(GDPC1[2007:2009])'],
  ['job growth in March 2024', 'diff(PAYEMS)[2024-03]'],
  ['change in payrolls over the last 6 readings', 'change(PAYEMS[-6:], from="before")'],
  ['get gold prices for 2020 and calculate the average', 'mean("GC=F"[2020])'],
  ['population of all the Baltic states', world('SP.POP.TOTL', 'EST', 'LVA', 'LTU')],
  ['how does youth unemployment compare to overall unemployment', 'LNS14024887; UNRATE'],
  ['compare unemployment in 2019 with 2022', 'UNRATE[2019]; UNRATE[2022]'],
  ['what is the fed funds rate and when was it last changed', 'FEDFUNDS; last(diff(DFEDTARU) != 0)'],
  ['Ohio unemployment in 2019, and Texas now', 'OHUR[2019]; TXUR'],
  ['euribor 3m avg in 2022', `mean(${world('FM.M.U2.EUR.RT.MM.EURIBOR3MD_.HSTA', 'EMU')}[2022])`],
  ['highest ECB deposit rate in 2023', 'max(series("FM.B.U2.EUR.4F.KR.DFR.LEV", places=["EMU"], latest=true)[2023])'],
  ['Apple buybacks in 2021 and 2022 combined', 'sum("$AAPL buybacks"[2021:2022])'],
  ['correlation of gold and the yen', 'corr("GC=F", "JPYUSD=X", of="returns")'],
  ['US unemployment according to the World Bank', 'series("SL.UEM.TOTL.ZS", places=["USA"], source="World Bank")'],
  [
    'combined GDP of Chile, Peru and Mexico in 2020 according to the IMF',
    'across(series("NY.GDP.MKTP.CD", places=["CHL", "PER", "MEX"], source="IMF")[2020], sum)',
  ],
  ['the current USD to EUR rate', '"USDEUR=X"'],
  ["Apple's revenue in 2023? Answer in USD millions.", 'convert("$AAPL revenue"[2023], "millions")'],
  ['gold with a 50 day moving average', '"GC=F"; rolling("GC=F", 50)'],
  ['what is a pound worth in rupees', '"GBPINR=X"'],
  [
    'average of the year-end 2 year yields for 2020, 2021 and 2022',
    'mean(resample(series("DGS2", aggregate="end")[2020:2022], "annual"))',
  ],
])('"%s" is %s', async (question, formula) => {
  expect((await read(question)).formula).toBe(formula);
});
