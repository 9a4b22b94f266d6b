import { parse } from 'csv-parse/sync';
import type { Download } from '../../net/types.js';
import { minus } from '../../series/numbers.js';
import type { Observations } from '../../series/types.js';
import { fromArchive, part, stepsBack, yearOf } from '../publisher.js';
import { check, dataOf, dayOf, HOUR, numberOf, observationsOf } from '../reading.js';
import { type Curve, RATES_SITE, TREASURY, yieldsOf } from './source.js';

/** A year's file is reported to take 20 s, so an answer gets only as many as are fetched side by side. */
const MOST_FILES = 12;

const TREASURY_SITE = { ...TREASURY.policy, concurrency: MOST_FILES, spacingMs: 100 };

/** A year's yields by column, in lower case. Columns differ between years. */
type Table = Map<string, Observations>;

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
  return new Map(
    columns.map((name, at) => [
      name.toLowerCase(),
      observationsOf(rows.map((row, line) => [days[line] as string, numberOf(row[at + 1])])),
    ]),
  );
}

function yearOfCurve({ type }: Curve, year: number, today: string): Download<Table> {
  return {
    source: TREASURY_SITE,
    url: `${RATES_SITE}/daily-treasury-rates.csv/${year}/all?type=${type}&field_tdr_date_value=${year}&page&_format=csv`,
    read(reply) {
      const table = tableOf(dataOf(reply), year);
      check(!isEmpty(table) || today <= `${year}-01-07`, 'a reply with no data in it');
      return table;
    },
    // A copy made during its year lacks the year's last days, and `isOver` tells it from a whole one.
    lifetimeMs: (table) => (year < yearOf(today) && isOver(table, year) ? 365 * 24 * HOUR : HOUR),
    isEmpty,
  };
}

const isEmpty = (table: Table): boolean => [...table.values()].every(({ dates }) => dates.length === 0);

/** Whether a table reaches its year's last weekday. */
function isOver(table: Table, year: number): boolean {
  const lastWeekday = 31 - ({ 6: 1, 0: 2 }[new Date(`${year}-12-31`).getUTCDay()] ?? 0);
  return [...table.values()].some(({ dates }) => dates.at(-1) === `${year}-12-${lastWeekday}`);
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
  const observations = (tables: Table[]): Observations =>
    yields
      .map(({ curve, column }) => tables[curves.indexOf(curve)]?.get(column) ?? { dates: [], values: [] })
      .reduce(difference);
  return {
    firstYear: Math.max(...curves.map(({ firstYear }) => firstYear)),
    mostYears: MOST_FILES / curves.length,
    parts: (years, today) =>
      stepsBack(years).map((year) =>
        part(
          curves.map((curve) => yearOfCurve(curve, year, today)),
          observations,
        ),
      ),
  };
});
