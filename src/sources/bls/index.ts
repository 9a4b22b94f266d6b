import type { Download, SourcePolicy } from '../../net/types.js';
import { Unavailable } from '../../result/errors.js';
import type { Frequency, Observations } from '../../series/types.js';
import { part, stepsBack, type Twin, yearOf } from '../fred/twin.js';
import { check, dataOf, HOUR, numberOf, observationsOf, USER_AGENT } from '../reading.js';
import { blsCode } from './pairs.js';

const DAILY_ALLOWANCE = 25;
/** Asked for more, BLS leaves out the newest years and still reports success. */
const YEARS_A_REQUEST = 10;

const BLS_API: SourcePolicy = {
  name: 'bls',
  label: 'BLS',
  headers: { 'user-agent': USER_AGENT },
  open: true,
  concurrency: 4,
  spacingMs: 250,
  budget: { requests: DAILY_ALLOWANCE, perMs: 24 * HOUR },
};

const NOTICE =
  'BLS.gov cannot vouch for the data or analyses derived from these data after the data have been retrieved from BLS.gov.';

/** M13 and Q05 are a year's average. */
const PERIODS: Partial<Record<Frequency, { form: RegExp; prefix: string }>> = {
  monthly: { form: /^M(0[1-9]|1[0-2])$/, prefix: '-' },
  quarterly: { form: /^Q0([1-4])$/, prefix: '-Q' },
};

interface Body {
  status: string;
  message: string[];
  Results: { series: { seriesID: string; data: Record<'year' | 'period' | 'value', string>[] }[] };
}

/** Nearly every error comes as HTTP 200. */
function rowsIn(text: string, code: string): Body['Results']['series'][number]['data'] {
  const { status, message, Results } = JSON.parse(text) as Body;
  const says = (pattern: RegExp): boolean => message.some((line) => pattern.test(line));
  if (says(/daily threshold/i))
    throw new Unavailable(`BLS allows an address ${DAILY_ALLOWANCE} requests a day, and today's are spent.`);
  if (status !== 'REQUEST_SUCCEEDED' || says(/series does not exist|invalid series|database is locked/i))
    throw new Unavailable(`BLS does not serve ${code} at present.`);
  check(!says(/range has been reduced/i), 'fewer years than were asked for');
  const [series] = Results.series;
  check(series?.seriesID === code, 'another series than the one asked for');
  return series.data;
}

function decade(code: string, frequency: Frequency, last: number, isPast: boolean): Download<Observations> {
  const first = last - YEARS_A_REQUEST + 1;
  return {
    source: BLS_API,
    url: `https://api.bls.gov/publicAPI/v2/timeseries/data/${code}?startyear=${first}&endyear=${last}`,
    read(reply) {
      const rows = rowsIn(dataOf(reply), code);
      check(
        rows.every(({ year }) => Number(year) >= first && Number(year) <= last),
        'other years than those asked for',
      );
      const { form, prefix } = PERIODS[frequency] ?? {};
      return observationsOf(
        rows.flatMap(({ year, period, value }): [string, number | undefined][] => {
          const number = form?.exec(period)?.[1];
          return number ? [[`${year}${prefix}${number}`, value === '-' ? undefined : numberOf(value)]] : [];
        }),
      );
    },
    // Longer than other sources' lifetimes, so that the day's allowance lasts.
    lifetimeMs: () => (isPast ? 30 * 24 * HOUR : 4 * HOUR),
    isEmpty: ({ dates }: Observations) => dates.length === 0,
  };
}

export function blsTwin(id: string, frequency: Frequency): Twin | undefined {
  const code = blsCode(id);
  if (!code) return undefined;
  return {
    source: 'BLS',
    url: `https://data.bls.gov/timeseries/${code}`,
    frequency,
    firstYear: 1913,
    mostYears: 4 * YEARS_A_REQUEST,
    notice: NOTICE,
    // Decades count back from this year, so that most questions need one, and all share the same replies.
    parts: ({ first, last }, today) =>
      stepsBack({ first, last: yearOf(today) }, YEARS_A_REQUEST)
        .filter((end) => end - YEARS_A_REQUEST < last)
        .map((end) => part([decade(code, frequency, end, end < yearOf(today))], ([only]) => only as Observations)),
  };
}
