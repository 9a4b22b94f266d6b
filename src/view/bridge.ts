// Passes an MCP host's results and theme to the view, and asks the host for what its sandbox forbids.
import { App } from '@modelcontextprotocol/ext-apps';
import { WHOLE_WINDOW } from '../render/chart/shown.js';
import type { AnyResult } from '../render/describe.js';
import { VERSION } from '../version.js';
import { dataUrlOf } from './host.js';

const app = new App({ name: 'plainseries', version: VERSION });

async function saveByHost(name: string, file: Blob): Promise<void> {
  const blob = (await dataUrlOf(file)).replace(/^.*,/, '');
  const resource = { uri: `file:///${name}`, mimeType: file.type, blob };
  const { isError } = await app.downloadFile({ contents: [{ type: 'resource', resource }] });
  if (isError) throw new Error('The host did not save it.');
}

function passTheme(): void {
  const theme = app.getHostContext()?.theme;
  if (theme) document.documentElement.dataset.theme = theme;
  dispatchEvent(new Event('hosttheme'));
}

document.addEventListener('click', (event) => {
  const url = (event.target as Element).closest('a')?.href;
  if (!url || !app.getHostCapabilities()?.openLinks) return;
  event.preventDefault();
  void app.openLink({ url });
});

app.addEventListener('hostcontextchanged', passTheme);
app.addEventListener('toolresult', ({ structuredContent, _meta }) => {
  const result = (_meta?.[WHOLE_WINDOW] ?? structuredContent) as AnyResult | undefined;
  const save = app.getHostCapabilities()?.downloadFile && saveByHost;
  passTheme();
  if (result) dispatchEvent(new CustomEvent('hostresult', { detail: { shown: { result }, save } }));
});
await app.connect();
