import type { Batch, Download } from '../../net/types.js';
import { Unavailable } from '../../result/errors.js';
import { lastDay } from '../../series/calendar.js';
import { hasGap } from '../../series/gaps.js';
import type { Frequency } from '../../series/types.js';
import type { Stretch } from '../publisher.js';
import { check, dataOf, HOUR, numberOf, observationsOf } from '../reading.js';
import { DAILY_ALLOWANCE, POLICY } from './policy.js';

const ENDPOINT = 'https://api.bls.gov/publicAPI/v2/timeseries/data/';
/** Asked for more, BLS leaves out the newest years and still reports success. */
export const YEARS_A_REQUEST = 10;

/** M13 and Q05 are a year's average. */
const PERIODS: Partial<Record<Frequency, { form: RegExp; prefix: string }>> = {
  monthly: { form: /^M(0[1-9]|1[0-2])$/, prefix: '-' },
  quarterly: { form: /^Q0([1-4])$/, prefix: '-Q' },
};

interface Row extends Record<'year' | 'period' | 'value', string> {
  footnotes?: ({ code?: string } | null)[];
}

interface Body {
  status: string;
  message: string[];
  Results: { series: { seriesID: string; data: Row[] }[] };
}

const says = ({ message }: Body, pattern: RegExp): boolean => message.some((line) => pattern.test(line));

/** Nearly every error comes as HTTP 200. */
function bodyOf(text: string): Body {
  const body = JSON.parse(text) as Body;
  if (says(body, /daily threshold/i))
    throw new Unavailable(`BLS allows an address ${DAILY_ALLOWANCE} requests a day, and today's are spent.`);
  if (body.status !== 'REQUEST_SUCCEEDED') throw new Unavailable('BLS did not process the request.');
  check(!says(body, /range has been reduced/i), 'fewer years than were asked for');
  return body;
}

const yearsTo = (last: number): Record<'startyear' | 'endyear', string> => ({
  startyear: String(last - YEARS_A_REQUEST + 1),
  endyear: String(last),
});

const batches = new Map<number, Batch>();

/** Series of one decade share a request, which spares the day's allowance. */
function batchFor(last: number): Batch {
  const batch = batches.get(last) ?? {
    most: 25,
    address: (codes) => ({ url: ENDPOINT, post: JSON.stringify({ seriesid: codes, ...yearsTo(last) }) }),
    split(bytes) {
      const { status, message, Results } = bodyOf(new TextDecoder().decode(bytes));
      return new Map(
        Results.series.map((one) => {
          const own = message.filter((line) => line.split(' ').includes(one.seriesID));
          return [one.seriesID, JSON.stringify({ status, message: own, Results: { series: [one] } })];
        }),
      );
    },
  };
  batches.set(last, batch);
  return batch;
}

/** A period without a value still has its row, with a dash. */
function stretchOf(data: Row[], frequency: Frequency): Stretch {
  const { form, prefix } = PERIODS[frequency] ?? {};
  const rows = data.flatMap((row) => {
    const number = form?.exec(row.period)?.[1];
    return number ? [{ ...row, date: `${row.year}${prefix}${number}` }] : [];
  });
  const listed = rows.map(({ date }) => date).sort();
  check(!hasGap(listed, frequency), 'a reply with periods missing');
  const preliminary = rows.filter(({ footnotes }) => footnotes?.some((footnote) => footnote?.code === 'P'));
  return {
    ...observationsOf(rows.map(({ date, value }) => [date, value === '-' ? undefined : numberOf(value)])),
    listed,
    provisional: preliminary.map(({ date }) => date).sort(),
  };
}

/** One series for the ten years up to `last`. */
export function decade(code: string, frequency: Frequency, last: number, isPast: boolean): Download<Stretch> {
  const { startyear, endyear } = yearsTo(last);
  return {
    source: POLICY,
    url: `${ENDPOINT}${code}?startyear=${startyear}&endyear=${endyear}`,
    batch: { within: batchFor(last), member: code },
    read(reply) {
      const body = bodyOf(dataOf(reply));
      if (says(body, /series does not exist|invalid series|database is locked/i))
        throw new Unavailable(`BLS does not serve ${code} at present.`);
      const [series] = body.Results.series;
      check(series?.seriesID === code, 'another series than the one asked for');
      check(
        series.data.every(({ year }) => year >= startyear && year <= endyear),
        'other years than those asked for',
      );
      const stretch = stretchOf(series.data, frequency);
      const newest = stretch.listed.at(-1);
      check(newest || says(body, /no data available/i), 'a reply with no data in it');
      check(!isPast || !newest || lastDay(newest) === `${endyear}-12-31`, 'a reply with periods missing');
      return stretch;
    },
    // Longer than other sources' lifetimes, so that the day's allowance lasts.
    lifetimeMs: () => (isPast ? 30 * 24 * HOUR : 4 * HOUR),
    isEmpty: ({ dates }: Stretch) => dates.length === 0,
  };
}
