import { drawable, type Shown } from '../render/chart/shown.js';
import type { Theme } from '../render/chart/themes.js';
import type { Thinned } from '../render/chart/thin.js';
import type { Citation } from '../render/chart/types.js';
import { exact } from '../render/numbers.js';
import { printable } from '../render/printable.js';
import { element, paragraph } from './dom.js';
import { downloads } from './downloads.js';
import { Explorer } from './explorer.js';
import { type Host, link } from './host.js';
import { releasesTable, valuesTable } from './tables.js';

export interface Page {
  title: string;
  parts: Node[];
  /** Missing when there is nothing to draw. */
  explorer?: Explorer;
}

const controls = (...children: Node[]): HTMLElement => element('div', { className: 'controls' }, ...children);

const cited = ({ source, links }: Citation, host: Host): HTMLElement =>
  paragraph(`Source: ${source}. `, ...links.flatMap(({ id, url }, at) => [at > 0 ? ', ' : '', link(id, url, host)]));

/** An MCP host is sent only so many values. */
function thinning(all: Thinned[]): HTMLElement[] {
  const sent = all.reduce((sum, { dates }) => sum + dates.length, 0);
  const count = all.reduce((sum, { dates, thinned }) => sum + (thinned?.count ?? dates.length), 0);
  const text = `The table and the CSV hold ${exact(sent)} of ${exact(count)} values, highs and lows among them. For all, ask for a shorter period.`;
  return sent < count ? [paragraph(text)] : [];
}

/** A refusal, or release dates. */
function wordsPage({ result, options }: Shown, host: Host): Page {
  const { message, notes = [], releases = [] } = result;
  const title = printable(options?.title ?? message);
  const listed =
    releases.length > 0
      ? [releasesTable(releases, host), controls(...downloads(result, 'releases', undefined, host))]
      : [];
  return { title, parts: [element('h1', {}, title), ...listed, ...notes.map(({ text }) => paragraph(text))] };
}

export function pageOf(shown: Shown, theme: Theme, host: Host): Page {
  const all = drawable(shown.result);
  if (all.length === 0) return wordsPage(shown, host);
  const explorer = new Explorer(shown, theme);
  const { title, subjects, citations } = explorer.whole;
  const parts = [
    element('h1', {}, title),
    explorer.legend,
    explorer.frame,
    explorer.spoken,
    explorer.notes,
    element('div', {}, ...citations.map((citation) => cited(citation, host))),
    controls(...explorer.controls, ...downloads(shown.result, subjects, () => explorer.chart, host)),
    valuesTable(all),
    ...thinning(all),
  ];
  return { title, parts, explorer };
}
