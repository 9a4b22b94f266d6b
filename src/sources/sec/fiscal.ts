// A company's years and quarters, from the dates of its facts. `fy`, `fp` and `frame` do not give a fact's own period.
import { addDays } from '../../series/calendar.js';
import { groupBy } from '../../series/group-by.js';
import { daysBetween } from '../../series/periods.js';
import type { Fact } from './api.js';
import { periodKey } from './versions.js';

export interface FiscalYear {
  /** As the company numbers it. */
  year: number;
  start: string;
  /** The last days of its four quarters, as far as they are known. */
  ends: (string | undefined)[];
  /** How many quarters its number runs ahead of the calendar: 1 if it ends in September. */
  lead: number;
}

type Stretch = Fact & { start: string };

const QUARTER_DAYS = 91.3;
/** Some retailers' quarters have 12 weeks, and one 16 or 17. */
const QUARTER_SLACK = 30;
const YEAR_SLACK = 10;
/** A year of 52 or 53 weeks may end a few days into the next month. */
const OVERRUN = 10;
/** Filers' slips in `fy` are outvoted. */
const VOTERS = 5;

const lengthOf = ({ start, end }: Stretch): number => daysBetween(start, end);
export const isNear = (a: string, b: string, days = 3): boolean => Math.abs(daysBetween(a, b)) <= days;

/** One of each sort, the commonest first. Of two as common, the earlier in the list. */
const commonestFirst = <Item>(items: Item[], keyOf: (item: Item) => unknown): Item[] =>
  [...groupBy(items, keyOf).values()].sort((a, b) => b.length - a.length).map(([first]) => first as Item);

/** Quarterly reports may give the last twelve months, and annual ones odd years in their notes. */
function wholeYears(stretches: Stretch[]): Stretch[] {
  const reported = stretches.filter((one) => one.reportOf !== undefined && Math.abs(lengthOf(one) - 365) <= YEAR_SLACK);
  const years: Stretch[] = [];
  for (const one of commonestFirst(reported, periodKey))
    if (years.every(({ end }) => !isNear(end, one.end, 365 - 2 * YEAR_SLACK))) years.push(one);
  return years.sort((a, b) => a.end.localeCompare(b.end));
}

const closingMonth = (end: string): [year: number, month: number] =>
  addDays(end, -OVERRUN).split('-').map(Number) as [number, number];

/** Walmart numbers a year by its end, and Target one that also ends in January by its start. */
function isNumberedByStart(stretches: Stretch[]): boolean {
  const reports = [
    ...groupBy(
      stretches.filter(({ reportOf }) => reportOf),
      ({ filing }) => filing,
    ).values(),
  ]
    .map((own) => own.reduce((latest, one) => (one.end > latest.end && one.end <= one.filed ? one : latest)))
    .sort((a, b) => b.filed.localeCompare(a.filed))
    .slice(0, VOTERS);
  const byStart = reports.filter(({ reportOf = 0, end }) => reportOf === closingMonth(end)[0] - 1);
  return byStart.length * 2 > reports.length;
}

function quarterEnds(start: string, periods: Stretch[]): (string | undefined)[] {
  return [1, 2, 3].map((quarter) => {
    const closing = periods.filter(
      ({ end }) => Math.abs(daysBetween(start, end) - quarter * QUARTER_DAYS) <= QUARTER_SLACK,
    );
    return closing.find((one) => isNear(one.start, start) || Math.abs(lengthOf(one) - QUARTER_DAYS) <= QUARTER_SLACK)
      ?.end;
  });
}

/** Oldest first. The last is the year under way. */
export function fiscalYearsOf(facts: Fact[]): FiscalYear[] {
  const stretches = facts.filter((fact): fact is Stretch => fact.start !== undefined);
  const periods = commonestFirst(stretches, periodKey);
  const whole = wholeYears(stretches);
  const isByStart = isNumberedByStart(stretches);
  function yearFrom(start: string, end?: string): FiscalYear {
    const [closes, month] = closingMonth(end ?? addDays(start, 364));
    const back = Number(isByStart && month < 12);
    const lead = 4 - Math.round(month / 3) - 4 * back;
    return { year: closes - back, start, ends: [...quarterEnds(start, periods), end], lead };
  }
  const newest = whole.at(-1);
  // A company that has just listed has only quarterly reports, whose longest stretch starts the year.
  const [young] = periods
    .filter((one) => lengthOf(one) < 300)
    .sort((a, b) => b.end.localeCompare(a.end) || lengthOf(b) - lengthOf(a));
  const opening = newest ? addDays(newest.end, 1) : young && lengthOf(young) > 150 && young.start;
  return [...whole.map(({ start, end }) => yearFrom(start, end)), ...(opening ? [yearFrom(opening)] : [])];
}
