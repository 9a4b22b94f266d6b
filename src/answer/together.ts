import type { Answer, Note } from '../result/result.js';
import { groupBy } from '../series/group-by.js';
import { figureOf } from './figures/stated.js';
import { companionOf } from './say/details.js';
import { messageOf } from './say/message.js';
import type { Said } from './subject.js';

export const distinctNotes = (notes: Note[]): Note[] => [...new Map(notes.map((note) => [note.text, note])).values()];

/** A note that holds for only some of the subjects names them, and one that recurs is given once. */
export function notesOfAll(all: Said[]): Note[] {
  const byText = groupBy(
    all.flatMap(({ notes, series }) => distinctNotes(notes).map((note) => ({ note, id: series[0]?.id }))),
    ({ note }) => note.text,
  );
  return [...byText.values()].flatMap((group) => {
    const ids = [...new Set(group.map(({ id }) => id))].join(', ');
    return group
      .slice(0, 1)
      .map(({ note }) =>
        group.length === all.length || note.text.startsWith(ids) ? note : { ...note, text: `${ids}: ${note.text}` },
      );
  });
}

/** The message and figures of some subjects. Companions come after all the figures asked for. */
export function stated(all: Said[]): Pick<Answer, 'message' | 'figures'> {
  const findings = all.flatMap((said) => said.findings);
  const usual = all.flatMap((said) => (said.message ? [] : said.findings));
  const message = [...all.flatMap((said) => said.message ?? []), ...(usual.length > 0 ? [messageOf(usual)] : [])].join(
    ' ',
  );
  const companions = findings.length === 1 ? findings.flatMap((finding) => companionOf(finding) ?? []) : [];
  return { message, figures: [...findings, ...companions].map(figureOf) };
}
