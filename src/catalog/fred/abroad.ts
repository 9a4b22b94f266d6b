// Series about other economies that only FRED has here. Each is named with its place, or by a name of its own.
import { money, remade } from '../../series/unit.js';
import type { FredEntry } from '../entry.js';
import { EUROS, INDEX, inScale, PERCENT } from '../units.js';
import { series } from './series.js';

const HUNDRED_MILLION_YEN = remade(money('JPY', 'yen'), { scale: 1e8 }, { scale: '100 million ' });

const inEach = (
  areas: Record<string, [id: string, place: string]>,
  fields: (place: string) => Omit<Parameters<typeof series>[0], 'id'>,
): FredEntry[] => Object.entries(areas).map(([area, [id, place]]) => series({ id, area, ...fields(place) }));

export const ABROAD: FredEntry[] = [
  series({
    id: 'ECBASSETSW',
    area: 'EMU',
    title: 'Central bank assets of the euro area',
    frequency: 'weekly',
    unit: inScale('million', EUROS),
    aggregate: 'end',
    names: 'eurosystem|euro_area_centralbank|european_centralbank|eurozone_centralbank assets|balancesheet',
    also: '11 19 countries',
  }),
  series({
    id: 'JPNASSETS',
    area: 'JPN',
    title: 'Bank of Japan total assets',
    unit: HUNDRED_MILLION_YEN,
    aggregate: 'end',
    names: 'boj|bank_of_japan assets|balancesheet; japan centralbank assets|balancesheet',
  }),
  series({
    id: 'IUDSOIA',
    area: 'GBR',
    title: 'SONIA',
    frequency: 'daily',
    unit: PERCENT,
    names: 'sterling overnight index average; uk|gbp|sterling sonia',
    also: 'interest',
  }),
  series({ id: 'IUDZOS2', area: 'GBR', title: 'SONIA compounded index', frequency: 'daily', unit: INDEX }),
  ...inEach(
    {
      CHN: ['INTDSRCNM193N', 'China'],
      BRA: ['INTDSRBRM193N', 'Brazil'],
      KOR: ['INTDSRKRM193N', 'Korea'],
      TUR: ['INTDSRTRM193N', 'Turkey'],
    },
    (place) => ({ title: `Discount rate in ${place}`, unit: PERCENT, also: 'interest centralbank republic' }),
  ),
  ...inEach({ BRA: ['INTGSTBRM193N', 'Brazil'], MEX: ['INTGSTMXM193N', 'Mexico'] }, (place) => ({
    title: `Treasury bill rate in ${place}`,
    unit: PERCENT,
    also: 'interest government securities',
  })),
  ...inEach(
    { CHN: ['CHNMAINLANDEPU', 'China'], IND: ['INDEPUINDXM', 'India'], EUU: ['EUEPUINDXM', 'Europe'] },
    (place) => ({
      title: `Economic policy uncertainty index for ${place}`,
      unit: INDEX,
      names: `${place} policy uncertainty; ${place} epu`,
      also: place === 'China' ? 'mainland papers' : '',
    }),
  ),
  series({
    id: 'IGREA',
    area: 'WLD',
    title: 'Global real economic activity index',
    unit: INDEX,
    names: 'kilian',
  }),
];
