import type { Offering } from '../../catalog/offering.js';
import type { Download } from '../../net/types.js';
import { groupBy } from '../../series/group-by.js';
import { recordsOf } from '../csv.js';
import { eachOffering, LIFETIMES } from '../reading.js';
import { checkKey, keyOf, type Measured, measuredOf, onEveryDay, pathOf } from '../sdmx.js';
import type { Place } from '../source.js';
import { POLICY } from './policy.js';

const FLOWS: Record<string, { version: string; dimensions: string; bare?: true }> = {
  // With attributes, each row repeats the rate's whole definition.
  WS_CBPOL: { version: '1.0', dimensions: 'FREQ.REF_AREA', bare: true },
  WS_LONG_CPI: { version: '1.0', dimensions: 'FREQ.REF_AREA.UNIT_MEASURE' },
  WS_SPP: { version: '1.0', dimensions: 'FREQ.REF_AREA.VALUE.UNIT_MEASURE' },
  WS_EER: { version: '1.0', dimensions: 'FREQ.EER_TYPE.EER_BASKET.REF_AREA' },
  WS_TC: { version: '2.0', dimensions: 'FREQ.BORROWERS_CTY.TC_BORROWERS.TC_LENDERS.VALUATION.UNIT_TYPE.TC_ADJUST' },
};

const OWN_CODES: Record<string, string> = { EMU: 'XM', WLD: 'XW', ADV: '5R', EMD: '4T', TWN: 'TW' };
export const codeOf = ({ code, iso2 }: Place): string => OWN_CODES[code] ?? iso2 ?? code;

/** Daily rates have no value on weekends and holidays. */
const LONGEST_HOLIDAY_DAYS = 14;

function flow({ id, key: notation = '', frequency }: Offering, codes: string[]): Download<Map<string, Measured>> {
  const { version, dimensions, bare } = FLOWS[id] as (typeof FLOWS)[string];
  const key = keyOf(dimensions, notation, codes);
  const areaColumn = dimensions.split('.')[notation.split('.').indexOf('*')] as string;
  return {
    source: POLICY,
    url: `https://stats.bis.org/api/v2/data/dataflow/BIS/${id}/${version}/${pathOf(key)}?format=csv${bare ? '&detail=dataonly' : ''}`,
    read(reply) {
      // A flow or a version that is gone gives a 404 too, in other words.
      if (reply.status === 404 && /No (?:data|results) for/i.test(reply.body)) return new Map();
      const rows = recordsOf(reply, areaColumn, 'TIME_PERIOD', 'OBS_VALUE');
      checkKey(rows, key);
      return new Map(
        [...groupBy(rows, (row) => row[areaColumn] as string)].map(([code, own]) => {
          const series = measuredOf(own, frequency);
          const last = series.dates.at(-1);
          const days = frequency === 'daily' && last && onEveryDay(series, last, LONGEST_HOLIDAY_DAYS);
          return [code, { ...series, ...days }];
        }),
      );
    },
    isEmpty: (value: Map<string, Measured>) => value.size === 0,
    lifetimeMs: () => LIFETIMES.quarterly,
  };
}

export const load = eachOffering(async (offering, places, { downloader }) => {
  const fetched = await downloader.get(flow(offering, places.map(codeOf)));
  const value = places.flatMap((place) => {
    const series = fetched.value.get(codeOf(place));
    return series ? [{ ...series, offering, area: place.code }] : [];
  });
  return { ...fetched, value };
});
