import { expect, test } from 'vitest';
import { noted, useProduct } from '../support/product.js';
import { status } from '../support/sources.js';

const product = useProduct();
const ID = 'PPAACA06083A156NCEN';

/** Made-up replies for a county's poverty rate, which FRED is to describe by `title`. */
function ask(title) {
  const fields = { 'Series ID': ID, Title: title, Units: 'Percent', Frequency: 'Annual' };
  const page = Object.entries(fields).map(([name, text]) => `<tr><th>${name}</th><td>${text}</td></tr>`);
  product.sources.spoil(/fredgraph/, (response) =>
    response.end(`observation_date,${ID}\n2022-01-01,11\n2023-01-01,12.5\n`),
  );
  product.sources.spoil(
    /\/data\//,
    title ? (response) => response.end(`<table>${page.join('')}</table>`) : status(503),
  );
  return product.call('ask', { question: 'poverty rate in Santa Barbara County in 2023' });
}

test('a series that FRED gives to another place is refused', async () => {
  expect(await ask('Poverty in Santa Cruz County, CA')).toMatchObject({
    status: 'not_found',
    message: expect.stringContaining('Santa Cruz County'),
  });
});

test('a place that FRED does not confirm is said to be unconfirmed', async () => {
  expect(noted(await ask(undefined), 'units_unconfirmed')).toContain(ID);
});

test('the answer names the county', async () => {
  const { message, figures } = await ask('Poverty in Santa Barbara County, CA');
  expect(message).toMatch(/^(?:The p|P)overty rate in Santa Barbara County \(CA\) was 12\.50?% in 2023/);
  expect(figures[0]).toMatchObject({ id: ID, area: 'US-06083', value: 12.5 });
});
