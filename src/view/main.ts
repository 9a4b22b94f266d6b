import { App } from '@modelcontextprotocol/ext-apps';
import type { AnyResult } from '../render/describe.js';
import { VERSION } from '../version.js';
import { draw } from './draw.js';

const prefersDark = matchMedia('(prefers-color-scheme: dark)');
let result: AnyResult | undefined = JSON.parse(document.getElementById('result')?.textContent ?? '') ?? undefined;
const app = result ? undefined : new App({ name: 'plainseries', version: VERSION });

function show(): void {
  if (result) draw(result, app?.getHostContext()?.theme ?? (prefersDark.matches ? 'dark' : 'light'));
}

addEventListener('resize', show);
prefersDark.addEventListener('change', show);
app?.addEventListener('hostcontextchanged', show);
app?.addEventListener('toolresult', ({ structuredContent }) => {
  result = structuredContent as AnyResult | undefined;
  show();
});
show();
await app?.connect();
