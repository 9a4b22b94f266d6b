import { BLOOMBERG_MARKETS, EXCHANGE_PREFIXES, VENDOR_SUFFIXES, YAHOO_SUFFIXES } from './lexicon/exchanges.js';
import { inTurn } from './lexicon/patterns.js';
import { matchesOf } from './matches.js';

/** A stretch of text that can only be a market symbol. */
export interface MarkedSymbol {
  start: number;
  end: number;
  /** As Yahoo writes it. */
  id: string;
  /** `$X` and "X stock" name no exchange, so X may be a company's initials and no ticker. */
  loose: boolean;
}

const CLASS_SPELLINGS: [RegExp, string][] = [
  [/(?:[./-]PR?[./]?|\^)([A-Z])$/, '-P$1'],
  [/[./-]W[ST]$/, '-WT'],
  [/[./]([A-C])$/, '-$1'],
];

/** Yahoo puts a hyphen before a class: `BRK.B` is `BRK-B`, and the preferred `BAC.PR.L` is `BAC-PL`. */
const hyphenated = (root: string): string =>
  CLASS_SPELLINGS.reduce((one, [pattern, spelling]) => one.replace(pattern, spelling), root);

/** Yahoo's symbol for a code on an exchange. Its Hong Kong codes have four digits. */
export function listedAs(code: string, suffix: string): string {
  const root = code.toUpperCase().replace(/\.$/, '');
  if (suffix === 'HK' && /^\d+$/.test(root)) return `${String(Number(root)).padStart(4, '0')}.HK`;
  return suffix ? `${root.replace(/[./]/, '-')}.${suffix}` : hyphenated(root);
}

/** A symbol with Yahoo's exchange suffix or another vendor's. */
export function suffixed(typed: string): string | undefined {
  const [, code, ending = ''] = /^([A-Z\d&-]{1,16}(?:\.[A-C])?)\.([A-Z]{1,4})$/.exec(typed) ?? [];
  const suffix = YAHOO_SUFFIXES.has(ending) ? ending : VENDOR_SUFFIXES.get(ending);
  return code && suffix !== undefined ? listedAs(code, suffix) : undefined;
}

const spelt = (typed: string): string => suffixed(typed.toUpperCase()) ?? listedAs(typed, '');

const TICKER = '[A-Z]{1,5}(?:[./^-](?:PR[./]?[A-Z]|[A-Z]{1,3}))?';
const CODE = '[A-Z\\d&]{1,12}(?:[./^-](?:PR[./]?[A-Z]|[A-Z]{1,3}))?';
const PREFIX = [...EXCHANGE_PREFIXES.keys()].join('|');
const MARKET = [...BLOOMBERG_MARKETS.keys()].join('|');
/** "US stock prices" and "DE stock index" speak of a market, "A shares" of a class, and "EUR/USD" is a pair. */
const NO_TICKER = '(?![A-Z]{3}/[A-Z]{3} |US |(?:USA|UK|EU) \\w+ \\w|[ABCH] [Ss]hares?)(?<![Cc]lass )';

function onExchange(exchange: string, code: string): string {
  const suffix = EXCHANGE_PREFIXES.get(exchange.toUpperCase()) as string;
  // TSE is Toronto at one vendor and Tokyo at another. Only Tokyo's codes are numbers.
  return listedAs(code, suffix === 'TO' && /^\d/.test(code) ? 'T' : suffix);
}

function form(pattern: string, flags: string, read: (...groups: string[]) => string, loose = false) {
  return { pattern: new RegExp(`(?<![\\w$&./^-])${pattern}(?![\\w&=]|[./-]\\w)`, `g${flags}`), read, loose };
}

/** Of two that overlap, the earlier stands. */
const FORMS = [
  form(`(${PREFIX}):(${CODE})`, 'i', onExchange),
  form(`(${PREFIX}|Nasdaq) ?: (${TICKER}|\\d{4,6}(?<!\\b(?:19|20)\\d\\d))`, '', onExchange),
  form(`(${CODE}):(${PREFIX})`, '', (code, exchange) => onExchange(exchange, code)),
  form(`(${CODE})(?::(${MARKET})(?: [Ee]quity)?| (${MARKET}) [Ee]quity)`, '', (code, a, b) =>
    listedAs(code, BLOOMBERG_MARKETS.get(a ?? b) as string),
  ),
  form('(SH|SZ|BJ)\\.?(\\d{5,6})', 'i', onExchange),
  form('(HK)\\.?(0\\d{4,5})', 'i', onExchange),
  form(`\\$(${TICKER})`, 'i', spelt, true),
  form(`(?:[Tt]icker|[Ss]ymbol):? (${TICKER})`, '', spelt, true),
  form(
    inTurn(
      `${NO_TICKER}(${TICKER})`,
      "(?=(?:['’]s)? (?:[Ss]tock|[Ss]hares?(?! of)|[Tt]icker)\\b(?! ?(?:[Mm]arket|[Ii]nd[ei]|[Ee]xchange)))",
    ),
    '',
    spelt,
    true,
  ),
];

/** The symbols that a text marks as such: `$X`, `NYSE:X`, "X stock", `sh600519`, "700 HK Equity". */
export function markedSymbols(text: string): MarkedSymbol[] {
  const found: MarkedSymbol[] = [];
  // Every form needs one of these.
  if (!/[$:\d]|[A-Z](?:[^a-z]|$)/.test(text)) return found;
  for (const { pattern, read, loose } of FORMS) {
    for (const match of matchesOf(text, pattern)) {
      const [start, end] = [match.index, match.index + match[0].length];
      if (!found.some((one) => one.start < end && one.end > start))
        found.push({ start, end, id: read(...match.slice(1)), loose });
    }
  }
  return found.sort((a, b) => a.start - b.start);
}

/** Two letters, nine characters and a Luhn check digit. */
export function isIsin(typed: string): boolean {
  if (!/^[A-Z]{2}[A-Z\d]{9}\d$/.test(typed)) return false;
  const digits = Array.from(
    typed.replace(/[A-Z]/g, (letter) => String(Number.parseInt(letter, 36))),
    Number,
  ).reverse();
  const sum = digits.reduce((all, digit, at) => all + (at % 2 ? ((2 * digit) % 10) + Number(digit > 4) : digit), 0);
  return sum % 10 === 0;
}
