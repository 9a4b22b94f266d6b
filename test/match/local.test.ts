import { describe, expect, test } from 'vitest';
import { localSeriesOf, seriesOfPlaces } from '../../src/catalog/fred/local/index.js';
import { isTitledAs } from '../../src/catalog/fred/local/title.js';
import { allCounties } from '../../src/request/places/counties.js';
import { allMetros } from '../../src/request/places/metros.js';
import { readRequest } from '../../src/request/request.js';
import { Ambiguous } from '../../src/result/errors.js';
import { idOf, offered, refusal, resolved, rows, TODAY } from './helpers.js';

const TOOL = 'economic_series';
const placesIn = (text) =>
  readRequest(text, TODAY).spans.flatMap(({ facts }) => facts.places?.flatMap(({ codes }) => codes) ?? []);

describe('rejections', () => {
  test.each([
    'unemployment in Topeka',
    'unemployment in Topeka, Kansas',
    'Columbus, GA unemployment',
    'Kansas City, KS unemployment',
    'Birmingham unemployment',
    'Cook County, TX unemployment',
    'north las vegas, nevada unemployment',
    'Cook County, IL CPI',
    'Chicago minimum wage',
  ])('"%s" is offered no wider place', (words) => {
    expect(refusal(TOOL, words).next).toEqual([]);
  });

  test.each(
    rows(`
      population of Chicago = CHIPOP
      Houston GDP in 2020 = NGMP26420
      city of Austin unemployment = AUST448URN
      New York City unemployment = NEWY636URN
      Philadelphia metro FHFA house price index = ATNHPIUS37964Q
      GDP of Fairfax County, VA = GDPALL51919`),
  )('"%s" is refused, and %s is offered as another area', (words, id) => {
    const error = refusal(TOOL, words);
    expect(error.message).toMatch(/wider area|only a part/);
    expect(offered(error)).toEqual([id]);
  });

  test('a name that several states have is asked about', () => {
    const error = refusal(TOOL, 'King County poverty rate in 2020');
    expect(error).toBeInstanceOf(Ambiguous);
    expect(offered(error)).toEqual(['PPAATX48269A156NCEN', 'PPAAWA53033A156NCEN']);
  });

  test.each(['Lake County in 2020', 'Lake County, in 2020', 'Lake County, USA'])('"%s" names no state', (words) => {
    expect(placesIn(words)).toHaveLength(12);
  });

  test.each(['Dallas Fed manufacturing', 'Cincinnati Financial stock'])('"%s" names no city', (words) => {
    expect(placesIn(words)).toEqual([]);
  });

  test.each([
    'Unemployment Rate in Santa Cruz County, CA',
    'Unemployment Rate in Santa Barbara County, NM',
    'GDP in Santa Barbara + Ventura, CA',
  ])('"%s" is not Santa Barbara’s title', (title) => {
    expect(isTitledAs(title, { name: 'Santa Barbara', state: 'CA' })).toBe(false);
  });
});

test.each(
  rows(`
    Santa Barbara County unemployment rate = LAUCN060830000000003A
    LA County unemployment = CALOSA7URN
    median household income in autauga county alabama = MHIAL01001A052NCEN
    poverty rate in Lake County, IN in 2020 = PPAAIN18089A156NCEN
    Kings County, NY house prices = ATNHPIUS36047A
    Prince George's County per capita income = PCPI24033
    De Kalb County, Ga. real GDP = REALGDPALL13089
    Dona Ana County building permits = BPPRIV035013
    active listings in San Diego County = ACTLISCOU6073
    house price index for Nassau County, NY = ATNHPIUS36059A
    real GDP of Dane County, WI = REALGDPALL55025
    King Co., WA poverty rate = PPAAWA53033A156NCEN
    Baltimore city poverty rate = PPAAMD24510A156NCEN
    Baltimore County poverty rate = PPAAMD24005A156NCEN
    Alexandria, VA median household income = MHIVA51510A052NCEN
    San Francisco population = CASANF0POP
    greater Houston GDP = NGMP26420
    Resident Population in Dallas-Fort Worth-Arlington, TX (MSA) = DFWPOP
    All-Transactions House Price Index for Boston, MA (MSAD) = ATNHPIUS14454Q
    Boston house prices = BOXRSA
    Philadelphia house prices = ATNHPIUS37964Q
    Portland, Maine house prices = ATNHPIUS38860Q
    New York CPI = CUURA101SA0
    New York unemployment = NYUR
    New York City payrolls = SMS36935610000000001
    Florida days on market = MEDDAYONMARFL`),
)('"%s" is %s', (words, id) => {
  expect(idOf(resolved(TOOL, words))).toBe(id);
});

test('every county and metro area is read from its own name', () => {
  const misread = [...allCounties(), ...allMetros()].filter(
    ({ name, code }) => placesIn(`GDP of ${name}`).join() !== code,
  );
  expect(misread.map(({ name }) => name)).toEqual([]);
});

test('an id leads back to its series', () => {
  const places = ['US-NC', 'US-06037', 'US-01001', 'US-M35620', 'US-M41180', 'US-M19124', 'US-C35620'];
  const all = seriesOfPlaces(places.map((code) => ({ code })));
  expect(all.map(({ id }) => localSeriesOf(id)?.title)).toEqual(all.map(({ title }) => title));
});
