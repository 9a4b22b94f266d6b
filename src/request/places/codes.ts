import { once } from '../../words/once.js';
import type { Word } from '../word.js';
import { type Meaning, meaningOfCode } from './area.js';
import { AREAS, areaOf } from './areas.js';
import { membersOf } from './groups.js';
import { ISO_COUNTRIES } from './iso.js';
import { clubOf } from './memberships.js';
import { CLIPPED_STATES } from './states.js';

const set = (text: string): Set<string> => new Set(text.split(' '));

/** Alpha-3 codes that are also words, abbreviations or well-known tickers. */
const WORDLIKE = set(
  'AGO ALB AND ARE ARM BEN BRA CAN COD COG COL COM CUB DJI DOM EST ETH FIN GAB GEO GIN GUM GUY IND JAM LIE ' +
    'MAC MAR MUS NIC NOR PAN PER PRY SEN SLB SLV SOM SUR TON',
);
/** Codes that can be nothing else, in any case. */
const PLAIN_AGGREGATES = set('WLD EMU EUU OED');
const PLAIN_ISO2 = set('AU BR CH CN EU FR GB HK JP KR MX NL NZ RU SG ZA');
const PLAIN_STATES = set('AK AZ DC FL KY NC NH NJ NV NY TX WI WV WY');
/** Countries often meant by two capitals. Where a state has the same, the code is asked about. */
const CAPITAL_ISO2 = set('AR CA CO DE DK ES FI ID IE IL IN IT NG PH PL PT SE TR VN');
/** Words even in capitals. They are states after "in" or "for". */
const WORDLIKE_STATES = set('HI MA ME OK OR');
/** In lower case these are never states: "in mo", "for me". */
const LOWER_CASE_WORDS = set('CT HI ID IN LA MA ME MI MN MO MS MT OK OR TN');
const STATE_TOPICS = set('unemployment jobless minimum min poverty population state');
/** `EA` is also a ticker, so it and `EZ` are the euro area only before one of these. */
const EURO_TOPICS = set('hicp cpi ppi inflation core headline gdp real growth unemployment jobless m policy deposit');

/** Beside one of these, ETH is ether. */
const COINS = set('btc bitcoin sol solana xrp doge ada bnb');

/** Eurostat's, the ECB's and the IMF's own codes, and ISO's former ones. */
const OTHER_CODES: Record<string, string> = {
  EL: 'GRC',
  UK: 'GBR',
  EA: 'EMU',
  U2: 'EMU',
  EA19: 'EMU',
  EA20: 'EMU',
  EA21: 'EMU',
  EU27: 'EUU',
  EU27_2020: 'EUU',
  KOS: 'XKX',
  UVK: 'XKX',
  XKK: 'XKX',
  WBG: 'PSE',
  ROM: 'ROU',
  ZAR: 'COD',
  TMP: 'TLS',
};

/** A later pair outranks an earlier: "CA" is Canada, and "US-CA" California. */
const byAnyCode = once(
  () =>
    new Map<string | undefined, string>([
      ...AREAS.map(({ code }) => [code.replace('US-', ''), code] as const),
      ...ISO_COUNTRIES.flatMap(({ code, alpha2, numeric }) => [[alpha2, code] as const, [numeric, code] as const]),
      ...AREAS.flatMap(({ code, iso2 }) => [[iso2, code] as const, [code, code] as const]),
      ...Object.entries(OTHER_CODES),
    ]),
);

const meaningOf = (code: string, typed = code): Meaning => ({
  ...meaningOfCode(code),
  members: membersOf(code),
  club: clubOf(code, typed),
});

/** For where nothing but a place can be meant, so that any code will do. */
export function placeOfCode(typed: string): Meaning | undefined {
  const text = typed.trim().toUpperCase();
  const code = byAnyCode().get(/^\d+$/.test(text) ? text.padStart(3, '0') : text);
  const assumption = /^EA\d/.test(text)
    ? `"${text}" is read as the euro area, with the members that the source gives it.`
    : undefined;
  return code ? { ...meaningOf(code, text), assumption } : undefined;
}

const isCapitals = (word: Word | undefined, length: number): boolean =>
  word?.typed.length === length && /^[A-Z]+$/.test(word.typed);

