import { spokenDate } from '../../series/spoken-dates.js';
import { kindOf } from '../chart/kinds.js';
import type { AnyResult } from '../describe.js';
import { type NamedFigure, namedFigures } from '../figures.js';
import { spoken } from '../numbers.js';
import { html, type Part } from './markup.js';
import { table } from './tables.js';

const MOST_CARDS = 4;

const periodOf = (when: string): string => spokenDate(when.replace(' to ', '/'));

/** A figure in the words of a sentence. One that is named by its period does not repeat it. */
function worded(figure: NamedFigure): { name: string; number: string; units: string; when: string; isDate?: boolean } {
  const when = periodOf(figure.when);
  const naming = figure.name === figure.when ? { name: when, when: '' } : { name: figure.name, when };
  return { ...naming, ...spoken(figure.value, figure.units), isDate: kindOf(figure).isDate };
}

function card({ name, number, units, when, isDate }: ReturnType<typeof worded>): Part {
  const [large, small] =
    isDate && when ? [when, `${number} ${units}`] : [number, [units, when].filter(Boolean).join(', ')];
  return html`<div><dt>${name}</dt><dd><b>${large}</b> ${small}</dd></div>`;
}

/** Every figure of an answer: a few as large numbers, and a list as a table. */
export function figuresMarkup(result: AnyResult): Part {
  const rows = namedFigures(result).map(worded);
  if (rows.length <= MOST_CARDS) return rows.length > 0 && html`<dl class="numbers">${rows.map(card)}</dl>`;
  // What every row would repeat is said once, in the heading.
  const shared = (['units', 'when'] as const).filter((field) => new Set(rows.map((row) => row[field])).size === 1);
  const varied = (['units', 'when'] as const).filter((field) => !shared.includes(field));
  const heading = shared.flatMap((field) => rows[0]?.[field] || []).join(', ') || 'Value';
  const headings = ['Name', heading, ...varied.map((field) => ({ units: 'Units', when: 'Period' })[field])];
  const cells = rows.map((row) => [row.name, row.number, ...varied.map((field) => row[field])]);
  return table('Figures', 'figures', headings, cells);
}
