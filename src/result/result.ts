import type { Frequency, Transform } from '../series/types.js';
import type { Call } from './calls.js';

export const STATUSES = ['ok', 'ambiguous', 'not_found', 'no_data', 'invalid', 'unavailable'] as const;
export type Status = (typeof STATUSES)[number];

export const ROLES = ['subject', 'place', 'period', 'transform', 'frequency', 'unit', 'filler', 'unmatched'] as const;
export type Role = (typeof ROLES)[number];

export const NOTE_CODES = [
  'assumed',
  'truncated',
  'gap',
  'missing_area',
  'outdated',
  'stale_copy',
  'coarser_than_asked',
  'provisional',
  'units_unconfirmed',
  'not_comparable',
  'suspect_value',
] as const;
export type NoteCode = (typeof NOTE_CODES)[number];

type SourceLabel = 'FRED' | 'World Bank' | 'OECD' | 'ECB' | 'Yahoo Finance' | 'computed';

/** How some of the request's words were read. */
export interface Reading {
  words: string;
  role: Role;
}

export interface Note {
  code: NoteCode;
  text: string;
}

export interface Point {
  date: string;
  value: number;
}

/** What `find_series` says of a series. */
export interface SeriesDescription {
  id: string;
  source: SourceLabel;
  title: string;
  /** ISO alpha-3, a World Bank aggregate (`EMU`) or a state (`US-CA`). */
  area?: string;
  /** Describes `values` as returned, after any transform. */
  units: string;
  frequency?: Frequency;
  transform?: Transform;
  seasonally_adjusted?: boolean;
  /** Always the major unit: pence and cents are converted. */
  currency?: string;
  url?: string;
}

export interface Series extends SeriesDescription {
  /** Oldest first. A period without a value is left out. */
  dates: string[];
  values: number[];
  /** The newest actual value; never a projection. */
  latest?: Point;
  /** Covers the whole window, even when the observations were cut. */
  stats?: { first: Point; min: Point; max: Point };
  retrieved_at?: string;
  edition?: string;
  /** The first period that is a projection. */
  forecast_from?: string;
  vintage?: string;
  open?: number[];
  high?: number[];
  low?: number[];
  volume?: number[];
  dividends?: Point[];
  /** `value` is new shares per old share. */
  splits?: Point[];
}

export interface Result<Item extends SeriesDescription = Series> {
  status: Status;
  message: string;
  reading?: Reading[];
  series?: Item[];
  notes?: Note[];
  next?: Call[];
}

/** A result with status `ok`. */
export type Answer<Item extends SeriesDescription = Series> = Required<Result<Item>> & { status: 'ok' };
