import { escapeUTF8 } from 'entities/escape';
import { printable } from '../printable.js';

/** Text that is HTML already. Only this file's functions make it from anything that a user or a source wrote. */
export class Markup {
  constructor(readonly text: string) {}
}

export type Part = Markup | string | number | false | undefined | Part[];

function written(part: Part): string {
  if (Array.isArray(part)) return part.map(written).join('');
  if (part instanceof Markup) return part.text;
  return part === false || part === undefined ? '' : escapeUTF8(String(part).split('\n').map(printable).join('\n'));
}

/** A template whose strings stay text, within an element or a quoted attribute. */
export const html = (strings: TemplateStringsArray, ...parts: Part[]): Markup =>
  new Markup(strings.map((string, at) => string + written(parts[at])).join(''));

/** Data for the page's script. */
export const json = (id: string, data: unknown): Markup =>
  html`<script type="application/json" id="${id}">${new Markup(JSON.stringify(data).replaceAll('<', '\\u003c'))}</script>`;

/** Only a web address is a link: a source's text could be any other. */
export const link = (text: string, url?: string): Part =>
  url?.startsWith('https://') ? html`<a href="${url}" target="_blank" rel="noreferrer">${text}</a>` : text;
