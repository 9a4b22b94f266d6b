import type { Download, SourcePolicy } from '../../net/types.js';
import { groupBy } from '../../series/group-by.js';
import type { Frequency, Observations } from '../../series/types.js';
import { check, HOUR, numberOf, observationsOf, recordsOf, USER_AGENT } from '../reading.js';

const OECD: SourcePolicy = {
  name: 'oecd',
  label: 'The OECD',
  // With fetch's default language, every request fails.
  headers: { 'user-agent': USER_AGENT, 'accept-language': 'en' },
  open: true,
  concurrency: 2,
  spacingMs: 1000,
  budget: { requests: 60, perMs: HOUR },
};

const FREQUENCIES: Record<string, [Frequency, RegExp]> = {
  A: ['annual', /^\d{4}$/],
  Q: ['quarterly', /^\d{4}-Q[1-4]$/],
  M: ['monthly', /^\d{4}-(?:0[1-9]|1[0-2])$/],
};

export interface SdmxSeries extends Observations {
  frequency: Frequency;
  /** Its dimensions, attributes and labels by column, from one of its rows. */
  columns: Record<string, string | undefined>;
}

/** Each dimension of a flow in order, with the codes wanted. None means any. */
export type Key = Record<string, string[]>;

function seriesOf(rows: Record<string, string>[]): SdmxSeries {
  const columns = rows[0] as Record<string, string>;
  const [frequency, period] = FREQUENCIES[columns.FREQ ?? ''] ?? [];
  check(frequency && rows.every((row) => period?.test(row.TIME_PERIOD ?? '')), 'a period that is not one');
  const scaled = ({ OBS_VALUE, UNIT_MULT }: Record<string, string>): number | undefined => {
    const [value, power = 0] = [numberOf(OBS_VALUE), numberOf(UNIT_MULT ?? '')];
    // 9999 is a placeholder.
    return value === undefined || Math.abs(power) > 18 ? value : value * 10 ** power;
  };
  return { frequency, columns, ...observationsOf(rows.map((row) => [row.TIME_PERIOD as string, scaled(row)])) };
}

/** The version is left empty: a pinned one goes on serving an old edition. No dates are sent, to spare the budget. */
export function sdmx(flow: string, key: Key): Download<SdmxSeries[]> {
  const dimensions = Object.entries(key);
  const path = dimensions.map(([, codes]) => codes.toSorted().map(encodeURIComponent).join('+')).join('.');
  return {
    source: OECD,
    url: `https://sdmx.oecd.org/public/rest/data/${flow},/${path}?format=csvfilewithlabels`,
    read(reply) {
      if (reply.status === 404 && /No(?:Records|Results)Found/.test(reply.body)) return [];
      const rows = recordsOf(reply, 'REF_AREA', 'FREQ', 'TIME_PERIOD', 'OBS_VALUE');
      check(
        rows.every((row) => dimensions.every(([name, codes]) => codes.length === 0 || codes.includes(row[name] ?? ''))),
        'another series than the one asked for',
      );
      return [...groupBy(rows, (row) => dimensions.map(([name]) => row[name]).join('.')).values()].map(seriesOf);
    },
    lifetimeMs: () => 6 * HOUR,
  };
}
