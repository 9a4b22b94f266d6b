import { expect, test } from 'vitest';
import { periodOfWindow, readAt } from '../../src/read/periods.js';
import { mergeFacts } from '../../src/request/facts.js';
import { readRequest } from '../../src/request/request.js';
import { idOf, resolved, rows, TODAY } from './helpers.js';

const periodSpans = (words) => readRequest(words, TODAY).spans.filter(({ role }) => role === 'period');
const factsOf = (words) => mergeFacts(periodSpans(words).map(({ facts }) => facts));
const printed = ({ start = '', end = '' } = {}) => `${start}..${end}`;

test.each(
  rows(`
    russell 2000
    bitcoin at $2000
    2,000 dollars
    2s10s
    the 10s30s curve
    people in their 60s
    it may be high
    MAR stock
    December gold futures
    Christmas Island population
    population over 65 years
    workers over 55 years of age
    unemployment rate 20 years and over
    unemployed over 27 weeks
    population 15 to 64 years
    mortgage rate for 15 years
    treasury 10 year chart
    10y high
    US 10y chg
    US 10y avg
    gold vs 10y corr
    a Great Recession paper
    unemployment without the pandemic
    how far did stocks fall
    600519
    up 2000%
    inflation in 10 years
  `),
)('"%s" holds no period', (words) => {
  expect(periodSpans(words)).toEqual([]);
});

test.each([
  ['cpi Jun 22', /ambiguous: write 2025-06-22 or 2022-06/],
  ['cpi on 3/4/20', /ambiguous/],
  ['cpi 30 Feb 2020', /not a real date/],
  ['cpi 2024-13', /no month 13/],
  ['India GDP FY23', /differ by country/],
  ['gdp in 2019 since 2021', /two different periods/],
])('"%s" is refused', (words, reason) => {
  expect(factsOf(words).problem).toMatch(reason);
});

