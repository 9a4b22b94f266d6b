import { XMLParser } from 'fast-xml-parser';
import type { Download } from '../../net/types.js';
import { check, HOUR } from '../reading.js';
import { checkKey, type Key, pathOf, type Row } from '../sdmx.js';
import type { Place } from '../source.js';
import { POLICY } from './policy.js';

const OWN_CODES: Record<string, string> = {
  XKX: 'KOS',
  PSE: 'WBG',
  WLD: 'G001',
  ADV: 'G110',
  MAE: 'G119',
  OAE: 'GX123',
  EMU: 'G163',
  EUU: 'G998',
  EMD: 'G200',
  LCN: 'G205',
  MCA: 'G400',
  EDA: 'G505',
  AS5: 'G510',
  SSF: 'G603',
  EDE: 'G903',
};

export const countryOf = ({ code }: Place): string => OWN_CODES[code] ?? code;

export interface DataSet {
  published?: string;
  groups: Row[];
  series: { attributes: Row; rows: Row[] }[];
}

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '',
  removeNSPrefix: true,
  // No attribute that is read holds one.
  processEntities: false,
  isArray: (name) => name === 'Group' || name === 'Series' || name === 'Obs',
});

/** An unknown code gives a data set without series. All history is asked for, which serves any window. */
export function data<T>(flow: string, key: Key, read: (set: DataSet) => T[]): Download<T[]> {
  return {
    source: POLICY,
    url: `https://api.imf.org/external/sdmx/2.1/data/${flow}/${pathOf(key)}`,
    read({ status, body }) {
      check(status === 200 && body.includes('StructureSpecificData'), 'a web page instead of data');
      check(/StructureSpecificData>\s*$/.test(body), 'a reply that was cut short');
      const { PUBLICATION_DATE, Group = [], Series = [] } = parser.parse(body).StructureSpecificData.DataSet || {};
      checkKey(Series, key);
      const series = (Series as { Obs?: Row[] }[]).map(({ Obs = [], ...attributes }) => ({ attributes, rows: Obs }));
      return read({ published: PUBLICATION_DATE, groups: Group, series });
    },
    isEmpty: (value: T[]) => value.length === 0,
    lifetimeMs: () => 6 * HOUR,
  };
}
