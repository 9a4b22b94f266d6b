// "<company> <item>" → one series of a company's accounts, or a formula over some.

import {
  ACCOUNTS_SOURCE,
  type AccountItem,
  accountConcept,
  itemTitled,
  type Measure,
  stepOf,
} from '../../catalog/accounts.js';
import { NOWHERE } from '../../catalog/offering.js';
import type { Leaf } from '../../formula/definition.js';
import { formulaOf } from '../../formula/leaf.js';
import { parseFormula } from '../../formula/parse.js';
import { call, type Formula, name, number, rewritten } from '../../formula/tree.js';
import { excerpt } from '../../request/excerpt.js';
import type { Facts } from '../../request/facts.js';
import { holds } from '../../request/range.js';
import { type Request, recognised, typedText } from '../../request/request.js';
import type { Tag } from '../../request/tags.js';
import { baseVocabulary } from '../../request/vocabulary.js';
import type { Word } from '../../request/word.js';
import { textOf } from '../../request/word.js';
import type { SeriesArguments } from '../../result/calls.js';
import { isScaleWord } from '../../series/scales.js';
import { assumed, merge, vintageOf } from '../merge.js';
import { type Parse, readingOf } from '../parse.js';
import { type Resolution, targetOf } from '../resolution.js';
import { type Company, companyIn } from './company.js';
import { measuresIn, type NamedMeasure } from './item.js';
import { refuseMisreading } from './misreadings.js';
import { inOwnYears } from './own-years.js';
import { fiscalReadingOf } from './periods.js';

/** What a call gives beside the words. */
type Others = SeriesArguments & { calendar?: boolean } & Record<string, unknown>;

/** A request with more names of items than this is a list. */
const MOST_TRIED = 3;
/** In Bloomberg's form, "AAPL Equity" is the share. */
const BLOOMBERG = /(?:^|[^$\w])[A-Z]{2,5} [Ee]quity\b/;

const ITS_YEARS = /\b(?:did|has|have) .*\b(?:annual|yearly)$/;
const ONLY_YEARS = /^(?:(?:in|for|of|and|or|vs|versus|than|compared|to|with|\d{4}) ?)+$/;
const TOTAL_VERBS = /\bhow much .*\b(?:spen[dt]|pay|paid|earn|earned|generated?|made|make)\b/;

const itemsOf = (measure: Measure): AccountItem[] =>
  'formula' in measure
    ? [...measure.formula.matchAll(/"([^"]+)"/g)].flatMap(([, title = '']) => itemTitled(title) ?? [])
    : [measure];

/** "In billions", and not "10 billion". */
const isScaleAt = ({ words }: Request, at: number): boolean =>
  isScaleWord(words[at]?.word ?? '') && !/^\d/.test(words[at - 1]?.word ?? '');

/** The rest is read again, as the item's words may have misled a recogniser: "net loss" is no movement. */
function withoutItem(request: Request, named: NamedMeasure): Request {
  const isDated = (at: number): boolean =>
    !holds(named, at) && request.spans.some((span) => holds(span, at) && span.to - span.from > 1);
  // Without the item between them, "did annual revenue change" would ask for the annual change.
  const isItsAdjective = (at: number): boolean =>
    at === named.from - 1 && ITS_YEARS.test(textOf(request.words, 0, named.from));
  const stays = (at: number): boolean =>
    !isScaleAt(request, at) && !isItsAdjective(at) && (!named.taken.includes(at) || isDated(at));
  // In "Q3 revenue 2023 and 2024" the quarter is lent to both years, and beside the first it would be that one's alone.
  const isLent = request.spans.some(
    ({ facts, from, to }) => facts.grain === 'quarterly' && ONLY_YEARS.test(textOf(request.words, from, to)),
  );
  return isLent
    ? excerpt(request, stays)
    : recognised({ ...request, words: request.words.filter((_, at) => stays(at)) });
}

/** Over several quarters, flows add up and a balance is the last. */
function overQuarters(leaf: Leaf, { kind }: AccountItem, quarters: number): Formula {
  if (quarters === 1 || kind === 'balance') return formulaOf(leaf);
  return call('rolling', [formulaOf(leaf), number(quarters), name(kind === 'flow' ? 'sum' : 'mean')]);
}

/** "Total buybacks from 2020 to 2024", "how much has it spent since 2020". */
function asksTotal({ words }: Request, named: NamedMeasure, { inner, last, window, frequency, each }: Facts): boolean {
  const { measure } = named;
  const addsUp =
    itemsOf(measure).every(({ kind }) => kind === 'flow') && !('formula' in measure && measure.formula.includes('/'));
  const isTotal =
    words.some(({ word }, at) => word === 'total' && !holds(named, at)) || TOTAL_VERBS.test(textOf(words));
  return addsUp && isTotal && !frequency && !each && Boolean(inner ?? last ?? (window && !window.end));
}

const OPPOSITES = { highest: 'lowest', lowest: 'highest', best: 'best', worst: 'worst' } as const;

