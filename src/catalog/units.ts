import type { Entry } from './entry.js';

export type Units = Pick<Entry, 'kind' | 'units' | 'applied'>;

/** Common units are a constant from this file. Rare ones are written out, with their `kind` beside them. */
export type Measured = Units | { units: Units; kind?: never; applied?: never };

export const unitsOf = (fields: Measured): Units => (fields.kind === undefined ? fields.units : fields);

export const PERCENT: Units = { kind: 'rate', units: 'percent' };
export const PERCENTAGE_POINTS: Units = { kind: 'rate', units: 'percentage points' };
export const PERCENT_OF_GDP: Units = { kind: 'rate', units: 'percent of GDP' };
export const PERCENT_OF_GNI: Units = { kind: 'rate', units: 'percent of GNI' };
export const PERCENT_OF_POPULATION: Units = { kind: 'rate', units: 'percent of population' };

export const YEARLY_CHANGE: Units = { kind: 'change', units: 'percent change from a year earlier', applied: 'yoy' };
export const ANNUALIZED_CHANGE: Units = {
  kind: 'change',
  units: 'percent change at an annual rate',
  applied: 'annualized',
};

export const RATIO: Units = { kind: 'ratio', units: 'ratio' };
export const INDEX: Units = { kind: 'index', units: 'index' };

export const DOLLARS: Units = { kind: 'money', units: 'dollars' };
export const MILLION_DOLLARS: Units = { kind: 'money', units: 'millions of dollars' };
export const BILLION_DOLLARS: Units = { kind: 'money', units: 'billions of dollars' };
export const MILLION_DOLLARS_A_YEAR: Units = { kind: 'money', units: 'millions of dollars, annual rate' };
export const BILLION_DOLLARS_A_YEAR: Units = { kind: 'money', units: 'billions of dollars, annual rate' };
export const BILLION_REAL_DOLLARS_A_YEAR: Units = {
  kind: 'money',
  units: 'billions of chained 2017 dollars, annual rate',
};
export const PRICE_IN_DOLLARS: Units = { kind: 'price', units: 'dollars' };
export const US_DOLLARS: Units = { kind: 'money', units: 'current US dollars' };
export const REAL_US_DOLLARS: Units = { kind: 'money', units: 'constant 2015 US dollars' };
export const PPP_DOLLARS: Units = { kind: 'money', units: 'current international dollars (PPP)' };
export const REAL_PPP_DOLLARS: Units = { kind: 'money', units: 'constant 2021 international dollars (PPP)' };
export const LOCAL_CURRENCY: Units = { kind: 'money', units: 'current local currency' };
export const REAL_LOCAL_CURRENCY: Units = { kind: 'money', units: 'constant local currency' };

export const COUNT: Units = { kind: 'count', units: 'number' };
export const THOUSANDS: Units = { kind: 'count', units: 'thousands' };
export const PERSONS: Units = { kind: 'count', units: 'persons' };
export const THOUSAND_PERSONS: Units = { kind: 'count', units: 'thousands of persons' };
export const THOUSAND_UNITS: Units = { kind: 'count', units: 'thousands of units' };
export const THOUSAND_UNITS_A_YEAR: Units = { kind: 'count', units: 'thousands of units, annual rate' };
export const YEARS: Units = { kind: 'quantity', units: 'years' };
