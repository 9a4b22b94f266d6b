import { CENTURY_OLD } from '../../catalog/markets/limits.js';
import type { InstrumentType } from '../../catalog/offering.js';
import type { Download } from '../../net/types.js';
import { NoData, NotFound, Unavailable } from '../../result/errors.js';
import type { Point } from '../../result/result.js';
import { addDays, addMonths, periodOf } from '../../series/calendar.js';
import { tidy } from '../../series/numbers.js';
import type { Frequency, History } from '../../series/types.js';
import { check, dataOf, MINUTE } from '../reading.js';
import type { Bars } from '../source.js';
import { localDates } from './local-dates.js';
import { POLICY, YAHOO_API } from './policy.js';

/** `values` are closes, adjusted for splits. Money is in the major unit. */
export interface Chart extends History {
  name?: string;
  type?: InstrumentType;
  currency: string;
  /** Missing unless every row has a number. */
  adjustedValues?: number[];
  bars: Bars;
  dividends: Point[];
  splits: Point[];
  /** The price on the day of the request, whatever the window. */
  quote?: number;
  /** A bar dated in the future was dropped. */
  postdated: boolean;
  /** The date at the exchange on which trading is still going on, and when it ends. */
  session?: { date: string; endsAt: number };
}

type Column = (number | null)[] | undefined;

interface Result {
  meta: Record<
    'symbol' | 'currency' | 'instrumentType' | 'exchangeName' | 'exchangeTimezoneName' | 'dataGranularity',
    string
  > & {
    longName?: string;
    shortName?: string;
    regularMarketPrice?: number;
    currentTradingPeriod?: { regular?: { start: number; end: number } };
  };
  timestamp?: number[];
  indicators: {
    quote: [Record<'open' | 'high' | 'low' | 'close' | 'volume', Column>];
    adjclose?: [{ adjclose: Column }];
  };
  events?: {
    dividends?: Record<string, { date: number; amount: number }>;
    splits?: Record<string, { date: number; numerator: number; denominator: number }>;
  };
}

const TYPES: Record<string, InstrumentType> = {
  EQUITY: 'stock',
  ETF: 'fund',
  MUTUALFUND: 'fund',
  INDEX: 'index',
  FUTURE: 'future',
  CURRENCY: 'currency',
  CRYPTOCURRENCY: 'crypto',
};
const GRANULARITIES: Record<string, Frequency> = {
  '1d': 'daily',
  '1wk': 'weekly',
  '1mo': 'monthly',
  '3mo': 'quarterly',
};
/** Case matters: `GBp` is pence. */
const MINOR_UNITS: Record<string, [major: string, per: number]> = {
  GBp: ['GBP', 100],
  GBX: ['GBP', 100],
  USX: ['USD', 100],
  ZAc: ['ZAR', 100],
  ILA: ['ILS', 100],
  KWF: ['KWD', 1000],
};

/** Yahoo refuses most symbols' daily bars for over 100 years, and the request is padded. */
const MOST_YEARS_BACK = 98;

/** Yahoo may answer for `USDKRW=X` as `KRW=X`. */
const canonical = (symbol: string): string => symbol.toUpperCase().replace(/^USD([A-Z]{3}=X)$/, '$1');

