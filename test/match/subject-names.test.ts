import { describe, expect, test } from 'vitest';
import { FRED_ENTRIES } from '../../src/catalog/fred/index.js';
import { OFFICIAL_TITLES } from '../../src/catalog/fred/official-titles.js';
import { idOf, offered, outcome, refusal, resolved, rows } from './helpers.js';

const TOOL = 'economic_series';

describe('rejections', () => {
  test.each([
    'Portland Maine unemployment',
    'Columbus Georgia unemployment',
    'San Jose Costa Rica unemployment',
    'Chicago youth unemployment',
    'Chicago minimum wage',
    'West Virginia inflation',
    'South Korea inflation',
    'what is the price',
    'silver prices',
    'average rent',
    'when does it start',
    'how many Republicans',
    'how many loans in the US',
    'unemployment benefits',
    'mortgage payment',
    'headline',
    'growth',
  ])('%s gives no series', (words) => {
    expect(outcome(TOOL, words).target).toBeUndefined();
  });

  test('a state without a minimum wage is told so, and offered the federal one', () => {
    const error = refusal(TOOL, 'Alabama minimum wage');
    expect(error.message).toContain('no "Minimum wage" for Alabama');
    expect(offered(error)).toContain('FEDMINNFRWG');
  });
});

describe.each(
  Object.entries({
    'analysts’ shorthand': `
      u/e rate = UNRATE
      u-rate = UNRATE
      claims = ICSA
      IP = INDPRO
      FF chg 2022 = FEDFUNDS
      UST 30s = DGS30
      10y BE = T10YIE
      what would the 10 year be = DGS10
      USGG10YR = DGS10
      3m10s = T10Y3M
      O/N RRP = RRPONTSYD
      Fed B/S = WALCL
      CPI ex-F&E = CPILFESL
      91 day treasury bill = DTB3`,
    'everyday words': `
      prices = CPIAUCSL
      rent growth = CUSR0000SEHA
      US growth = GDPC1
      number of Americans = POPTHM
      percentage of workers who can't find work = UNRATE
      percent of people working or looking for work = CIVPART
      people filing for unemployment = ICSA
      price of a house = MSPUS
      house price inflation = CSUSHPISA
      the Fed's preferred inflation gauge = PCEPILFE
      headline inflation = CPIAUCSL
      min wage = FEDMINNFRWG
      gas = GASREGW
      gas cpi = CUSR0000SETB01
      student debt = SLOASM`,
    'FRED’s own titles': `
      Assets: Total Assets: Total Assets (Less Eliminations from Consolidation): Wednesday Level = WALCL
      Average Price: Bacon, Sliced (Cost per Pound/453.6 Grams) in U.S. City Average = APU0000704111
      Producer Price Index by Commodity: Metals and Metal Products: Iron and Steel = WPU101
      S&P CoreLogic Case-Shiller CA-San Francisco Home Price Index = SFXRSA
      Japanese Yen to U.S. Dollar Spot Exchange Rate = DEXJPUS`,
    'states and metro areas': `
      va minimum wage = STTMINWGVA
      Texas poverty rate = PPAATX48000A156NCEN
      California labor force participation = LBSSA06
      New York unemployment = NYUR
      New York metro unemployment = NEWY636URN
      jobless rate in Chicago, IL = CHIC917URN
      cpi philadelphia = CUURA102SA0
      house prices in Austin, Texas = ATNHPIUS12420Q`,
    'the series that covers the period': `
      unemployment in 1933 = M0892AUSM156SNBR
      unemployment in 1948 = UNRATE
      UNRATE in 1933 = UNRATE
      inflation in 1920 = CPIAUCNS
      federal deficit in 2024 = FYFSD
      federal deficit in March 2024 = MTSDS133FMS
      national debt = GFDEBTN
      national debt on 30 September 2024 = DEBTPENNY
      debt to the penny = DEBTPENNY
      national debt on 30 September 1980 = GFDEBTN`,
  }),
)('%s', (_, table) => {
  test.each(rows(table))('%s is %s', (words, id) => {
    expect(idOf(resolved(TOOL, words))).toBe(id);
  });
});

test.each(Object.entries(OFFICIAL_TITLES))('%s is known by its whole title', (id, title) => {
  expect(idOf(resolved(TOOL, `What was ${title} in 2020?`))).toBe(id);
});

test('an older series comes with a note that says what it is', () => {
  expect(resolved(TOOL, 'unemployment in 1933').notes).toContainEqual({
    code: 'assumed',
    text: expect.stringContaining('NBER'),
  });
});

test('a request in Chinese with no place says that it is read as the US', () => {
  const notesOf = (words) => resolved(TOOL, words).notes.map(({ text }) => text);
  expect(notesOf('失业率')).toEqual([expect.stringContaining('United States')]);
  expect([...notesOf('美国失业率'), ...notesOf('unemployment rate')]).toEqual([]);
});

test('an annual rate is never summed', () => {
  expect(FRED_ENTRIES.filter(({ unit, aggregate }) => aggregate === 'sum' && unit.annualRate)).toEqual([]);
});
