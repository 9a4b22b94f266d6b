import { describe, expect, test } from 'vitest';
import { AREAS } from '../../src/request/places/areas.js';
import { Ambiguous, InvalidRequest, NotFound } from '../../src/result/errors.js';
import { idOf, offered, refusal, resolved, rows } from './helpers.js';

const TOOL = 'world_economy';

describe('rejections', () => {
  test.each([
    'wage growth',
    'house prices',
    'silver production',
    'happiness',
    'doctors per 100,000 people',
    'food inflation',
    'rate',
  ])('%s is refused', (words) => {
    expect(refusal(TOOL, words, { countries: ['France'] })).toBeInstanceOf(NotFound);
  });

  test.each([
    ['Japan inflation as of 2020', /no vintages/],
    ['Taiwan GDP', /does not cover Taiwan/],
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

  test.each([
    ['Japan inflation', 'worldbank'],
    ['latest Japan inflation', 'oecd'],
    ['Japan inflation in March 2024', 'oecd'],
    ['Japan core inflation', 'oecd'],
    ['latest Kenya inflation', 'worldbank'],
  ])('%s comes from %s', (words, provider) => {
    expect(resolved(TOOL, words).target.provider).toBe(provider);
  });

  test('an annual answer points to the current one', () => {
    expect(offered(resolved(TOOL, 'Japan inflation'))).toEqual(['CPI']);
  });
});
