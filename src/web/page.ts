import type { Log } from '../log.js';
import type { Shown } from '../render/chart/shown.js';
import { untracked } from '../render/page/address.js';
import { answerMarkup, type Served, titleOf } from '../render/page/answer.js';
import { html, json, type Part } from '../render/page/markup.js';
import { labelOfCall } from '../render/page/offers.js';
import type { Call } from '../result/calls.js';
import { PlainseriesError } from '../result/errors.js';
import { withHistory } from '../tools/history.js';
import type { Runner } from '../tools/run.js';
import { withoutAdvice } from './advice.js';
import { sendPage } from './frame.js';
import { examplesMarkup, homeMarkup } from './home.js';
import { parametersFor, readQuery } from './query.js';
import { type Exchange, hangUpOf, parametersOf, STATUS_CODES } from './reply.js';

export interface Site {
  runner: Runner;
  /** Asks no source, and logs nothing. */
  catalogs: Runner;
  log: Log;
  /** Only the built-in sample answers. */
  isSample: boolean;
}

const addressOf = (call: Call): string => `?${String(parametersFor(call))}`;

/** The same answer at the data URL, for a browser that runs no script. */
function withoutScripts(call: Call, parameters: URLSearchParams, { result }: Shown): Pick<Served, 'picture' | 'tools'> {
  const view = [...untracked(parameters)].filter(([name]) => name !== 'format');
  const picture = html`<img src="ask?${String(new URLSearchParams(view))}&amp;format=svg" alt="A chart of this answer">`;
  const sheet = html`<noscript><p><a href="ask${addressOf(call)}&amp;format=csv" download>Download CSV</a></p></noscript>`;
  return { picture, tools: result.status === 'ok' && sheet };
}

const TRY_AGAIN = html`<section class="offers"><ul><li><a href="">Try again</a></li></ul></section>`;

/** A formula that was refused is still there to be mended. */
const typedFormula = ({ arguments: args }: Call): string | undefined =>
  'formula' in args ? String(args.formula) : undefined;

const editor = (formula?: string): Part =>
  formula &&
  html`<form action="./" class="formula"><label for="formula">Formula</label><div class="row">
<textarea id="formula" name="formula" rows="2" autocapitalize="off" spellcheck="false" required>${formula}</textarea>
<button>Run</button></div></form>`;

/** An offer that is a bare id goes by its series' title. */
async function offerOf(call: Call, catalogs: Runner): Promise<Part> {
  const query = labelOfCall(call);
  const found = /^[^a-z ]+$/.test(query) ? await catalogs.result('find_series', { query }) : undefined;
  const series = found?.series?.find(({ id }) => id === query);
  return html`<a href="${addressOf(call)}">${series?.name ?? series?.title ?? query}</a>`;
}

function sendAnswer(exchange: Exchange, shown: Shown, question: string, main: Part): Promise<void> {
  const { status } = shown.result;
  const scripts = status === 'ok' && html`${json('shown', shown)}<script type="module" src="view.js"></script>`;
  return sendPage(exchange, { status: STATUS_CODES[status], title: titleOf(shown), question, main, scripts });
}

/** `GET /?q=…`: the box, and the answer to what it holds. */
export async function servePage(exchange: Exchange, { runner, catalogs, log, isSample }: Site): Promise<void> {
  const [signal, parameters] = [hangUpOf(exchange.response), parametersOf(exchange.request)];
  try {
    const { call, chart: options } = readQuery(parameters, 'html');
    if (!call)
      return await sendPage(exchange, {
        status: 200,
        title: 'plainseries',
        question: '',
        isHome: true,
        main: homeMarkup(isSample),
      });
    const answered = await runner.result(call.tool, call.arguments, { signal, wholeWindow: true, charted: true });
    const { result, advice } = withoutAdvice(await withHistory(answered, runner, { signal }));
    for (const text of advice) log('warn', 'advice', { text });
    const shown = { result, options: result.status === 'ok' ? options : {} };
    const { picture, tools } = withoutScripts(call, parameters, shown);
    const isDeadEnd =
      !result.next?.length && (result.status === 'not_found' || (isSample && result.status === 'no_data'));
    const main = answerMarkup(shown, {
      offers: await Promise.all((result.next ?? []).map((offer) => offerOf(offer, catalogs))),
      picture,
      tools: [
        tools,
        result.status === 'unavailable' && TRY_AGAIN,
        editor(result.formula ?? typedFormula(call)),
        isDeadEnd && examplesMarkup(isSample),
      ],
    });
    await sendAnswer(exchange, shown, labelOfCall(call).replace(/;?\s*\n\s*/g, '; '), main);
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof PlainseriesError)) throw error;
    const shown = { result: error.toResult() };
    await sendAnswer(exchange, shown, parameters.get('q') ?? parameters.get('formula') ?? '', answerMarkup(shown));
  }
}
