export interface Area {
  /** ISO alpha-3, a World Bank aggregate (`EMU`) or a state (`US-CA`). */
  code: string;
  /** The World Bank's two-character code. States, and places that it does not cover, have none. */
  iso2?: string;
  name: string;
  /** Other names and demonyms, parted by `;`. A name that two areas share is a homonym. */
  aliases?: string;
  aggregate: boolean;
  /** For a state: its two-digit FIPS code. */
  fips?: string;
}

/** A name that stands for a list of countries. */
export interface Group {
  /** Parted by `;`. */
  names: string;
  members: string[];
}
