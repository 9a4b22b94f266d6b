import { readAsset } from './assets.js';
import type { Shown } from './shown.js';

export const PAGE_POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";

/** The interactive view as one page. With nothing to show, it waits for a result from an MCP host. */
export async function renderHtml(shown?: Shown): Promise<string> {
  const [code, style] = await Promise.all(['view.js', 'view.css'].map(readAsset));
  const script = String(code).replace(/<(?=\/script|!--)/gi, '\\x3c');
  const data = JSON.stringify(shown ?? null).replaceAll('<', '\\u003c');
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${PAGE_POLICY}">
<title>plainseries</title>
<link rel="icon" href="data:,">
<style>${String(style)}</style>
<main></main>
<script type="application/json" id="shown">${data}</script>
<script type="module">${script}</script>
</html>
`;
}
