import type { Status } from '../../result/result.js';
import { answerOf, citationsOf, sentencesOf } from '../chart/captions.js';
import { notesOf } from '../chart/notes.js';
import { select } from '../chart/select.js';
import type { Shown } from '../chart/shown.js';
import type { Thinned } from '../chart/thin.js';
import { type AnyResult, hasValues } from '../describe.js';
import { exact } from '../numbers.js';
import { figuresMarkup } from './figures.js';
import { html, link, type Markup, type Part } from './markup.js';
import { labelOfCall } from './offers.js';
import { releasesTable, valuesTable } from './tables.js';

/** A larger table is built by the page's script, when it is opened. */
const MOST_VALUES_SENT = 400;
const LONGEST_HEADLINE = 140;

/** What a page adds when it has a server behind it. */
export interface Served {
  /** A link for each call in `next`. */
  offers: Part[];
  /** Stands in for the chart where no script runs. */
  picture: Part;
  /** Goes under the chart. */
  tools: Part;
}

const OFFERS: Partial<Record<Status, string>> = { ok: 'See also', ambiguous: 'Choose one' };

/** Messages are written for programs too, and so name the fields that the page shows. */
const FIELDS: [RegExp, string][] = [
  [/\b(?:call|formula)(s?) in `next`/g, 'link$1 below'],
  [/(^|[.?] )`next`/g, '$1The list below'],
  [/`next`/g, 'the list below'],
  [/`figures`/g, 'the table'],
];

function prose(text: string): Part[] {
  const pieces = FIELDS.reduce((told, [field, words]) => told.replace(field, words), text);
  return pieces.split(/`([^`]+)`/).map((piece, at) => (at % 2 ? html`<code>${piece}</code>` : piece));
}

export const titleOf = ({ result, options }: Shown): string => options?.title?.trim() || answerOf(result.message);

function messageMarkup(shown: Shown): Markup {
  const { message } = shown.result;
  const title = titleOf(shown);
  const [line = '', ...lines] = message.split('\n');
  const rest = shown.options?.title?.trim()
    ? message
    : [sentencesOf(line).slice(1).join(' '), ...lines].join('\n').trim();
  return html`<h1 class="${title.length > LONGEST_HEADLINE && 'long'}">${prose(title)}</h1>
${rest && html`<p class="message">${prose(rest)}</p>`}`;
}

const section = (heading: string, items: Part[], kind = ''): Part =>
  items.length > 0 &&
  html`<section class="${kind}"><h2>${heading}</h2><ul>${items.map((item) => html`<li>${item}</li>`)}</ul></section>`;

function valuesMarkup(result: AnyResult, isOnlyView: boolean): Part {
  const all: Thinned[] = (result.series ?? []).filter(hasValues);
  const sent = all.reduce((sum, { dates }) => sum + dates.length, 0);
  const count = all.reduce((sum, { dates, thinned }) => sum + (thinned?.count ?? dates.length), 0);
  if (sent === 0 || (sent === 1 && !isOnlyView)) return false;
  const isAsked = result.reading?.some(({ role, words }) => role === 'filler' && /\b(?:table|list)/i.test(words));
  const table =
    sent <= MOST_VALUES_SENT ? valuesTable(all) : html`<noscript><p>The CSV has every value.</p></noscript>`;
  // An MCP host is sent only so many values.
  const thinning = html`<p>The table and the CSV hold ${exact(sent)} of ${exact(count)} values, highs and lows among them.
For all, ask for a shorter period.</p>`;
  return html`<details id="values" ${(isAsked || isOnlyView) && 'open'}><summary>Table of values</summary>${table}</details>
${sent < count && thinning}`;
}

export const hasChart = ({ result }: Shown): boolean => select(result).form !== 'number';

/** A result as a person reads it. It is whole without a script, which adds the chart. */
export function answerMarkup(shown: Shown, served?: Served): Markup {
  const { status, series = [], figures = [], releases = [], notes = [], next = [], formula } = shown.result;
  const offers = served?.offers ?? next.map(labelOfCall);
  const sources = citationsOf(series).map(
    ({ source, links }) => html`${source}: ${links.map(({ id, url }, at) => [at > 0 && ', ', link(id, url)])}`,
  );
  const offered = section(OFFERS[status] ?? 'Try instead', offers, 'offers');
  return html`${messageMarkup(shown)}
${status !== 'ok' && offered}
${figuresMarkup(shown.result)}
${releases.length > 0 && releasesTable(releases)}
<div id="explorer">${hasChart(shown) && served && html`<noscript>${served.picture}</noscript>`}</div>
${valuesMarkup(shown.result, figures.length === 0 && !hasChart(shown))}
${served ? served.tools : section('Formula', formula ? [html`<code>${formula}</code>`] : [])}
${section('Notes', notesOf(notes, series).map(prose))}
${section('Sources', sources)}
${status === 'ok' && served && offered}`;
}
