import { SCALE_WORDS, SCALES, type ScaleWord } from '../../series/scales.js';
import { isPercentage } from '../../series/transform.js';
import {
  BASIS_POINTS,
  COUNT,
  dimensionOf,
  isExchangeRate,
  labelOf,
  NUMBER,
  PERCENTAGE_POINTS,
  PPP,
  type Unit,
} from '../../series/unit.js';

/** What a number is in. `scale` is the word for the size in which it was asked for. */
export interface Measure {
  unit: Unit;
  scale?: ScaleWord;
  /** Leave out what a price is per, and whose prices. */
  brief?: boolean;
}

/** Making a format costs far more than using it. */
const formats = new Map<string, Intl.NumberFormat>();

function digits(value: number, least: number, most = least): string {
  const key = `${least} ${most}`;
  const format =
    formats.get(key) ?? new Intl.NumberFormat('en-US', { minimumFractionDigits: least, maximumFractionDigits: most });
  formats.set(key, format);
  return format.format(value);
}

/** Up to two decimals, and more where a small number needs them to show three digits. */
export const plain = (value: number): string =>
  digits(
    value,
    0,
    Math.abs(value) >= 0.1 || value === 0 ? 2 : Math.min(12, 1 - Math.floor(Math.log10(Math.abs(value)))),
  );

/** A size that a reader can take in: 15.9 million, 115,000, 4.23. */
function sized(size: number, asked: ScaleWord | undefined, exact: (value: number) => string): string {
  const word = asked ?? SCALE_WORDS.findLast((name) => size >= Math.max(SCALES[name], SCALES.million));
  if (!word) return size >= 1e4 && exact === plain ? digits(size, 0) : exact(size);
  const scaled = size / SCALES[word];
  return `${asked ? plain(scaled) : digits(scaled, scaled < 10 ? 2 : 1)} ${word}`;
}

const money = (value: number): string =>
  value >= 1e4
    ? digits(value, 0)
    : value >= 1
      ? digits(value, 2)
      : digits(value, 2, Math.min(12, 3 - Math.floor(Math.log10(value || 1))));
const rate = (value: number): string =>
  value >= 100 ? digits(value, 2) : digits(value, 2, Math.min(12, 4 - Math.floor(Math.log10(value || 1))));

/** Measures and denominators that go without saying. */
const UNSAID = new Set([
  NUMBER,
  'units',
  'ratio',
  'unknown',
  'see the title',
  'share',
  'coin',
  'coefficient',
  'position',
]);

const nounOf = ({ words }: Unit): string =>
  labelOf({ words: { ...words, scale: '', tail: '' } })
    .trim()
    .toLowerCase();

function inMoney(size: number, { unit, scale: asked, brief }: Measure): string {
  const { currency, priceBase, per, words } = unit;
  if (isExchangeRate(unit)) return `${rate(size)}${brief ? '' : ` ${currency} per ${per}`}`;
  const amount = sized(size, asked, money);
  const each = per && !brief && !UNSAID.has(per) ? ` per ${per}` : '';
  if (currency === PPP) return `$${amount} at PPP`;
  if (currency !== 'USD') return `${amount} ${words.prices?.toLowerCase() ?? ''}${words.name}${each}`;
  const base = priceBase?.period && !brief ? [priceBase.method ?? [], priceBase.period].flat().join(' ') : '';
  return `$${amount}${each.toLowerCase()}${base && ` (${base} dollars)`}`;
}

function unsigned(size: number, how: Measure): string {
  const { kind, scale, measure, currency, of, per, perCurrency, quotient } = how.unit;
  if (quotient) {
    const [top, bottom] = quotient;
    // In a relative price the money cancels.
    if (top.currency && top.currency === bottom.currency) return plain(size * scale);
    const each = dimensionOf(bottom) === dimensionOf(COUNT) ? 'head or unit' : `unit (${nounOf(bottom)})`;
    return `${unsigned(size / bottom.scale, { unit: top, brief: true })} per ${each}`;
  }
  if (measure === BASIS_POINTS.measure) return `${digits(size, 0, 1)} basis points`;
  if (measure === PERCENTAGE_POINTS.measure) return `${plain(size)} percentage point${plain(size) === '1' ? '' : 's'}`;
  if (isPercentage(kind)) return `${plain(size)}%${of ? ` of ${of}` : ''}`;
  if (kind === 'index') return plain(size);
  if (currency) return inMoney(size * scale, how);
  const number = sized(size * scale, how.scale, kind === 'price' && perCurrency ? rate : plain);
  return UNSAID.has(measure) && !per ? number : `${number} ${nounOf(how.unit)}`;
}

/** A value with its units, as a sentence gives it. */
export const spoken = (value: number, measure: Measure): string =>
  `${value < 0 ? '−' : ''}${unsigned(Math.abs(value), measure)}`;
