import { PERIOD_NAMES } from './periods.js';
import { isPercentage } from './transform.js';
import type { Aggregate, Frequency, Kind, Transform } from './types.js';

export const UNKNOWN_UNITS = 'unknown';

const SCALES: Record<string, number> = { thousand: 1e3, million: 1e6, billion: 1e9, trillion: 1e12 };
/** A scale word multiplies the value only outside a denominator: "per million people" is no scale. */
const SCALE = /(?<!\bper .*)\b(?:level in )?(thousand|million|billion|trillion)s?\b(?: of\b)?/;
const ANNUAL_RATE = /,? \(?(?:at an? )?(?:seasonally adjusted )?annual rate\)?/i;
const DOLLARS = /(?:\bcurrent )?(?:\b(?:u\.s\. |us )?dollars?\b|\bus\$|\busd\b)/g;
const HEADS = /^(?:persons|people|number|number of (?:persons|people)|)$/;

/** The first pattern that fits decides. */
const KINDS: [RegExp, Kind][] = [
  [/(?:percent|%) (?:change|growth)|growth rate|annual %/, 'change'],
  [/percent|%|^rate$/, 'rate'],
  [/\bindex\b|= ?100\b/, 'index'],
  [/(?:dollars?|cents|usd|euros?|currency units?) (?:per|to one)\b|\bto one\b/, 'price'],
  [/\bratio\b|\bper\b/, 'ratio'],
  [/dollar|\$|\busd\b|euro|\byen\b|currency|\blcu\b/, 'money'],
  [/persons|people|number|\bunits\b|\bjobs\b|^(?:level in )?thousands$/, 'count'],
];

export interface ParsedUnits {
  /** What one unit of the values stands for: 1e6 for millions. */
  scale: number;
  /** The rest, spelled so that two sources' words for one thing are equal. */
  measure: string;
  annualRate: boolean;
}

export function parseUnits(units: string): ParsedUnits {
  const text = units.toLowerCase().replace(ANNUAL_RATE, '');
  const measure = text.replace(SCALE, '').replace(DOLLARS, 'usd').replace(/\s+/g, ' ').trim().replace(HEADS, 'number');
  return { scale: SCALES[SCALE.exec(text)?.[1] ?? ''] ?? 1, measure, annualRate: ANNUAL_RATE.test(units) };
}

/** Whether an amount of money has already been adjusted for inflation. */
export const isReal = (units: string): boolean => /chained|constant|\b(?:19|20)\d\d\b.*(?:dollars|\$)/i.test(units);

/** For a series that only its source describes. */
export function kindOfUnits(units: string): Kind {
  const text = units.toLowerCase();
  return KINDS.find(([pattern]) => pattern.test(text))?.[1] ?? 'quantity';
}

/** For a series that only its source describes: units rarely show a flow, so most are averaged. */
export const aggregateOfUnits = (units: string): Aggregate =>
  /^change\b|\bsum over\b/i.test(units) && !ANNUAL_RATE.test(units) ? 'sum' : 'average';

export interface Measured {
  units: string;
  kind: Kind;
  frequency?: Frequency;
}

/** What the values are after a transform. `base` is the period that a rebased series sets to 100. */
export function unitsAfter(
  transform: Transform | undefined,
  { units, kind, frequency }: Measured,
  base?: string,
): string {
  const previous = `from the previous ${frequency ? PERIOD_NAMES[frequency] : 'period'}`;
  const amount = isPercentage(kind) ? 'percentage points' : kind === 'index' ? 'index points' : units;
  switch (transform) {
    case 'change':
      return `change ${previous}, ${amount}`;
    case 'yoy_change':
      return `change from a year earlier, ${amount}`;
    case 'pct_change':
      return `percent change ${previous}`;
    case 'yoy':
      return 'percent change from a year earlier';
    case 'annualized':
      return `percent change ${previous}${frequency === 'annual' ? '' : ', annualized'}`;
    case 'log':
      return `natural log of ${units}`;
    case 'rebase':
      return `index, ${base ?? 'first period'} = 100`;
    default:
      return units;
  }
}
