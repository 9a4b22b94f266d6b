import { parseUnits } from '../../series/units.js';

export const SCALES: Record<string, number> = { trillion: 1e12, billion: 1e9, million: 1e6, thousand: 1e3 };

/** What a number is in. `scale` is the word for the size in which it was asked for. */
export interface Measure {
  units: string;
  scale?: string;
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
function sized(size: number, asked: string | undefined, exact: (value: number) => string): string {
  const word = asked ?? Object.keys(SCALES).find((name) => name !== 'thousand' && size >= (SCALES[name] as number));
  if (!word) return size >= 1e4 && exact === plain ? digits(size, 0) : exact(size);
  const scaled = size / (SCALES[word] as number);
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

const DOLLARS =
  /(?:\b(?:current|constant|chained|inflation-adjusted|c-cpi-u|cpi-u-rs adjusted) )*(?:\d{4} )?(?:c-cpi-u )?(?:u\.s\. |us )?(?:dollars?|usd|us\$)/i;
const PRICE_BASE =
  /(?:chained|constant) \d{4}|\d{4}(?= (?:c-cpi-u |cpi-u-rs adjusted )?dollars)|(?<=at constant )\S+(?= prices)/i;

function unsigned(size: number, { units: whole, scale: asked, brief }: Measure): string {
  const units = whole.replace(/, \S+ moving average$/, '');
  const [, top, bottom] = /^\((.+)\) per \((.+)\)$/.exec(units) ?? [];
  if (top && bottom) {
    const { scale: divisor, measure: each } = parseUnits(bottom);
    return `${unsigned(size / divisor, { units: top, brief: true })} per ${each === 'number' ? 'head or unit' : `unit (${each})`}`;
  }
  if (units.startsWith('+1 or 0')) return plain(size);
  if (/basis points/i.test(units)) return `${digits(size, 0, 1)} basis points`;
  if (/percentage points/i.test(units)) return `${plain(size)} percentage point${plain(size) === '1' ? '' : 's'}`;
  if (/^(?:annual )?(?:percent|%)/i.test(units)) return `${plain(size)}%${/ of [^,(]*[^,( ]/.exec(units)?.[0] ?? ''}`;
  if (/\bindex\b|= ?100\b/i.test(units)) return plain(size);
  const { scale, measure } = parseUnits(units);
  const per = brief ? '' : (/ per (?!share|coin)[^,(]*[^,( ]/i.exec(units)?.[0] ?? '');
  if (/^[A-Z]{3} per [A-Z]{3}$/.test(units)) return `${rate(size)}${brief ? '' : ` ${units}`}`;
  if (/international dollars/i.test(units)) return `$${sized(size * scale, asked, money)} at PPP`;
  if (DOLLARS.test(units) && !/ to one /i.test(units)) {
    const base = PRICE_BASE.exec(units)?.[0].toLowerCase();
    return `$${sized(size * scale, asked, money)}${per.toLowerCase()}${base && !brief ? ` (${base} dollars)` : ''}`;
  }
  const currency = /^(?:[A-Z]{3}\b|US cents|South African cents)/.exec(units)?.[0];
  if (currency) return `${sized(size * scale, asked, money)} ${currency}${per}`;
  const noun = /^(?:number|units|ratio|unknown|see the title)$/.test(measure)
    ? ''
    : ` ${measure.replaceAll(/\busd\b/g, 'US dollar')}`;
  return `${sized(size * scale, asked, / to one /i.test(units) ? rate : plain)}${noun}`;
}

/** A value with its units, as a sentence gives it. */
export const spoken = (value: number, measure: Measure): string =>
  `${value < 0 ? '−' : ''}${unsigned(Math.abs(value), measure)}`;
