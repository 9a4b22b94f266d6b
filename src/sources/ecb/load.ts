import type { Offering } from '../../catalog/offering.js';
import type { Download } from '../../net/types.js';
import type { Note } from '../../result/result.js';
import { recordsOf } from '../csv.js';
import { check, eachOffering, LIFETIMES } from '../reading.js';
import { type Measured, measuredOf, onEveryDay, type Row } from '../sdmx.js';
import type { Published } from '../source.js';
import { POLICY } from './policy.js';
import { loadRate } from './rates.js';

/** Longer than a key rate has stood still, and shorter than 2000 to 2008, when refinancing had no fixed rate. */
const LONGEST_UNCHANGED_DAYS = 7 * 366;

/** The path that asks for all of these keys. It may name others too. */
function pathOf(keys: string[]): string {
  const split = keys.map((key) => key.split('.'));
  const [flow, ...parts] = (split[0] as string[]).map((_, at) => [...new Set(split.map((key) => key[at]))].join('+'));
  return `${flow}/${parts.join('.')}`;
}

/** A key rate is read from both its days of change, `id`, and its daily values, `key`: the second outranks the first. */
function series({ id, key, frequency }: Offering): Download<Measured> {
  const keys = key ? [id, key] : [id];
  // Only these need their attributes, for the multiplier and the flags.
  const detail = /^(?:BSI|HICP)\./.test(id) ? '' : '&detail=dataonly';
  return {
    source: POLICY,
    url: `https://data-api.ecb.europa.eu/service/data/${pathOf(keys)}?format=csvdata${detail}`,
    read(reply) {
      const isEmpty = reply.status === 200 && reply.body === '';
      const rows: Row[] = isEmpty ? [] : recordsOf(reply, 'KEY', 'TIME_PERIOD', 'OBS_VALUE');
      const own = keys.flatMap((one) => rows.filter(({ KEY, OBS_VALUE }) => KEY === one && OBS_VALUE !== ''));
      check(rows.length === 0 || own.length > 0, 'another series than the one asked for');
      check(!id.endsWith('.E') || own.every(({ UNIT_MULT }) => UNIT_MULT), 'amounts without their scale');
      return measuredOf(key ? [...new Map(own.map((row) => [row.TIME_PERIOD, row])).values()] : own, frequency);
    },
    isEmpty: ({ dates }: Measured) => dates.length === 0,
    lifetimeMs: () => LIFETIMES[frequency],
  };
}

/** A decision is published some days before it takes effect. */
function inForce(steps: Measured, until: string): Partial<Published> {
  const { dates, values } = steps;
  const row = dates.findIndex((date, at) => date > until && values[at] !== values[at - 1]);
  const notes: Note[] = row < 0 ? [] : [{ code: 'provisional', text: `It will be ${values[row]} from ${dates[row]}.` }];
  return { ...onEveryDay(steps, until, LONGEST_UNCHANGED_DAYS), notes };
}

export const load = eachOffering(async (offering, _, loadRequest) => {
  if (offering.traded?.pair) return loadRate(offering, offering.traded.pair, loadRequest);
  const { downloader, today } = loadRequest;
  const fetched = await downloader.get(series(offering));
  // An old copy cannot say that the rate has not changed since.
  const until = fetched.staleBecause ? fetched.retrievedAt.slice(0, 10) : today;
  const published = {
    ...fetched.value,
    ...(offering.key && inForce(fetched.value, until)),
    offering,
    area: 'EMU',
    harmonised: offering.id.startsWith('HICP') || undefined,
  };
  return { ...fetched, value: [published] };
});
