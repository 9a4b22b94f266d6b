import { type Recogniser, rule } from './rule.js';

/** The Fed's release numbers say where a series is published, not which it is. */
export const CITATIONS: Recogniser[] = [
  rule('filler', 'h (?:4 \\.1|41|3|6|8|10|15)|g (?:5|17|19)|z 1|nipa|frb', {}),
  // The OECD's table of consumer prices, whose year is its classification's.
  rule('filler', 'consumer price index cpis? hicps? coicop 1999', {}),
];
