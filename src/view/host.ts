import type { Shown } from '../render/chart/shown.js';
import { element } from './dom.js';

/** Missing where files cannot be saved. */
export type Save = ((name: string, file: Blob) => Promise<void>) | undefined;

declare global {
  /** The bridge to an MCP host is a script of its own, so that no other page has to load it. */
  interface WindowEventMap {
    hostresult: CustomEvent<{ shown: Shown; save: Save }>;
    hosttheme: Event;
  }
}

export const dataUrlOf = (file: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result as string), onerror: reject });
    reader.readAsDataURL(file);
  });

export const saveInBrowser: Save = async (download, file) => {
  const href = URL.createObjectURL(file);
  element('a', { download, href }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
};
