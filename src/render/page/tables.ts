import type { Release, Series } from '../../result/result.js';
import { isProjected } from '../describe.js';
import { exact } from '../numbers.js';
import { everyDate, wideColumns } from '../wide.js';
import { html, link, type Markup, type Part } from './markup.js';

/** More would take seconds to lay out. */
const MOST_CELLS = 30_000;

/** Each row is headed by its first cell. `kind` is the class that aligns the others. */
export function table(name: string, kind: string, headings: string[], rows: Part[][]): Markup {
  const body = rows.map(
    ([first, ...cells]) => html`<tr><th scope="row">${first}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`,
  );
  return html`<div class="scroller" tabindex="0" role="region" aria-label="${name}"><table class="${kind}">
<thead><tr>${headings.map((text) => html`<th scope="col">${text}</th>`)}</tr></thead><tbody>${body}</tbody></table></div>`;
}

/** Newest first. */
export function valuesTable(all: Series[]): Markup {
  const [columns, dates] = [wideColumns(all), everyDate(all).reverse()];
  const shown = dates.slice(0, Math.ceil(MOST_CELLS / (columns.length + 1)));
  const cells = columns.map(({ series, values: byDate }) =>
    shown.map((date) => {
      const value = byDate.get(date);
      return value === undefined ? '' : `${exact(value)}${isProjected(series, date) ? ' projected' : ''}`;
    }),
  );
  const headings = columns.map(({ heading }) => heading);
  // A ranking reads downwards.
  if (dates.length === 1) {
    const rows = headings.map((heading, at) => [heading, ...(cells[at] ?? [])]);
    return table('Values', 'values', ['Series', ...dates], rows);
  }
  const rows = shown.map((date, row) => [date, ...cells.map((column) => column[row])]);
  const cut = html`<p>The newest ${exact(shown.length)} of ${exact(dates.length)} dates. The CSV has them all.</p>`;
  return html`${table('Values', 'values dated', ['Date', ...headings], rows)}${shown.length < dates.length && cut}`;
}

export const releasesTable = (releases: Release[]): Markup =>
  table(
    'Release dates',
    'dated',
    ['Date', 'Time', 'Release', 'Source'],
    releases.map(({ date, time, name, source, url }) => [date, time, name, link(source, url)]),
  );
