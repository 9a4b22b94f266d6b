const DAY_SECONDS = 86_400;
const STRIDE_SECONDS = 28 * DAY_SECONDS;

/**
 * Gives a time's date at the exchange. UTC dates are a day off for Sydney, and the reply's own offset is today's.
 * `Intl` is slow, so it is asked every four weeks, and for each time only where the clocks have changed in between.
 */
export function localDates(timeZone: string): (seconds: number) => string {
  const format = new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' });
  function offsetAt(seconds: number): number {
    const [, sign, hours = 0, minutes = 0] = /GMT(?:([-+])(\d\d):(\d\d))?/.exec(format.format(seconds * 1000)) ?? [];
    return (sign === '-' ? -60 : 60) * (Number(hours) * 60 + Number(minutes));
  }
  const known = new Map<number, number>();
  function offsetOfStride(stride: number): number {
    if (!known.has(stride)) known.set(stride, offsetAt(stride * STRIDE_SECONDS));
    return known.get(stride) as number;
  }
  return (seconds) => {
    const stride = Math.floor(seconds / STRIDE_SECONDS);
    const local =
      seconds + (offsetOfStride(stride) === offsetOfStride(stride + 1) ? offsetOfStride(stride) : offsetAt(seconds));
    // A bar meant for midnight is at times stamped on the hour at 22:00 or 23:00 the day before.
    const early = local % 3600 === 0 && ((local % DAY_SECONDS) + DAY_SECONDS) % DAY_SECONDS >= 22 * 3600;
    return new Date((local + (early ? 2 * 3600 : 0)) * 1000).toISOString().slice(0, 10);
  };
}
