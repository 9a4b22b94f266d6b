import { nextOf } from '../resolve/next.js';
import type { Question, Subject } from '../resolve/question/question.js';
import { scopeOf } from '../resolve/scopes.js';
import type { Call } from '../result/calls.js';
import type { Answer } from '../result/result.js';
import { languageNotes, windowOf } from './asked.js';
import { ledByComparison } from './compare/between.js';
import { saidOfArithmetic } from './compare/computed.js';
import type { ToolContext } from './context.js';
import { withMeaningOnFailure } from './failures.js';
import { withPeriods } from './figures/reach.js';
import { partsOf } from './loading.js';
import { type Said, saidOf } from './subject.js';
import { distinctNotes, notesOfAll, stated } from './together.js';
import { besideFigure, compact, trimmed } from './trim.js';

async function saidOfSubject(
  subject: Subject,
  context: ToolContext,
  ofFigure: boolean,
): Promise<Said & { next: Call[] }> {
  const [lead] = subject;
  const { parts, notes, next } = await partsOf(subject, context);
  const isForecast = scopeOf(lead.call).projected === true || lead.wanted.forecast === true;
  const said = await withMeaningOnFailure(lead, () =>
    saidOf(parts, { ...lead, notes, next }, { ofFigure, isForecast }, context),
  );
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
    ...(question.between ? ledByComparison(stated(all), all, question.between) : stated(all)),
    window: windowOf(resolutions),
    reading,
    series,
    notes: distinctNotes([...languageNotes(resolutions), ...notesOfAll(all), ...cut]),
    next: nextOf(
      all.flatMap(({ next }) => next),
      context.today,
    ),
  });
}
