import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import { PAGE_POLICY } from '../../render/chart/html.js';
import { checkChartOptions, renderChart } from '../../render/chart/index.js';
import { csvChunks } from '../../render/csv.js';
import type { AnyResult } from '../../render/describe.js';
import { fileName } from '../../render/file-name.js';
import { printable, printableJson } from '../../render/printable.js';
import { renderText } from '../../render/text.js';
import { PlainseriesError } from '../../result/errors.js';
import type { Status } from '../../result/result.js';
import type { Runner } from '../../tools/run.js';
import { type DataQuery, formatOf, readQuery } from './data-query.js';

const STATUS_CODES: Record<Status, number> = {
  ok: 200,
  invalid: 400,
  not_found: 404,
  no_data: 404,
  ambiguous: 422,
  unavailable: 503,
};

const TYPES: Record<DataQuery['format'] | 'text', string> = {
  json: 'application/json',
  csv: 'text/csv; charset=utf-8',
  svg: 'image/svg+xml',
  png: 'image/png',
  html: 'text/html; charset=utf-8',
  text: 'text/plain; charset=utf-8',
};

/** Proxies commonly allow 4 kB for all the headers. */
const LONGEST_HEADER = 1200;

/** Percent-encoded beyond ASCII, so that no text can start another header. */
function headerOf(text: string): string {
  let header = '';
  for (const letter of printable(text)) {
    if (header.length > LONGEST_HEADER) return `${header}...`;
    header += /[ -$&-~]/.test(letter) ? letter : encodeURIComponent(letter);
  }
  return header;
}

type Body = Iterable<Buffer | string>;

async function bodyOf(result: AnyResult, query: DataQuery, signal: AbortSignal): Promise<Body> {
  const { format, wide, title, recessions } = query;
  if (format === 'json') return [printableJson(result)];
  return format === 'csv'
    ? csvChunks(result, wide)
    : [await renderChart(format, result, { title, recessions }, signal)];
}

/** Lets other calls in between the pieces of a long reply. */
async function* unhurried(body: Body): AsyncIterable<Buffer | string> {
  for (const piece of body) yield await setImmediate(piece);
}

async function send(
  response: ServerResponse,
  result: AnyResult,
  body: Body,
  headers: OutgoingHttpHeaders,
): Promise<void> {
  const notes = result.notes?.map(({ text }) => text).join(' ');
  response.writeHead(STATUS_CODES[result.status], {
    ...headers,
    'cache-control': 'no-store',
    'content-security-policy': PAGE_POLICY,
    'x-content-type-options': 'nosniff',
    'plainseries-status': result.status,
    'plainseries-message': headerOf(result.message),
    ...(notes && { 'plainseries-notes': headerOf(notes) }),
  });
  await pipeline(unhurried(body), response);
}

/** A sheet or a picture cannot hold a refusal, so there it is plain text. */
async function sendRefusal(response: ServerResponse, result: AnyResult, format?: DataQuery['format']): Promise<void> {
  if (format === 'json') return send(response, result, [printableJson(result)], { 'content-type': TYPES.json });
  if (format === 'html')
    return send(response, result, [await renderChart(format, result)], { 'content-type': TYPES.html });
  return send(response, result, [`${renderText(result)}\n`], { 'content-type': TYPES.text });
}

/** `GET /ask?q=…&format=…`: an answer for programs that only know how to read a URL. */
export async function serveDataUrl(runner: Runner, request: IncomingMessage, response: ServerResponse): Promise<void> {
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    response.writeHead(405, { allow: 'GET, HEAD', 'content-type': TYPES.text }).end('Use GET /ask?q=WORDS.\n');
    return;
  }
  const hangUp = new AbortController();
  response.once('close', () => hangUp.abort());
  const { signal } = hangUp;
  const parameters = new URLSearchParams(request.url?.replace(/^[^?]*/, ''));
  try {
    const query = readQuery(parameters);
    const { q: question, as_of, format } = query;
    if (format !== 'json' && format !== 'csv') checkChartOptions(format, query);
    const result = await runner.result('ask', { question, as_of }, { signal, wholeWindow: true });
    if (result.status !== 'ok') return await sendRefusal(response, result, format);
    await send(response, result, await bodyOf(result, query, signal), {
      'content-type': TYPES[format],
      'content-disposition': `inline; filename="${fileName(question, format)}"`,
    });
  } catch (error) {
    if (error instanceof PlainseriesError) await sendRefusal(response, error.toResult(), formatOf(parameters));
    else if (!signal.aborted) throw error;
  }
}
