// A question that asks for two things gets both, and a word that is said of one list is said of all of it.
import { expect, test } from 'vitest';
import { formulaOf, REFUSED, read } from '../support/formulas.js';

const REFUSALS = [
  ['Goldman Sachs trading revenue in 2020', REFUSED],
  ['Google display revenue', REFUSED],
  ['capex of Apple and Microsoft as a share of sales', REFUSED],
  ['which is stronger against the yen, the euro or the pound', REFUSED],
  ['correlation of GDP and population across countries since 2000', REFUSED],
];

const ANSWERS = [
  ["did gold do as well as silver in 2020", "percent_change(\"GC=F\"[2020]); percent_change(\"SI=F\"[2020])"],
  ["GDP as well as inflation in India", "series(\"NY.GDP.MKTP.CD\", places=[\"IND\"]); series(\"FP.CPI.TOTL.ZG\", places=[\"IND\"])"],
  ["are stocks up or down today", "percent_change(\"^GSPC\"[-1:], from=\"before\")"],
  ["have stocks gone up today for Walmart", "percent_change(\"$WMT\"[-1:], from=\"before\")"],
  ["今天 A 股涨了多少", "percent_change(\"000001.SS\"[-1:], from=\"before\")"],
  ["今天股市大盘怎么样", "\"000001.SS\""],
  ["Nike's revenue in quarter four of 2020", "series(\"$NKE revenue\", frequency=\"quarterly\")[2020-Q4]"],
  ["Kenya GDP per capita in nominal terms", "series(\"NY.GDP.PCAP.CD\", places=[\"KEN\"])"],
  ["on which date in 2020 did coffee rise the most", "max(pct(\"KC=F\")[2020])"],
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
