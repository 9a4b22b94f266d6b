// A company that no catalog holds, by its name in the source's own list.
import { excerpt } from '../../request/excerpt.js';
import { type Request, readRequest } from '../../request/request.js';
import { split } from '../../words/index.js';

type Filers = Map<string, { name: string }>;

const LEGAL_FORM =
  /^(?:inc|incorporated|corp|corporation|co|company|ltd|limited|plc|llc|lp|sa|nv|ag|se|holding|group)$/;
const LONGEST_NAME = 8;

const indexes = new WeakMap<Filers, Map<string, string[]>>();

/** Tickers by a name, with or without its legal form. Of one company's classes, only the first. */
function indexOf(filers: Filers): Map<string, string[]> {
  const [index, seen] = [new Map<string, string[]>(), new Set<string>()];
  for (const [ticker, { name }] of filers) {
    if (seen.has(name)) continue;
    seen.add(name);
    // "/DE/" is the state of incorporation.
    for (const words = split(name.replace(/ ?[/\\]\w{2,3}[/\\]?$/, '')); words.length > 0; words.pop()) {
      index.set(words.join(' '), [...(index.get(words.join(' ')) ?? []), ticker]);
      if (!LEGAL_FORM.test(words.at(-1) ?? '')) break;
    }
  }
  indexes.set(filers, index);
  return index;
}

/** The request with the longest such name as its ticker. One word is a name only with a capital. */
export function withTicker(request: Request, filers: Filers): Request | undefined {
  const { words } = request;
  const index = indexes.get(filers) ?? indexOf(filers);
  for (let count = Math.min(LONGEST_NAME, words.length - 1); count > 0; count--)
    for (let from = 0; from + count <= words.length; from++) {
      const own = words.slice(from, from + count);
      const [ticker, another] = index.get(own.map(({ word }) => word).join(' ')) ?? [];
      if (!ticker || another || (count === 1 && !/^[A-Z][a-z]/.test(own[0]?.typed ?? ''))) continue;
      const { text } = excerpt(request, (at) => (at === from ? `$${ticker}` : at < from || at >= from + count));
      return { ...readRequest(text, request.today), beside: request.beside };
    }
  return undefined;
}
