import type { FredEntry } from '../../entry.js';
import { series } from '../series.js';

export const LEVELS = ['state', 'county', 'metro', 'city'] as const;
export type Level = (typeof LEVELS)[number];

/** A family at one level. Its ids are patterns, whose `{parts}` are in `parts.ts`. A place that lacks a part lacks the series. */
export interface Pattern extends FredEntry {
  /** It describes a local market as a whole, so a city's bare name may mean its metro area. Totals never do. */
  ofMarket?: true;
  /** No state has it, so "New York" can mean only the metro area. */
  hasNoState?: true;
}

type Form = string | (Partial<FredEntry> & { id: string });

type Fields = Pick<Pattern, 'title' | 'unit'> & Partial<Pattern> & Partial<Record<Level, Form>>;

export type Family = Partial<Record<Level, Pattern>>;

/** One measure, with the pattern of its ids at each level, and whatever differs there. */
export function family({ state, county, metro, city, ...shared }: Fields): Family {
  const at = (form: Form | undefined): Pattern | undefined =>
    form === undefined
      ? undefined
      : {
          ...series({ ...shared, ...(typeof form === 'string' ? { id: form } : form) }),
          hasNoState: state ? undefined : true,
        };
  return { state: at(state), county: at(county), metro: at(metro), city: at(city) };
}
