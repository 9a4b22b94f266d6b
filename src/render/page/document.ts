import { readAsset } from '../chart/assets.js';
import type { Shown } from '../chart/shown.js';
import { THEMES } from '../chart/themes.js';
import { answerMarkup, titleOf } from './answer.js';
import { html, json, Markup, type Part } from './markup.js';

export const PAGE_POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";

const [LIGHT, DARK] = [THEMES.light, THEMES.dark].map(({ palette: [accent], ...colors }) =>
  Object.entries({ ...colors, accent })
    .map(([name, color]) => `--${name}:${color}`)
    .join(';'),
);

/** The page has the chart's colours: the reader's, or those that a host sets, and on paper always the light ones. */
const COLORS = `:root{${LIGHT}}
@media screen{:root[data-theme=dark]{color-scheme:dark;${DARK}}}
@media screen and (prefers-color-scheme:dark){:root:not([data-theme]){color-scheme:dark;${DARK}}}`;

export async function documentOf(title: string, body: Part, head?: Part): Promise<string> {
  const style = new Markup(`${COLORS}\n${String(await readAsset('view.css'))}`);
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${head}
<title>${title.replaceAll('`', '')}</title>
<link rel="icon" href="data:,">
<style>${style}</style>
${body}
</html>
`.text;
}

async function inlined(name: string): Promise<Markup> {
  const code = String(await readAsset(name)).replace(/<(\/script|!--)/gi, '\\x3c$1');
  return html`<script type="module">${new Markup(code)}</script>`;
}

/** An answer as one file that needs no network. With nothing to show, it waits for a result from an MCP host. */
export async function renderHtml(shown?: Shown): Promise<string> {
  const scripts = await Promise.all((shown ? ['view.js'] : ['view.js', 'bridge.js']).map(inlined));
  return documentOf(
    shown ? titleOf(shown) : 'plainseries',
    html`<main>${shown && answerMarkup(shown)}</main>${json('shown', shown ?? null)}${scripts}`,
    html`<meta http-equiv="Content-Security-Policy" content="${PAGE_POLICY}">`,
  );
}
