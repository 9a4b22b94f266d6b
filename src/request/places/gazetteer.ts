import { split } from '../../words/index.js';
import { once } from '../../words/once.js';
import type { Place } from '../facts.js';
import type { Word } from '../words.js';
import { isState } from './area.js';
import { AREAS, areaOf } from './areas.js';
import { GROUPS } from './groups.js';

type Meaning = Pick<Place, 'codes' | 'homonym' | 'terse'>;

const set = (text: string): Set<string> => new Set(text.split(' '));

/** Alpha-3 codes that are also words, abbreviations or well-known tickers. */
const WORDLIKE = set(
  'AGO ALB AND ARE ARM BEN BRA CAN COD COG COL COM CUB DJI DOM EST ETH FIN GAB GEO GIN GUM GUY IND JAM LIE MAC MAR MUS NIC NOR PAN PER PRY SEN SLB SLV SOM SUR TON VAT',
);
/** Two-letter codes that can be nothing else, in any case. */
const PLAIN_ISO2 = set('AU BR CH CN EU FR GB HK JP KR MX NL NZ RU SG ZA');
const PLAIN_STATES = set('DC FL NC NJ NY TX');
/** Countries often meant by two capitals. Where a state has the same, the code is asked about. */
const CAPITAL_ISO2 = set('AR CA CO DE DK ES FI ID IE IL IN IT NG PH PL PT SE TR VN');
const NOT_STATES = set('HI MA ME MN MO OK OR');

const key = (words: string[]): string =>
  words
    .filter((word) => word !== 'the')
    .join(' ')
    .replaceAll('&', 'and');

const gazetteer = once(() => {
  const names = new Map<string, Meaning>();
  const prefixes = new Set<string>();
  function add(name: string, codes: string[]): void {
    const words = key(split(name)).split(' ');
    const known = names.get(words.join(' '));
    names.set(
      words.join(' '),
      known
        ? {
            codes: [...new Set([...known.codes, ...codes])],
            homonym: !known.codes.includes(codes[0] as string) || known.homonym,
          }
        : { codes, homonym: false },
    );
    for (let count = 1; count <= words.length; count++) prefixes.add(words.slice(0, count).join(' '));
  }
  for (const { code, name, aliases } of AREAS) for (const spelling of [name, ...aliases]) add(spelling, [code]);
  for (const [spellings, members] of Object.entries(GROUPS))
    for (const name of spellings.split(';')) add(name, members.split(' '));
  return { names, prefixes, byIso2: new Map(AREAS.map(({ iso2, code }) => [iso2, code])) };
});

/** Every word of a place's name. */
export const placeWords = once(() => new Set([...gazetteer().names.keys()].flatMap((name) => name.split(' '))));

function byCode(words: Word[], at: number): Meaning | undefined {
  const { typed } = words[at] as Word;
  const code = typed.toUpperCase();
  if (code.length > 3 || words[at + 1]?.gap === '') return undefined;
  // Capitals say something only beside lower case, or where a label puts its country: at either end.
  const marked =
    typed === code && (at === 0 || at === words.length - 1 || words.some((word) => /[a-z]/.test(word.typed)));
  const area = areaOf(code);
  if (area) {
    const plain = area.aggregate ? /^(?:WLD|EMU|EUU|OED)$/.test(code) : !WORDLIKE.has(code);
    return plain || (marked && !area.aggregate) ? { codes: [code], homonym: false } : undefined;
  }
  const state = (PLAIN_STATES.has(code) || (marked && !NOT_STATES.has(code))) && areaOf(`US-${code}`)?.code;
  const country = (PLAIN_ISO2.has(code) || (marked && CAPITAL_ISO2.has(code))) && gazetteer().byIso2.get(code);
  const codes = [state, country].filter((one) => typeof one === 'string');
  return codes.length > 0 ? { codes, homonym: codes.length > 1, terse: true } : undefined;
}

/** The longest place that starts at a word, and how many words it takes. */
export function placeAt(words: Word[], from: number): (Meaning & { length: number }) | undefined {
  const { names, prefixes } = gazetteer();
  const taken: string[] = [];
  let found: (Meaning & { length: number }) | undefined;
  for (const { word } of words.slice(from)) {
    taken.push(word);
    if (!prefixes.has(key(taken))) break;
    const meaning = word === 'the' ? undefined : names.get(key(taken));
    if (meaning) found = { ...meaning, length: taken.length };
  }
  if (!found) {
    const meaning = byCode(words, from);
    return meaning && { ...meaning, length: 1 };
  }
  // "G7 countries" is one place.
  return /^(?:country|nation|economy)$/.test(words[from + found.length]?.word ?? '') && found.codes.length > 1
    ? { ...found, length: found.length + 1 }
    : found;
}

/** An item of `countries`. Nothing else can be meant there, so any code will do. */
export function placeNamed(text: string): Meaning | undefined {
  const { names, byIso2 } = gazetteer();
  const code = text.trim().toUpperCase();
  const byName = names.get(key(split(text)).replace(/ country$/, (suffix, _, all) => (names.has(all) ? suffix : '')));
  const coded =
    areaOf(code)?.code ?? byIso2.get(code) ?? [`US-${code}`].find((state) => isState(state) && areaOf(state));
  return byName ?? (coded ? { codes: [coded], homonym: false } : undefined);
}
