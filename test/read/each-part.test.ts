// A question that asks for two things gets both, and a word that is said of one list is said of all of it.
import { expect, test } from 'vitest';
import { formulaOf, REFUSED, read } from '../support/formulas.js';

const REFUSALS = [
  ['full-time vs part-time jobs', REFUSED],
  ['youth unemployment vs unemployment rate in Spain', REFUSED],
  ['oil prices and inventories', REFUSED],
  ['Amazon revenue and taxes', REFUSED],
  ['is bitcoin bigger than gold', REFUSED],
  ['oil as a share of Saudi GDP', REFUSED],
  ["China's share of US imports", REFUSED],
  ['US share of global GDP and military spending', REFUSED],
  ['total energy use of Germany', REFUSED],
  ['average rent in Chicago in 2019', REFUSED],
  ["£100 in 1990 in today's dollars", REFUSED],
  ['how much did bitcoin rise from 2020 to the top', REFUSED],
  ['average absolute daily return of gold in 2022', REFUSED],
  ['Disney+ revenue', REFUSED],
  ['progressive tax rate', REFUSED],
  ['how much does a Tesla depreciate', REFUSED],
  ['defense share of the federal budget', REFUSED],
  ['unemployment in the final months of 2020', REFUSED],
  ['Goldman Sachs trading revenue in 2020', REFUSED],
  ['Google display revenue', REFUSED],
  ['capex of Apple and Microsoft as a share of sales', REFUSED],
  ['which is stronger against the yen, the euro or the pound', REFUSED],
  ['correlation of GDP and population across countries since 2000', REFUSED],
];

