import type { Request } from '../../request/request.js';
import type { Resolution } from '../resolution.js';
import type { Question, Subject } from './question.js';

const SETS_AGAINST = /^(?:vs|versus|against|compare|compared|comparison|better|worse|best|worst|kept|keep)$/;

/** Prices that are set against each other over a period compare by how they did, since their levels say nothing. */
export function asPerformance({ words }: Request, question: Question): Question {
  const all = question.subjects.flat();
  const isOpen = ({ wanted, window, last }: Resolution): boolean =>
    window.start !== undefined &&
    window.start !== window.end &&
    !last &&
    wanted.periods.length === 1 &&
    !wanted.smoothing &&
    (!wanted.named || (wanted.judged === true && !wanted.by));
  const isPriced = ({ call, reading }: Resolution): boolean =>
    call.tool === 'price_history' || reading.some((part) => /^inflation$/i.test(part.words));
  const asksLevel = words.some(({ word }) => /^(?:close|closing|level)$/.test(word));
  const compares =
    question.subjects.length > 1 &&
    !question.operation &&
    words.some(({ word }) => SETS_AGAINST.test(word)) &&
    !asksLevel;
  if (!compares || !all.every((one) => isOpen(one) && isPriced(one)) || all[0]?.call.tool !== 'price_history')
    return question;
  const moved = (one: Resolution): Resolution => ({
    ...one,
    wanted: { ...one.wanted, kinds: ['percent_change'], named: true, ofLevels: true, compounds: true, judged: false },
  });
  return { ...question, subjects: question.subjects.map((subject) => subject.map(moved) as Subject) };
}
