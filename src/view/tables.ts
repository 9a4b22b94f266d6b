import { isProjected } from '../render/describe.js';
import { exact } from '../render/numbers.js';
import { everyDate, wideColumns } from '../render/wide.js';
import type { Release, Series } from '../result/result.js';
import { element, paragraph } from './dom.js';
import { type Host, link } from './host.js';

/** More would take seconds to lay out. */
const MOST_CELLS = 30_000;

type Row = (Node | string)[];

function table(headings: string[], rows: Row[], className = ''): HTMLElement {
  const head = element('tr', {}, ...headings.map((text) => element('th', { scope: 'col' }, text)));
  const body = rows.map(([first = '', ...cells]) =>
    element('tr', {}, element('th', { scope: 'row' }, first), ...cells.map((cell) => element('td', {}, cell))),
  );
  const whole = element('table', { className }, element('thead', {}, head), element('tbody', {}, ...body));
  return element('div', { className: 'scroller', tabIndex: 0 }, whole);
}

function values(all: Series[]): HTMLElement[] {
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
    return [table(['Series', ...dates], rows, 'values')];
  }
  const rows = shown.map((date, row) => [date, ...cells.map((column) => column[row] ?? '')]);
  const cut = `The newest ${exact(shown.length)} of ${exact(dates.length)} dates. The CSV has them all.`;
  return [table(['Date', ...headings], rows, 'values'), ...(shown.length < dates.length ? [paragraph(cut)] : [])];
}

/** Newest first, and built when it is first opened. */
export function valuesTable(all: Series[]): HTMLElement {
  const details = element('details', {}, element('summary', {}, 'Table of values'));
  details.addEventListener('toggle', () => details.append(...values(all)), { once: true });
  return details;
}

export const releasesTable = (releases: Release[], host: Host): HTMLElement =>
  table(
    ['Date', 'Time', 'Release', 'Source'],
    releases.map(({ date, time = '', name, source, url }) => [date, time, name, link(source, url, host)]),
  );
