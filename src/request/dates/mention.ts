import { EPISODES, TERMS_OF_OFFICE } from '../lexicon/english/episodes.js';
import { NARROWINGS, type Narrowing } from './narrowings.js';
import { PARTS, type Part } from './parts.js';
import { between, fullYear, months, type Period, takenAs, yearOf } from './period.js';
import { type Form, longest, mayBegin, readings, type Scan, skip, take } from './scan.js';
import { WHOLES } from './wholes.js';
import { YEARS } from './years.js';

/** Words that name one period. */
export interface Mention {
  to: number;
  period: Period;
  /** Where no year was given, a neighbour may lend one. `period` is then the latest that has begun. */
  inYear?: (year: number) => Period;
  /** It is a period only after a word such as "in" or "since". */
  needsCue?: boolean;
}

const NAMED: Form<Period>[] = [...EPISODES, ...TERMS_OF_OFFICE].map(({ title, names, first, last }) => [
  names,
  () => takenAs(title, between(first, last, first.length > 7 ? 'daily' : 'monthly')),
]);

function within(part: Part, year: Period): Period | undefined {
  if (!year.fiscal) return part.inYear(yearOf(year.start));
  if (!part.share) return part.inYear(yearOf(year.end)).edge && { ...year, edge: 'end' };
  const first = Number(year.start.slice(5, 7)) + part.share.first - 1;
  return { ...year, ...months(yearOf(year.start), first, part.share.count, 'quarterly') };
}

const TWO_DIGITS = '(\\d\\d)(?! (?:~%|percent(?! ch)|y|yr|years?|st|nd|rd|th|[-/]\\d{4}) )';

function yearAfter(scan: Scan, part: Part, at: number): Mention | undefined {
  const signed = scan.text.slice(scan.text.lastIndexOf(' ', scan.offsets[at]) + 1);
  const short = signed.match(`^(?:${part.shortYear})`) ? take(scan, at, TWO_DIGITS) : undefined;
  const year = longest(readings(scan, skip(scan, at, 'of|in|(?<=[a-z] \\d\\d? )and(?= \\d{4} $)'), YEARS));
  const period = year && within(part, year.value);
  if (year && period) return { to: year.to, period };
  return short && { to: short.to, period: part.inYear(fullYear(short.groups[0] as string, scan.today)) };
}

/** The latest year in which a part passes a test. */
function latest({ inYear }: Part, today: string, passes: (period: Period) => boolean): number {
  return passes(inYear(yearOf(today))) ? yearOf(today) : yearOf(today) - 1;
}

function yearless(scan: Scan, part: Part, from: number, to: number): Mention {
  const { today, words } = scan;
  const typed = words
    .slice(from, to)
    .map((word, at) => (at ? word.gap : '') + word.typed)
    .join('');
  const year = latest(part, today, ({ start }) => start <= today);
  const period: Period = { ...takenAs(`"${typed}"`, part.inYear(year)), ...part.inYear(year) };
  const meant = part.doubt && fullYear(part.doubt, today);
  if (meant && meant <= yearOf(today) && words[from - 1]?.word !== 'on')
    period.problem ??= `"${typed}" is ambiguous: write ${period.start} or ${meant}${period.start.slice(4, 7)}.`;
  // "December futures" names a contract.
  const needsCue = part.alone === 'cued' || / (?:futures|contracts?) /.test(scan.text);
  return { to, period, inYear: part.inYear, needsCue };
}

function partMentions(scan: Scan, at: number): (Mention | undefined)[] {
  const parts = readings(scan, at, PARTS);
  // "MAR" is Marriott or Morocco.
  const isCode = /^[A-Z]{3}$/.test(scan.words[at]?.typed ?? '');
  return [
    ...parts.map(({ value, to }) => yearAfter(scan, value, to)),
    ...parts.map(({ value, to }) =>
      value.alone === 'never' || (isCode && to === at + 1) ? undefined : yearless(scan, value, at, to),
    ),
  ];
}

/** "Last March" is the latest that has ended. */
function counted(scan: Scan, at: number): Mention | undefined {
  const { today } = scan;
  const which = take(scan, at, '(last|this past|this|next)');
  const part = which && longest(readings(scan, which.to, PARTS));
  if (!which || !part) return undefined;
  const year = { this: yearOf(today), next: latest(part.value, today, ({ start }) => start <= today) + 1 }[
    which.groups[0] as string
  ];
  return { to: part.to, period: part.value.inYear(year ?? latest(part.value, today, ({ end }) => end < today)) };
}

/** A year, alone or before one of its parts: "2024 Q3". */
function yearMentions(scan: Scan, at: number): (Mention | undefined)[] {
  const year = longest(readings(scan, at, YEARS));
  if (!year) return [];
  const parts = readings(scan, year.to, PARTS).map(({ value, to }) => {
    const period = within(value, year.value);
    const isOwn = !yearAfter(scan, value, to)?.period || take(scan, to, '\\d+ [qh]');
    return period && isOwn ? { to, period } : undefined;
  });
  return [{ to: year.to, period: year.value }, ...parts];
}

function narrowed(mention: Mention | undefined, narrow: Narrowing): Mention | undefined {
  const period = mention && narrow(mention.period);
  if (!mention || !period) return undefined;
  const { to, inYear } = mention;
  return {
    to,
    period: { ...period, problem: mention.period.problem, orYears: undefined },
    inYear: inYear && ((year) => narrow(inYear(year)) as Period),
  };
}

/** A small number that ends a name begins no date: "M2 Dec 2020", "top 10 March 2020". */
const IN_NAME = '(?<=~|\\b(?:top|bottom) )\\d\\d?';

/** "The end of the first half of last year" is as deep as people go. */
const DEEPEST = 3;

const OPENERS: Form<unknown>[] = [
  ...YEARS,
  ...WHOLES,
  ...PARTS,
  ...NAMED,
  ...NARROWINGS,
  ['the|last|this|next', () => true],
];

function longestAt(scan: Scan, from: number, depth: number): Mention | undefined {
  if (!mayBegin(scan, from, OPENERS) || take(scan, from, IN_NAME)) return undefined;
  // "The last year" counts back from today, and is not last year.
  const at = skip(scan, from, 'the(?! (?:last|previous|prior|next) (?:year|quarter|month|week) (?!of ))');
  const narrowings = depth < DEEPEST ? readings(scan, at, NARROWINGS) : [];
  return longest([
    ...yearMentions(scan, at),
    ...readings(scan, at, WHOLES).map(({ value, to }) => ({ to, period: value })),
    ...partMentions(scan, at),
    counted(scan, at),
    ...readings(scan, at, NAMED).map(({ value, to }) => ({ to, period: value, needsCue: true })),
    ...narrowings.map(({ value, to }) => narrowed(longestAt(scan, to, depth + 1), value)),
  ]);
}

const known = new WeakMap<Scan, (Mention | undefined)[]>();

/** For each word, the longest mention of a period that begins there. */
export function mentionsIn(scan: Scan): (Mention | undefined)[] {
  // In "each month of 2025" and "the worst month of 2025", the month belongs to the word before.
  const isFrequency = (at: number): boolean =>
    take(scan, at - 1, '(?:each|every|by|which|what|any|best|worst|[a-z]+est) (?:month|year)(?! end )') !== undefined;
  const mentions = known.get(scan) ?? scan.words.map((_, at) => (isFrequency(at) ? undefined : longestAt(scan, at, 0)));
  known.set(scan, mentions);
  return mentions;
}

export const mentionAt = (scan: Scan, at: number): Mention | undefined => mentionsIn(scan)[at];
