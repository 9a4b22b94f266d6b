// Left as they are, fiscal years would be the US government's, and "last quarter" the calendar's.
import { fullYear } from '../../request/dates/period.js';
import { matchesOf } from '../../request/matches.js';
import { type Request, recognised } from '../../request/request.js';
import { textOf } from '../../request/word.js';
import { MONTH_NAMES } from '../../series/calendar-names.js';
import { replaced } from '../rephrase.js';

const FISCAL = '(?:fiscal|financial)';
const NEWEST = `(?:last|latest|most recent|newest)(?: reported| full| complete| completed)*(?: ${FISCAL})?`;
const LEAD = '((?:than|vs|from|to|with|over|since|of) (?:the )?)?(?:(?:in|for|during) )?(?:(?:the|its) )?';

function years([, first = '', second]: string[], today: string): string {
  const [from, to] = [fullYear(first, today), second && fullYear(second, today)];
  return !to || to === from + 1 ? String(to || from) : `${from} to ${to}`;
}

/** "Than last year", "last year and this year" and "the last quarter of 2023" are not the newest. */
function newest([, against, unit, more]: string[]): string | undefined {
  if (against || more) return undefined;
  return unit === 'year' ? 'latest annual' : 'the latest quarter';
}

/** "3 year growth" is of the newest three, or says again how long its range is. */
function length({ 1: lead, 2: count, input = '' }: RegExpMatchArray): string | undefined {
  const [from, to] = Array.from(input.matchAll(/\b\d{4}\b/g), Number);
  if (lead) return undefined;
  if (!from) return `over the last ${count} years`;
  return to === from + Number(count) ? 'the' : undefined;
}

const respelling = (
  pattern: string,
  english: ((match: RegExpMatchArray, today: string) => string | undefined) | string,
) => ({
  pattern: new RegExp(`\\b${pattern}\\b`, 'gi'),
  english,
});

/** Each is applied in turn to the request's words, which may be a translation's. */
const RESPELLINGS = [
  respelling(
    `${LEAD}${NEWEST} (year|quarter)( of| end\\w*| (?:and|or|vs|versus|compared \\w+) (?:this|the) (?:year|quarter))?`,
    newest,
  ),
  respelling(`(last|previous|prior|this|current|next|each|every|by|per|\\d\\d?) ${FISCAL} (year|quarter)`, '$1 $2'),
  respelling(`(?:fy|${FISCAL} year|fiscal) (\\d\\d|\\d{4})(?: (\\d\\d))?`, years),
  respelling(`(${MONTH_NAMES.join('|')}) (?:quarter (?:of )?(\\d{4})|(\\d{4}) quarter)`, 'quarter ended $1 $2$3'),
  respelling(`(\\d{4}) ${FISCAL} year`, '$1'),
  respelling('fiscal (year|quarter|q|h|first|second|third|fourth)', '$1'),
  respelling(
    '(last |past |trailing |next |in |over |for )?([2-9]|1\\d) year(?= (?:[a-z&]+ ){0,4}(?:growth|cagr))',
    length,
  ),
  respelling(`(?:ttm|ltm) ((?:[a-z&]+ ){0,4})as of (${MONTH_NAMES.join('|')})`, '$1for the 12 months ended $2'),
  respelling('sequential(?:ly)?', 'qoq'),
];

/** The request with "fiscal 2023" as 2023, and "last quarter" as the newest that was filed. */
export function inOwnYears(request: Request): Request {
  let { words } = request;
  for (const { pattern, english } of RESPELLINGS) {
    const line = textOf(words);
    for (const match of matchesOf(line, pattern).reverse()) {
      const from = line.slice(0, match.index).split(' ').length - 1;
      const spelt = typeof english === 'string' ? match[0].replace(pattern, english) : english(match, request.today);
      if (spelt) words = replaced(words, words.slice(from, from + match[0].split(' ').length), spelt);
    }
  }
  return words === request.words ? request : recognised({ ...request, words });
}
