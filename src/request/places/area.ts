export interface Area {
  /** ISO alpha-3, a World Bank aggregate (`EMU`) or a state (`US-CA`). */
  code: string;
  /** The World Bank's two-character code. States, and places that it does not cover, have none. */
  iso2?: string;
  name: string;
  /** A name that two areas share is a homonym. */
  aliases: string[];
  adjectives: string[];
  aggregate: boolean;
}

/** What some words may mean as a place. */
export interface Meaning {
  /** One area, the members of a group, or the areas that a homonym may mean. */
  codes: string[];
  homonym: boolean;
  /** A homonym by its two-letter code, which says too little for a tool to prefer one meaning. */
  terse?: boolean;
  /** For an aggregate, a continent or a group: its countries, for a list or a ranking within it. */
  members?: string[];
  /** A convention by which the name was read, for an `assumed` note. */
  assumption?: string;
}

/** Reads lines of `ISO3 ISO2 Name; alias; alias | adjective; adjective`. */
export function areasInTable(aggregate: boolean, table: string): Area[] {
  return table
    .trim()
    .split(/\n\s*/)
    .map((line) => {
      const [[name = '', ...aliases] = [], adjectives = []] = line
        .slice(7)
        .split(' | ')
        .map((part) => part.split('; '));
      const iso2 = line.slice(4, 6);
      return { code: line.slice(0, 3), iso2: iso2 === '--' ? undefined : iso2, name, aliases, adjectives, aggregate };
    });
}

export const isState = (code: string): boolean => code.startsWith('US-');

export const meaningOfCode = (code: string): Meaning => ({ codes: [code], homonym: false });

export const countryOf = (code: string): string => (isState(code) ? 'USA' : code);
