import { isTranslated } from '../request/translate.js';
import { wordsOfCall } from '../resolve/calls.js';
import type { Question, Subject } from '../resolve/question/question.js';
import type { Resolution } from '../resolve/resolution.js';
import type { Call } from '../result/calls.js';
import type { Answer, Note } from '../result/result.js';
import { groupBy } from '../series/group-by.js';
import type { Window } from '../series/types.js';
import { saidOfArithmetic } from './compare/computed.js';
import type { ToolContext } from './context.js';
import { concerning } from './failures.js';
import { ALL_HISTORY, withPeriods } from './figures/reach.js';
import { figureOf } from './figures/stated.js';
import { partsOf } from './loading.js';
import { companionOf } from './say/details.js';
import { messageOf } from './say/message.js';
import { type Said, saidOf } from './subject.js';
import { besideFigure, compact, trimmed } from './trim.js';

/** The period as asked, over all of a question's subjects. */
export function windowOf(resolutions: Resolution[]): Window | undefined {
  const bound = (side: keyof Window): string[] =>
    resolutions
      .flatMap(({ window }) => window[side] ?? [])
      .filter((day) => day !== ALL_HISTORY)
      .sort();
  const window = compact({ start: bound('start')[0], end: bound('end').at(-1) });
  return window.start || window.end ? window : undefined;
}

/** A request in another language may have meant another country. */
export const languageNotes = (resolutions: Resolution[]): Note[] =>
  resolutions.some(
    ({ call, reading }) =>
      call.tool === 'economic_series' &&
      isTranslated(wordsOfCall(call)) &&
      !reading.some(({ role }) => role === 'place') &&
      !/美/.test(wordsOfCall(call)),
  )
    ? [{ code: 'assumed', text: 'No place was named, so this is the United States.' }]
    : [];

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

async function saidOfSubject(
  subject: Subject,
  context: ToolContext,
  ofFigure: boolean,
): Promise<Said & { next: Call[] }> {
  const [lead] = subject;
  const { parts, notes, next } = await partsOf(subject, context);
  const isForecast = lead.call.tool === 'economic_outlook' || lead.wanted.forecast === true;
  const said = await concerning(lead, () => saidOf(parts, { ...lead, notes, next }, { ofFigure, isForecast }, context));
  return { ...said, notes: [...notes, ...said.notes], next };
}

/**
 * One pipeline for every question: load, compute, caveats, sentence.
 * With `ofFigure`, the values listed are the newest of those that the figure is made from.
 */
export async function answer(question: Question, context: ToolContext, ofFigure: boolean): Promise<Answer> {
  const { operation, reading } = question;
  const subjects = question.subjects.map((subject) => subject.map((one) => withPeriods(one, context.today)) as Subject);
  const all = operation
    ? [await saidOfArithmetic({ ...question, subjects, operation }, context)]
    : await Promise.all(subjects.map((subject) => saidOfSubject(subject, context, ofFigure)));
  const resolutions = question.subjects.flat();
  const [{ last }] = resolutions as Subject;
  const whole = all.flatMap(({ series }) => series);
  const asksFigure =
    operation === 'correlation' ||
    resolutions.some(({ wanted }) => wanted.named || wanted.periods.every(({ single }) => single && !wanted.frequency));
  const { series, notes: cut } =
    ofFigure && asksFigure && !context.wholeWindow
      ? besideFigure(whole)
      : trimmed(whole, last && ofFigure && asksFigure ? last + 1 : last, context.capObservations);
  return compact({
    status: 'ok',
    ...stated(all),
    window: windowOf(resolutions),
    reading,
    series,
    notes: distinctNotes([...languageNotes(resolutions), ...notesOfAll(all), ...cut]),
    next: all.flatMap(({ next }) => next),
  });
}
