import type { Aggregate, Frequency, Kind } from '../../series/types.js';
import type { FredEntry, Publication } from '../entry.js';

const FREQUENCY = {
  D: 'daily',
  W: 'weekly',
  M: 'monthly',
  Q: 'quarterly',
  A: 'annual',
} as const satisfies Record<string, Frequency>;

/** Shorthand → kind and units. For units that are rare, pick the right kind and pass `units` as an extra field. */
const MEASURE = {
  '%': ['rate', 'percent'],
  pp: ['rate', 'percentage points'],
  '%gdp': ['rate', 'percent of GDP'],
  yoy: ['change', 'percent change from a year earlier'],
  pct_change: ['change', 'percent change from the previous period'],
  annualized: ['change', 'percent change at an annual rate'],
  ratio: ['ratio', 'ratio'],
  index: ['index', 'index'],
  $: ['money', 'dollars'],
  $mn: ['money', 'millions of dollars'],
  $bn: ['money', 'billions of dollars'],
  '$mn/yr': ['money', 'millions of dollars, annual rate'],
  '$bn/yr': ['money', 'billions of dollars, annual rate'],
  'real$bn/yr': ['money', 'billions of chained 2017 dollars, annual rate'],
  price: ['price', 'dollars'],
  number: ['count', 'number'],
  thousands: ['count', 'thousands'],
  people: ['count', 'persons'],
  kpeople: ['count', 'thousands of persons'],
  kunits: ['count', 'thousands of units'],
  'kunits/yr': ['count', 'thousands of units, annual rate'],
  quantity: ['quantity', 'number'],
} as const satisfies Record<string, [Kind, string]>;

type Measure = keyof typeof MEASURE;
type Adjustment = 'SA' | 'NSA';

/** Frequency, seasonal adjustment, measure, and how to aggregate if not by average: `M SA $mn sum`. */
export type Shape = `${keyof typeof FREQUENCY} ${Adjustment} ${Measure}${'' | ` ${Aggregate}`}`;

/** Any further fields. They outrank what the shape says. */
export type Extra = Partial<FredEntry>;

function read(shape: Shape): Omit<Publication, 'id'> & Pick<FredEntry, 'kind' | 'applied'> {
  const [frequency, adjustment, measure, aggregate] = shape.split(' ') as [
    keyof typeof FREQUENCY,
    Adjustment,
    Measure,
    Aggregate?,
  ];
  const [kind, units] = MEASURE[measure];
  const isChange = measure === 'yoy' || measure === 'pct_change' || measure === 'annualized';
  return {
    frequency: FREQUENCY[frequency],
    adjusted: adjustment === 'SA',
    kind,
    units,
    ...(aggregate && { aggregate }),
    ...(isChange && { applied: measure }),
  };
}

/** One entry: `row('UNRATE', 'M SA %', 'Unemployment rate', 'unemployment; u3', 'civilian', unadjusted('UNRATENSA'))`. */
export function row(id: string, shape: Shape, title: string, names: string, also = '', extra: Extra = {}): FredEntry {
  return { id, title, names, also, ...read(shape), ...extra };
}

/** Gives every entry the `also` words that its family shares, and any fields that they share. */
export function family(also: string, entries: FredEntry[], shared: Extra = {}): FredEntry[] {
  return entries.map((entry) => ({ ...entry, ...shared, also: `${entry.also ?? ''} ${also}` }));
}

/** The extra field for a twin that differs only in not being seasonally adjusted. */
export function unadjusted(id: string): Extra {
  return { twins: [{ id, adjusted: false }] };
}

/** The extra field for a twin that holds the monthly averages. */
export function monthly(id: string): Extra {
  return { twins: [{ id, frequency: 'monthly' }] };
}

/** The extra fields for names that mean an entry by convention, and the note that says so. */
export function assume(assumes: string, assumption: string): Extra {
  return { assumes, assumption };
}
