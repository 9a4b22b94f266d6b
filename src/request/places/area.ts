export interface Area {
  /** ISO alpha-3, a World Bank aggregate (`EMU`) or a state (`US-CA`). */
  code: string;
  /** The World Bank's two-character code. States, and places that it does not cover, have none. */
  iso2?: string;
  name: string;
  /** Other names and demonyms. A name that two areas share is a homonym. */
  aliases: string[];
  aggregate: boolean;
}

/** Reads lines of `ISO3 ISO2 Name; alias; alias`. */
export function areasOf(aggregate: boolean, table: string): Area[] {
  return table
    .trim()
    .split(/\n\s*/)
    .map((line) => {
      const [name = '', ...aliases] = line.slice(7).split('; ');
      const iso2 = line.slice(4, 6);
      return { code: line.slice(0, 3), iso2: iso2 === '--' ? undefined : iso2, name, aliases, aggregate };
    });
}

export const isState = (code: string): boolean => code.startsWith('US-');
