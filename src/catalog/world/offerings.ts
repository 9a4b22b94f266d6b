// One way to write an offering for each source.
import type { Frequency } from '../../series/types.js';
import { assuming, type Offering } from '../offering.js';
import {
  EU_AREAS,
  EURO_AREA,
  IMF_PRICE_AREAS,
  OECD_AREAS,
  WEO_AREAS,
  WEO_COUNTRIES,
  WORLD_BANK_AREAS,
} from './coverage.js';
import { fiscalYearNotes } from './fiscal-years.js';

type More = Partial<Offering>;

/** SDMX keys and Eurostat's filters begin with the frequency. */
const FREQUENCIES: Record<string, Frequency> = { D: 'daily', B: 'daily', M: 'monthly', Q: 'quarterly' };
const frequencyOf = (key: string): Frequency => FREQUENCIES[key.replace('freq=', '').charAt(0)] as Frequency;

export const worldBank = (id: string, more?: More): Offering => ({
  source: 'worldbank',
  id,
  frequency: 'annual',
  areas: WORLD_BANK_AREAS,
  notes: fiscalYearNotes(id),
  ...more,
});

export const oecd = (id: string, more?: More): Offering => ({
  source: 'oecd',
  id,
  frequency: 'monthly',
  areas: OECD_AREAS,
  ...more,
});

export const bis = (id: string, key: string, areas: ReadonlySet<string>, more?: More): Offering => ({
  source: 'bis',
  id,
  key,
  frequency: frequencyOf(key),
  areas,
  ...more,
});

export const eurostat = (id: string, key: string, more?: More): Offering => ({
  source: 'eurostat',
  id,
  key,
  frequency: frequencyOf(key),
  areas: EU_AREAS,
  ...more,
});

export const ecb = (id: string, more?: More): Offering => ({
  source: 'ecb',
  id,
  frequency: frequencyOf(id.split('.')[1] as string),
  areas: EURO_AREA,
  ...more,
});

/** A few countries publish only quarters. */
export const imfPrices = (item: string, more?: More): Offering => ({
  source: 'imf',
  id: 'CPI',
  key: `*.CPI.${item}.IX.M+Q`,
  frequency: 'monthly',
  areas: IMF_PRICE_AREAS,
  ...more,
});

/** For the IMF's groups these are indices, or are not published. */
const COUNTRIES_ONLY = /^(?:LP|LE|PCPI|PPPEX|NGDP|NGDP_R|NGDPDPC|NGDPPC|NGDPRPC)$/;
const OWN_REGIONS = [assuming("The IMF's region is not quite the World Bank's.", 'LCN', 'SSF')];

export const weo = (id: string, more?: More): Offering => ({
  source: 'imf',
  id,
  frequency: 'annual',
  areas: COUNTRIES_ONLY.test(id) ? WEO_COUNTRIES : WEO_AREAS,
  notes: OWN_REGIONS,
  ...more,
});
