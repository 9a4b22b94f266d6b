import type { Series } from '../../result/result.js';
import { groupBy } from '../../series/group-by.js';
import { kindOfUnits, parseUnits, UNKNOWN_UNITS } from '../../series/units.js';

/** Equal for series that can be read on one axis. */
export function axisOf({ id, units, transform, currency = '' }: Series): string {
  if (units === UNKNOWN_UNITS) return id;
  if (transform === 'log') return units;
  if (/percentage points/i.test(units)) return 'points';
  if (['rate', 'change'].includes(kindOfUnits(units))) return 'percent';
  if (transform === 'rebase') return units;
  const { measure, annualRate } = parseUnits(units);
  return [measure, annualRate, measure.includes(currency.toLowerCase()) ? '' : currency].join();
}

const scaleOf = ({ units }: Series): number => parseUnits(units).scale;

/** The series in their order, each in the largest scale of those that share its axis: millions become billions. */
export function inLikeScales<Item extends Series>(all: Item[]): Item[] {
  const axes = groupBy(all, axisOf);
  return all.map((series) => {
    const largest = (axes.get(axisOf(series)) ?? []).reduce((a, b) => (scaleOf(b) > scaleOf(a) ? b : a), series);
    if (largest === series) return series;
    const divisor = scaleOf(largest) / scaleOf(series);
    return { ...series, units: largest.units, values: series.values.map((value) => value / divisor) };
  });
}
