import { kindOf } from '../chart/kinds.js';
import type { AnyResult } from '../describe.js';
import { type NamedFigure, namedFigures } from '../figures.js';
import { rounded } from '../numbers.js';
import { html, type Part } from './markup.js';
import { table } from './tables.js';

const MOST_CARDS = 4;

function card(figure: NamedFigure): Part {
  const { name, value, units, when } = figure;
  const [number, { isDate }] = [rounded(value, units), kindOf(figure)];
  const [large, small] = isDate ? [when, `${number} ${units}`] : [number, [units, when].filter(Boolean).join(', ')];
  return html`<div><dt>${name}</dt><dd><b>${large}</b> ${small}</dd></div>`;
}

/** Every figure of an answer: a few as large numbers, and a list as a table. */
export function figuresMarkup(result: AnyResult): Part {
  const rows = namedFigures(result);
  if (rows.length <= MOST_CARDS) return rows.length > 0 && html`<dl class="numbers">${rows.map(card)}</dl>`;
  // What every row would repeat is said once, in the heading.
  const shared = (['units', 'when'] as const).filter((field) => new Set(rows.map((row) => row[field])).size === 1);
  const varied = (['units', 'when'] as const).filter(
    (field) => !shared.includes(field) && rows.some((row) => row[field] !== row.name),
  );
  const heading = shared.flatMap((field) => rows[0]?.[field] || []).join(', ') || 'Value';
  const headings = ['Figure', heading, ...varied.map((field) => ({ units: 'Units', when: 'Period' })[field])];
  const cells = rows.map((row) => [row.name, rounded(row.value, row.units), ...varied.map((field) => row[field])]);
  return table('Figures', 'figures', headings, cells);
}