function chartOf(symbol: string, today: string, { meta, timestamp = [], indicators, events = {} }: Result): Chart {
  check(canonical(meta.symbol) === canonical(symbol), 'another instrument than the one asked for');
  if (meta.exchangeName === 'YHD' || !meta.currency)
    throw new NotFound(`Yahoo Finance has only a placeholder for ${symbol}: it is delisted or was renamed.`);
  const frequency = GRANULARITIES[meta.dataGranularity];
  check(
    typeof frequency === 'string' && /^[A-Za-z]{3}$/.test(meta.currency) && meta.exchangeTimezoneName,
    'bars of an unknown size, currency or time zone',
  );
  const [currency, per] = MINOR_UNITS[meta.currency] ?? [meta.currency, 1];
  const [{ close = [], ...quote }, adjusted] = [indicators.quote[0], indicators.adjclose?.[0]?.adjclose];
  const columns = [close, ...Object.values(quote)].filter((column) => column !== undefined);
  check(
    columns.every(
      (column) => column.length === timestamp.length && column.every((cell) => cell === null || Number.isFinite(cell)),
    ),
    'columns that do not line up',
  );
  check(
    timestamp.every((time, at) => Number.isFinite(time) && time >= (timestamp[at - 1] ?? time)),
    'dates out of order',
  );

  const dateOf = localDates(meta.exchangeTimezoneName);
  // An exchange may be a day ahead of the user.
  const horizon = Date.parse(addDays(today, 3)) / 1000;
  // A live row may repeat the period before it. The later one stands, and a row without a close is dropped.
  const rowOf = new Map(
    timestamp.flatMap((time, row) =>
      close[row] === null || time > horizon ? [] : [[periodOf(dateOf(time), frequency), row] as const],
    ),
  );
  const rows = [...rowOf.values()];
  const money = (value: number): number => tidy(tidy(value) / per);
  const prices = (column: Column): number[] => rows.map((row) => money(column?.[row] || (close[row] as number)));
  const points = <Event extends { date: number }>(
    all: Record<string, Event> = {},
    value: (event: Event) => number,
  ): Point[] =>
    Object.values(all)
      .sort((a, b) => a.date - b.date)
      .map((event) => ({ date: dateOf(event.date), value: value(event) }))
      .filter((point) => Number.isFinite(point.value));
  const isAdjusted = adjusted?.length === timestamp.length && rows.every((row) => Number.isFinite(adjusted[row]));
  const regular = meta.currentTradingPeriod?.regular;
  return {
    name: [meta.longName, meta.shortName].find((name) => typeof name === 'string')?.trim(),
    type: Object.hasOwn(TYPES, meta.instrumentType) ? TYPES[meta.instrumentType] : undefined,
    currency,
    frequency,
    dates: [...rowOf.keys()],
    values: prices(close),
    adjustedValues: isAdjusted ? rows.map((row) => money(adjusted[row] as number)) : undefined,
    quote: Number.isFinite(meta.regularMarketPrice) ? money(meta.regularMarketPrice as number) : undefined,
    postdated: timestamp.some((time) => time > horizon),
    bars: {
      open: prices(quote.open),
      high: prices(quote.high),
      low: prices(quote.low),
      volume: rows.map((row) => quote.volume?.[row] ?? 0),
    },
    dividends: points(events.dividends, ({ amount }) => money(amount)),
    splits: points(events.splits, ({ numerator, denominator }) => numerator / denominator),
    session: regular && { date: dateOf(regular.start), endsAt: regular.end * 1000 },
  };
}

/**
 * Daily bars from the start of a year to the end of one, so that nearby windows share a reply. Both ends are padded,
 * because the bounds are in UTC. Yahoo's own coarser bars are never asked for: they lack months.
 */
export function yahooChart(symbol: string, start: string | undefined, end: string, today: string): Download<Chart> {
  const seconds = (day: string, months: number): string => String(Date.parse(addMonths(day, months)) / 1000);
  const urlFrom = (year: number): string => {
    const query = {
      period1: seconds(`${year}-01-01`, -1),
      period2: seconds(`${end.slice(0, 4)}-12-31`, 1),
      interval: '1d',
      events: 'div|split',
    };
    return `${YAHOO_API}/v8/finance/chart/${encodeURIComponent(symbol)}?${new URLSearchParams(query).toString()}`;
  };
  const asked = Math.max(Number.parseInt(start ?? '0', 10), 1901);
  const allowed = Math.min(Number.parseInt(today, 10) - MOST_YEARS_BACK, Number.parseInt(end, 10));
  const isTooLong = asked < allowed && !CENTURY_OLD.includes(symbol);
  // A reply for the next year holds this December too.
  const isInPadding = (start ?? '').slice(5) > '12-02' && asked < Number.parseInt(end, 10);
  return {
    source: POLICY,
    url: urlFrom(isTooLong ? allowed : asked),
    formerUrls: isTooLong ? [urlFrom(asked)] : isInPadding ? [urlFrom(asked + 1)] : undefined,
    read(reply) {
      const error = [400, 404, 422].includes(reply.status) ? JSON.parse(reply.body).chart.error : undefined;
      if (/100 years/.test(error?.description))
        throw new Unavailable(`Yahoo Finance gives at most 100 years of ${symbol}. Ask for a shorter period.`);
      if (error?.code === 'Not Found' && !/timestamp/i.test(error.description))
        throw new NotFound(`Yahoo Finance has no symbol ${symbol}: it is mistyped, or was delisted.`);
      if (error && reply.status !== 422)
        throw new NoData('Yahoo Finance has no prices for that period. It may be before the listing.');
      return chartOf(symbol, today, JSON.parse(dataOf(reply)).chart.result[0]);
    },
    isEmpty: ({ dates }: Chart) => dates.length === 0,
    lifetimeMs: () => (end.slice(0, 4) < today.slice(0, 4) ? 360 : 5) * MINUTE,
  };
}
