// For writing a long regular expression one part a line.

export const inTurn = (...parts: string[]): string => parts.join('');

/** Bare alternatives, for a whole pattern. */
export const either = (...alternatives: string[]): string => alternatives.join('|');

/** Alternatives as a group, for a part of a pattern. */
export const oneOf = (...alternatives: string[]): string => `(?:${either(...alternatives)})`;
