import { describe, expect, test } from 'vitest';
import { Ambiguous, InvalidRequest, NotFound } from '../../src/result/errors.js';
import { formulaOf, idOf, offered, refusal, resolved, rows } from './helpers.js';

const TOOL = 'economic_series';

describe('rejections', () => {
  test.each([
    ['silver price', 'price_history', 'SI=F'],
    ['copper price', 'price_history', 'HG=F'],
    ['bitcoin price', 'price_history', 'BTC-USD'],
    ['japan inflation', 'world_economy', 'FP.CPI.TOTL.ZG'],
    ['uk unemployment rate', 'world_economy', 'SL.UEM.TOTL.ZS'],
    ['u.k. inflation', 'world_economy', 'FP.CPI.TOTL.ZG'],
    ['日本 inflation', 'world_economy', 'FP.CPI.TOTL.ZG'],
    ['inflation forecast', 'economic_outlook', 'CPI_YTYPCT'],
    ['GOLD', 'price_history', 'GC=F'],
  ])('%s is sent to %s', (words, tool, id) => {
    const error = refusal(TOOL, words);
    expect(error).toBeInstanceOf(NotFound);
    expect(error.message).toMatch(/price_history.*world_economy/);
    expect(error.next[0].tool).toBe(tool);
    expect(offered(error)[0]).toBe(id);
  });

  test.each(['interest rates', 'deficit', 'treasury yield'])('%s is ambiguous, with choices', (words) => {
    const error = refusal(TOOL, words);
    expect(error).toBeInstanceOf(Ambiguous);
    expect(new Set(offered(error)).size).toBeGreaterThan(1);
  });

  test.each([
    'rate',
    'what is the',
    'gdp by state',
    'unemployment cost',
    'port production',
    'housing',
    'consumer',
    'unicorn inflation',
    'peoria unemployment rate',
    '4 year treasury yield',
    'cpi excluding bananas',
    'non-core inflation',
    'exports to narnia',
    '2 year minus 10 year',
    'usd/eur',
  ])('%s is refused', (words) => {
    expect(refusal(TOOL, words)).toBeInstanceOf(NotFound);
  });

  test('a typo is offered corrected, never answered', () => {
    expect(offered(refusal(TOOL, 'unemploymnet rate'))[0]).toBe('UNRATE');
  });

  test('two subjects lead to compare_series', () => {
    expect(offered(refusal(TOOL, 'cpi vs core cpi'))).toEqual(['CPIAUCSL & CPILFESL']);
  });

  test('a redirect keeps the period and the transform', () => {
    const [{ tool, arguments: args }] = refusal(TOOL, 'silver price yoy since 2020', { end: '2022' }).next;
    expect(formulaOf(tool, args.symbol, args)).toBe('yoy("SI=F")[2020:2022]');
  });

  test.each([
    ['ISM manufacturing PMI', /proprietary/],
    ['3 month LIBOR', /SOFR/],
    ['London gold fix', /licensed/],
    ['GOLDAMGBD228NLBM', /removed from FRED on 2022/],
  ])('%s is refused with its reason and an alternative', (words, reason) => {
    const error = refusal(TOOL, words);
    expect(error.message).toMatch(reason);
    expect(offered(error).length).toBeGreaterThan(0);
  });

  test.each([
    ['cpi on 03/04/2020', {}, /ambiguous/],
    ['cpi in 2020', { start: '2019' }, /start/],
    ['monthly cpi', { frequency: 'annual' }, /frequency/],
    ['cpi yoy', { transform: 'log' }, /transform/],
    ['cpi', { start: '2024', end: '2020' }, /after it ends/],
    ['cpi', { start: '2023-02-30' }, /not a real date/],
    ['cpi', { as_of: '2030-01-01' }, /future/],
  ])('%s with %j is invalid', (words, others, cause) => {
    expect(() => formulaOf(TOOL, words, others)).toThrow(InvalidRequest);
    expect(() => formulaOf(TOOL, words, others)).toThrow(cause);
  });
});

