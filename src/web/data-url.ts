import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import { checkChartOptions, renderChart } from '../render/chart/index.js';
import { conventionsLast } from '../render/chart/notes.js';
import { csvChunks } from '../render/csv.js';
import type { AnyResult } from '../render/describe.js';
import { fileName } from '../render/file-name.js';
import { PAGE_POLICY } from '../render/page/document.js';
import { labelOfCall } from '../render/page/offers.js';
import { printable, printableJson } from '../render/printable.js';
import { renderText } from '../render/text.js';
import { InvalidRequest, PlainseriesError } from '../result/errors.js';
import type { Note } from '../result/result.js';
import { withHistory } from '../tools/history.js';
import type { Runner } from '../tools/run.js';
import { type Format, formatOf, type Query, readQuery } from './query.js';
import { type Exchange, hangUpOf, PRIVATE, parametersOf, STATUS_CODES, TYPES } from './reply.js';

/** Proxies commonly allow 4 kB for all the headers. */
const LONGEST = { message: 1200, notes: 2000 };

/** Percent-encoded beyond ASCII, so that no text can start another header. */
const encoded = (text: string): string => printable(text).replace(/[^ -$&-~]/gu, encodeURIComponent);

function messageHeader(text: string): string {
  let header = '';
  for (const letter of text) {
    if (header.length > LONGEST.message) return `${header}...`;
    header += encoded(letter);
  }
  return header;
}

/** Whole notes only, and a count of any that do not fit. */
export function notesHeader(notes: Note[]): string {
  const kept: string[] = [];
  for (const { text } of conventionsLast(notes))
    if ([...kept, encoded(text)].join(' ').length <= LONGEST.notes) kept.push(encoded(text));
  const more = notes.length - kept.length;
  return [...kept, ...(more > 0 ? [`Notes left out of this header: ${more}. format=json has them all.`] : [])].join(
    ' ',
  );
}

type Body = Iterable<Buffer | string>;

async function bodyOf(result: AnyResult, format: Format, { wide, chart }: Query, signal: AbortSignal): Promise<Body> {
  if (format === 'json') return [printableJson(result)];
  return format === 'csv' ? csvChunks(result, wide) : [await renderChart(format, result, chart, signal)];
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
  const notes = notesHeader(result.notes ?? []);
  response.writeHead(STATUS_CODES[result.status], {
    ...headers,
    ...PRIVATE,
    'content-security-policy': PAGE_POLICY,
    'plainseries-status': result.status,
    'plainseries-message': messageHeader(result.message),
    ...(notes && { 'plainseries-notes': notes }),
  });
  await pipeline(unhurried(body), response);
}

/** A sheet or a picture cannot hold a refusal, so there it is plain text. */
async function sendRefusal(response: ServerResponse, result: AnyResult, format?: Format): Promise<void> {
  if (format === 'json') return send(response, result, [printableJson(result)], { 'content-type': TYPES.json });
  if (format === 'html')
    return send(response, result, [await renderChart(format, result)], { 'content-type': TYPES.html });
  return send(response, result, [`${renderText(result)}\n`], { 'content-type': TYPES.text });
}

/** `GET /ask?q=…&format=…`: an answer for programs that only know how to read a URL. */
export async function serveDataUrl({ request, response }: Exchange, runner: Runner): Promise<void> {
  const [signal, parameters] = [hangUpOf(response), parametersOf(request)];
  const asked = formatOf(parameters);
  try {
    const query = readQuery(parameters, asked);
    const [{ call, chart }, format] = [query, asked as Format];
    if (!call)
      throw new InvalidRequest(
        'Put the question in `q` or a formula in `formula`, such as /ask?q=core+inflation+since+2020&format=csv',
      );
    const charted = format !== 'json' && format !== 'csv';
    if (charted) checkChartOptions(format, chart);
    const answered = await runner.result(call.tool, call.arguments, { signal, wholeWindow: true, charted });
    const result = charted ? await withHistory(answered, runner, { signal }) : answered;
    if (result.status !== 'ok') return await sendRefusal(response, result, format);
    await send(response, result, await bodyOf(result, format, query, signal), {
      'content-type': TYPES[format],
      'content-disposition': `inline; filename="${fileName(labelOfCall(call), format)}"`,
    });
  } catch (error) {
    if (error instanceof PlainseriesError) await sendRefusal(response, error.toResult(), asked);
    else if (!signal.aborted) throw error;
  }
}
