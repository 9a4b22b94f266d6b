import { strFromU8, unzipSync, zipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { withFallback } from '../../src/net/fallback.js';
import { createNetwork } from '../../src/net/network.js';
import { readSettings } from '../../src/net/settings.js';
import { NotFound, Unavailable } from '../../src/result/errors.js';
import { temporaryFolder, useProduct } from '../support/product.js';
import { silence, status } from '../support/sources.js';

const product = useProduct();
const SOURCE = {
  name: 'fred',
  label: 'Made-up',
  headers: { 'user-agent': 'test/1' },
  open: true,
  concurrency: 2,
  spacingMs: 0,
};
const HANGS = { ...SOURCE, silentAfterMs: 100 };
const urlOf = (...ids) => `https://example.org/?id=${ids.join()}`;
const ZIPPED = {
  most: 4,
  address: (ids) => ({ url: urlOf(...ids) }),
  split: (bytes) => new Map(Object.entries(unzipSync(bytes)).map(([id, file]) => [id, strFromU8(file)])),
};

function one(id, more = {}) {
  function read({ status, body }) {
    if (status === 404) throw new NotFound(id);
    if (status !== 200) throw new Error('refused');
    return body;
  }
  return { source: SOURCE, url: urlOf(id), read, lifetimeMs: () => 3_600_000, ...more };
}
const member = (id) => one(id, { batch: { within: ZIPPED, member: id } });
const asked = () => product.sources.log.map(({ url }) => url.split('=')[1]);
const later = (minutes) => vi.setSystemTime(Date.now() + minutes * 60_000);

/** A made-up source that has every id but `bad`, and leaves `shy` out of a batch. */
function network(env = {}) {
  product.sources.heal();
  product.sources.spoil(/./, (response) => {
    const ids = response.req.url.split('=')[1].split(',');
    const files = ids.filter((id) => id !== 'shy').map((id) => [id, Buffer.from(id.toUpperCase())]);
    if (ids.includes('bad')) response.writeHead(404).end();
    else response.end(ids.length > 1 ? zipSync(Object.fromEntries(files)) : ids[0].toUpperCase());
  });
  return createNetwork(readSettings({ ...product.sources.env, ...env }));
}
const outcomes = (call, ids) =>
  Promise.all(
    ids.map((id) =>
      call.get(member(id)).then(
        ({ value }) => value,
        ({ status }) => status,
      ),
    ),
  );

test('downloads that start together share requests, and each is stored alone', async () => {
  const env = { PLAINSERIES_CACHE: temporaryFolder() };
  const first = network();
  expect(await outcomes(first.begin(), ['a', 'b', 'c', 'd', 'e', 'f'])).toEqual(['A', 'B', 'C', 'D', 'E', 'F']);
  await outcomes(first.begin(), ['a', 'f', 'g']);
  expect(asked().sort()).toEqual(['a,b,c,d', 'e,f', 'g']);
  await outcomes(network(env).begin(), ['x', 'y']);
  expect(
    (
      await network({ ...env, PLAINSERIES_OFFLINE: '1' })
        .begin()
        .get(one('y'))
    ).value,
  ).toBe('Y');
});

test('the id that fails a batch is found, and one that is left out is asked for alone', async () => {
  expect(await outcomes(network().begin(), ['a', 'shy', 'bad', 'd'])).toEqual(['A', 'SHY', 'not_found', 'D']);
  expect(asked().sort()).toEqual(['a,shy', 'a,shy,bad,d', 'bad', 'bad,d', 'd', 'shy']);
});

test('a batch that the source refuses outright is not taken apart', async () => {
  const call = network().begin();
  product.sources.spoil(/./, status(403));
  expect(await outcomes(call, ['a', 'b'])).toEqual(['unavailable', 'unavailable']);
  expect(asked()).toEqual(['a,b']);
});

test('a reply stored under a former address is found', async () => {
  const env = { PLAINSERIES_CACHE: temporaryFolder() };
  await network(env).begin().get(one('old'));
  expect(
    (
      await network(env)
        .begin()
        .get(one('new', { formerUrls: [urlOf('old')] }))
    ).value,
  ).toBe('OLD');
  expect(asked()).toEqual(['old']);
});

test('a POST is cached by its body', async () => {
  const call = network().begin();
  for (const post of ['[1]', '[2]', '[1]']) await call.get(one('a', { post }));
  expect(product.sources.log.map(({ post, headers }) => post + headers['content-type'])).toEqual([
    '[1]application/json',
    '[2]application/json',
  ]);
});

test('the contact goes only to a source that wants it', async () => {
  const call = network({ PLAINSERIES_CONTACT: 'data@example.org' }).begin();
  await call.get(one('a'));
  await call.get(one('b', { source: { ...SOURCE, wantsContact: true } }));
  expect(product.sources.log.map(({ headers }) => headers['user-agent'])).toEqual([
    'test/1',
    'test/1 (+data@example.org)',
  ]);
});

test('an empty reply replaces no good copy, and is soon asked for again', async () => {
  const net = network();
  const get = (id) => net.begin().get(one(id, { isEmpty: (value) => value === '' }));
  await get('a');
  later(61);
  product.sources.spoil(/./, status(200), 2);
  expect(await get('a')).toMatchObject({ value: 'A', staleBecause: 'Made-up sent a reply with no data in it' });
  expect((await get('b')).value).toBe('');
  later(2);
  expect((await get('b')).value).toBe('B');
});

test('a copy from the future is not fresh', async () => {
  const env = { PLAINSERIES_CACHE: temporaryFolder() };
  later(1e6);
  await network(env).begin().get(one('a'));
  later(-1e6);
  for (const _ of [1, 2]) await network(env).begin().get(one('a'));
  expect(asked()).toEqual(['a', 'a']);
});

test('a key that the source echoes is blanked', async () => {
  const call = network().begin();
  product.sources.spoil(/./, (response) => response.end('Title made-up-key'));
  expect((await call.get(one('a', { secretQuery: { key: 'made-up-key' } }))).value).toBe('Title [key]');
});

const getting = (id, others) => (downloader) => downloader.get(one(id, others));

test('silence starts the fallback, is remembered, and is forgotten once the source answers', async () => {
  const net = network();
  const ask = (id, fallback = async () => 'other') =>
    withFallback(net.begin(), getting(id, { source: HANGS }), fallback);
  product.sources.spoil(/id=[ab]/, silence);
  expect(await ask('a')).toEqual({ value: 'other', because: 'Made-up did not answer' });
  expect(await ask('b')).toEqual({ value: 'other', because: 'Made-up did not answer a moment ago' });
  expect((await ask('c', () => Promise.reject(new Unavailable('Nor this.')))).value.value).toBe('C');
  const unused = vi.fn();
  await net.begin().get(one('d', { source: { ...SOURCE, silentAfterMs: 60_000 } }), { onSilence: unused });
  expect(unused).not.toHaveBeenCalled();
});

test('a failure starts the fallback, and an unknown id does not', async () => {
  const call = network().begin();
  product.sources.spoil(/id=a/, status(403));
  const other = async () => 'other';
  expect((await withFallback(call, getting('a'), other)).because).toBe('Made-up refused the request (HTTP 403)');
  await expect(withFallback(call, getting('bad'), other)).rejects.toThrow(NotFound);
  await expect(withFallback(call, getting('a'), () => Promise.reject(new NotFound('No.')))).rejects.toThrow('HTTP 403');
});

test('a download from copies alone takes an expired one, and asks no source', async () => {
  const call = network().begin();
  await call.get(one('a'));
  later(61);
  expect((await call.get(one('a'), { cachedOnly: true })).value).toBe('A');
  await expect(call.get(one('b'), { cachedOnly: true })).rejects.toThrow(Unavailable);
  expect(asked()).toEqual(['a']);
});
