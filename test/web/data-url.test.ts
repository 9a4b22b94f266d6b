import { once } from 'node:events';
import { request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { notesHeader } from '../../src/web/data-url.js';
import { useProduct } from '../support/product.js';
import { startReplica } from '../support/replica.js';
import { status } from '../support/sources.js';

const product = useProduct({ realClock: true });
const TOKEN = 'made-up-token-0123456789';

/** Gives a function that asks the server with a query string. */
async function serve(flags = [], env = {}) {
  const { url, stop } = await startReplica({ ...product.sources.env, ...env }, flags);
  onTestFinished(stop);
  return async (query, options = {}) => {
    const [response] = await once(request(new URL(`/ask?${query}`, url), options).end(), 'response');
    const body = Buffer.concat(await response.toArray()).toString();
    return { code: response.statusCode, headers: response.headers, body };
  };
}

test('each format has its type, and the whole window', async () => {
  const ask = await serve();
  const question = 'q=10+year+yield+since+2020';
  const json = await ask(question);
  expect(JSON.parse(json.body).series[0].dates[0]).toBe('2020-01-01');
  expect(decodeURIComponent(json.headers['plainseries-message'])).toBe(JSON.parse(json.body).message);
  for (const [format, type, mark] of [
    ['CSV', 'text/csv', '2020-01-01,4,DGS10'],
    ['csv&wide', 'text/csv', '2020-01-01,4,'],
    ['svg&title=Yields&recessions=1', 'image/svg+xml', 'Grey: US recessions'],
    ['svg&zoom=2021..2022-06&utm_source=mail&fbclid=1', 'image/svg+xml', '2021-01-01 to 2022-06-30'],
    ['png', 'image/png', 'PNG'],
    ['html', 'text/html', '"2020-01-01"'],
  ]) {
    const { code, headers, body } = await ask(`${question}&format=${format}`);
    expect([code, headers['content-type'].split(';')[0], body.includes(mark)]).toEqual([200, type, true]);
  }
});

test("a formula's list comes in each format", async () => {
  const ask = await serve();
  const formula = new URLSearchParams({ formula: 'top(UNRATE[2024], 3)' });
  for (const [format, mark] of [
    ['json', '"label":"2024-11"'],
    ['csv', '2024-11,11.25,UNRATE'],
    ['svg', '>11.25<'],
    ['png', 'PNG'],
    ['html', '<code>top(UNRATE[2024], 3)'],
  ])
    expect([format, (await ask(`${formula}&format=${format}`)).body.includes(mark)]).toEqual([format, true]);
});

test('a refusal has a fitting status, and says why', async () => {
  const ask = await serve();
  product.sources.spoil(/country.KE/, status(403));
  for (const [query, code, reason] of [
    ['q=unicorn+population', 404, '"status":"not_found"'],
    ['q=cpi+in+1950&format=csv', 404, 'no_data'],
    ['q=interest+rates&format=svg', 422, 'Choose one'],
    ['q=Kenya+population&format=html', 503, '<!doctype'],
    ['format=csv', 400, 'in `q`'],
    ['q=S&P+500', 400, 'write & as %26'],
    ['q=cpi&format=xls', 400, 'one of json, csv'],
    ['q=cpi&q=gold', 400, 'twice'],
    ['q=cpi&wide', 400, 'format=csv'],
    ['q=cpi&format=svg&zoom=2022..2021', 400, 'two dates in order'],
    ['q=cpi&format=svg&zoom=2021-13..2022', 400, 'two dates in order'],
    ['formula=mean(UNRATE', 400, 'At character'],
    ['call=null', 400, 'must be JSON'],
    ['call={"tool":"constructor","arguments":{}}', 400, 'must be JSON'],
    ['q=cpi&call={}', 400, 'not both'],
    ['q=cpi&format=csv&wide=perhaps', 400, 'true or false'],
    [`q=${'cpi+'.repeat(200)}`, 400, '500'],
  ]) {
    const reply = await ask(query);
    expect([query, reply.code, reply.body.includes(reason)]).toEqual([query, code, true]);
  }
  expect(await ask('q=cpi', { method: 'POST' })).toMatchObject({ code: 405, headers: { allow: 'GET, HEAD' } });
});

test('the question stays text, in the page and in headers', async () => {
  const ask = await serve();
  const words = encodeURIComponent('unicorns </script><img src=x>\r\nX-Added: 1 独角兽 %');
  const { headers, body } = await ask(`q=${words}&format=html`);
  expect([body.includes('<img src=x>'), headers['x-added']]).toEqual([false, undefined]);
  expect(headers['plainseries-message']).toMatch(/^[ -~]+$/);
  const named = await ask(`q=${encodeURIComponent('"cpi"\r\n')}&format=csv`);
  expect(named.headers['content-disposition']).toBe('inline; filename="cpi.csv"');
});

test('it is behind the token, the Host and Origin checks and the rate limit', async () => {
  const ask = await serve(['--rate-limit', '2'], { PLAINSERIES_TOKEN: TOKEN });
  const bearer = { authorization: `Bearer ${TOKEN}` };
  const codes = [];
  for (const headers of [
    { ...bearer, host: 'example.org' },
    { ...bearer, origin: 'https://example.org' },
    {},
    bearer,
    bearer,
  ])
    codes.push((await ask('q=cpi', { headers })).code);
  expect(codes).toEqual([403, 403, 401, 200, 429]);
});

test('an outage is 503 in every format', async () => {
  const ask = await serve([], { PLAINSERIES_TIMEOUT_MS: '500' });
  product.sources.spoil(/./, status(503));
  for (const format of ['json', 'csv', 'svg'])
    expect((await ask(`q=average+10+year+yield+since+2021&format=${format}`)).code).toBe(503);
});

test('the header cuts no note, puts conventions last, and counts those that it leaves out', () => {
  const convention = { code: 'assumed', text: `${'A convention '.repeat(100)}ends.` };
  const notice = { code: 'other_source', text: 'A required notice, 100%.' };
  expect(decodeURIComponent(notesHeader([convention, convention, notice]))).toBe(
    `${notice.text} ${convention.text} Notes left out of this header: 1. format=json has them all.`,
  );
});
