// A month or a quarter that stands apart from its year: "Q2 GDP growth in 2020".
import type { Window } from '../../series/types.js';
import type { Facts, Span } from '../facts.js';
import type { Mention } from './mention.js';
import { type Period, yearOf } from './period.js';
import { carried, OF_EVERY_YEAR, range } from './ranges.js';
import type { Scan } from './scan.js';

const PARTING = /^(?:and|or|vs|versus|than|to|with|against|until|through)$/;

const isYear = ({ start = '', end }: Window): boolean => start.endsWith('-01-01') && end === `${yearOf(start)}-12-31`;

function inYears(facts: Partial<Facts>, inYear: (year: number) => Period): Partial<Facts> {
  const years = facts.listed ?? [facts.window ?? {}];
  if (!years.every(isYear)) return { ...facts, problem: OF_EVERY_YEAR };
  const parts = years.map(({ start = '' }) => inYear(yearOf(start)));
  const { window, inner } = range(parts[0] as Period, parts.at(-1) as Period);
  const listed = facts.listed && parts.map(({ start, end }) => ({ start, end }));
  return { ...facts, ...carried(...parts), window, listed, inner: facts.inner && inner };
}

/** The years' spans then say the whole, and the part's own says nothing. */
export function withYearsLent({ words }: Scan, mentions: (Mention | undefined)[], spans: Span[]): Span[] {
  const at = mentions.findIndex((mention) => mention?.inYear);
  const { to, inYear } = mentions[at] ?? {};
  if (!inYear) return spans;
  const whole = spans.filter(
    (span) => !spans.some((other) => other !== span && other.from <= span.from && other.to >= span.to),
  );
  const part = whole.find((span) => span.to === to && span.from >= at - 1 && span.facts.window?.end);
  if (!part) return spans;
  const [years, another] = whole.filter((span) => span !== part);
  const isOwn = (span: Span): boolean => span.from >= part.from && span.to <= part.to;
  // "The average January" is of all Januaries.
  if (!years && /^(?:average|avg|typical)$/.test(words[part.from - 1]?.word ?? '') && part.from === at)
    return spans.map((span) => ({ ...span, facts: { ...span.facts, problem: OF_EVERY_YEAR } }));
  if (!years || another || years.facts.grain !== 'annual' || years.facts.asOf) return spans;
  if (PARTING.test(words[Math.max(part.from, years.from) - 1]?.word ?? '')) return spans;
  // "In March, since 2020" may be two periods.
  const isBound = !years.facts.window?.end && part.from < at;
  return isBound ? spans : spans.map((span) => ({ ...span, facts: isOwn(span) ? {} : inYears(span.facts, inYear) }));
}
