import { NAMED_SOURCES } from '../../result/sources.js';
import { currenciesIn, currencyOf } from '../currencies.js';
import type { Recogniser, Span } from '../facts.js';
import { allFound, grammar, type Line, type Match, type Rule } from '../grammar.js';
import { PRICE_PHRASES, SET_PHRASES, type SetPhrase } from '../lexicon/english/set-phrases.js';

function ruleOf(phrase: SetPhrase): Rule {
  const { words, role, tags, yielding, lead = /^/, next = /^/, notNext, ...facts } = phrase;
  return {
    pattern: words,
    build: ({ from, to, before, after }: Match) =>
      lead.test(before) &&
      next.test(after) &&
      !notNext?.test(after) && { span: { from, to, role, facts, tags: tags?.map((tag) => ({ ...tag })), yielding } },
  };
}

function recogniserOf(rules: Rule[]): Recogniser {
  const parse = grammar(rules);
  return (line) => allFound<Span>(parse(line), 'span').map(({ value }) => value);
}

/** "Gold in euros", "BTC/EUR". */
function currencySpans({ words }: Line): Span[] {
  const [last, previous] = currenciesIn(words).toReversed();
  // "USD/JPY" is a subject of its own.
  if (!last || last.from === 0 || last.codes.length > 1 || (previous && previous.to >= last.from)) return [];
  const [code = ''] = last.codes;
  const introduced = /^(?:in|to)$/.test(words[last.from - 1]?.word ?? '');
  const isCode = words[last.from]?.typed.toUpperCase() === code && !currencyOf(code)?.wordlike;
  const from = last.from - Number(introduced);
  return introduced || isCode ? [{ from, to: last.to, role: 'unit', facts: { currency: code } }] : [];
}

export const SET_RULES = SET_PHRASES.map(ruleOf);
export const PRICE_RULES = PRICE_PHRASES.map(ruleOf);

export const recogniseSetPhrases = recogniserOf(SET_RULES);

export const PRICE_OPTIONS = [currencySpans, recogniserOf(PRICE_RULES)];

/** For the tools that have several sources. Elsewhere a source's name stays unmatched, and so redirects. */
export const SOURCE_NAMES = [
  recogniserOf(
    NAMED_SOURCES.flatMap(([source, { words, forecastWords }]) => [
      ...(words ? [ruleOf({ role: 'filler', words, source })] : []),
      ...(forecastWords ? [ruleOf({ role: 'filler', words: forecastWords, source, forecast: true })] : []),
    ]),
  ),
];
