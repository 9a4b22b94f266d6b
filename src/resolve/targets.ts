import type { FredEntry, Instrument } from '../catalog/entry.js';
import type { Subject, Target, Wish } from './resolution.js';

const anyPeriod = (today: string): Wish => ({ window: {}, alike: false, places: [], today });

export function usTarget(id: string, entry: FredEntry | undefined, today: string, vintage?: string): Target {
  const area = entry && (entry.area ?? 'USA');
  const wish = { ...anyPeriod(today), vintage };
  return { provider: 'fred', id, entry, area, vintage, concepts: [{ id, entry }], areas: [area ?? ''], wish };
}

export function priceTarget(
  id: string,
  entry: Instrument | undefined,
  today: string,
  options: { currency?: string; adjusted: boolean; ohlc: boolean },
): Target {
  const wish = { ...anyPeriod(today), ...options };
  return { provider: 'market', id, entry, ...options, concepts: [{ id, entry }], areas: [''], wish };
}

export const placedTarget = (concepts: Subject[], areas: string[], wish: Wish): Target =>
  wish.forecast
    ? { provider: 'outlook', measures: concepts, concepts, areas, wish }
    : { provider: 'world', ...(concepts[0] as Subject), concepts, areas, wish };
