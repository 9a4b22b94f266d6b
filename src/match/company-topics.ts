import { COMPANY_TOPICS, MAIN_ITEMS, OTHER_SENSE } from '../catalog/company-topics.js';
import { OF_MARKETS } from '../request/lexicon/english/rephrasings.js';
import type { Range } from '../request/range.js';
import { type Request, typedText } from '../request/request.js';
import { markedSymbols } from '../request/symbols.js';
import { textOf } from '../request/word.js';
import type { Call } from '../result/calls.js';
import { split } from '../words/index.js';
import { once } from '../words/once.js';
import { idsIn } from './identify.js';
import { phraseFinder } from './phrases.js';
import { isProper, mayBeName } from './repair.js';
import { rephrased } from './rephrase.js';
import { callWith } from './scopes.js';
import { marketSearchable } from './tools/market-searchable.js';
import { codesOf, SYMBOLS, spoken } from './tools/symbols.js';

/** So that a long request stays quick. A name is among its first few rare words. */
const MOST_TERMS = 24;

const finderOf = (sort: 'always' | 'beside') =>
  phraseFinder(COMPANY_TOPICS.flatMap((topic) => topic[sort].split(';').map((one) => ({ words: split(one), topic }))));
const finders = once(() => [finderOf('always'), finderOf('beside')]);

/** Where a request names such a topic outright. */
export const topicsIn = ({ words }: Request): Range[] => finders()[0]?.(words) ?? [];

/** The company, fund, index or coin that a request names among other things, as words that resolve to it. */
export function instrumentIn({ text, words }: Request): { symbol: string; title: string } | undefined {
  const { catalog } = marketSearchable();
  const terms = [...new Set(catalog.vocabulary.read(words).map(({ word }) => word))].slice(0, MOST_TERMS);
  const [name] = terms
    .filter((term) => mayBeName(catalog, term))
    .flatMap((term) => catalog.namesWithin(terms, [term]))
    .filter(({ entry }) => isProper(entry))
    .sort((a, b) => b.terms.length - a.terms.length || a.position - b.position);
  // Two capitals are more often a state.
  const [ticker] = idsIn(text, (chunk) => (/^[A-Z]{3,5}$/.test(chunk) ? SYMBOLS.listed(chunk) : codesOf(chunk)[0]));
  const found = markedSymbols(text)[0] ?? name?.entry ?? ticker;
  const title = name && found === name.entry ? name.entry.title : found?.id;
  return found && title ? { symbol: spoken(found.id), title } : undefined;
}

const mainItems = once(() =>
  phraseFinder(MAIN_ITEMS.flatMap(([names, items]) => names.split(';').map((one) => ({ words: split(one), items })))),
);

function forMainItems(request: Request, symbol: string): Call[] {
  const periods = request.spans.filter(({ role }) => role === 'period').map((span) => typedText(request, span));
  return mainItems()(request.words).map(({ items }) => ({
    tool: 'ask',
    arguments: { question: [symbol, items, ...periods].join(' ') },
  }));
}

/** Why a request about a company or the like is not served. Its price is offered, after any items that come near. */
export function explainCompanyTopic(typed: Request) {
  const request = rephrased(typed, OF_MARKETS);
  const isOwn = ({ from, to }: Range): boolean =>
    !OTHER_SENSE.some((sense) => sense.test(textOf(request.words, Math.max(from - 1, 0), to)));
  const [always = [], beside = []] = finders().map((finder) => finder(request.words));
  const found = [always, beside.filter(isOwn)].map((phrases) => phrases.map(({ topic }) => topic));
  const [certain, likely] = found.map((topics) => COMPANY_TOPICS.find((one) => topics.includes(one)));
  const topic = certain ?? likely;
  const instrument = topic && instrumentIn(request);
  if (!instrument) return certain && { reason: `${certain.reason}.`, offers: [] };
  const items = forMainItems(request, instrument.symbol);
  const reason = items.length > 0 ? `${topic.reason}.` : `${topic.reason}. Only the price of ${instrument.title} is.`;
  return { reason, offers: [...items, callWith('price_history', instrument.symbol)] };
}