test.each(
  rows(`
    1Q24 = 2024-01-01..2024-03-31
    Q4'20 = 2020-10-01..2020-12-31
    Q4 20 = 2020-10-01..2020-12-31
    2024-Q3 = 2024-07-01..2024-09-30
    2024 3Q = 2024-07-01..2024-09-30
    the last quarter of 2020 = 2020-10-01..2020-12-31
    2H23 = 2023-07-01..2023-12-31
    during the second half of last year = 2025-07-01..2025-12-31
    2019Q4-2024Q4 = 2019-10-01..2024-12-31
    1Q22-3Q23 = 2022-01-01..2023-09-30
    Q1-Q3 2023 = 2023-01-01..2023-09-30
    Sep-22 = 2022-09-01..2022-09-30
    Jun '24 = 2024-06-01..2024-06-30
    Dec 99 = 1999-12-01..1999-12-31
    Feb20 to Mar22 = 2020-02-01..2022-03-31
    Jun-22 to Jun-23 = 2022-06-01..2023-06-30
    2024M09 = 2024-09-01..2024-09-30
    09/2024 = 2024-09-01..2024-09-30
    2008-09 = 2008-09-01..2008-09-30
    between 2000-04 and 2007-07 = 2000-04-01..2007-07-31
    17-Sep-19 = 2019-09-17..2019-09-17
    17SEP2019 = 2019-09-17..2019-09-17
    the 4th of July, 2020 = 2020-07-04..2020-07-04
    March 9th, 2020 = 2020-03-09..2020-03-09
    Monday, March 16, 2020 = 2020-03-16..2020-03-16
    from 3/1/2020 to 3/31/2020 = 2020-03-01..2020-03-31
    1/3/2020 to 31/3/2020 = 2020-03-01..2020-03-31
    2021, % = 2021-01-01..2021-12-31
    over the period 2015 to 2020 inclusive = 2015-01-01..2020-12-31
    since WWII = 1945-09-01..
    the highest in 40 years = 1986-06-16..
    the last two and a half years = 2023-12-16..
    3/15/20 = 2020-03-15..2020-03-15
    20200316 = 2020-03-16..2020-03-16
    FY23 = 2022-10-01..2023-09-30
    FY2022-23 = 2022-10-01..2023-09-30
    fiscal year 1970 = 1969-07-01..1970-06-30
    Q1 FY24 = 2023-10-01..2023-12-31
    fiscal years 2020 through 2023 = 2019-10-01..2023-09-30
    FY2020-23 = 2019-10-01..2023-09-30
    AMD vol 90d = 2026-03-18..
    CPI 5y avg = 2021-06-16..
    qtd = 2026-04-01..
    U6 Dec-19 = 2019-12-01..2019-12-31
    M2 Dec 2020 = 2020-12-01..2020-12-31
    CAC 40 March 2020 = 2020-03-01..2020-03-31
    AAPL return 5y = 2021-06-16..
    AUDUSD 1y chg = 2025-06-16..
    larger than Mexico's in 2019 = 2019-01-01..2019-12-31
    Friday of last week = 2026-06-12..2026-06-12
    FY20 to FY23 = 2019-10-01..2023-09-30
    for calendar year 2022 = 2022-01-01..2022-12-31
    back in '08 = 2008-01-01..2008-12-31
    w/e 2020-03-28 = 2020-03-22..2020-03-28
    the week of March 18, 2020 = 2020-03-16..2020-03-22
    on Christmas Day 2020 = 2020-12-25..2020-12-25
    New Year's Eve 1999 = 1999-12-31..1999-12-31
    Thanksgiving 2023 = 2023-11-23..2023-11-23
    since March = 2026-03-01..
    since September = 2025-09-01..
    last June = 2025-06-01..2025-06-30
    in May = 2026-05-01..2026-05-31
    October = 2025-10-01..2025-10-31
    March last year = 2025-03-01..2025-03-31
    last summer = 2025-06-01..2025-08-31
    the fall of 2008 = 2008-09-01..2008-11-30
    late 1970s = 1977-01-01..1979-12-31
    the mid-90s = 1994-01-01..1996-12-31
    early 2020 = 2020-01-01..2020-04-30
    in the 70s = 1970-01-01..1979-12-31
    the 1970's = 1970-01-01..1979-12-31
    in the eighties = 1980-01-01..1989-12-31
    during the 2000s (2000-2009) = 2000-01-01..2009-12-31
    the first half of the 1990s = 1990-01-01..1994-12-31
    2014–15 = 2014-01-01..2015-12-31
    2008–09 = 2008-01-01..2009-12-31
    2019/20 = 2019-01-01..2020-12-31
    1999-00 = 1999-01-01..2000-12-31
    2019 2024 = 2019-01-01..2024-12-31
    Dec - Feb 2015 = 2014-12-01..2015-02-28
    from November 2019 to March = 2019-11-01..2020-03-31
    June 9 - June 23, 2014 = 2014-06-09..2014-06-23
    Jun 12 to Jun 23 2014 = 2014-06-12..2014-06-23
    June 9-23, 2014 = 2014-06-09..2014-06-23
    9 to 23 June 2014 = 2014-06-09..2014-06-23
    8 Mar 2023 -> 13 Mar 2023 = 2023-03-08..2023-03-13
    2019 → 2021 = 2019-01-01..2021-12-31
    2020 - present = 2020-01-01..
    2020 onwards = 2020-01-01..
    YE2009-YE2019 = 2009-12-31..2019-12-31
    from the end of 2000 to the end of 2020 = 2000-12-31..2020-12-31
    from the start of 2021 to the end of 2022 = 2021-01-01..2022-12-31
    after the start of 2021 = 2021-01-01..
    after 2021 = 2022-01-01..
    since the end of last year = 2026-01-01..
    before 2000 = ..1999-12-31
    since 2020 as of June 2024 = 2020-01-01..2024-06-30
    the first nine months of 2023 = 2023-01-01..2023-09-30
    the 12 months to June 2022 = 2021-07-01..2022-06-30
    the decade before 2020 = 2010-01-01..2019-12-31
    during the great recession = 2007-12-01..2009-06-30
    during the 2008 financial crisis = 2007-12-01..2009-06-30
    since covid-19 = 2020-03-01..
    pre-pandemic = ..2020-02-29
    under Obama = 2009-02-01..2017-01-31
    over its whole history = 1700-01-01..
    over 2 years = 2024-06-16..
    gold 10 year chart = 2016-06-16..
    gold 52 week high = 2025-06-17..
    the past twenty five years = 2001-06-16..
    over the last year = 2025-06-16..
    last year = 2025-01-01..2025-12-31
    last week = 2026-06-08..2026-06-14
    so far this year = 2026-01-01..
    a year ago = 2025-06-09..2025-06-15
    as of December 2001 = 2001-12-01..2001-12-31
  `),
)('%s is %s', (words, window) => {
  const facts = factsOf(words);
  expect([printed(facts.window), facts.problem]).toEqual([window, undefined]);
});

