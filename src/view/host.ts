import type { App } from '@modelcontextprotocol/ext-apps';
import { element } from './dom.js';

/** What the page cannot do for itself inside an MCP host's sandbox. */
export interface Host {
  /** Missing where files cannot be saved. */
  save?: (name: string, file: Blob) => Promise<void>;
  /** Missing where a plain link works. */
  open?: (url: string) => void;
}

export const dataUrlOf = (file: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result as string), onerror: reject });
    reader.readAsDataURL(file);
  });

export const BROWSER: Host = {
  async save(download, file) {
    const href = URL.createObjectURL(file);
    element('a', { download, href }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
};

export function hostOf(app: App): Host {
  const { downloadFile, openLinks } = app.getHostCapabilities() ?? {};
  async function save(name: string, file: Blob): Promise<void> {
    const blob = (await dataUrlOf(file)).replace(/^.*,/, '');
    const resource = { uri: `file:///${name}`, mimeType: file.type, blob };
    const { isError } = await app.downloadFile({ contents: [{ type: 'resource', resource }] });
    if (isError) throw new Error('The host did not save it.');
  }
  return { save: downloadFile && save, open: openLinks && ((url) => void app.openLink({ url })) };
}

/** Only a web address is a link: a source's text could be any other. */
export function link(text: string, url: string | undefined, { open }: Host): Node | string {
  if (!url?.startsWith('https://')) return text;
  const anchor = element('a', { href: url, target: '_blank', rel: 'noreferrer' }, text);
  anchor.addEventListener('click', (event) => {
    if (open) event.preventDefault();
    open?.(url);
  });
  return anchor;
}
