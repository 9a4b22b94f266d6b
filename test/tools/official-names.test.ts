import { expect, test } from 'vitest';
import { useProduct } from '../support/product.js';

const product = useProduct();

/** Made-up names in the World Bank's style. */
const LIST = {
  'XX.WID.OUTP': 'Exports and imports of widgets (BoP, current US$)',
  'XX.GAD.RURL': 'Gadget makers, female',
  'XX.GAD.URBN': 'Gadget makers (% female)',
  XX_GAD_SCORE: 'Gadget readiness: Georgia rules, overall score',
  'per_xx_gad.cov_pop_tot': 'Coverage of gadgets since 1990 (% of population) (cumulative)',
};

function find(query, tool?) {
  const list = Object.entries(LIST).map(([id, name]) => ({ id, name }));
  const reply = (items) => (response) =>
    response.end(JSON.stringify([{ page: 1, pages: 1, total: items.length }, items]));
  product.sources.spoil(/indicator\?source=2/, reply(list));
  for (const item of list) product.sources.spoil(new RegExp(`v2/indicator/${item.id}`), reply([item]));
  return product.call('find_series', { query, tool });
}

test.each([
  'Exports and imports of widgets (BoP, constant US$) for Japan',
  'Gadget makers (% female) among dog owners for Japan',
  'Gadget makers, female per capita for Japan',
])('"%s" is not answered by a name that is only part of it', async (words) => {
  expect((await find(words, 'world_economy')).status).not.toBe('ok');
});

test.each(Object.entries(LIST))('%s is found by its whole name, with or without the tool', async (id, name) => {
  for (const tool of ['world_economy', undefined]) {
    const { series, window, reading } = await find(`${name} for Japan in 2020`, tool);
    expect(series).toMatchObject([{ id, area: 'JPN' }]);
    expect(window).toEqual({ start: '2020-01-01', end: '2020-12-31' });
    expect(reading).toContainEqual({ words: name, role: 'subject' });
  }
});

test("in a formula, a name keeps the leaf's places", async () => {
  await find(`${LIST['XX.WID.OUTP']} for Japan`);
  await product.call('calculate', { formula: `series("${LIST['XX.WID.OUTP']}", places=["DEU"])[2020]` });
  const asked = product.sources.log.flatMap(({ url }) => /country\/(\w+)\/indicator\/XX/.exec(url)?.[1] ?? []);
  expect(new Set(asked)).toEqual(new Set(['DEU']));
});

test('a remark in brackets is no unit', async () => {
  const { series } = await find(`${LIST['per_xx_gad.cov_pop_tot']} Japan`);
  expect(series[0].units).toBe('percent of population');
});

test('a name that the catalog settles needs no list', async () => {
  expect((await find('GDP growth (annual %) for Japan')).status).toBe('ok');
  expect(product.sources.log).toEqual([]);
});

test('a governance indicator is asked of its own database', async () => {
  await product.call('ask', { question: 'rule of law in Japan' });
  expect(product.sources.log.map(({ url }) => url)).toContainEqual(
    expect.stringMatching(/GOV_WGI_RL\.EST\?.*&source=3/),
  );
});
