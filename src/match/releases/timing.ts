import type { ScheduledRelease } from '../../catalog/releases.js';
import { InvalidRequest, NotFound } from '../../result/errors.js';
import { addDays, firstDay, lastDay, periodOf } from '../../series/calendar.js';
import type { Frequency, Window } from '../../series/types.js';
import type { Parse } from '../parse.js';
import type { Mark } from './marks.js';
import { bounded, type Days, inYear, nearDays } from './period.js';

export interface Timing {
  /** The days on which the releases are to fall. */
  window?: Window;
  /** The month or quarter whose figures are asked after. `window` is then the month in which they normally come. */
  reportedOn?: string;
}

/** A question's own phrases, and what the common recognisers made of its other words. */
interface Words {
  text: string;
  marks: Mark[];
  rest: Parse;
  named: ScheduledRelease[];
}

const isBare = ({ kind }: Mark): boolean => kind === 'month' || kind === 'quarter';

/** "The December CPI" and "CPI for December" name the period reported on. "In December" names when it comes out. */
function namesPeriodReportedOn({ text, marks, rest, named }: Words): boolean {
  if (named.length === 0 || named.some(({ isMeeting }) => isMeeting)) return false;
  const span = rest.spans.find(({ facts }) => facts.window);
  const { words } = rest.request;
  const { start = 0, end = 0 } = marks.find(isBare) ?? {
    start: span && words[span.from]?.start,
    end: span && words[span.to - 1]?.end,
  };
  const phrase = `${/(?:\w+ (?:the )?|[在于])$/.exec(text.slice(0, start))?.[0] ?? ''}${text.slice(start, end)}`;
  if (/\b(?:in|on|during|this|next)\b|[在于本这下]/i.test(phrase) || /^[将会]?[公发][布佈]/.test(text.slice(end)))
    return false;
  if (/\b(?:for|of)\b/i.test(phrase)) return !marks.some(({ kind }) => kind === 'schedule');
  return marks.some((mark) => mark.kind === 'subject' && mark.start >= end);
}

function periodFilling({ start, end }: Window): string | undefined {
  const periods = start ? [periodOf(start, 'monthly'), periodOf(start, 'quarterly')] : [];
  return periods.find((period) => firstDay(period) === start && lastDay(period) === end);
}

const frequencyOf = (period: string): Frequency => (period.includes('Q') ? 'quarterly' : 'monthly');

function timingFor(window: Window, words: Words): Timing {
  const reportedOn = periodFilling(window);
  if (!reportedOn || !namesPeriodReportedOn(words)) return { window };
  // A quarterly release has no figures for a month, so "January GDP" is the one that comes in January.
  if (
    frequencyOf(reportedOn) === 'monthly' &&
    words.named.every(({ comesNextMonth }) => comesNextMonth === 'quarterly')
  )
    return { window };
  const month = periodOf(addDays(lastDay(reportedOn), 1), 'monthly');
  return { window: { start: firstDay(month), end: lastDay(month) }, reportedOn };
}

/** From the first of some months to the last, which may lie in the next year. */
function bareDays(bare: Mark[], year: number): Days {
  const [{ start }, last] = [inYear(bare[0] as Mark, year), bare.at(-1) as Mark];
  const { end } = inYear(last, year);
  return { start, end: end < start ? inYear(last, year + 1).end : end };
}

function timingAsked(words: Words): Timing {
  const { marks, rest } = words;
  const { today } = rest.request;
  const { window, grain } = rest.facts;
  const bound = marks.find(({ kind }) => kind === 'bound');
  const looksBack = marks.some(({ kind }) => kind === 'past' || kind === 'last') || bound?.text === 'since';
  const near = marks
    .flatMap((mark) => nearDays(mark, today, looksBack) ?? [])
    .sort((a, b) => a.start.localeCompare(b.start));
  const bare = marks.filter(isBare);
  const year = bare.length > 0 && grain === 'annual' && window?.end ? Number(window.end.slice(0, 4)) : undefined;
  if ([near.length > 0, bare.length > 0, window && !year].filter(Boolean).length > 1)
    throw new InvalidRequest('The words give two different periods. Give one, such as "next week" or "in March 2027".');
  if (near.length > 0) return { window: { start: near[0]?.start, end: near.at(-1)?.end } };
  if (bare.length === 0) return window ? timingFor(window, words) : {};
  const timingIn = (one: number): Timing =>
    bound ? { window: bareDays(bare, one) } : timingFor(bareDays(bare, one), words);
  // Without a year, the nearest one that is not over, or in the past tense the last one that has begun.
  const thisYear = Number(today.slice(0, 4));
  const timings = (year ? [year] : [thisYear - 2, thisYear - 1, thisYear, thisYear + 1]).map(timingIn);
  const nearest = looksBack
    ? timings.findLast((one) => (one.window?.start ?? '') <= today)
    : timings.find((one) => (one.window?.end ?? '') >= today);
  const timing = nearest ?? (timings[0] as Timing);
  return bound ? { window: bounded(bound, timing.window as Days, today) } : timing;
}

export function timingOf(words: Words): Timing {
  const timing = timingAsked(words);
  const { reportedOn } = timing;
  const irregular = reportedOn && words.named.find(({ comesNextMonth }) => comesNextMonth !== frequencyOf(reportedOn));
  if (!irregular) return timing;
  const { title } = irregular;
  throw new NotFound(
    `The calendar does not say which period a release of ${title} covers. Ask for its dates instead.`,
    {
      next: [`next ${title}`, `when was the last ${title} release`].map((question) => ({
        tool: 'ask',
        arguments: { question },
      })),
    },
  );
}
