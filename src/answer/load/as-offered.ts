import type { Criteria } from '../../match/resolution.js';
import { ONE_YEAR, valuesAt } from '../../series/lags.js';
import { observationsIn, rowsFrom, withValues } from '../../series/rows.js';
import { within } from '../../series/select.js';
import { percentBetween } from '../../series/statistics.js';
import type { History, Observations } from '../../series/types.js';
import type { Published } from '../../sources/source.js';

/** Asked for as data, a forecast keeps only the years before its edition. Those not yet measured are estimates. */
function measuredPart(series: Published): Published {
  if (!series.forecast) return series;
  const { year, from } = series.forecast;
  const past = within(series, series.frequency, { end: `${Number(year) - 1}-12-31` });
  return { ...series, ...past, forecast: undefined, provisional: past.dates.filter((date) => date >= from) };
}

function changeOnTheYear(index: History): Observations {
  const rows = rowsFrom(index, index.frequency);
  const changes = valuesAt(rows, ONE_YEAR, -1).map((base, row) => percentBetween(base, rows.values[row] as number));
  return observationsIn(withValues(rows, changes));
}

/** A source's series, made into what the catalog says that its offering is. */
export function asOffered(published: Published, { forecast }: Criteria): Published {
  const series = forecast ? published : measuredPart(published);
  const { offering, frequency } = series;
  const own = offering.since ? { ...series, ...within(series, frequency, { start: offering.since }) } : series;
  return offering.fromIndex ? { ...own, ...changeOnTheYear(own), units: undefined } : own;
}