describe('answers', () => {
  test.each(
    rows(`
      wage growth = CES0500000003
      inflation = CPIAUCSL
      core inflation = CPILFESL
      food inflation = CPIUFDSL
      energy cpi = CPIENGSL
      cpi excluding food and energy = CPILFESL
      core pce inflation = PCEPILFE
      shelter inflation = CUSR0000SAH1
      unemployment rate = UNRATE
      jobless rate = UNRATE
      u6 = U6RATE
      nonfarm payrolls = PAYEMS
      initial jobless claims = ICSA
      continuing claims = CCSA
      job openings = JTSJOL
      quits rate = JTSQUR
      labour force participation rate = CIVPART
      gdp = GDP
      real gdp = GDPC1
      gdp growth = GDPC1
      real gdp per capita = A939RX0Q048SBEA
      exports = EXPGS
      trade balance = BOPGSTB
      fed funds rate = FEDFUNDS
      daily fed funds rate = DFF
      3 year treasury yield = DGS3
      10y treasury yield = DGS10
      ten-year treasury = DGS10
      treasury10yr = DGS10
      3 month t-bill = DTB3
      2s10s = T10Y2Y
      5y5y = T5YIFR
      10 year breakeven = T10YIE
      10 year tips yield = DFII10
      mortgage rate = MORTGAGE30US
      15 year mortgage rate = MORTGAGE15US
      high yield spread = BAMLH0A0HYM2
      m2 = M2SL
      fed balance sheet = WALCL
      housing starts = HOUST
      building permits = PERMIT
      retail sales = RSAFS
      industrial production = INDPRO
      michigan consumer sentiment = UMCSENT
      personal saving rate = PSAVERT
      wti = DCOILWTICO
      brent crude = DCOILBRENTEU
      vix = VIXCLS
      S&P 500 = SP500
      eur/usd = DEXUSEU
      real_disp_income = DSPIC96
      Nonresid. fixed investment = PNFI
      GDP in 2017 dollars = GDPC1
      Industrial output (2017=100) = INDPRO
      Fed balance sheet ($M, H.4.1) = WALCL
      personal consumption expenditures = PCE
      employment growth rate = PAYEMS
      coreCPI = CPILFESL
      CORE_CPI = CPILFESL
      ＣＰＩ = CPIAUCSL
      Unemployment Rate (%) = UNRATE
      can you show us the unemployment rate? = UNRATE
      核心通胀 = CPILFESL
      美國失業率 = UNRATE
      texas unemployment rate = TXUR
      georgia unemployment rate = GAUR
      new mexico population = NMPOP
      north carolina personal income = NCOTOTL
      unrate = UNRATE
      WPU10170502 = WPU10170502
    `),
  )('%s is %s', (words, id) => {
    expect(idOf(resolved(TOOL, words))).toBe(id);
  });

  test.each([
    ['inflation', 'yoy(CPIAUCSL)'],
    ['m2 growth', 'yoy(M2SL)'],
    ['gdp growth', 'annualized(GDPC1)'],
    ['cpi month over month', 'pct(CPIAUCSL)'],
    ['monthly change in payrolls', 'diff(PAYEMS)'],
    ['log of real gdp', 'log(convert(GDPC1, "billions"))'],
    ['cpi', 'CPIAUCSL'],
  ])('%s is computed as %s', (words, formula) => {
    expect(formulaOf(TOOL, words)).toBe(formula);
  });

  test('an argument replaces a transform that the words only imply', () => {
    expect(formulaOf(TOOL, 'inflation', { transform: 'pct_change' })).toBe('pct(CPIAUCSL)');
  });

  test.each([
    ['unemployment rate in 2009', '2009-01-01', '2009-12-31'],
    ['inflation last 5 years', '2021-06-16', undefined],
    ['inflation last 18 months', '2024-12-16', undefined],
    ['gdp Q3 2024', '2024-07-01', '2024-09-30'],
    ['vix on March 12, 2020', '2020-03-12', '2020-03-12'],
    ['vix on 13/03/2020', '2020-03-13', '2020-03-13'],
    ['cpi ytd', '2026-01-01', undefined],
    ['cpi in the 1970s', '1970-01-01', '1979-12-31'],
    ['cpi 2019-2021', '2019-01-01', '2021-12-31'],
    ['2020年以来的失业率', '2020-01-01', undefined],
  ])('%s runs from %s to %s', (words, start, end) => {
    expect(resolved(TOOL, words).window).toEqual({ start, end });
  });

  test('the reading accounts for every word', () => {
    expect(resolved(TOOL, 'what was core inflation in 2024').reading).toEqual([
      { words: 'what was', role: 'filler' },
      { words: 'core inflation', role: 'subject' },
      { words: 'in 2024', role: 'period' },
    ]);
  });

  test('a convention is stated', () => {
    expect(resolved(TOOL, 'mortgage rate').notes).toEqual([
      { code: 'assumed', text: expect.stringContaining('30-year') },
    ]);
  });
});
