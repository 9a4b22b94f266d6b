// Every number here is made up.
import { rowsOf } from './made-up.js';

const seconds = (day) => Date.parse(day) / 1000 + 15 * 3600;

/** Yahoo's chart for the weekdays of 2024's first half. `close` and `adjusted` give each day's value. */
export function chartReply(
  symbol,
  { close, adjusted = close, splits = {}, type = 'EQUITY', currency = 'USD', quote, days },
) {
  const dates = days ?? rowsOf('Daily', '2024-01-01', '2024-06-28', () => 0).map(([day]) => day);
  const events = Object.entries(splits).map(([day, numerator]) => [
    day,
    { date: seconds(day), numerator, denominator: 1 },
  ]);
  const result = {
    meta: {
      symbol,
      currency,
      instrumentType: type,
      exchangeTimezoneName: 'UTC',
      dataGranularity: '1d',
      regularMarketPrice: quote,
    },
    timestamp: dates.map(seconds),
    indicators: { quote: [{ close: dates.map(close) }], adjclose: [{ adjclose: dates.map(adjusted) }] },
    events: { splits: Object.fromEntries(events) },
  };
  return { chart: { result: [result] } };
}
