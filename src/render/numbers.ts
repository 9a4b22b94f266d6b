import { parseUnit } from '../series/parse-unit.js';
import { isPercentage } from '../series/transform.js';
import { labelOf, unscaled } from '../series/unit.js';

const writer = (options: Intl.NumberFormatOptions): Intl.NumberFormat => new Intl.NumberFormat('en-US', options);

const COMPACT = writer({ notation: 'compact', maximumSignificantDigits: 4 });
const IN_WORDS = writer({ notation: 'compact', compactDisplay: 'long', maximumSignificantDigits: 3 });
const WHOLE = writer({ maximumFractionDigits: 0 });
const CENTS = writer({ maximumFractionDigits: 2 });
const FINE = writer({ maximumSignificantDigits: 5 });
const ROUGH = writer({ maximumSignificantDigits: 2 });
const EXACT = writer({ maximumSignificantDigits: 15 });

/** Units that say nothing. */
const BARE = ['number', 'coefficient'];

/** Values that are already in millions are not shortened again: "7M millions" misleads. */
const isHuge = (value: number, units: string): boolean => Math.abs(value) >= 1e6 && parseUnit(units).scale === 1;

/** As many digits as a reader wants: 3.44 percent, 1.0845 dollars a euro, 20,469 jobs, 4.026T dollars. */
export function rounded(value: number, units: string): string {
  const size = Math.abs(value);
  if (isHuge(value, units)) return COMPACT.format(value);
  if (size >= 1e4) return WHOLE.format(value);
  if (isPercentage(parseUnit(units).kind)) return (size < 0.1 ? ROUGH : CENTS).format(value);
  return (size < 10 ? FINE : CENTS).format(value);
}

/** A figure as a sentence has it, for a reader who does not know the source's scale: 5,039 thousands are 5.04 million. */
export function spoken(value: number, units: string): { number: string; units: string } {
  const unit = parseUnit(units);
  const [size, plain] = unit.scale > 1 ? [value * unit.scale, labelOf(unscaled(unit))] : [value, units];
  const isBare = BARE.includes(plain);
  const number =
    Math.abs(size) >= 1e6
      ? IN_WORDS.format(size)
      : isBare && Math.abs(size) >= 0.1
        ? CENTS.format(size)
        : rounded(size, plain);
  return { number: number.replace('-', '−'), units: isBare ? '' : plain };
}

export const exact = (value: number): string => EXACT.format(value);

/** An axis has round values, which must all differ. */
export const onAxis = (value: number, units: string): string =>
  isHuge(value, units) && Number(value.toPrecision(4)) === value ? COMPACT.format(value) : exact(value);
