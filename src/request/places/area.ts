export interface Area {
  /** ISO alpha-3, a World Bank aggregate (`EMU`), a state (`US-CA`), or a part of one: see `LocalArea`. */
  code: string;
  /** The World Bank's two-character code. States, and places that it does not cover, have none. */
  iso2?: string;
  name: string;
  /** A name that two areas share is a homonym. */
  aliases: string[];
  adjectives: string[];
  aggregate: boolean;
}

/** A county (`US-06037`), a metro area or a division of one (`US-M12420`), or a metro's chief city (`US-C12420`). */
export interface LocalArea {
  code: string;
  /** As a title gives it. It is read as this area and no other. */
  name: string;
  /** The name alone: "Cook", "Austin". */
  short: string;
  /** Postal codes, the chief one first. */
  states: string[];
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
  /** For a group whose members have changed: its key in `memberships.ts`. */
  club?: string;
  /** Which year's members these are, if not today's. */
  membership?: string;
  /** For a city's bare name, which is read as its metro area: the code of the city itself. */
  city?: string;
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

/** A state, a county, a metro area or a city. */
export const isWithinUS = (code: string): boolean => code.startsWith('US-');

export const isState = (code: string): boolean => isWithinUS(code) && code.length === 'US-CA'.length;

/** A name without its capitals, accents, spaces and marks, so that "De Kalb" is "DeKalb". Plurals differ: King, Kings. */
export const lettersOf = (name: string): string =>
  name
    .normalize('NFD')
    .toLowerCase()
    .replace(/\bsaint(e?)\b/g, 'st$1')
    .replace(/\bft\b/g, 'fort')
    .replaceAll('&', 'and')
    .replace(/[^a-z]/g, '');

export const meaningOfCode = (code: string): Meaning => ({ codes: [code], homonym: false });

export const countryOf = (code: string): string => (isWithinUS(code) ? 'USA' : code);
