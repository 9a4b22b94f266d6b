import type { Wanted } from '../../resolve/wanted.js';
import type { SeriesDescription } from '../../result/result.js';
import { PERIOD_NAMES } from '../../series/periods.js';
import type { Frequency } from '../../series/types.js';

export const MINOR_UNITS: Record<string, string> = {
  USD: 'US cents',
  GBP: 'pence',
  EUR: 'euro cents',
  ZAR: 'South African cents',
  ILS: 'agorot',
};

export const labelOf = ({ count, unit }: NonNullable<Wanted['smoothing']>, frequency: Frequency): string =>
  `${count}-${PERIOD_NAMES[unit ?? frequency]} moving average`;

/** The units that a series will have, for describing it before it is loaded. */
export function unitsAsked(
  { units, frequency = 'monthly', currency = '' }: SeriesDescription,
  { smoothing, lag, per, unit }: Wanted,
): string {
  const over = lag
    ? units.replace(/from (?:the previous \w+|a year earlier)/, `over ${lag.count} ${PERIOD_NAMES[lag.unit]}s`)
    : units;
  const priced = (per ? over.replace(/(?<= per ).+$/, per) : over).replace(
    currency,
    unit === 'cents' ? (MINOR_UNITS[currency] ?? currency) : currency,
  );
  const rate = unit === 'basis points' ? priced.replace(/percentage points|percent/i, 'basis points') : priced;
  return smoothing ? `${rate}, ${labelOf(smoothing, frequency)}` : rate;
}
