import type { Series } from '../../result/result.js';
import { groupBy } from '../../series/group-by.js';
import { parseUnit } from '../../series/parse-unit.js';
import { isPercentage } from '../../series/transform.js';
import { BASIS_POINTS, dimensionOf, INDEX_POINTS, isUnknown, PERCENT, PERCENTAGE_POINTS } from '../../series/unit.js';

/** Equal for series that can be read on one axis. */
export function axisOf({ id, units, currency }: Series): string {
  const unit = parseUnit(units);
  if (isUnknown(unit)) return id;
  if (unit.measure === PERCENTAGE_POINTS.measure || unit.measure === BASIS_POINTS.measure) return unit.measure;
  if (isPercentage(unit.kind)) return PERCENT.measure;
  const inCurrency = unit.measure === INDEX_POINTS.measure ? currency : undefined;
  return [dimensionOf(unit), unit.annualRate, inCurrency].join();
}

const scaleOf = ({ units }: Series): number => parseUnit(units).scale;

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