/** In a run of codes, one that can be nothing else says what the others are: "USA CAN MEX", "AT, BE, NL", "TX OK". */
function inRun(words: Word[], at: number): Meaning | undefined {
  const { typed } = words[at] as Word;
  let [from, to] = [at, at];
  while (isCapitals(words[from - 1], typed.length)) from--;
  while (isCapitals(words[to], typed.length)) to++;
  const others = words.slice(from, to).flatMap((word) => (word.typed === typed ? [] : word.typed));
  // "GDP IN FR" and "TX OR NY" are sentences.
  if (to === at || (/^(?:IN|AT|TO|BY|OR|AND|PER)$/.test(typed) && at < to - 1 && words[at + 1]?.gap === ' '))
    return undefined;
  if (others.some((one) => PLAIN_STATES.has(one))) return areaOf(`US-${typed}`) && meaningOf(`US-${typed}`);
  const isCountry = (code: string): boolean =>
    PLAIN_ISO2.has(code) || (areaOf(code)?.iso2 !== undefined && !WORDLIKE.has(code));
  const code = others.some(isCountry) ? byAnyCode().get(typed) : undefined;
  return code && !code.startsWith('US-') && areaOf(code)?.aggregate !== true ? meaningOf(code) : undefined;
}

/** A code among other words, where most codes are likelier to be something else. */
export function codeAt(words: Word[], at: number): Meaning | undefined {
  const [{ typed, gap }, next] = [words[at] as Word, words[at + 1]];
  if (Object.hasOwn(CLIPPED_STATES, typed) && next?.gap.startsWith('.'))
    return meaningOf(`US-${CLIPPED_STATES[typed]}`);
  const code = typed.toUpperCase();
  // "CA/GDP" is a ratio.
  if (
    code.length > 3 ||
    (code === 'AND' && at > 0 && next) ||
    next?.gap === '' ||
    (next?.gap === '/' && next.word === 'gdp')
  )
    return undefined;
  if (code === 'ETH' && words.some(({ word }) => COINS.has(word))) return undefined;
  if (/^E[AZ]$/.test(code) && EURO_TOPICS.has(next?.word ?? '')) return meaningOf('EMU');
  const listed =
    inRun(words, at) ??
    (at === 0 && /^(?:AT|BE)$/.test(typed) && EURO_TOPICS.has(next?.word ?? '') && placeOfCode(typed));
  if (listed) return listed;
  // Capitals say something only beside lower case, or where a label puts its country: at either end.
  const marked = typed === code && (at === 0 || !next || words.some((word) => /[a-z]/.test(word.typed)));
  const area = areaOf(code);
  if (area) {
    const isCountry = !area.aggregate && (area.iso2 !== undefined || code === 'TWN');
    // In a phrase of capitals they say nothing either: "PER CAPITA". Nor do they before a number that is no date.
    const isPhrase =
      next?.gap === ' ' &&
      ((/^[A-Z]{5,}$/.test(next.typed) && at > 0) || /^10*$|^(?:thousand|million)$/.test(next.word));
    const standsOut = marked && !isPhrase;
    return PLAIN_AGGREGATES.has(code) || (isCountry && (standsOut || !WORDLIKE.has(code)))
      ? meaningOf(code)
      : undefined;
  }
  const mayBeState = typed === code || !LOWER_CASE_WORDS.has(code);
  const isLocated = mayBeState && /^(?:in|for)$/.test(words[at - 1]?.word ?? '');
  // As a search box gets them: "pa minimum wage".
  const isLeading = mayBeState && at === 0 && next?.gap === ' ' && STATE_TOPICS.has(next.word);
  const namesState = PLAIN_STATES.has(code) || isLocated || isLeading || (marked && !WORDLIKE_STATES.has(code));
  const state = namesState && gap !== '' && areaOf(`US-${code}`)?.code;
  const country = (PLAIN_ISO2.has(code) || ((marked || state) && CAPITAL_ISO2.has(code))) && byAnyCode().get(code);
  const codes = [state, country].filter((one) => typeof one === 'string');
  if (codes.length === 0) return undefined;
  return { ...(codes.length > 1 ? { codes, homonym: true } : meaningOf(codes[0] as string)), terse: true };
}
