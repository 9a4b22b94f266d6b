import type { AnyResult } from '../describe.js';
import { readAsset } from './assets.js';

/** The interactive view as one page. With no result in it, it waits for one from an MCP host. */
export async function renderHtml(result?: AnyResult): Promise<string> {
  const script = (await readAsset('view.js')).toString().replace(/<(?=\/script|!--)/gi, '\\x3c');
  const data = JSON.stringify(result ?? null).replaceAll('<', '\\u003c');
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'">
<title>plainseries</title>
<style>body { margin: 0 auto; max-width: 1100px; font: 13px/1.4 system-ui, sans-serif } p { margin: 0; padding: 4px 16px }</style>
<div id="chart" role="img"></div>
<div id="notes"></div>
<script type="application/json" id="result">${data}</script>
<script type="module">${script}</script>
</html>
`;
}
