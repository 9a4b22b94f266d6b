// Which places are ranked or picked, and by what.
import { expect, test } from 'vitest';
import { REFUSED, unquoted } from '../support/formulas.js';

/** A group's codes are cut to the first, and a filter names its change once. */
const shortly = (words) =>
  unquoted(words)
    .replace(/series\(([^,]+), places=\[(\w+)[^\]]*\]\)/g, '$1@$2')
    .replace(/where\((.+), \1 /, 'where($1 ');

test.each([
  'inflation in the largest economies since 2010',
  'life expectancy in the richest countries',
  'richest country with over 50 million people',
  'largest economy with inflation below 2%',
  'GDP growth of the top 10 economies',
  'which of the 10 largest economies grew fastest in 2023',
  'inflation in the largest European countries',
  'best economy in the world',
  'economies in recession',
  'which central banks cut rates in 2024',
  'which countries with over 50 million people grew fastest since 2000',
  "which countries' unemployment doubled from 2007 to 2013",
  "which countries' population fell less than 10% since 2000",
  "has China's GDP per capita ranking improved since 2000",
  'where would California rank among countries by GDP',
  'combined population of all countries in 2022',
  'which state has the highest unemployment rate per capita',
])('"%s" is refused', (words) => {
  expect(shortly(words)).toBe(REFUSED);
});

const PEOPLE = 'percent_change(SP.POP.TOTL@all[2000:2020])';

test.each([
  ['largest economies in 2000 and 2020', 'top(NY.GDP.MKTP.CD@all[2000], 10); top(NY.GDP.MKTP.CD@all[2020], 10)'],
  [
    'fastest growing economies since 2010',
    'top(percent_change(compound(NY.GDP.MKTP.KD.ZG@all)[2010:], from=first), 10)',
  ],
  ['largest economies by population', 'top(SP.POP.TOTL@all, 10)'],
  ['GDP of the 5 largest economies', 'top(NY.GDP.MKTP.CD@all, 5)'],
  ['which G7 economy did best in 2023', 'top(NY.GDP.MKTP.KD.ZG@USA[2023], 10)'],
  ['worst quarter for the US economy', 'min(annualized(GDPC1))'],
  ["which countries' population fell more than 10% from 2000 to 2020", `bottom(where(${PEOPLE} < -10), 1000)`],
  ['which countries doubled their population from 2000 to 2020', `top(where(${PEOPLE} >= 100), 1000)`],
  ["how many countries' population halved from 2000 to 2020", `count(${PEOPLE} <= -50)`],
  ['which country had the largest population growth from 2000 to 2020', `top(${PEOPLE}, 10)`],
  ['which country had the highest population growth in 2020', 'top(SP.POP.GROW@all[2020], 10)'],
  ['Kenya cumulative population growth from 2000 to 2020', 'percent_change(SP.POP.TOTL@KEN[2000:2020])'],
  [
    "which EU country's population grew least from 2013 to 2020",
    'bottom(percent_change(SP.POP.TOTL@AUT[2013:2020]), 10)',
  ],
  [
    'smallest increase in population in the G7 from 2013 to 2020',
    'bottom(where(change(SP.POP.TOTL@USA[2013:2020]) > 0), 10)',
  ],
  ['which EU countries have inflation above 5%', 'top(where(last(FP.CPI.TOTL.ZG@AUT) > 5), 1000)'],
  ['what was G7 growth in 2020', 'NY.GDP.MKTP.KD.ZG@USA[2020]'],
  ['which country has the highest average life expectancy', 'top(SP.DYN.LE00.IN@all, 10)'],
  ['average unemployment rate across states', 'across(last(Unemployment rate by state), mean)'],
  ['which state has the highest GDP per capita', 'top(Nominal GDP by state / Resident population by state, 10)'],
  ['is Mississippi the poorest state', 'rank(Personal income per capita by state, US-MS, order=lowest)'],
  ['India GDP Q2 2024', 'NY.GDP.MKTP.CD@IND[2024-Q2]'],
])('"%s" is %s', (words, formula) => {
  expect(shortly(words)).toBe(formula);
});