const ANSWERS = [
  ['unemployment rate in Chicago 2019', 'CHIC917URN[2019]'],
  ['job and wage growth', 'yoy(PAYEMS); yoy(CES0500000003)'],
  ['jobs and wage growth', 'PAYEMS; yoy(CES0500000003)'],
  ['gas and food inflation', 'yoy(CUSR0000SETB01); yoy(CPIUFDSL)'],
  ['Brent and WTI average price in 2022', 'mean("BZ=F"[2022]); mean("CL=F"[2022])'],
  [
    'Apple and Microsoft 5 year revenue growth',
    'percent_change("$AAPL revenue", over=5); percent_change("$MSFT revenue", over=5)',
  ],
  ['Ford and GM combined net income', '"$F net income" + "$GM net income"'],
  ['gold and silver price in rupees', 'series("GC=F", currency="INR"); series("SI=F", currency="INR")'],
  [
    'gold and silver return in euros in 2023',
    'percent_change(series("GC=F", currency="EUR")[2023]); percent_change(series("SI=F", currency="EUR")[2023])',
  ],
  ['inflation in June 2021, 2022 and 2023', 'yoy(CPIAUCSL)[2021-06]; yoy(CPIAUCSL)[2022-06]; yoy(CPIAUCSL)[2023-06]'],
  ['Texas unemployment vs national', 'TXUR; UNRATE'],
  ['is black unemployment higher than the national average', 'LNS14000006; UNRATE'],
  ['jobs and wages in manufacturing', 'MANEMP; CES3000000003'],
  ['hires and quits rates', 'JTSHIR; JTSQUR'],
  ['inflation adjusted gold and oil prices', 'real("GC=F"); real("CL=F")'],
  ['GDP and GDP adjusted for inflation', 'GDP; GDPC1'],
  [
    'GDP and CO2 emissions per capita in China',
    'series("NY.GDP.PCAP.CD", places=["CHN"]); series("EN.GHG.CO2.PC.CE.AR5", places=["CHN"])',
  ],
  [
    'life expectancy and GDP per capita in Japan',
    'series("SP.DYN.LE00.IN", places=["JPN"]); series("NY.GDP.PCAP.CD", places=["JPN"])',
  ],
  ['existing home sales and prices', 'EXHOSLUSM495S; HOSMEDUSM052N'],
  [
    'top 5 countries by GDP and where India ranks',
    'top(series("NY.GDP.MKTP.CD", places=["all"]), 5); rank(series("NY.GDP.MKTP.CD", places=["all"]), "IND")',
  ],
  [
    'where do India and China rank in GDP per capita',
    'rank(series("NY.GDP.PCAP.CD", places=["all"]), "IND"); rank(series("NY.GDP.PCAP.CD", places=["all"]), "CHN")',
  ],
  ['is India in the top 10 for GDP per capita', 'rank(series("NY.GDP.PCAP.CD", places=["all"]), "IND")'],
  [
    'top 3 economies in 2000 and now',
    'top(series("NY.GDP.MKTP.CD", places=["all"])[2000], 3); top(series("NY.GDP.MKTP.CD", places=["all"]), 3)',
  ],
  [
    'which country has the smallest trade surplus',
    'bottom(where(last(series("NE.RSB.GNFS.CD", places=["all"])), last(series("NE.RSB.GNFS.CD", places=["all"])) > 0), 10)',
  ],
  [
    'which state had the smallest change in unemployment in 2023',
    'bottom(abs(change("Unemployment rate by state"[2023])), 10)',
  ],
  [
    'what is the median home price and how much has it risen since 2019',
    'MSPUS; percent_change(MSPUS[2019:], from="first")',
  ],
  [
    'Apple revenue and net income CAGR 2015 to 2023',
    'cagr("$AAPL revenue"[2015:2023]); cagr("$AAPL net income"[2015:2023])',
  ],
  [
    'when did bitcoin hit 60000 and when did ethereum hit 4000',
    'first(reaches("BTC-USD", 60000)); first(reaches("ETH-USD", 4000))',
  ],
  ['2s10s and fed funds', 'T10Y2Y; FEDFUNDS'],
  [
    'difference in GDP between 2000 and 2020 for China and India',
    'change(series("NY.GDP.MKTP.CD", places=["CHN", "IND"])[2000:2020])',
  ],
  ['annualized inflation over the last 6 months', 'cagr(CPIAUCSL[2024-12-17:], from="before")'],
  ['highest gold price before the 2013 crash', 'max("GC=F"[:2012])'],
  ['lowest unemployment in 2020 before April', 'min(UNRATE[2020-Q1])'],
  ['jobs added after April 2020', 'change(PAYEMS[2020-05:], from="before")'],
  [
    'total GDP growth of India from 2010 to 2020',
    'percent_change(compound(series("NY.GDP.MKTP.KD.ZG", places=["IND"])[:2020])[2010:2020])',
  ],
  ['how many times did the VIX close above 30 in 2022', 'count(("^VIX" > 30)[2022])'],
  ["simple average of gold's yearly returns since 2000", 'mean(pct(resample("GC=F"[2000:], "annual")))'],
  ['projected GDP of China in 2030', 'series("NGDPD", places=["CHN"], forecast=true)[2030]'],
  ['India defence budget 2020', 'series("MS.MIL.XPND.CD", places=["IND"])[2020]'],
  ['total savings in China', 'series("NY.GNS.ICTR.CD", places=["CHN"])'],
  ['CO2 emissions of the average American', 'series("EN.GHG.CO2.PC.CE.AR5", places=["USA"])'],
  ['2022年中国GDP比上年增长多少', 'series("NY.GDP.MKTP.KD.ZG", places=["CHN"])[2022]'],
  ['did gold do as well as silver in 2020', 'percent_change("GC=F"[2020]); percent_change("SI=F"[2020])'],
  [
    'GDP as well as inflation in India',
    'series("NY.GDP.MKTP.CD", places=["IND"]); series("FP.CPI.TOTL.ZG", places=["IND"])',
  ],
  ['are stocks up or down today', 'percent_change("^GSPC"[-1:], from="before")'],
  ['have stocks gone up today for Walmart', 'percent_change("$WMT"[-1:], from="before")'],
  ['今天 A 股涨了多少', 'percent_change("000001.SS"[-1:], from="before")'],
  ['今天股市大盘怎么样', '"000001.SS"'],
  ["Nike's revenue in quarter four of 2020", 'series("$NKE revenue", frequency="quarterly")[2020-Q4]'],
  ['Kenya GDP per capita in nominal terms', 'series("NY.GDP.PCAP.CD", places=["KEN"])'],
  ['on which date in 2020 did coffee rise the most', 'max(pct("KC=F")[2020])'],
  ['is Japan 10-year yield above its average', 'series("IRLT", places=["JPN"]); mean(series("IRLT", places=["JPN"]))'],
  [
    'was inflation higher in 2022 or 2021, and by how much',
    'yoy(CPIAUCSL)[2022] - yoy(CPIAUCSL)[2021]; yoy(CPIAUCSL)[2021]; yoy(CPIAUCSL)[2022]',
  ],
  [
    'which is larger, US GDP or China GDP, and by how much',
    'series("NY.GDP.MKTP.CD", places=["USA"]) - series("NY.GDP.MKTP.CD", places=["CHN"]); series("NY.GDP.MKTP.CD", places=["USA"]); series("NY.GDP.MKTP.CD", places=["CHN"])',
  ],
  ['did gold and silver go up in 2023, and by how much', 'percent_change("GC=F"[2023]); percent_change("SI=F"[2023])'],
  [
    'how much did gold rise in 2023 in dollars and percent',
    'percent_change(series("GC=F", currency="USD")[2023]); change(series("GC=F", currency="USD")[2023])',
  ],
  ['manufacturing hours and earnings', 'AWHAEMAN; CES3000000003'],
  ['retail sales and jobs', 'RSAFS; PAYEMS'],
  ['youth unemployment and total unemployment', 'LNS14024887; UNRATE'],
  ['Apple revenue last year and this year', '"$AAPL revenue"[2024]; "$AAPL revenue"[2025]'],
  ['Apple revenue for the last 4 quarters', 'series("$AAPL revenue", frequency="quarterly")[-4:]'],
  ['Apple revenue for the trailing 4 quarters', 'rolling(series("$AAPL revenue", frequency="quarterly"), 4, sum)'],
  [
    'Apple and Microsoft R&D spend as a percent of revenue',
    'aapl_r_d_intensity = 100 * "$AAPL R&D spending" / "$AAPL revenue"; msft_r_d_intensity = 100 * "$MSFT R&D spending" / "$MSFT revenue"; aapl_r_d_intensity; msft_r_d_intensity',
  ],
  ['wage growth trend since 2020', 'yoy(CES0500000003)[2020:]'],
  [
    'which states added jobs in 2024',
    'top(where(change("Nonfarm payrolls by state"[2024]), change("Nonfarm payrolls by state"[2024]) > 0), 1000)',
  ],
  [
    'which state had the smallest drop in unemployment in 2021',
    'top(where(change("Unemployment rate by state"[2021]), change("Unemployment rate by state"[2021]) < 0), 10)',
  ],
  ['the yen relative to its 2019 average', '"USDJPY=X"; mean("USDJPY=X"[2019])'],
  ['euro and pound against the franc', '"EURCHF=X"; "GBPCHF=X"'],
  ['how many yen is a euro, a pound or a dollar', '"EURJPY=X"; "GBPJPY=X"; "USDJPY=X"'],
  ['100 dollars in euros and yen', 'worth(100, "USDEUR=X"); worth(100, "USDJPY=X")'],
  ['unemployment 2019 level', 'UNRATE[2019]'],
];

test.each([...REFUSALS, ...ANSWERS])('"%s" is %s', (words, formula) => {
  expect(formulaOf(read(words))).toBe(formula);
});
