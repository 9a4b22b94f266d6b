import { describe, expect, test } from 'vitest';
import { areaOf } from '../../src/request/places/areas.js';
import { COUNTRIES } from '../../src/request/places/countries.js';
import { GROUPS, membersOf } from '../../src/request/places/groups.js';
import { ISO_COUNTRIES } from '../../src/request/places/iso.js';
import { REGIONS } from '../../src/request/places/regions.js';
import { readRequest } from '../../src/request/request.js';
import { idOf, refusal, resolved, rows, TODAY } from './helpers.js';

const TOOL = 'world_economy';
const placesIn = (words) => readRequest(words, TODAY).spans.flatMap(({ facts }) => facts.places ?? []);
const areasIn = (words, others) => resolved(TOOL, words, others).target.areas;

describe('no place is gained', () => {
  test.each([
    'French Guyana',
    'French Sudan',
    'British Honduras',
    'German Democratic Republic',
    'East Germany',
    'Northern Ireland',
    'Inner Mongolia',
    'State of Mexico',
    'Republic of Texas',
    'Asian',
    'mint',
  ])('%s is refused', (place) => {
    expect(() => resolved(TOOL, `population of ${place}`)).toThrow();
  });

  test.each(['Germany, Narnia', 'French Sudan', '999', 'EU28', ','])('%j is refused in `countries`', (item) => {
    expect(refusal(TOOL, 'gdp', { countries: [item] }).message).toContain(item);
  });

  test.each([
    'OK so what is inflation',
    'gdp for me',
    '2nd quarter gdp',
    'the 50 day MA',
    'mass layoffs',
    'VAT',
    'EA stock',
  ])('%s names none', (words) => {
    expect(placesIn(words)).toEqual([]);
  });
});

describe('no place is lost', () => {
  test.each(
    rows(`
      US and China = USA CHN
      the US, China and India = USA CHN IND
      China vs US = CHN USA
      Macao, China = MAC
      Hong Kong (China) = HKG
      China, Hong Kong SAR = HKG
      Hong Kong SAR, China and Japan = HKG JPN
      Macao Special Administrative Region, People's Republic of China = MAC
      Aruba, Kingdom of the Netherlands = ABW
      China, Hong Kong and Japan = CHN HKG JPN
      Japan, Hong Kong, China = JPN HKG CHN
      China, Hong Kong SAR, Japan = CHN HKG JPN
      中国、台湾 = CHN TWN
      中国台湾、日本 = TWN JPN
      Hong Kong and China = HKG CHN
      Puerto Rico (US) = PRI
      Lesotho, South Africa = LSO ZAF
      Korea, South Africa = KOR ZAF
      Korea, North = PRK
      Korea, Republic of = KOR
      Korea, Republic of Ireland = KOR IRL
      Korea, Republic of, Japan = KOR JPN
      Korea, Democratic People's Republic of = PRK
      Korea, Dem. People's Rep. = PRK
      Canada, United Kingdom = CAN GBR
      Canada, United States = CAN USA
      Congo, The Democratic Republic of the = COD
      Congo, Rep. = COG
      Egypt, Arab Rep. = EGY
      the Kingdom of Spain and the Italian Republic = ESP ITA
      Virgin Islands, British = VGB
      Samoa, American = ASM
      MINT countries = MEX IDN NGA TUR
      countries in Central Asia = KAZ KGZ TJK TKM UZB
      South Asia = SAS
      South Asian countries = AFG BGD BTN IND LKA MDV NPL PAK
      low income countries = LIC
      euro area = EMU
    `),
  )('%s is %s', (place, areas) => {
    expect(areasIn(`GDP of ${place} in 2020`)).toEqual(areas.split(' '));
    expect(areasIn('GDP', { countries: [place.replace(/^countries in /, '')] })).toEqual(areas.split(' '));
  });

  test.each(
    rows(`
      076 = BRA
      76 = BRA
      EL = GRC
      EU27_2020 = EUU
      NA = NAM
      BRA,FRA = BRA FRA
      us; ca = USA CAN
      Brazil, FR and Korea, Republic of = BRA FRA KOR
    `),
  )('%s in `countries` is %s', (item, areas) => {
    expect(areasIn('GDP', { countries: [item] })).toEqual(areas.split(' '));
  });

  test('every ISO name and number is known', () => {
    for (const { code, numeric, names } of ISO_COUNTRIES) {
      for (const name of names)
        expect(
          placesIn(name).flatMap(({ codes }) => codes),
          name,
        ).toContain(code);
      if (areaOf(code).iso2) expect(areasIn('GDP', { countries: [numeric] })).toEqual([code]);
    }
  });

  test.each(
    rows(`
      Calif. unemployment = CAUR
      Mass. unemployment = MAUR
      unemployment in MA = MAUR
      unemployment in pa = PAUR
      MN unemployment = MNUR
      unemployment in Texas, US = TXUR
      unemployment in Georgia, USA = GAUR
    `),
  )('%s is %s', (words, id) => {
    expect(idOf(resolved('economic_series', words))).toBe(id);
  });

  test.each(['EZ HICP', 'EA M3'])('%s is in the euro area', (words) => {
    expect(placesIn(words).map(({ codes }) => codes)).toEqual([['EMU']]);
  });

  test.each(['US GDP', 'current US GDP', 'US exports'])('%s is not the world’s', (words) => {
    expect(areasIn(words)).toEqual(['USA']);
  });

  test('the Americas are not America', () => {
    expect(areasIn('GDP of the Americas')).toEqual(expect.arrayContaining(['USA', 'BRA']));
  });

  test('a state beside the nation is two places', () => {
    expect(placesIn('Texas vs US unemployment').map(({ codes }) => codes)).toEqual([['US-TX'], ['USA']]);
  });
});

describe('members', () => {
  test('a continent is asked about, and its countries are one choice', () => {
    const { next } = refusal(TOOL, 'population of Africa');
    expect(areasIn(next.at(-1).arguments.indicator)).toHaveLength(54);
    expect(placesIn('Africa')[0].members).toHaveLength(54);
  });

  test('every member is a country, and is listed once', () => {
    const known = new Set(COUNTRIES.map(({ code }) => code));
    for (const { members } of [...REGIONS, ...GROUPS]) {
      const codes = members.split(' ');
      expect([...new Set(codes)].filter((code) => known.has(code))).toEqual(codes);
    }
  });

  test('the World Bank’s regions hold every country once', () => {
    const members = ['EAS', 'SAS', 'ECS', 'LCN', 'NAC', 'MEA', 'SSF'].flatMap(membersOf);
    expect(members).toHaveLength(COUNTRIES.length);
    expect(new Set(members)).toEqual(new Set(COUNTRIES.map(({ code }) => code)));
    expect([membersOf('EUU').length, membersOf('OED').length, membersOf('JPN')]).toEqual([27, 38, undefined]);
  });
});
