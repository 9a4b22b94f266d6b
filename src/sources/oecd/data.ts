import type { Download } from '../../net/types.js';
import { groupBy } from '../../series/group-by.js';
import { recordsOf } from '../csv.js';
import { HOUR } from '../reading.js';
import { checkKey, type Key, pathOf, type Row } from '../sdmx.js';
import { POLICY } from './policy.js';

/** The version is left empty: a pinned one goes on serving an old edition. No dates are sent, to spare the budget. */
export const urlOf = (flow: string, key: Key): string =>
  `https://sdmx.oecd.org/public/rest/data/${flow},/${pathOf(key)}?format=csvfilewithlabels`;

/** `read` is given each series' rows. Any one of them has its dimensions, attributes and labels. */
export function data<T>(flow: string, key: Key, read: (rows: Row[], columns: Row) => T): Download<T[]> {
  return {
    source: POLICY,
    url: urlOf(flow, key),
    read(reply) {
      if (reply.status === 404 && /No(?:Records|Results)Found/.test(reply.body)) return [];
      const rows = recordsOf(reply, 'REF_AREA', 'FREQ', 'TIME_PERIOD', 'OBS_VALUE');
      checkKey(rows, key);
      const dimensions = Object.keys(key);
      const series = groupBy(rows, (row) => dimensions.map((name) => row[name]).join('.'));
      return [...series.values()].map((own) => read(own, own[0] as Row));
    },
    isEmpty: (value: T[]) => value.length === 0,
    lifetimeMs: () => 6 * HOUR,
  };
}
