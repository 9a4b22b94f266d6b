import type { FredEntry } from '../entry.js';
import { NOWHERE, type Offering } from '../offering.js';
import { blsCode } from './bls-codes.js';
import { DAILY_DEBT } from './daily-debt.js';
import { publisherOf } from './publishers.js';

/** A key is a curve and a maturity. */
const TREASURY_YIELDS = new Map<string, Pick<Offering, 'key' | 'minus'>>([
  ...[1, 3, 6].map((months) => [`DGS${months}MO`, { key: `par/${months} mo` }] as const),
  ...[1, 2, 3, 5, 7, 10, 20, 30].map((years) => [`DGS${years}`, { key: `par/${years} yr` }] as const),
  ...[5, 7, 10, 20, 30].map((years) => [`DFII${years}`, { key: `real/${years} yr` }] as const),
  ['T10Y2Y', { key: 'par/10 yr', minus: 'par/2 yr' }],
  ['T10Y3M', { key: 'par/10 yr', minus: 'par/3 mo' }],
  ['T5YIE', { key: 'par/5 yr', minus: 'real/5 yr' }],
  ['T10YIE', { key: 'par/10 yr', minus: 'real/10 yr' }],
]);

export const NEW_YORK_FED_RATES = {
  EFFR: 'effr',
  DFF: 'effr',
  FEDFUNDS: 'effr',
  DFEDTARU: 'effr',
  DFEDTARL: 'effr',
  SOFR: 'sofr',
} as const;

/** Who has the same numbers in the same units, and under which key. */
function ownRouteOf(id: string): Pick<Offering, 'source' | 'key' | 'minus'> | undefined {
  const [code, yields] = [blsCode(id), TREASURY_YIELDS.get(id)];
  const rate = NEW_YORK_FED_RATES[id as keyof typeof NEW_YORK_FED_RATES];
  if (code) return { source: 'bls', key: code };
  return yields ? { source: 'treasury', ...yields } : rate && { source: 'nyfed', key: rate };
}

export const areaOfSeries = (entry: FredEntry | undefined): string => (entry ? (entry.area ?? 'USA') : NOWHERE);

/** FRED, and then the series' own publisher. Only the Treasury has the daily debt. */
export function usOfferings(id: string, entry?: FredEntry): Offering[] {
  const areas = new Set([areaOfSeries(entry)]);
  if (!entry) return [{ source: 'fred', id, frequency: 'annual', unlisted: true, areas, vintages: true }];
  const { frequency, title, unit, adjusted, aggregate = 'average', projected } = entry;
  const series = { id, frequency, areas, title, unit, adjusted, aggregate, projected };
  const debt = DAILY_DEBT.get(id);
  if (debt) return [{ ...series, source: 'treasury', key: debt.field, aggregate: 'end' }];
  const own = ownRouteOf(id);
  const fred: Offering = { ...series, source: 'fred', vintages: true, titled: entry.titled };
  // A hit of FRED's search is of no known place, nor of a known publisher.
  if (entry.area !== NOWHERE) fred.publisher = publisherOf(id);
  return own ? [fred, { ...series, ...own, sameAs: 'fred' }] : [fred];
}
