import { addMonths } from '../../series/calendar.js';
import { MONTH_NAMES } from '../../series/calendar-names.js';
import { check } from '../reading.js';
import { valuesOf } from '../sdmx.js';
import type { Load, Published } from '../source.js';
import { countryOf, type DataSet, data } from './data.js';

/** Editions come in April and October. */
const MONTHS_UNTIL_DUE = 7;

type Projected = Omit<Published, 'offering' | 'area'> & { country?: string; indicator?: string };

/** Countries differ in the year under which they count a fiscal year. It is known of these. */
const FISCAL_YEARS: Record<string, string> = { IND: 'begins in April', EGY: 'ends in June' };

const fiscalNote = (country = ''): string =>
  FISCAL_YEARS[country]
    ? `Each year is the fiscal year that ${FISCAL_YEARS[country]} of that year.`
    : 'The years are fiscal years.';

/** No value is flagged: each series names its own last measured year. `SCALE` is only for display. */
function projections({ published = '', groups, series }: DataSet): Projected[] {
  if (series.length === 0) return [];
  const day = /^\d{4}-\d\d-\d\d/.exec(published)?.[0];
  check(day, 'an Outlook without its edition, so projections cannot be told from data');
  const year = day.slice(0, 4);
  const month = MONTH_NAMES[new Date(day).getUTCMonth()];
  const edition = { edition: `World Economic Outlook, ${month} ${year}`, year, due: addMonths(day, MONTHS_UNTIL_DUE) };
  const lastActuals = new Map(
    groups.map((group) => [`${group.COUNTRY} ${group.INDICATOR}`, group.LATEST_ACTUAL_ANNUAL_DATA]),
  );
  return series.map(({ attributes: { COUNTRY, INDICATOR }, rows }) => {
    const lastActual = lastActuals.get(`${COUNTRY} ${INDICATOR}`) ?? '';
    // Countries count "FY2023/24" under either year. The first never passes off a projection as a fact.
    const measured = /\d{4}/.exec(lastActual)?.[0];
    return {
      ...valuesOf(rows, 'annual'),
      frequency: 'annual',
      country: COUNTRY,
      indicator: INDICATOR,
      forecast: { ...edition, from: measured ? String(Number(measured) + 1) : year },
      notes: lastActual.startsWith('FY') ? [{ code: 'not_comparable', text: fiscalNote(COUNTRY) }] : [],
    };
  });
}

/** The World Economic Outlook: all indicators and places in one request. */
export const loadOutlook: Load = async (offerings, places, { downloader }) => {
  const key = { COUNTRY: places.map(countryOf), INDICATOR: offerings.map(({ id }) => id), FREQUENCY: ['A'] };
  const fetched = await downloader.get(data('IMF.RES,WEO', key, projections));
  const value = fetched.value.flatMap(({ country, indicator, ...series }) => {
    const place = places.find((one) => countryOf(one) === country);
    const offering = offerings.find(({ id }) => id === indicator);
    return place && offering ? [{ ...series, offering, area: place.code }] : [];
  });
  return { ...fetched, value };
};
