import type { OutgoingHttpHeaders } from 'node:http';
import { documentOf } from '../render/page/document.js';
import { html, type Part } from '../render/page/markup.js';
import { type Exchange, type Refusal, sendText, TYPES } from './reply.js';

const HEADERS = {
  'content-type': TYPES.html,
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'unsafe-inline'; img-src 'self' data:; connect-src 'self'; " +
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
  // The address holds the question, which is no other site's business.
  'referrer-policy': 'same-origin',
};

const FOOTER = html`<footer>This product uses the FRED® API but is not endorsed or certified by the Federal Reserve Bank of St. Louis.</footer>`;

interface Page {
  status: number;
  headers?: OutgoingHttpHeaders;
  title: string;
  /** What the box holds. A page that comes before the token has no box. */
  question?: string;
  main: Part;
  /** Runs before the box's own script. */
  scripts?: Part;
}

const box = (question: string, takesFocus: boolean): Part => html`<header><a href="./">plainseries</a>
<form action="./" role="search" class="row">
<input id="q" name="q" value="${question}" aria-label="A question or a formula" placeholder="A question or a formula"
 autocomplete="off" autocapitalize="off" spellcheck="false" required ${takesFocus && 'autofocus'}>
<button>Ask</button></form><p id="progress" role="status"></p></header>`;

export async function sendPage(exchange: Exchange, page: Page & { isHome?: boolean }): Promise<void> {
  const { status, headers, title, question, main, scripts, isHome = false } = page;
  const body =
    question === undefined
      ? html`<main>${main}</main>`
      : html`${box(question, isHome)}<main>${main}</main>${FOOTER}${scripts}<script type="module" src="form.js"></script>`;
  await sendText(exchange, status, { ...HEADERS, ...headers }, await documentOf(title, body));
}

export const sendProblem = (exchange: Exchange, { status, message, headers }: Refusal): Promise<void> =>
  sendPage(exchange, {
    status,
    headers,
    title: 'plainseries',
    main: html`<h1>${message}</h1><section class="offers"><ul><li><a href="/">Go to the front page</a></li></ul></section>`,
  });
