import JSONstat from 'jsonstat-toolkit';
import type { Offering } from '../../catalog/offering.js';
import type { Download } from '../../net/types.js';
import type { Note } from '../../result/result.js';
import { groupBy } from '../../series/group-by.js';
import { check, dataOf, eachOffering, LIFETIMES } from '../reading.js';
import { checkKey, type Measured, measuredOf, type Row } from '../sdmx.js';
import type { Place } from '../source.js';
import { POLICY } from './policy.js';

const PRICES = 'prc_hicp_minr';
const OWN_CODES: Record<string, string[]> = { EUU: ['EU27_2020'], GRC: ['EL'] };

/** `EA` follows the changing membership, as the headline does. Other datasets drop it without an error. */
export function codesOf({ code, iso2 }: Place, dataset: string): string[] {
  if (code === 'EMU') return dataset === PRICES ? ['EA', 'EA21'] : ['EA21', 'EA20'];
  return OWN_CODES[code] ?? [iso2 ?? code];
}

const membershipNotes = (code: string): Note[] =>
  /^EA\d/.test(code)
    ? [{ code: 'assumed', text: `The figures are for the same ${code.slice(2)} euro area members throughout.` }]
    : [];

function rowsOf(cube: { class?: string; value?: object }): Row[] {
  check(cube.class === 'dataset' && cube.value, 'an error instead of data');
  if (Object.keys(cube.value).length === 0) return [];
  const cells = JSONstat(cube).toTable({ type: 'arrobj', content: 'id', status: true });
  return cells.map(({ time, value, status, ...dimensions }) => ({
    ...(dimensions as Row),
    TIME_PERIOD: String(time),
    OBS_VALUE: String(value ?? ''),
    OBS_STATUS: String(status ?? ''),
  }));
}

/** No time filter is sent, so that any window is served from the cache. */
function dataset({ id, key: filters, frequency }: Offering, codes: string[]): Download<Map<string, Measured>> {
  const fixed = Object.fromEntries([...new URLSearchParams(filters)].map(([name, code]) => [name, [code]]));
  const places = codes.toSorted().map((code) => `&geo=${code}`);
  return {
    source: POLICY,
    url: `https://ec.europa.eu/eurostat/api/dissemination/statistics/1.0/data/${id}?${filters}${places.join('')}`,
    read(reply) {
      if (reply.status === 400 && /"id":\s*"?100\b/.test(reply.body)) return new Map();
      const rows = rowsOf(JSON.parse(dataOf(reply)));
      checkKey(rows, { ...fixed, geo: codes });
      const byPlace = groupBy(rows, ({ geo }) => geo as string);
      return new Map([...byPlace].map(([code, own]) => [code, measuredOf(own, frequency)]));
    },
    isEmpty: (value: Map<string, Measured>) => value.size === 0,
    lifetimeMs: () => LIFETIMES[frequency],
  };
}

export const load = eachOffering(async (offering, places, { downloader }) => {
  const wanted = places.flatMap((place) => codesOf(place, offering.id).map((code) => ({ code, area: place.code })));
  const codes = wanted.map(({ code }) => code);
  const fetched = await downloader.get(dataset(offering, codes));
  const harmonised = offering.id === PRICES || undefined;
  const value = wanted.flatMap(({ code, area }) => {
    const series = fetched.value.get(code);
    return series ? [{ ...series, offering, area, harmonised, notes: membershipNotes(code) }] : [];
  });
  return { ...fetched, value };
});
