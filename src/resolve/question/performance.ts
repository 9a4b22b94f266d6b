import { wordsIn } from '../../request/range.js';
import type { Request } from '../../request/request.js';
import { InvalidRequest } from '../../result/errors.js';
import { isPercentage } from '../../series/transform.js';
import { entriesOf } from '../entries.js';
import type { Resolution } from '../resolution.js';
import { isTraded } from '../scopes.js';
import { type Question, withEach } from './question.js';

const SETS_AGAINST =
  /^(?:vs|versus|against|compare|compared|comparison|better|worse|best|worst|kept|keep|beat|outpaced?)$/;

/** "Tesla YTD" is how traders ask for the return. */
const isToDate = ({ words }: Request): boolean =>
  words.some(({ word }) => /^[yqm]td$/.test(word)) &&
  !words.some(({ word }) => /^(?:price|chart|graph|plot|history|data|daily|weekly|monthly|table)$/.test(word));

const isMove = ({ wanted, window }: Resolution): boolean => wanted.kinds[0] === 'move' && window.start !== undefined;

const isLevel = (one: Resolution): boolean =>
  isTraded(one.call) ||
  ((one.transform ?? 'rebase') === 'rebase' &&
    entriesOf(one).every((entry) => 'unit' in entry && !isPercentage(entry.unit.kind) && !/^real /i.test(entry.title)));

/** Prices that are set against each other over a period compare by how they did, since their levels say nothing. */
export function asPerformance(request: Request, question: Question): Question {
  const { words } = request;
  const all = question.subjects.flat();
  const isOpen = ({ wanted, window, last }: Resolution): boolean =>
    window.start !== undefined &&
    window.start !== window.end &&
    !last &&
    wanted.periods.length === 1 &&
    !wanted.smoothing &&
    !wanted.field &&
    (!wanted.named || (wanted.judged === true && !wanted.by));
  const isInflation = ({ reading }: Resolution): boolean => reading.some((part) => /^inflation$/i.test(part.words));
  // Wages, or any other level, keep up with inflation by rising as much as prices do.
  const isKeepingUp =
    all.length === 2 &&
    isInflation(all[1] as Resolution) &&
    !isInflation(all[0] as Resolution) &&
    isLevel(all[0] as Resolution);
  const isComparable = isKeepingUp
    ? all.every((one) => isOpen(one) || isMove(one))
    : all.every((one) => isOpen(one) && isTraded(one.call));
  const asksLevel = words.some(({ word }) => /^(?:close|closing|level)$/.test(word));
  const setsAgainst = question.subjects.length > 1 && words.some(({ word }) => SETS_AGAINST.test(word));
  const compares = (setsAgainst || isToDate(request)) && !question.operation && !asksLevel;
  if (!compares || !isComparable) return question;
  const moved = (one: Resolution): Resolution => ({
    ...one,
    transform: one.transform === 'rebase' ? undefined : one.transform,
    wanted: { ...one.wanted, kinds: ['percent_change'], named: true, ofLevels: true, compounds: true, judged: false },
  });
  return withEach(question, moved);
}

/** A bond's holder loses when its yield rises, so the change in a yield is no return. */
export function requirePriceForReturn({ words, spans }: Request, question: Question): void {
  const asksReturn = spans.some(
    (span) => span.facts.moves && wordsIn(span).some((at) => /^return(?:ed)?$/.test(words[at]?.word ?? '')),
  );
  const isYield = (one: Resolution): boolean =>
    entriesOf(one).some((entry) => /\byield\b/i.test(entry.title) && !('unit' in entry && entry.unit.kind === 'index'));
  if (asksReturn && question.subjects.flat().some((one) => !isTraded(one.call) && isYield(one)))
    throw new InvalidRequest(
      'A yield gives no return. Ask for the change in the yield, or for the total return of a bond fund such as $IEF.',
    );
}
