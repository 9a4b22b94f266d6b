import type { Downloader } from '../../net/types.js';
import { callWith } from '../../resolve/calls.js';
import type { Resolution, TargetOf } from '../../resolve/resolution.js';
import { NoData, Unavailable } from '../../result/errors.js';
import type { Note } from '../../result/result.js';
import { addDays } from '../../series/calendar.js';
import { daysFor, readsFrom } from '../../series/derive.js';
import { isGrowth } from '../../series/transform.js';
import { fetchRate } from '../../sources/ecb/index.js';
import { yahooChart } from '../../sources/yahoo/chart.js';
import type { ToolContext } from '../context.js';
import { currenciesOf, isReferenceRate, marketOutline, priceUnit } from '../market-outline.js';
import { DEFAULT_COUNT } from '../shape.js';
import { converted, scaled } from './conversion.js';
import { type LoadedSeries, type LoadOutcome, staleNotes } from './loaded.js';
import { listingOf, sinceReuse, withoutHistory } from './market-limits.js';
import { suspectNotes } from './suspect-prices.js';

type MarketTarget = TargetOf<'market'>;

/** Longer ago than any market's record. */
const MOST_DAYS = 50_000;

/** A figure that reads further back, as a moving average does, cannot do without those values. */
const FEW_DAYS = 14;

/** The days to fetch. With no start, the whole history. */
interface Reach {
  start?: string;
  end: string;
}

function reachOf({ window, last = DEFAULT_COUNT, frequency = 'daily', transform }: Resolution, today: string): Reach {
  const end = window.end && window.end < today ? window.end : today;
  const days = daysFor(last, frequency);
  const start = window.start ?? (days > MOST_DAYS || window.end ? undefined : addDays(end, -days));
  const growth = isGrowth(transform) ? transform : undefined;
  return { start: start && readsFrom([start, end].sort()[0] as string, { frequency, growth }), end };
}

async function fromEcb(
  target: MarketTarget,
  { start }: Reach,
  { downloader, now }: ToolContext,
): Promise<[LoadedSeries, Note[]]> {
  const [base, quote] = currenciesOf(target.id) as [string, string];
  const fetched = await fetchRate(base, quote, start, downloader);
  const history = { frequency: 'daily', ...fetched.value } as const;
  const notes = staleNotes(fetched, now);
  if (base !== 'EUR' && quote !== 'EUR')
    notes.push({ code: 'assumed', text: "A cross of the ECB's two euro reference rates of each day." });
  return [
    {
      ...marketOutline(target),
      history,
      aggregate: 'end',
      fields: { retrieved_at: fetched.retrievedAt },
      market: { dividends: [], splits: [], fixed: true },
    },
    notes,
  ];
}

async function fromYahoo(
  target: MarketTarget,
  { start, end }: Reach,
  { downloader, now, today }: ToolContext,
): Promise<[LoadedSeries, Note[]]> {
  const { id, entry, ohlc, adjusted } = target;
  const fetched = await downloader.get(yahooChart(id, start, end, today));
  const chart = fetched.value;
  const { currency, session, dividends, splits } = chart;
  const type = chart.type ?? entry?.type;
  const isShare = (one: string | undefined): boolean => one === 'stock' || one === 'fund';
  if (entry && type !== entry.type && !(isShare(type) && isShare(entry.type))) {
    throw new Unavailable(
      `Yahoo Finance now lists ${id} as a ${type} (${chart.name ?? 'unnamed'}), and not as the ${entry.type} that was meant.`,
    );
  }
  if (adjusted && isShare(type) && chart.dates.length > 0 && !chart.adjustedValues)
    throw new NoData('Yahoo Finance gave no usable closes adjusted for dividends. Ask without `adjusted`.');

  const outline = marketOutline(target);
  // A future's name at Yahoo is that of today's contract, whatever the period.
  const name =
    type === 'future'
      ? (entry?.title ?? `${chart.name ?? id}, chained futures`)
      : (chart.name ?? outline.description.title);
  const title = isShare(type) ? `${name}, close adjusted for splits${adjusted ? ' and dividends' : ''}` : name;
  const description = currenciesOf(id) ? outline.description : { ...outline.description, title, currency };
  const item: LoadedSeries = {
    description,
    unit: currenciesOf(id) ? outline.unit : priceUnit(type, currency, entry?.per),
    history: chart,
    aggregate: 'end',
    fields: { retrieved_at: fetched.retrievedAt },
    market: {
      bars: ohlc ? chart.bars : undefined,
      dividends,
      splits,
      openSession: session && Date.parse(fetched.retrievedAt) < session.endsAt ? session.date : undefined,
    },
  };
  const notes = [...staleNotes(fetched, now), ...suspectNotes(chart, { start, end }, adjusted)];
  if (adjusted && type === 'index')
    notes.push({
      code: 'assumed',
      text: 'An index is served as published: no dividends are added to it. A fund that tracks it can be adjusted.',
    });
  if (type === 'future' && !entry)
    notes.push({ code: 'units_unconfirmed', text: 'Yahoo Finance does not say what quantity this price is for.' });
  const factors = adjusted && chart.adjustedValues?.map((value, row) => value / (chart.values[row] as number));
  return [sinceReuse(factors ? scaled(item, factors) : item, id), notes];
}

