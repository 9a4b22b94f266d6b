import type { Period } from '../../figures/types.js';
import type { Request } from '../../request/request.js';
import { addDays, firstDay, lastDay, periodOf } from '../../series/calendar.js';
import type { Resolution } from '../resolution.js';
import { type Question, withEach } from './question.js';

/** More than a sentence can list. */
const MOST_LISTED = 12;

function periodsIn({ wanted: { frequency, periods, kinds }, last }: Resolution, today: string): Period[] | undefined {
  const [{ start, end } = {}] = periods;
  const isPlain = periods.length === 1 && !last && kinds.join() === 'value';
  if (!isPlain || !frequency || frequency === 'daily' || frequency === 'weekly') return undefined;
  if (!start || !end || end >= today) return undefined;
  const each: Period[] = [];
  for (let day = start; day <= end; day = addDays(lastDay(periodOf(day, frequency)), 1)) {
    if (each.length === MOST_LISTED) return undefined;
    each.push({ start: firstDay(periodOf(day, frequency)), end: lastDay(periodOf(day, frequency)), single: true });
  }
  return each;
}

/** "Each year from 2019 to 2023" asks for five figures, as the list of those years does. */
export function forEachPeriod({ words, spans, today }: Request, question: Question): Question {
  const saysEach = spans.some(
    ({ from, facts }) => facts.frequency && /^(?:each|every|by)$/.test(words[from]?.word ?? ''),
  );
  const [only, ...others] = question.subjects.flat();
  const isOneSeries = only && others.length === 0 && only.target.areas.length <= 1;
  const periods = saysEach && isOneSeries && !only.wanted.ranking && periodsIn(only, today);
  return periods ? withEach(question, (one) => ({ ...one, wanted: { ...one.wanted, periods } })) : question;
}
