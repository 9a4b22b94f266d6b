import type { Note } from '../result/result.js';
import { isDated } from '../series/periods.js';
import type { Frequency } from '../series/types.js';
import { isExchangeRate, LOCAL } from '../series/unit.js';
import type { LoadedSeries } from './load/loaded.js';
import type { SeriesOutline } from './outline.js';

type Measured = Pick<SeriesOutline, 'description' | 'unit'>;

/** The currency of an amount of money. Local currency is another one in each place. */
function currencyOfValues({ description, unit }: Measured): string | undefined {
  return unit.currency === LOCAL ? `that of ${description.area}` : (description.currency ?? unit.currency);
}

/** Why series that stand side by side are not quite alike. */
export function comparabilityNotes(items: LoadedSeries[], frequency: Frequency): Note[] {
  const distinct = <Value>(of: (item: LoadedSeries) => Value | undefined): Value[] =>
    [...new Set(items.map(of))].filter((value) => value !== undefined);
  // Market yields and prices have no season to adjust for.
  const adjustments = distinct(({ description, history, unit }) =>
    isDated(history.frequency) && unit.kind !== 'count' ? undefined : description.seasonally_adjusted,
  );
  const currencies = distinct((item) => (isExchangeRate(item.unit) ? undefined : currencyOfValues(item)));
  const texts = [
    distinct(({ harmonised }) => harmonised).length > 1 &&
      "National CPIs and the harmonised index (HICP) differ in coverage, above all of owners' housing.",
    adjustments.length > 1 && frequency !== 'annual' && 'Some of these are seasonally adjusted and some are not.',
    currencies.length > 1 &&
      `These are in different currencies (${currencies.slice(0, 4).join(', ')}), and are not converted.`,
  ];
  return texts.flatMap((text) => (text ? [{ code: 'not_comparable' as const, text }] : []));
}
