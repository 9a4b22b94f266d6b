import { describe, expect, test } from 'vitest';
import { AREAS } from '../../src/request/places/areas.js';
import { Ambiguous, InvalidRequest, NotFound } from '../../src/result/errors.js';
import { idOf, offered, refusal, resolved, rows } from './helpers.js';

const TOOL = 'world_economy';

describe('rejections', () => {
  test.each([
    'wage growth',
    'commercial property prices',
    '5 year loan prime rate',
    'Selic rate',
    'cash rate',
    'M3',
    'silver production',
    'happiness',
    'doctors per 100,000 people',
    'rent inflation',
    'rate',
  ])('%s is refused', (words) => {
    expect(refusal(TOOL, words, { countries: ['France'] })).toBeInstanceOf(NotFound);
  });

  test.each([
    ['Japan inflation as of 2020-06-30', /no vintages/],
    ['Taiwan life expectancy', /No source here has .* for Taiwan/],
    ['Singapore policy rate', /for Singapore/],
    ['Finland policy rate in 1990', /for Finland/],
    ['Texas population', /not US states/],
    ['EN.ATM.CO2E.PC Japan', /archived/],
  ])('%s is refused with its reason', (words, reason) => {
    expect(refusal(TOOL, words).message).toMatch(reason);
  });

  test('a forecast is sent to the Outlook', () => {
    expect(offered(refusal(TOOL, 'Japan inflation forecast'))[0]).toBe('CPI_YTYPCT');
  });

  test('Congo is asked about', () => {
    const error = refusal(TOOL, 'Congo population');
    expect(error).toBeInstanceOf(Ambiguous);
    const areas = error.next.flatMap((call) => resolved(TOOL, call.arguments.indicator).target.areas);
    expect(new Set(areas)).toEqual(new Set(['COD', 'COG']));
  });

  test('an unknown country is named', () => {
    expect(refusal(TOOL, 'gdp', { countries: ['Japan', 'Narnia'] }).message).toContain('"Narnia"');
  });

  test('places in the words and in the argument must agree', () => {
    expect(refusal(TOOL, 'Japan gdp', { countries: ['Germany'] })).toBeInstanceOf(InvalidRequest);
  });
});

describe('answers', () => {
  test.each(
    rows(`
      gdp = NY.GDP.MKTP.CD
      gdp growth = NY.GDP.MKTP.KD.ZG
      gdp_per_capita = NY.GDP.PCAP.CD
      real gdp per capita = NY.GDP.PCAP.KD
      gdp per capita ppp = NY.GDP.PCAP.PP.CD
      inflation = FP.CPI.TOTL.ZG
      unemployment = SL.UEM.TOTL.ZS
      youth unemployment = SL.UEM.1524.ZS
      female labour force participation = SL.TLF.CACT.FE.ZS
      population = SP.POP.TOTL
      population growth = SP.POP.GROW
      birth rate = SP.DYN.CBRT.IN
      life expectancy at birth = SP.DYN.LE00.IN
      fertility rate = SP.DYN.TFRT.IN
      infant mortality = SP.DYN.IMRT.IN
      exports = NE.EXP.GNFS.CD
      exports (% of GDP) = NE.EXP.GNFS.ZS
      current account share of gdp = BN.CAB.XOKA.GD.ZS
      how many doctors per 1,000 people = SH.MED.PHYS.ZS
      gini = SI.POV.GINI
      co2 per capita = EN.GHG.CO2.PC.CE.AR5
      失业率 = SL.UEM.TOTL.ZS
      sh.sta.wash.p5 = SH.STA.WASH.P5
    `),
  )('%s is %s', (words, id) => {
    expect(idOf(resolved(TOOL, words, { countries: ['Kenya'] }))).toBe(id);
  });

  test.each(
    rows(`
      Georgia = GEO
      Turkey = TUR
      Niger = NER
      Nigerian = NGA
      DR Congo = COD
      South Sudan = SSD
      Papua New Guinea = PNG
      euro area = EMU
      Japan vs Germany = JPN DEU
      G7 = USA JPN DEU GBR FRA ITA CAN
      日本 = JPN
    `),
  )('%s is %s', (place, areas) => {
    expect(resolved(TOOL, `${place} population`).target.areas).toEqual(areas.split(' '));
  });

  test('every country and aggregate is known by its code, and by its name unless another shares it', () => {
    for (const { code, name } of AREAS.filter(({ iso2 }) => iso2)) {
      for (const place of [code, name])
        expect(resolved(TOOL, 'population', { countries: [place] }).target.areas).toEqual([code]);
    }
  });

  test.each(
    rows(`
      Bank of England base rate = WS_CBPOL GBR
      European Central Bank interest rate = WS_CBPOL EMU
      Reserve Bank of India repo rate = WS_CBPOL Policy repo rate IND
      Selic = WS_CBPOL Selic rate BRA
      ECB deposit rate = FM.B.U2.EUR.4F.KR.DFR.LEV EMU
      €STR = EST.B.EU000A2X2A25.WT EMU
      12 month Euribor = FM.M.U2.EUR.RT.MM.EURIBOR1YD_.HSTA EMU
      India CPI in 2024 = FP.CPI.TOTL.ZG IND
      India CPI in July 2024 = FP.CPI.TOTL IND
      China CPI month on month = FP.CPI.TOTL CHN
      real house prices in Spain = WS_SPP real ESP
    `),
  )('%s is %s', (words, meant) => {
    const {
      concepts: [{ id }],
      areas,
    } = resolved(TOOL, words).target;
    expect(`${id} ${areas.join()}`).toBe(meant);
  });

  test('an annual answer points to the current one', () => {
    expect(resolved(TOOL, 'Japan inflation').next[0].arguments.indicator).toMatch(/^latest /);
    expect(resolved(TOOL, 'Japan population').next).toEqual([]);
  });
});
