// Periods that stand apart in a request, and bear on each other. Each of their spans then says the whole.
import type { Facts, Span } from '../facts.js';
import { allFound, type Chart, foundAt, type Line } from '../grammar.js';
import { covers, holds } from '../range.js';
import { isYear, type Period, yearOf } from './period.js';
import { carried, dayBefore, listOf, now, OF_EVERY_YEAR, range } from './ranges.js';

const PARTING = /^(?:and|or|vs|versus|than|to|with|against|until|through)$/;

/** Beside another period, "as of" a month ends it if it is open, and is otherwise a vintage. */
export const withAsOf = (spans: Span[], chart: Chart): Span[] =>
  spans.map((span) => {
    const end = span.facts.window?.end;
    const other = spans.find(({ from, to, facts }) => facts.window && (to <= span.from || from >= span.to));
    if (!end || !other || foundAt(chart, span.from, 'asOf').length === 0) return span;
    return { ...span, facts: other.facts.window?.end ? { asOf: end } : { window: { end } } };
  });

function inYears(facts: Partial<Facts>, inYear: (year: number) => Period): Partial<Facts> {
  const years = facts.listed ?? [facts.window ?? {}];
  if (!years.every(isYear)) return { ...facts, problem: OF_EVERY_YEAR };
  const parts = years.map(({ start = '' }) => inYear(yearOf(start)));
  const { window, inner } = range(parts[0] as Period, parts.at(-1) as Period);
  const listed = facts.listed && parts.map(({ start, end }) => ({ start, end }));
  return { ...facts, ...carried(...parts), window, listed, inner: facts.inner && inner };
}

/** "Q2 GDP growth in 2020". The quarter's own span then says nothing. */
export function withYearsLent(spans: Span[], chart: Chart, { words }: Line): Span[] {
  const { from: at = 0, to, value } = allFound<Period>(chart, 'period').find((one) => one.value.inYear) ?? {};
  const whole = spans.filter((span) => !spans.some((other) => covers(other, span)));
  const part = whole.find(
    (span) =>
      span.to === to && span.from >= at - Number(!/^\d/.test(words[at - 1]?.word ?? '')) && span.facts.window?.end,
  );
  const inYear = value?.inYear;
  if (!part || !inYear) return spans;
  const [years, another] = whole.filter((span) => span !== part);
  // "The average January" is of all Januaries.
  if (!years && /^(?:average|avg|typical)$/.test(words[part.from - 1]?.word ?? '') && part.from === at)
    return spans.map((span) => ({ ...span, facts: { ...span.facts, problem: OF_EVERY_YEAR } }));
  if (!years || another || years.facts.grain !== 'annual' || years.facts.asOf) return spans;
  const isParted = PARTING.test(words[Math.max(part.from, years.from) - 1]?.word ?? '');
  // "In March, since 2020" may be two periods.
  if (isParted || (!years.facts.window?.end && part.from < at)) return spans;
  const isOwn = (span: Span): boolean => span.from >= part.from && span.to <= part.to;
  // "2025, through August" runs from the year's start.
  const endIn = (year: number): string => (part.facts.before ? dayBefore(inYear(year)) : inYear(year).end);
  const lent = part.facts.window?.start
    ? inYear
    : (year: number) => ({ ...inYear(year), start: `${year}-01-01`, end: endIn(year) });
  return spans.map((span) => ({ ...span, facts: isOwn(span) ? {} : inYears(span.facts, lent) }));
}

/** "2020 GDP compared with 2019". With no other period, the comparison is with now. */
export function withComparison(spans: Span[], chart: Chart, line: Line): Span[] {
  for (const { from, to, value: base } of allFound<Period>(chart, 'base')) {
    const earlier = spans.find((span) => span.to <= from);
    const other = earlier && allFound<Period>(chart, 'period').find((one) => one.to <= from);
    const isLone = earlier?.to === other?.to && earlier?.facts.window?.end === other?.value.end;
    const listed = isLone && listOf({ periods: [other?.value ?? now(line.today), base], compared: true }, line);
    if (!listed || spans.some((span) => holds(span, from) && !covers({ from, to }, span))) continue;
    const facts = { ...listed, before: base.isBefore && base.end };
    return [
      ...spans.map((span) => (span.to === earlier?.to ? { ...span, facts } : span)),
      { from, to, role: 'period', facts },
    ];
  }
  return spans;
}
