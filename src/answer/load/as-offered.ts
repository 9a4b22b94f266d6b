import type { Criteria } from '../../match/resolution.js';
import { within } from '../../series/select.js';
import { growthOf } from '../../series/transform.js';
import type { Published } from '../../sources/source.js';

/** Asked for as data, a forecast keeps only the years before its edition. Those not yet measured are estimates. */
function measuredPart(series: Published): Published {
  if (!series.forecast) return series;
  const { year, from } = series.forecast;
  const past = within(series, series.frequency, { end: `${Number(year) - 1}-12-31` });
  return { ...series, ...past, forecast: undefined, provisional: past.dates.filter((date) => date >= from) };
}

/** A source's series, made into what the catalog says that its offering is. */
export function asOffered(published: Published, { forecast }: Criteria): Published {
  const series = forecast ? published : measuredPart(published);
  const { offering, frequency } = series;
  const own = offering.since ? { ...series, ...within(series, frequency, { start: offering.since }) } : series;
  return offering.fromIndex ? { ...own, ...growthOf(own, 'yoy', frequency), units: undefined } : own;
}
