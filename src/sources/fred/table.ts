// FRED's tables hold only ids, dates and numbers, so nothing in them is quoted.
import type { Reply } from '../../net/types.js';
import { check, tableOf } from '../reading.js';

export const linesOf = (reply: Reply): string[] => tableOf(reply).replaceAll('\r', '').split('\n').filter(Boolean);

export function cellsOf(reply: Reply): string[][] {
  const rows = linesOf(reply).map((line) => line.split(','));
  check(
    rows.every(({ length }) => length === rows[0]?.length),
    'rows of unequal length',
  );
  return rows;
}
