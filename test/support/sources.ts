import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { replyTo } from './replies.js';

/** A loopback server that stands in for every source. `spoil(pattern, handler, times)` takes over matching requests. */
export async function startSources(moreHosts = {}) {
  const [log, faults] = [[], []];
  async function answer(request, response) {
    const post = request.method === 'POST' ? await text(request) : undefined;
    const url = `https:/${request.url}`;
    const fault = faults.find(({ pattern, times }) => times > 0 && pattern.test(url));
    const reply = replyTo(url, moreHosts, post);
    log.push({ url, post, headers: request.headers, at: Date.now() });
    if (!fault) response.writeHead(reply.status).end(reply.body);
    else {
      fault.times -= 1;
      fault.handler(response, reply);
    }
  }
  const server = createServer((request, response) => void answer(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    env: {
      PLAINSERIES_GATEWAY: `http://127.0.0.1:${server.address().port}`,
      PLAINSERIES_CACHE: 'memory',
      PLAINSERIES_PACING: 'off',
    },
    log,
    count: (pattern) => log.filter(({ url }) => pattern.test(url)).length,
    spoil: (pattern, handler, times = Infinity) => void faults.unshift({ pattern, handler, times }),
    heal: () => void faults.splice(0),
    async close() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}

export const status =
  (code, headers = {}) =>
  (response) =>
    response.writeHead(code, headers).end();
export const edited =
  (from, to) =>
  (response, { body }) =>
    response.end(body.replaceAll(from, to));
export const silence = () => {};

/** The ways in which any source's reply goes wrong. */
export const SPOILS = {
  'an error': status(503),
  'a web page': (response) => response.end('<html>Maintenance, back at 12.30</html>'),
  'half a reply': (response, { body }) => response.end(body.slice(0, body.length / 2).trimEnd()),
  'a reset': (response) => response.destroy(),
  'a reset within the body': (response, { body }) => response.write(body.slice(0, 40), () => response.destroy()),
};
