// FRED's tables hold only ids, dates and numbers, so nothing in them is quoted.
import type { Reply } from '../../net/types.js';
import { check, dayOf, numberOf, tableOf } from '../reading.js';

/** A day that every month has, and a plain number or none. */
const PLAIN_ROW = /^[12]\d{3}-(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8]),(?:-?\d{1,20}(?:\.\d+)?)?\n/gm;

const linesOf = (text: string): string[] => text.split('\n').filter(Boolean);

export function cellsOf(reply: Reply): string[][] {
  const rows = linesOf(tableOf(reply).replaceAll('\r', '')).map((line) => line.split(','));
  check(
    rows.every(({ length }) => length === rows[0]?.length),
    'rows of unequal length',
  );
  return rows;
}

export function headerAndRows(reply: Reply): [header: string[], rows: string] {
  const text = tableOf(reply).replaceAll('\r', '').trimStart();
  const end = text.indexOf('\n');
  return [text.slice(0, end).split(','), text.slice(end + 1)];
}

/** Rows of a day and a value. One pattern clears most of them at once, in half the time that checking each takes. */
export function daysAndValues(rows: string): [days: string[], values: (number | undefined)[]] {
  for (const line of linesOf(rows.replace(PLAIN_ROW, ''))) {
    dayOf(line.split(',')[0]);
    check(line.includes(','), 'rows of unequal length');
    numberOf(line.slice(11));
  }
  const days: string[] = [];
  const values: (number | undefined)[] = [];
  for (let start = 0, end = rows.indexOf('\n'); end >= 0; start = end + 1, end = rows.indexOf('\n', start)) {
    if (end === start) continue;
    const value = Number.parseFloat(rows.slice(start + 11, end));
    days.push(rows.slice(start, start + 10));
    values.push(Number.isNaN(value) ? undefined : value);
  }
  return [days, values];
}