const fetchPrices = (target: MarketTarget, reach: Reach, context: ToolContext): Promise<[LoadedSeries, Note[]]> =>
  (isReferenceRate(target) ? fromEcb : fromYahoo)(target, reach, context);

async function loadPrices(resolution: Resolution<MarketTarget>, context: ToolContext): Promise<LoadOutcome> {
  const { window, call } = resolution;
  const [target, listingNotes] = await listingOf(resolution, context);
  let reach = reachOf(resolution, context.today);
  let [item, notes] = await fetchPrices(target, reach, context).catch((error: unknown) => {
    const related = target.entry?.related;
    if (!(error instanceof Unavailable) || !related) throw error;
    const message = `${error.message} FRED has ${related}, a related but different series.`;
    throw error.copy({ message, next: [callWith('economic_series', related, { ...call.arguments, ...window })] });
  });
  // An instrument that has stopped trading still has its newest values, further back.
  if (item.history.dates.length === 0 && reach.start && !window.start) {
    reach = { end: reach.end };
    [item, notes] = await fetchPrices(target, reach, context);
  }
  const { notes: limits, next } = withoutHistory(item, resolution);
  notes = [...listingNotes, ...notes, ...limits];
  const [from, to] = [item.description.currency, target.currency];
  if (!to || from === to) return { items: [item], notes, next };
  const [rate, rateNotes] = await fetchPrices(
    { ...target, id: `${from}${to}=X`, entry: undefined, currency: undefined, adjusted: false, ohlc: false },
    reach,
    context,
  );
  const text = `Converted from ${from} to ${to} at each date's rate (${rate.description.source}). A date without a rate is left out.`;
  return {
    items: [converted(item, rate.history, to)],
    notes: [...notes, ...rateNotes.filter(({ code }) => code !== 'assumed'), { code: 'assumed', text }],
    next,
  };
}

/**
 * A figure may read a few days before its period, and in January those are another year's address. When that cannot
 * be had, a stored reply for the period alone still answers.
 */
export function loadMarket(resolution: Resolution<MarketTarget>, context: ToolContext): Promise<LoadOutcome> {
  const { window, wanted } = resolution;
  const [start] = wanted.periods.map((period) => period.start ?? '').sort();
  const isWidened = start && window.start && window.start < start && addDays(window.start, FEW_DAYS) >= start;
  return loadPrices(resolution, context).catch((error: unknown) => {
    if (!(error instanceof Unavailable && isWidened)) throw error;
    const downloader: Downloader = { get: (download) => context.downloader.get(download, { cachedOnly: true }) };
    const narrower = { ...resolution, window: { ...window, start } };
    return loadPrices(narrower, { ...context, downloader }).catch(() => Promise.reject(error));
  });
}
