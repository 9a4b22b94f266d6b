import { expect, test } from 'vitest';
import { refusal, resolved } from './helpers.js';

const placesIn = (words, others = {}) => resolved('world_economy', words, others).target.criteria.places;

test.each([
  ['EU countries', 2015, 28, 'GBR', 'NOR'],
  ['EU countries', 2020, 27, 'HRV', 'GBR'],
  ['EU countries', 1990, 12, 'GBR', 'AUT'],
  ['euro area countries', 2005, 12, 'GRC', 'SVN'],
  ['OECD countries', 2000, 30, 'SVK', 'CHL'],
  ['NATO', 2022, 30, 'MKD', 'FIN'],
  ['OPEC', 2018, 15, 'QAT', 'IDN'],
  ['OPEC', 2000, 11, 'IDN', 'ECU'],
  ['ASEAN', 2020, 10, 'KHM', 'TLS'],
])('%s in %i are %i, with %s and without %s', (group, year, count, member, outsider) => {
  const places = placesIn(`population of ${group} in ${year}`);
  expect(places).toHaveLength(count);
  expect(places).toContain(member);
  expect(places).not.toContain(outsider);
});

test('an aggregate stays the aggregate, with no word of members', () => {
  const { target, notes } = resolved('world_economy', 'population of the EU in 2015');
  expect(target.areas).toEqual(['EUU']);
  expect(notes).toEqual([]);
});

test('the year may be an argument, and a note names it', () => {
  const { target, notes } = resolved('world_economy', 'population', { countries: ['NATO'], end: '2022' });
  expect(target.areas).not.toContain('SWE');
  expect(notes).toContainEqual({ code: 'assumed', text: expect.stringContaining('end of 2022') });
});

test('a period that runs to today, or precedes the founding, has the members of today', () => {
  expect(placesIn('population of EU countries since 2010')).toHaveLength(27);
  expect(placesIn('population of euro area countries in 1990')).toHaveLength(21);
});

test.each([
  ['Korea, Dem. Rep.', 'PRK'],
  ['Dem. Rep. Korea', 'PRK'],
  ['Democratic Republic of Korea', 'PRK'],
  ['Korea, Dem. People`s Rep.', 'PRK'],
  ['Rep. Korea', 'KOR'],
  ['Korea, Rep.', 'KOR'],
  ['Rep. Ireland', 'IRL'],
  ['Rep. Congo', 'COG'],
  ['Dem. Rep. of the Congo', 'COD'],
  ['United Rep. Tanzania', 'TZA'],
  ['Lao People`s Dem. Rep.', 'LAO'],
  ['Cote d`Ivoire', 'CIV'],
  ['Solomon Isds', 'SLB'],
  ['Faeroe Is.', 'FRO'],
  ['Br. Virgin Isds', 'VGB'],
  ['Eq. Guinea', 'GNQ'],
  ['S. Sudan', 'SSD'],
  ['Bosnia and Herz.', 'BIH'],
  ['China, Hong Kong SAR', 'HKG'],
])('"%s" is %s, in the words and in a list', (name, code) => {
  expect(placesIn(`population of ${name}`)).toEqual([code]);
  expect(placesIn('population', { countries: [name] })).toEqual([code]);
});

test('"PER" before a round number is no country', () => {
  expect(placesIn('Japan hospital beds PER 1000')).toEqual(['JPN']);
  expect(placesIn('population PER 2020')).toEqual(['PER']);
});

test('the successor of an archived indicator is offered for the same place', () => {
  expect(refusal('world_economy', 'CC.EST India').next).toEqual([
    { tool: 'world_economy', arguments: { indicator: 'GOV_WGI_CC.EST', countries: ['IND'] } },
  ]);
});
