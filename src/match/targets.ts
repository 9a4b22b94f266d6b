import type { Concept, FredEntry, Instrument } from '../catalog/entry.js';
import { areaOfSeries, usOfferings } from '../catalog/fred/offerings.js';
import { priceOfferings } from '../catalog/markets/offerings.js';
import { NOWHERE } from '../catalog/offering.js';
import type { Criteria, Target } from './resolution.js';

export const placedTarget = (concepts: Concept[], areas: string[], criteria: Criteria): Target => ({
  concepts,
  areas,
  criteria,
});

/** One series, whose offerings no period or place chooses among. */
const oneSeries = (concept: Concept, area: string, criteria: Partial<Criteria> & Pick<Criteria, 'today'>): Target =>
  placedTarget([concept], [area], { window: {}, alike: false, places: [], ...criteria });

export const usTarget = (id: string, entry: FredEntry | undefined, today: string, vintage?: string): Target =>
  oneSeries({ id, entry, offerings: usOfferings(id, entry) }, areaOfSeries(entry), { today, vintage });

export const priceTarget = (
  id: string,
  entry: Instrument | undefined,
  today: string,
  options: Pick<Criteria, 'currency' | 'adjusted' | 'ohlc'> = {},
): Target =>
  oneSeries({ id, entry, offerings: priceOfferings(id, entry, options.currency) }, NOWHERE, { today, ...options });
