import { priceUnit } from '../../catalog/markets/offerings.js';
import type { InstrumentType } from '../../catalog/offering.js';
import { NOWHERE, type Offering } from '../../catalog/offering.js';
import type { Fetched } from '../../net/types.js';
import { NoData, Unavailable } from '../../result/errors.js';
import type { Note } from '../../result/result.js';
import { aroundWindow, type Prices, scaled } from '../prices.js';
import { eachOffering } from '../reading.js';
import type { Described, LoadRequest } from '../source.js';
import { type Chart, yahooChart } from './chart.js';
import { listingOf, sinceReuse, withoutHistory, withRelated } from './limits.js';
import { quoteLink } from './policy.js';
import { suspectNotes } from './suspect-prices.js';

const isShare = (type: InstrumentType | undefined): boolean => type === 'stock' || type === 'fund';

/** The instrument's type, which must be the one that was meant. */
function typeOf(chart: Chart, { id, traded }: Offering): InstrumentType | undefined {
  const meant = traded?.type;
  const type = chart.type ?? meant;
  if (!meant || type === meant || (isShare(type) && isShare(meant))) return type;
  throw new Unavailable(
    `Yahoo Finance now lists ${id} as a ${type} (${chart.name ?? 'unnamed'}), and not as the ${meant} that was meant.`,
  );
}

function described({ name, type, currency }: Chart, listing: Offering, { adjusted }: LoadRequest): Described {
  const { id, title, traded } = listing;
  if (traded?.pair) return {};
  // A future's name at Yahoo is that of today's contract, whatever the period.
  const own = type === 'future' ? (title ?? `${name ?? id}, chained futures`) : (name ?? title ?? id);
  return {
    id,
    name: title,
    title: isShare(type) ? `${own}, close adjusted for splits${adjusted ? ' and dividends' : ''}` : own,
    unit: priceUnit(type, currency, traded?.per),
    currency,
    url: quoteLink(id),
  };
}

function pricesOf({ value: chart, retrievedAt }: Fetched<Chart>, { adjusted, ohlc }: LoadRequest): Prices {
  const { frequency, dates, values, adjustedValues, bars, dividends, splits, session } = chart;
  if (adjusted && isShare(chart.type) && dates.length > 0 && !adjustedValues)
    throw new NoData('Yahoo Finance gave no usable closes adjusted for dividends. Ask without `adjusted`.');
  const openSession = session && Date.parse(retrievedAt) < session.endsAt ? session.date : undefined;
  const prices = {
    history: { frequency, dates, values },
    market: { bars: ohlc ? bars : undefined, dividends, splits, openSession },
  };
  const factors = adjusted && adjustedValues?.map((value, row) => value / (values[row] as number));
  return factors ? scaled(prices, factors) : prices;
}

function typeNotes({ type }: Chart, { traded }: Offering, { adjusted }: LoadRequest): Note[] {
  const text = 'An index is served as published: no dividends are added to it. A fund that tracks it can be adjusted.';
  if (type === 'index' && adjusted) return [{ code: 'assumed', text }];
  return type === 'future' && !traded?.type
    ? [{ code: 'units_unconfirmed', text: 'Yahoo Finance does not say what quantity this price is for.' }]
    : [];
}

export const load = eachOffering(async (offering, _, loadRequest) => {
  const { downloader, today, adjusted = false } = loadRequest;
  const [listing, ofListing] = await listingOf(offering, loadRequest);
  const { id } = listing;
  const { fetched, days, stopped } = await aroundWindow(loadRequest, async ({ start, end }) => {
    const reply = await downloader.get(yahooChart(id, start, end, today));
    return { ...reply, value: { ...reply.value, type: typeOf(reply.value, listing) } };
  }).catch((error: unknown) => withRelated(error, listing, loadRequest));
  const chart = fetched.value;
  const { history, market, startsBecause } = sinceReuse(pricesOf(fetched, loadRequest), id);
  const { notes = [], next } = withoutHistory(id, history.dates, loadRequest);
  const series = { ...described(chart, listing, loadRequest), ...history, startsBecause, offering, area: NOWHERE };
  return {
    ...fetched,
    value: [{ ...series, market: market && { ...market, stopped } }],
    notes: [...ofListing, ...suspectNotes(chart, days, adjusted), ...typeNotes(chart, listing, loadRequest), ...notes],
    next,
  };
});
