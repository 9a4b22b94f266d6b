const SIGNIFICANT = 7;

/** Subtracts, and reads what floating point leaves of two equal numbers as zero. */
export function minus(value: number, other: number): number {
  const difference = value - other;
  return Math.abs(difference) < Math.abs(value) * 1e-12 ? 0 : difference;
}

const toDecimals = (value: number, decimals: number): number => Number(value.toFixed(decimals)) || 0;

/** Rounds float noise away and keeps what sources publish: seven digits, three decimals, every whole digit. */
export function tidy(value: number): number {
  const size = Math.abs(value);
  if (size >= 1e9) return Math.round(value);
  // Most values are short already, and printing each to see so would be most of a long listing's time.
  const short = Math.round(value * 1000) / 1000;
  if (Math.abs(short - value) <= size * 1e-14) return short || 0;
  return size >= 1e4 ? toDecimals(value, 3) : Number(value.toPrecision(SIGNIFICANT)) || 0;
}