/** The largest loss is the lowest income. */
function ofIncome(tags: Tag[], name: string): Tag[] {
  const isLoss = /\blos[set]/i.test(name) && !/income|profit|earnings/i.test(name);
  return tags.map((tag) => (isLoss && tag.kind === 'extreme' ? { ...tag, end: OPPOSITES[tag.end] } : tag));
}

function resolved(request: Request, named: NamedMeasure, company: Company, others: Others): Resolution {
  const { measure } = named;
  const { ticker, found } = company;
  const items = itemsOf(measure);
  const scales = request.words.filter((_, at) => isScaleAt(request, at));
  const terms = found.parse.terms.filter(({ word }) => baseVocabulary().isKind(word) && word !== 'total');
  const said: Parse = { ...found.parse, terms: [...terms, ...scales.map(({ word }) => ({ word, start: 0, end: 0 }))] };
  refuseMisreading(request.words, said, items);

  const given = merge(said, others);
  const isBalance = items.every(({ kind }) => kind === 'balance');
  const dated = { ...said, facts: { ...said.facts, grain: given.grain, frequency: given.frequency } };
  const reading = fiscalReadingOf(dated, given.window, isBalance);
  const { frequency, endsOn, quarters = 1, facts, tags = said.tags } = reading;
  const total: Tag[] = tags.length === 0 && asksTotal(request, named, facts) ? [{ kind: 'summary', name: 'sum' }] : [];
  // A filer abroad, or one known only by its ticker, may keep its accounts in another currency.
  const isAtHome = found.entry && (found.entry.area ?? 'USA') === 'USA';
  const inDollars = !isAtHome && request.words.some(({ word }) => word === 'usd' || word === 'dollar');
  const unit: Tag[] = inDollars ? [{ kind: 'measure', unit: 'USD' }] : [];
  const calendar = reading.calendar ?? others.calendar;
  const { today } = request;
  const vintage = vintageOf(facts.asOf, undefined, today);
  const common = {
    ...merge(
      { ...said, facts, tags: [...ofIncome(tags, typedText(request, named)), ...total, ...unit] },
      endsOn ? {} : others,
    ),
    reading: [{ words: typedText(request, named), role: 'subject' } as const, ...readingOf(found.parse)],
    notes: assumed('formula' in measure ? measure.definition : named.assumed && measure.assumption),
    next: [],
    call: { tool: 'ask', arguments: { question: request.text } } as const,
  };
  const currency = company.isAmerican ? 'USD' : undefined;
  const options = { frequency: frequency === 'annual' ? undefined : frequency, calendar };
  const parts = items.map(({ title: item }) => {
    const concept = accountConcept({ ticker, company: company.name, item, calendar, endsOn }, frequency, currency);
    const target = targetOf(concept, [NOWHERE], today, { vintage });
    return { ...common, leaf: { words: `$${concept.id}`, options }, target };
  });
  const [first] = parts as [(typeof parts)[number]];
  const partOf = (title: string): Formula => {
    const at = items.findIndex((item) => item.title === title);
    return overQuarters((parts[at] as typeof first).leaf, items[at] as AccountItem, quarters);
  };
  if (!('formula' in measure))
    return quarters > 1 ? { ...first, madeOf: { formula: partOf(measure.title), parts } } : first;
  const formula = rewritten(parseFormula(measure.formula)[0]?.formula as Formula, (part) =>
    part.type === 'text' ? partOf(part.text) : part,
  );
  const sort = [frequency === 'quarterly' && `${quarters}q`, calendar && 'calendar'].filter(Boolean);
  return { ...first, madeOf: { step: [stepOf(ticker, measure.title), ...sort].join('_'), formula, parts } };
}

/** Nothing, unless every word is the company's, the item's or applied. Throws `InvalidRequest`. */
export function accountsIn(asked: Request, given: object = {}, mayGuess = false): Resolution | undefined {
  const others = given as Others;
  const { countries, currency, adjusted, ohlc } = others;
  if (measuresIn(asked).length === 0 || countries || currency || adjusted || ohlc || BLOOMBERG.test(asked.text))
    return undefined;
  const request = inOwnYears(asked);
  for (const named of measuresIn(request).slice(0, MOST_TRIED)) {
    // "A year with a net loss" is a condition, and no item.
    if (request.findings.some((span) => span.facts.firm && holds(span, named.from))) continue;
    const company = companyIn(withoutItem(request, named), mayGuess);
    // "EPS" and "FCF" are tickers too, but one word is not both the item and its company.
    const mentions = request.words.filter(({ typed }) => typed === company?.ticker);
    if (mentions.length === 1 && holds(named, request.words.indexOf(mentions[0] as Word))) continue;
    const { forecast, source = ACCOUNTS_SOURCE, constantPrices } = company?.found.parse.facts ?? {};
    if (company && !forecast && !constantPrices && source === ACCOUNTS_SOURCE)
      return resolved(request, named, company, others);
  }
  return undefined;
}
