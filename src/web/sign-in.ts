import { text } from 'node:stream/consumers';
import { html } from '../render/page/markup.js';
import { sendPage } from './frame.js';
import { type Exchange, PRIVATE, parametersOf, type Refusal } from './reply.js';
import type { Token } from './token.js';

const MOST_FORM_BYTES = 4096;

/** The form is posted to the address that was asked for, so the question outlasts it and the token is in no URL. */
export function askForToken(exchange: Exchange, { status, headers }: Refusal, problem?: string): Promise<void> {
  const main = html`<h1>This server needs its token</h1>
<p>Whoever runs it can give you the token. This browser will remember it.</p>
<form method="post"><h2><label for="token">Token</label></h2>
<div class="row"><input id="token" name="token" type="password" autocomplete="current-password" required autofocus>
<button>Open</button></div></form>
${problem && html`<p role="alert">${problem}</p>`}`;
  return sendPage(exchange, { status, headers, title: 'Token needed', main });
}

export async function signIn(exchange: Exchange, token: Token): Promise<void> {
  const { request, response } = exchange;
  const isSmall = Number(request.headers['content-length']) <= MOST_FORM_BYTES;
  const typed = isSmall ? new URLSearchParams(await text(request)).get('token') : '';
  const refusal = token.checkTyped(request, typed ?? '');
  if (refusal)
    return askForToken(exchange, refusal, refusal.status === 401 ? 'That is not the token.' : refusal.message);
  const location = `?${String(parametersOf(request))}`;
  response.writeHead(303, { ...PRIVATE, location, 'set-cookie': token.cookieFor(request) }).end();
}
