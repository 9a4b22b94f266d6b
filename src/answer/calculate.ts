// A run as a result: the sentence, the figures, the series and the notes.

import { usedBy } from '../formula/own.js';
import { printProgram } from '../formula/print.js';
import { type Figure, isSeries, type Series } from '../formula/value.js';
import { DEFAULT_COUNT } from '../plan/windows.js';
import type { Calculation, Note } from '../result/result.js';
import { groupBy } from '../series/group-by.js';
import { within } from '../series/rows.js';
import { figureNotes, missingNotes, type Served, seriesNotes } from './caveats.js';
import type { ToolContext } from './context.js';
import type { Run } from './evaluated.js';
import { citationOf, listingOf, servedOf } from './listing.js';
import { outcomeOf, resultFigure } from './outcomes.js';
import { messageOf } from './sentence/message.js';
import { partAt } from './sentence/names.js';
import { compact } from './trim.js';

/** Of an input for many places, so many are cited one by one. */
const MOST_CITED = 12;

export const distinctNotes = (notes: Note[]): Note[] => [...new Map(notes.map((note) => [note.text, note])).values()];

/** The series that some figures were read from, each once, with the rows that they read. */
export function servedBehind(figures: Figure[]): Served[] {
  const uses = figures.flatMap((figure) => figure.inputs.map((series) => ({ series, figure })));
  return [...groupBy(uses, ({ series }) => series.rows).values()].flatMap((same) => {
    const spans = same.map(({ figure }) => usedBy(figure));
    const { series } = same[0] as { series: Series };
    const { window } = series.type;
    const used = { start: Math.min(...spans.map(({ start }) => start)), end: Math.max(...spans.map(({ end }) => end)) };
    const rows = within(
      series.rows,
      same.length === 1 && Number.isFinite(window.start) && same[0]?.figure.used ? window : used,
    );
    return rows.periods.length > 0 ? [{ series, rows }] : [];
  });
}

/** A note that holds for only some of the inputs names them. */
export function inputNotes({ inputs }: Run, assumptions: Note[]): Note[] {
  const all = [...inputs.values()].map(({ notes, items, match }) => {
    // A derived measure's definition is of the whole, and not of one input.
    const read = match.resolutions.flatMap((one) => ('derive' in one ? [] : one.notes));
    return { notes: [...assumptions.filter((note) => read.includes(note)), ...notes], id: items[0]?.description.id };
  });
  const count = new Set(all.map(({ id }) => id)).size;
  const owned = [
    ...groupBy(
      all.flatMap(({ notes, id }) => notes.map((note) => ({ note, id }))),
      ({ note }) => note.text,
    ).values(),
  ].map((same) => {
    const [ids, { note }] = [[...new Set(same.map(({ id }) => id))], same[0] as { note: Note }];
    return ids.length === count || note.text.includes(ids.join(', '))
      ? note
      : { ...note, text: `${ids.join(', ')}: ${note.text}` };
  });
  const ownedTexts = new Set(all.flatMap(({ notes }) => notes.map(({ text }) => text)));
  return [...assumptions.filter(({ text }) => !ownedTexts.has(text)), ...owned];
}

/** Results that are series come with their values, and the inputs follow as citations. A chart gets the values behind a number too. */
export function calculationOf(run: Run, context: ToolContext, assumptions: Note[] = []): Calculation {
  const outcomes = run.results.map((expression) => outcomeOf(run, expression));
  const figures = outcomes.flatMap((outcome) => outcome.figures);
  const values = run.results.map(({ key }) => partAt(run, key).value);
  const plotted = values.flatMap(({ items }) => items.filter(isSeries).filter(({ type }) => !type.window.single));
  const shown = plotted.flatMap((series) => servedOf(series, DEFAULT_COUNT));
  const read = servedBehind(
    figures.filter(({ inputs: [series] }) => !plotted.some(({ origin }) => origin === series?.origin)),
  );
  const drawn = context.charted && shown.length === 0 && figures.length === outcomes.length ? read : [];
  const listing = listingOf(run, [...shown, ...drawn], { capped: context.capObservations });
  const areas = new Set(figures.map(({ area }) => area));
  const cited = [...run.inputs.values()].flatMap(({ items }) => {
    const named = items.length > MOST_CITED ? items.filter(({ description }) => areas.has(description.area)) : items;
    return named.length > 0 && named.length <= MOST_CITED
      ? named.map(citationOf)
      : items.slice(0, 1).map((item) => compact({ ...citationOf(item), area: undefined }));
  });
  const identity = ({ id, area, vintage }: Calculation['series'][number]): string => `${id} ${area} ${vintage}`;
  const series = [
    ...listing.series,
    ...cited.filter((one, at) =>
      [...listing.series, ...cited.slice(0, at)].every((other) => identity(other) !== identity(one)),
    ),
  ];
  return {
    status: 'ok',
    message: messageOf(run, outcomes),
    formula: printProgram(run.program),
    figures: outcomes.flatMap(({ expression, figures: own }) =>
      [...own, ...(own.length === 1 && own[0]?.ends ? (own[0].companions ?? []) : [])].map((figure) =>
        resultFigure(figure, expression.step),
      ),
    ),
    reading: [],
    series,
    notes: distinctNotes([
      ...inputNotes(run, assumptions),
      ...outcomes.flatMap(({ missing, figures: [first] }) => missingNotes(missing, first)),
      ...figureNotes(figures),
      ...seriesNotes(run, [...shown, ...read]),
      ...listing.notes,
    ]),
    next: [],
  };
}
