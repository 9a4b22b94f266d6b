import { eachOffering } from '../reading.js';
import { frequencyOf, keyOf, measuredOf } from '../sdmx.js';
import type { Days } from '../source.js';
import { countryOf, type DataSet, data } from './data.js';

const DIMENSIONS = 'COUNTRY.INDEX_TYPE.COICOP_1999.TYPE_OF_TRANSFORMATION.FREQUENCY';

/** All history takes about 100 kB a country, so for more of them only the years needed are asked for. */
const MOST_IN_FULL = 20;

const indices = ({ series }: DataSet) =>
  series
    .map(({ attributes: { COUNTRY, FREQUENCY, COMMON_REFERENCE_PERIOD: base }, rows }) => {
      // A missing index may be written as 0, and a month is written `2026-M08`.
      const known = rows.filter(({ OBS_VALUE }) => OBS_VALUE === undefined || Number(OBS_VALUE) !== 0);
      const dated = known.map((row) => ({
        TIME_PERIOD: row.TIME_PERIOD?.replace('-M', '-'),
        OBS_VALUE: row.OBS_VALUE,
      }));
      const year = /^(\d{4})A?$/.exec(base ?? '')?.[1];
      return { ...measuredOf(dated, frequencyOf(FREQUENCY)), country: COUNTRY, units: year && `index, ${year} = 100` };
    })
    .sort((a, b) => a.frequency.localeCompare(b.frequency));

/** Whole years, so that nearby windows share a reply, and one more for a change on the year. */
const boundsOf = ({ start, end }: Days, today: string): Record<string, string> => ({
  ...(start && { startPeriod: `${Number(start.slice(0, 4)) - 1}-01` }),
  ...(end.slice(0, 4) < today.slice(0, 4) && { endPeriod: `${end.slice(0, 4)}-12` }),
});

/** Consumer price indices, each on its country's own base. Months come before quarters. */
export const loadPrices = eachOffering(async (offering, places, { downloader, days, today }) => {
  const key = keyOf(DIMENSIONS, offering.key ?? '', places.map(countryOf));
  const whole = data('IMF.STA,CPI', key, indices);
  const bounds = places.length > MOST_IN_FULL ? new URLSearchParams(boundsOf(days, today)).toString() : '';
  const fetched = await downloader.get(
    bounds ? { ...whole, url: `${whole.url}?${bounds}`, formerUrls: [whole.url] } : whole,
  );
  const value = places.flatMap((place) =>
    fetched.value
      .filter(({ country }) => country === countryOf(place))
      .map((series) => ({ ...series, offering, area: place.code, harmonised: false })),
  );
  return { ...fetched, value };
});
