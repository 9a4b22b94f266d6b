import { addDays, firstDay, periodOf } from '../../series/calendar.js';
import type { Facts } from '../facts.js';
import { type Mention, mentionAt } from './mention.js';
import { oneDay, type Period, yearOf } from './period.js';
import { BEFORE, carried, dayBefore, type Phrase, pinned, range } from './ranges.js';
import { type Scan, skip, take } from './scan.js';
import { likeFirst } from './years.js';

const AND = '(?:and|&|as well as)(?: then| also| again)?(?: (?:what|how) (?:was it|were they|is it|about))?';
const AGAINST = 'vs|versus|v|against|relative to|compared? (?:with|to)|than(?: (?:it|they) (?:was|were|did))?';
export const WITHIN = '(?:back )?in|on|for|at|during';

/** Its grain asks for no finer series than the periods beside it do. */
const now = ({ today }: Scan): Period => ({ ...oneDay(today), grain: 'annual' });

function nowAt(scan: Scan, at: number): Mention | undefined {
  const taken = take(scan, at, 'now|today');
  return taken && { to: taken.to, period: now(scan) };
}

/** A mention without a year takes that of the next that has one, or else of the last. */
function listOf(mentions: Mention[], compared: boolean, today: string): Partial<Facts> | undefined {
  const dated = mentions.filter(({ inYear }) => !inYear);
  const periods = mentions
    .map(({ period, inYear, to }) => {
      const lender = dated.find((other) => other.to > to) ?? dated.at(-1);
      return pinned(inYear && lender ? inYear(yearOf(lender.period.end)) : likeFirst(period, mentions[0]?.period));
    })
    .sort((a, b) => a.start.localeCompare(b.start));
  const [oldest, newest] = [periods[0], periods.at(-1)];
  if (!oldest || !newest || oldest.end >= newest.start) return undefined;
  const { inner, ...facts } = { ...range(oldest, newest), ...carried(...periods) };
  // Now is the newest value since the period before, for few series have one dated today.
  const listed = periods.map(({ start, end }) => ({ start: start === today ? addDays(oldest.end, 1) : start, end }));
  const window = newest.start === today ? { start: oldest.start } : facts.window;
  return { ...facts, window, listed, ...(compared && { compared, inner }) };
}

/** What the order makes of two periods. What follows "than" is the base, though it may be the later. */
function relation({ text }: Scan, one?: Mention, base?: Mention): Partial<Facts> {
  if (!one || !base) return {};
  const isEarlierFirst = one.inYear !== undefined || one.period.end < base.period.start;
  const than = / than /.test(text) || undefined;
  return isEarlierFirst ? { than, backwards: (than && !one.inYear) || undefined } : { than, laterFirst: true };
}

/** "2007 and 2010", "Q1, Q2 and Q3 2023", "in 2020 than in 1995", "now vs 2019". */
export function listAt(scan: Scan, from: number, first = nowAt(scan, from)): Phrase | undefined {
  const mentions: Mention[] = [];
  // Two years side by side are a range, and three a list.
  const isRun = take(scan, from, '\\d{4} \\d{4} \\d{4}') !== undefined;
  let compared = false;
  for (let last = first; last; ) {
    mentions.push(last);
    const against = take(scan, last.to, AGAINST);
    const hasComma = /^\s*[,/]/.test(scan.words[last.to]?.gap ?? '');
    const isNext: boolean = hasComma || (isRun && take(scan, last.to, '\\d{4}') !== undefined);
    const joined: number | undefined = (against ?? take(scan, last.to, AND))?.to ?? (isNext ? last.to : undefined);
    last = joined ? (mentionAt(scan, skip(scan, joined, WITHIN)) ?? nowAt(scan, joined)) : undefined;
    compared ||= Boolean(last && against);
  }
  const facts = listOf(mentions, compared, scan.today);
  return facts && { to: (mentions.at(-1) as Mention).to, facts: { ...facts, ...relation(scan, ...mentions) } };
}

/** The last month before a period, to stand for "before the pandemic". */
function monthBefore(scan: Scan, at: number): Mention | undefined {
  const lead = take(scan, at, `(?:(?:its|the|their) )?(?:${BEFORE})`);
  const mention = lead && mentionAt(scan, lead.to);
  if (!mention) return undefined;
  const end = dayBefore(mention.period);
  const period: Period = { ...mention.period, start: firstDay(periodOf(end, 'monthly')), end, edge: undefined };
  return { to: skip(scan, mention.to, 'levels?'), period };
}

/** "Compared with 2019", set against a period elsewhere in the words or, with none, against now. */
export function comparisonAt(scan: Scan, from: number, other: Mention | undefined): Phrase | undefined {
  const against = take(scan, from, `${AGAINST}|(?:back (?:to|at)|above|below)(?= (?:its |the |their )?pre )`);
  if (!against) return undefined;
  const earlier = monthBefore(scan, against.to);
  const mention = earlier ?? mentionAt(scan, skip(scan, against.to, `${WITHIN}|under`));
  const one = other ?? { to: 0, period: now(scan) };
  const facts = mention && listOf([mention, one], true, scan.today);
  if (!facts) return undefined;
  const order = relation(scan, one, mention);
  return { to: mention.to, facts: { ...facts, ...order, before: earlier?.period.end } };
}
