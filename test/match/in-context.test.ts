import { expect, test } from 'vitest';
import { createCatalog, matchWords } from '../../src/words/index.js';
import { idOf, refusal, resolved } from './helpers.js';

test('a name in context counts only where the context is given, and is no word of the catalog', () => {
  const catalog = createCatalog([{ title: 'Nikkei', inContext: { oneOf: ['JPN'], names: 'stocks' } }]);
  const statusWith = (optional) => matchWords('stocks', catalog, { optional }).status;
  expect([['JPN'], ['DEU'], []].map(statusWith)).toEqual(['match', 'not_found', 'not_found']);
  expect(matchWords('jpn stocks', catalog).status).toBe('not_found');
  expect(catalog.postings().has('JPN')).toBe(false);
});

test.each([
  ['price_history', 'Japanese stocks', '^N225'],
  ['price_history', 'Toyota stock in the US', 'TM'],
  ['economic_series', 'US debt', 'GFDEBTN'],
  ['world_economy', 'Germany foreign aid', 'DC.ODA.TOTL.CD'],
])('%s reads the place in "%s" as part of a name', (tool, words, id) => {
  expect(idOf(resolved(tool, words))).toBe(id);
});

test('no typed word stands for a place', () => {
  expect(refusal('price_history', 'atjpn stock market').status).toBe('not_found');
});

test.each([
  ['which country has the largest forest area', 'AG.LND.FRST.K2'],
  ['forest land area of Brazil', 'AG.LND.FRST.K2'],
  ['forest area (% of land area) Brazil', 'AG.LND.FRST.ZS'],
  ['forest cover in Brazil', 'AG.LND.FRST.ZS'],
  ['which country has the most agricultural land', 'AG.LND.AGRI.K2'],
  ['agricultural land area in India', 'AG.LND.AGRI.K2'],
  ['agricultural land (% of land area) India', 'AG.LND.AGRI.ZS'],
  ['farmland share of land in India', 'AG.LND.AGRI.ZS'],
])('an area is a share only if the words say so: "%s"', (words, id) => {
  expect(idOf(resolved('world_economy', words))).toBe(id);
});
