import type { Note } from '../result/result.js';
import { isDated } from '../series/periods.js';
import type { Frequency } from '../series/types.js';
import type { LoadedSeries } from './load/loaded.js';

/** The currency of an amount of money. "Local currency" is another one in each place. */
export function currencyOfValues({ description: { currency, units, area }, kind }: LoadedSeries): string | undefined {
  if (currency || (kind !== 'money' && kind !== 'price')) return currency;
  if (/local currency/.test(units)) return `that of ${area}`;
  return /international dollar/.test(units)
    ? 'PPP dollars'
    : /dollar/i.test(units)
      ? 'USD'
      : /\b[A-Z]{3}\b/.exec(units)?.[0];
}

/** Why series that stand side by side are not quite alike. */
export function comparabilityNotes(items: LoadedSeries[], frequency: Frequency): Note[] {
  const distinct = <Value>(of: (item: LoadedSeries) => Value | undefined): Value[] =>
    [...new Set(items.map(of))].filter((value) => value !== undefined);
  // Market yields and prices have no season to adjust for.
  const adjustments = distinct(({ description, history, kind }) =>
    isDated(history.frequency) && kind !== 'count' ? undefined : description.seasonally_adjusted,
  );
  const currencies = distinct((item) => (item.description.id.endsWith('=X') ? undefined : currencyOfValues(item)));
  const texts = [
    distinct(({ harmonised }) => harmonised).length > 1 &&
      "National CPIs and the harmonised index (HICP) differ in coverage, above all of owners' housing.",
    adjustments.length > 1 && frequency !== 'annual' && 'Some of these are seasonally adjusted and some are not.',
    currencies.length > 1 &&
      `These are in different currencies (${currencies.slice(0, 4).join(', ')}), and are not converted.`,
  ];
  return texts.flatMap((text) => (text ? [{ code: 'not_comparable' as const, text }] : []));
}
