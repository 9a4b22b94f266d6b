import { describe, expect, test } from 'vitest';
import { FRED_ENTRIES } from '../../src/catalog/fred/index.js';
import { PlainseriesError } from '../../src/result/errors.js';
import { asked, formulaOf, idOf, outcome, resolved, rows } from './helpers.js';

const TOOL = 'economic_series';
const idsAsked = (words) => asked(words).subjects.flat().map(idOf).join();

describe('a group does not answer for its part, nor a neighbour for what is not listed', () => {
  test.each([
    'PPI for urea',
    'PPI for aluminum',
    'PPI for stainless steel wire',
    'PPI for hot rolled steel',
    'PPI for margarine',
    'lettuce price',
    'China import price index',
    'top 10% wealth share',
    'construction standards',
    'discount rate in Peru',
    'carbon price',
    'mortgage rate in VA',
    'Baa OAS',
    'oil production',
    'GDP projection',
    'egg prices in the Northeast',
  ])('%s is refused', (words) => expect(outcome(TOOL, words)).toBeInstanceOf(PlainseriesError));
});

test('no series is listed twice', () => {
  const ids = FRED_ENTRIES.map(({ id }) => id);
  expect(ids.filter((id, at) => ids.indexOf(id) < at)).toEqual([]);
});

describe('short names', () => {
  test.each(
    rows(`
      PPI rubber and plastics = WPU07
      plastic products PPI = WPU072
      PPI pulp and paper = WPU09
      paper PPI = WPU0913
      lumber price index = WPU081
      LTL PPI = PCU484122484122
      price of pork chops = APU0000FD3101
      egg prices in the Midwest = APU0200708111
      nickel price = PNICKUSDM
      global food prices = PFOODINDEXM
      7-10 year corporate bond yield = BAMLC4A0C710YEY
      HY YTW = BAMLH0A0HYM2SYTW
      high yield total return index = BAMLHYH0A0HYM2TRIV
      EM high yield spread = BAMLEMHBHYCRPIOAS
      SOFR volume = SOFRVOL
      5 year CD rate = NDR60MCD
      checking account interest rate = ICNDR
      TGA = WTREGEN
      TGA Wednesday level = WDTGAL
      Fed T-bill holdings = WSHOBL
      small bank deposits = DPSSCBW027SBOG
      credit card delinquency rate at small banks = DRCCLOBS
      what percent of total wealth is held by the top 1% = WFRBST01134
      total net worth of the top 1% = WFRBLT01026
      household financial assets = TFAABSHNO
      ECB balance sheet = ECBASSETSW
      SONIA = IUDSOIA
      VA mortgage rate = OBMMIVA30YF
      plywood prices = WPU083
      AAA corporate OAS = BAMLC0A1CAAA
      PCE health care = DHLCRC1Q027SBEA
      Fed unemployment projection = UNRATEMD
      monetary policy uncertainty = EPUMONETARY
    `),
  )('%s is %s', (words, id) => expect(idOf(resolved(TOOL, words))).toBe(id));
});

describe('among all tools', () => {
  test.each(
    rows(`
      copper price = HG=F
      Producer Price Index by Commodity: Rubber and Plastic Products: Rubber and Rubber Products = WPU071
      Producer Price Index by Commodity: Lumber and Wood Products: Plywood = WPU083
      global price of copper = PCOPPUSDM
      global price of gold = GC=F
      Japanese Yen to U.S. Dollar Spot Exchange Rate = DEXJPUS
      high yield total return in 2023 = BAMLHYH0A0HYM2TRIV
    `),
  )('%s is %s', (words, id) => expect(idsAsked(words)).toBe(id));

  test('a total return over a period is the index’s change, and not its level', () => {
    expect(formulaOf(TOOL, 'high yield total return in 2023')).toBe('percent_change(BAMLHYH0A0HYM2TRIV[2023])');
  });
});
