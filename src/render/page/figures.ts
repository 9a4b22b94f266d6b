import type { Figure, SeriesDescription } from '../../result/result.js';
import { kindOf } from '../chart/kinds.js';
import { namesOf } from '../names.js';
import { rounded } from '../numbers.js';
import { html, type Part } from './markup.js';
import { table } from './tables.js';

const MOST_CARDS = 4;

interface Row {
  name: string;
  number: string;
  units: string;
  when: string;
  isDate?: boolean;
}

function rowsOf(figures: Figure[], all: SeriesDescription[]): Row[] {
  const names = namesOf(all);
  return figures.map((figure) => {
    const { id, area, value, units, date, start, end } = figure;
    const twins = all.filter((one) => one.id === id && one.area === area);
    const owner = twins.find((one) => one.units === units) ?? twins[0];
    const kind = kindOf(figure);
    const name = [owner && names[all.indexOf(owner)], owner ? kind.name.toLowerCase() : kind.name];
    const when = date ?? [...new Set([start, end])].filter(Boolean).join(' to ');
    return { name: name.filter(Boolean).join(', '), number: rounded(value, units), units, when, isDate: kind.isDate };
  });
}

function card({ name, number, units, when, isDate }: Row): Part {
  const [large, small] = isDate ? [when, `${number} ${units}`] : [number, [units, when].filter(Boolean).join(', ')];
  return html`<div><dt>${name}</dt><dd><b>${large}</b> ${small}</dd></div>`;
}

/** Every figure of an answer: a few as large numbers, and a list as a table. */
export function figuresMarkup(figures: Figure[], all: SeriesDescription[]): Part {
  const rows = rowsOf(figures, all);
  if (rows.length <= MOST_CARDS) return rows.length > 0 && html`<dl class="numbers">${rows.map(card)}</dl>`;
  // What every row would repeat is said once, in the heading.
  const shared = (['units', 'when'] as const).filter((field) => new Set(rows.map((row) => row[field])).size === 1);
  const varied = (['units', 'when'] as const).filter((field) => !shared.includes(field));
  const heading = shared.flatMap((field) => rows[0]?.[field] || []).join(', ') || 'Value';
  const headings = ['Figure', heading, ...varied.map((field) => ({ units: 'Units', when: 'Period' })[field])];
  const cells = rows.map((row) => [row.name, row.number, ...varied.map((field) => row[field])]);
  return table('Figures', 'figures', headings, cells);
}