test.each(['YE2017', 'end-2017', 'at the end of 2017', 'year-end 2017', '2017 year end'])(
  '%s is one value',
  (words) => {
    expect(factsOf(words)).toMatchObject({ window: { start: '2017-01-01', end: '2017-12-31' }, edge: 'end', last: 1 });
  },
);

test('housing starts are no edge of a year', () => {
  expect(factsOf('housing starts of 2020').edge).toBeUndefined();
});

test('a range keeps its two ends', () => {
  expect(printed(factsOf('from Q4 2007 to Q2 2009').inner)).toBe('2007-12-31..2009-04-01');
  expect(factsOf('the 1990s').inner).toBeUndefined();
});

test.each([
  ['in 2007, and what was it in 2010', ['2007-01-01', '2010-01-01'], undefined],
  ['2019, 2020 and 2021', ['2019-01-01', '2020-01-01', '2021-01-01'], undefined],
  ['2019 2020 2021', ['2019-01-01', '2020-01-01', '2021-01-01'], undefined],
  ['March and June 2020', ['2020-03-01', '2020-06-01'], undefined],
  ['in 2020 compared with 1995', ['1995-01-01', '2020-01-01'], true],
  ['higher in 2019 than in 2012', ['2012-01-01', '2019-01-01'], true],
  ['2020 GDP compared with 2019', ['2019-01-01', '2020-01-01'], true],
  ['is it higher than in 2019', ['2019-01-01', '2020-01-01'], true],
  ['now vs 2019', ['2019-01-01', '2020-01-01'], true],
])('%s lists periods', (words, starts, compared) => {
  const facts = factsOf(words);
  expect([facts.listed.map(({ start }) => start), facts.compared]).toEqual([starts, compared]);
});

test.each([
  ['as of 2020-03-12', '2020-03-12'],
  ['as published in March 2020', '2020-03-31'],
  ['for Q1 2020 as of June 2020', '2020-06-30'],
])('%s is a vintage', (words, day) => {
  expect(factsOf(words).asOf).toBe(day);
});

test('trading days are counted in values', () => {
  expect(factsOf('the last 5 trading days')).toMatchObject({ last: 5, trailing: true });
});

test.each(['FY23', 'late 1970s', 'since March', 'during the pandemic', 'in recent years'])(
  '%s says how it was read',
  (words) => {
    expect(factsOf(words).assumption).toMatch(/\d/);
  },
);

test.each(
  rows(`
    10 year yield over 2 years = DGS10
    2 year yield 10 year chart = DGS2
    mortgage rates over 15 years = MORTGAGE30US
    mortgage rate 2014–15 = MORTGAGE30US
    inflation over 5 years = CPIAUCSL
    inflation 10 year chart = CPIAUCSL
    US 10 year chart = DGS10
    unemployment rate 2019/20 = UNRATE
    91 day treasury bill = DTB3
    13 week treasury bill = DTB3
  `),
)('a span of time is no maturity or age: %s', (words, id) => {
  expect(idOf(resolved('economic_series', words))).toBe(id);
});

test.each([
  ['federal deficit in fiscal 2023', '2023-01-01..2023-12-31'],
  ['federal deficit over fiscal years 2020 through 2023', '2020-01-01..2023-12-31'],
  ['federal deficit since FY20', '2020-01-01..'],
  ['federal deficit July to September 2023', '2023-07-01..2023-09-30'],
])('an annual series has one value for a fiscal year: %s', (words, years) => {
  expect(printed(readAt(periodOfWindow(resolved('economic_series', words)), 'annual'))).toBe(years);
});
