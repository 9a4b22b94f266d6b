import { describe, expect, test } from 'vitest';
import { renderText } from '../../src/render/text.js';
import { noted, useProduct } from '../support/product.js';
import { status } from '../support/sources.js';

const product = useProduct();
const KEY = { FRED_API_KEY: 'made-up-key' };
const browse = (query, limit, more = {}, env = {}) => product.call('find_series', { query, limit, ...more }, env);
const idsOf = ({ matches }) => matches.map(({ id }) => id);

describe('find_series with a limit', () => {
  test('lists nothing that lacks a word', async () => {
    expect((await browse('purple wages', 5)).status).toBe('not_found');
    expect(idsOf(await browse('food CPI', 100))).not.toContain('CPILFESL');
    expect(idsOf(await browse('median income', 100))).not.toContain('PI');
  });

  test('lists nothing of another place', async () => {
    const { matches } = await browse('Germany unemployment', 50);
    expect(matches.length).toBeGreaterThan(3);
    expect(matches.filter(({ source }) => source === 'FRED')).toEqual([]);
    const texan = idsOf(await browse('Texas unemployment', 50));
    expect(texan).toEqual(expect.arrayContaining(['TXUR', 'TXINSUREDUR']));
    expect(texan.filter((id) => !id.includes('TX'))).toEqual([]);
  });

  test('leads with what the words mean, says that there are more, and asks no source', async () => {
    const found = await browse('wages', 5);
    expect(new Set(idsOf(found)).size).toBe(5);
    expect(found.matches[0]).toMatchObject({ id: found.series[0].id, source: 'FRED', frequency: 'monthly' });
    expect(noted(found, 'truncated')).toMatch(/more/);
    expect(renderText(found)).toContain(found.matches[4].id);
    expect(product.sources.log).toEqual([]);
  });

  test('words that name no one series still have matches, and a call for the first', async () => {
    const { status: outcome, series, matches, next } = await browse('interest rates in 2020', 4);
    expect([outcome, series]).toEqual(['ok', []]);
    expect(next[0].arguments.series).toBe(`${matches[0].id} in 2020`);
  });

  test('keeps to a tool', async () => {
    const { matches } = await browse('gold', 20, { tool: 'price_history' });
    expect([...new Set(matches.map(({ source }) => source))]).toEqual(['Yahoo Finance']);
  });

  test("reaches the World Bank's list, and FRED's with a key", async () => {
    expect(idsOf(await browse('gadgets', 10))).toEqual(['XX.GAD.RURL', 'XX.GAD.URBN']);
    const keyless = await browse('widget', 10);
    expect(idsOf(keyless)).not.toContain('MADEUP1');
    expect(keyless.message).toContain('FRED_API_KEY');
    expect(idsOf(await browse('widget', 10, {}, KEY))).toEqual(expect.arrayContaining(['MADEUP1', 'XX.WID.OUTP']));
  });

  test('says when a list could not be had', async () => {
    product.sources.spoil(/source=2/, status(404));
    expect(noted(await browse('jobless claims', 100), 'truncated')).toContain('could not be searched');
  });

  test.each([0, 1.5, 101, 'many'])('refuses the limit %s', async (limit) =>
    expect((await browse('wages', limit)).status).toBe('invalid'),
  );
});

test('only a miss on US data without a key speaks of one', async () => {
  const speaks = async (series, env) =>
    (await product.call('economic_series', { series }, env)).message.includes('FRED_API_KEY');
  expect(await speaks('gizmo exports')).toBe(true);
  expect(await speaks('gizmo exports', KEY)).toBe(false);
  expect(await speaks('gizmo exports of Japan')).toBe(false);
  expect(await speaks('silver price')).toBe(false);
});
