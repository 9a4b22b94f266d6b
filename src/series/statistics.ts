// Each takes at least one value, and gives NaN where it is undefined.

import { minus } from './numbers.js';
export function sumOf(values: Float64Array): number {
  let total = 0;
  for (let at = 0; at < values.length; at++) total += values[at] as number;
  return total;
}

export const meanOf = (values: Float64Array): number => sumOf(values) / values.length;

/** Interpolated between the two nearest values. */
export function quantileOfSorted(sorted: Float64Array, percent: number): number {
  const position = ((sorted.length - 1) * percent) / 100;
  const [below, above] = [sorted[Math.floor(position)] as number, sorted[Math.ceil(position)] as number];
  return below + (above - below) * (position % 1);
}

/** Of a sample. */
function covarianceOf(a: Float64Array, b: Float64Array): number {
  const meanA = meanOf(a);
  const meanB = a === b ? meanA : meanOf(b);
  let total = 0;
  for (let at = 0; at < a.length; at++) total += ((a[at] as number) - meanA) * ((b[at] as number) - meanB);
  return total / (a.length - 1);
}

/** Rounding leaves a trace of variance in values that are all equal. */
const varianceOf = (values: Float64Array): number =>
  values.length > 1 && values.every((value) => value === values[0]) ? 0 : covarianceOf(values, values);

export const deviationOf = (values: Float64Array): number => Math.sqrt(varianceOf(values));

export const correlationOf = (a: Float64Array, b: Float64Array): number =>
  covarianceOf(a, b) / (deviationOf(a) * deviationOf(b));

export const slopeOf = (y: Float64Array, x: Float64Array): number => covarianceOf(y, x) / varianceOf(x);

/** The row of the highest value, or with a `sign` of −1 the lowest. Of equal values, the earliest stands. */
export function extremeRow(values: Float64Array, sign: 1 | -1): number {
  let best = 0;
  let most = sign * (values[0] as number);
  for (let at = 1; at < values.length; at++) {
    const value = sign * (values[at] as number);
    if (value > most && minus(value, most) > 0) {
      most = value;
      best = at;
    }
  }
  return best;
}

/** No number from a base that is not above zero. */
export const percentBetween = (from: number, to: number): number => (from > 0 ? 100 * (to / from - 1) : Number.NaN);

/** The yearly rate that compounds from one value to another. */
export const yearlyPercent = (from: number, to: number, years: number): number =>
  from > 0 ? 100 * ((to / from) ** (1 / years) - 1) : Number.NaN;
