import { parse } from 'csv-parse/sync';
import type { Download } from '../../net/types.js';
import { minus } from '../../series/numbers.js';
import { daysBetween } from '../../series/periods.js';
import type { Observations } from '../../series/types.js';
import { fromArchive, LONGEST_CLOSURE_DAYS, part, type Stretch, stepsBack, yearOf } from '../publisher.js';
import { check, dataOf, dayOf, HOUR, numberOf, observationsOf } from '../reading.js';
import { type Curve, type Maturity, RATES_SITE, yieldsOf } from './maturities.js';
import { POLICY } from './policy.js';

/** A year's file is reported to take 20 s, so an answer gets only as many as are fetched side by side. */
const MOST_FILES = 12;

/** The 3-month yield lacks three days of December 2008. */
const MOST_BLANK_DAYS = 3;

const TREASURY_SITE = { ...POLICY, concurrency: MOST_FILES, spacingMs: 100 };

interface Table {
  /** Oldest first. */
  days: string[];
  /** By name, in lower case. They differ between years. */
  columns: Map<string, Observations>;
}

function tableOf(text: string, year: number): Table {
  const [[first, ...columns] = ['Date'], ...rows]: string[][] = parse(text, { bom: true, skip_empty_lines: true });
  check(first === 'Date', 'a table without its usual columns');
  const days = rows.map(([date = '']) => dayOf(date.replace(/^(\d\d)\/(\d\d)\/(\d{4})$/, '$3-$1-$2')));
  check(
    days.every((day) => yearOf(day) === year),
    'another year than the one asked for',
  );
  // The newest day comes first and the last row is not ended, so a whole file is known by how it closes.
  const isWhole = days.some((day) => day <= `${year}-01-07`) && /(?:\.\d\d|,)\s*$/.test(text);
  check(rows.length === 0 || isWhole, 'a reply that was cut short');
  const yields = new Map(
    columns.map((name, at) => [
      name.toLowerCase(),
      observationsOf(rows.map((row, line) => [days[line] as string, numberOf(row[at + 1])])),
    ]),
  );
  return { days: days.toSorted(), columns: yields };
}

/** Every maturity is checked, as they share the stored file. */
function checkFilled({ days, columns }: Table, maturities: Curve['maturities']): void {
  check(
    days.every((day, at) => daysBetween(days[at - 1] ?? day, day) <= LONGEST_CLOSURE_DAYS),
    'a year with days missing',
  );
  for (const [name, { since, pause: [last, resumed] = ['', ''] }] of Object.entries(maturities)) {
    const due = days.filter((day) => day >= since && (day <= last || day >= resumed)).length;
    const filled = columns.get(name)?.dates.length ?? 0;
    check(due === 0 || (filled > 0 && due - filled <= MOST_BLANK_DAYS), `a year that lacks values of "${name}"`);
  }
}

function yearOfCurve({ type, maturities }: Curve, year: number, today: string): Download<Table> {
  return {
    source: TREASURY_SITE,
    url: `${RATES_SITE}/daily-treasury-rates.csv/${year}/all?type=${type}&field_tdr_date_value=${year}&page&_format=csv`,
    read(reply) {
      const table = tableOf(dataOf(reply), year);
      check(!isEmpty(table) || today <= `${year}-01-07`, 'a reply with no data in it');
      checkFilled(table, maturities);
      return table;
    },
    // A copy made during its year lacks the year's last days, and `isOver` tells it from a whole one.
    lifetimeMs: (table) => (year < yearOf(today) && isOver(table, year) ? 365 * 24 * HOUR : HOUR),
    isEmpty,
  };
}

const isEmpty = ({ days }: Table): boolean => days.length === 0;

/** Whether a table reaches its year's last weekday. */
function isOver(table: Table, year: number): boolean {
  const lastWeekday = 31 - ({ 6: 1, 0: 2 }[new Date(`${year}-12-31`).getUTCDay()] ?? 0);
  return table.days.at(-1) === `${year}-12-${lastWeekday}`;
}

/** On the days that both have. */
function difference(first: Observations, second: Observations): Observations {
  const others = new Map(second.dates.map((day, at) => [day, second.values[at] as number]));
  return observationsOf(
    first.dates.map((day, at) => {
      const other = others.get(day);
      return [day, other === undefined ? undefined : minus(first.values[at] as number, other)];
    }),
  );
}

export const loadYields = fromArchive((offering) => {
  const yields = yieldsOf(offering);
  const curves = [...new Set(yields.map(({ curve }) => curve))];
  const stretch = (tables: Table[]): Stretch => ({
    ...yields
      .map(({ curve, column }) => tables[curves.indexOf(curve)]?.columns.get(column) ?? { dates: [], values: [] })
      .reduce(difference),
    listed: tables.map(({ days }) => days).reduce((all, days) => all.filter((day) => days.includes(day))),
  });
  const { since, isOlder } = yields
    .map(({ curve, column }) => curve.maturities[column] as Maturity)
    .reduce((one, other) => (other.since > one.since ? other : one));
  return {
    since,
    isWhole: !isOlder,
    mostYears: MOST_FILES / curves.length,
    parts: (years, today) =>
      stepsBack(years).map((year) =>
        part(
          curves.map((curve) => yearOfCurve(curve, year, today)),
          stretch,
        ),
      ),
  };
});
