/** Longer openings would spare few more patterns, and make the table larger. */
const OPENING_LENGTH = 5;

/** Ends an opening that may go on in any way. */
const UNKNOWN = '\0';
const DIGITS = Array.from('0123456789');

const PIECE = /\((?:\?(?:<?[=!]|<\w+>|:))?|\[(?:\\.|[^\]\\])*\]|\\.|./sy;
const QUANTIFIER = /(?:[?*+]|\{\d+(?:,\d*)?\})\??/y;

const isWhole = (opening: string): boolean => opening.length >= OPENING_LENGTH || /[ \0]$/.test(opening);

const cut = (text: string): string => text.slice(0, Math.min(text.search(/[ \0]|$/) + 1, OPENING_LENGTH));

const followed = (heads: string[], tails: string[]): string[] =>
  heads.every(isWhole)
    ? heads
    : [...new Set(heads.flatMap((head) => (isWhole(head) ? head : tails.map((tail) => cut(head + tail)))))];

function spellingsOf(piece: string): string[] {
  if (/^(?:[$^]|\\[bB])$/.test(piece)) return [''];
  if (piece === '\\d') return DIGITS.map((digit) => digit + UNKNOWN);
  if (/^\[[a-z]+\]$/.test(piece)) return Array.from(piece.slice(1, -1));
  return /^(?:[^.]|\\\W)$/.test(piece) ? [piece.slice(-1)] : [UNKNOWN];
}

function repeated(spellings: string[], quantifier: string): string[] {
  const some = /^(?:\?|$)/.test(quantifier) ? spellings : followed(spellings, [UNKNOWN]);
  return /^(?:[?*]|\{0)/.test(quantifier) ? ['', ...some] : some;
}

/**
 * Every match of the pattern, with the space after it, starts with one of these. None goes past the first space, and
 * an empty one means that a match may start with anything.
 */
export function openingsOf(pattern: string): string[] {
  let at = 0;
  function next(token: RegExp): string {
    token.lastIndex = at;
    const [found = ''] = token.exec(pattern) ?? [];
    at += found.length;
    return found;
  }
  function choices(): string[] {
    const all: string[] = [];
    let current = [''];
    for (let piece = next(PIECE); piece && piece !== ')'; piece = next(PIECE)) {
      if (piece === '|') {
        all.push(...current);
        current = [''];
        continue;
      }
      const spellings = piece.startsWith('(') ? choices() : spellingsOf(piece);
      const isLookaround = /^\(.*[=!]$/.test(piece);
      current = followed(current, repeated(isLookaround ? [''] : spellings, next(QUANTIFIER)));
    }
    return [...all, ...current];
  }
  return [...new Set(followed(choices(), [' ']).map((opening) => opening.replace(UNKNOWN, '')))];
}
