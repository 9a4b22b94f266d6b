import { FRED_ENTRIES } from '../catalog/fred/index.js';
import { INSTRUMENTS } from '../catalog/markets/index.js';
import { WORLD_ENTRIES } from '../catalog/world/index.js';
import type { Suggestion } from '../render/page/offers.js';
import type { Site } from './page.js';
import { type Exchange, parametersOf, sendText, TYPES } from './reply.js';

const MOST = { offered: 6, tried: 12, words: 6, letters: 2000 };
const FEWEST_LETTERS = 3;
const WORD = /[\p{L}\p{N}&]+/gu;

const wordsOf = (text = ''): string[] => text.toLowerCase().match(WORD) ?? [];

/** Every name of every entry, shortest first. */
const NAMES = [...FRED_ENTRIES, ...WORLD_ENTRIES, ...INSTRUMENTS]
  .flatMap(({ title, names = '', assumes = '' }) =>
    [title, ...`${names};${assumes}`.split(';')].map((name) => ({
      title,
      words: wordsOf(name),
      size: name.trim().split(' ').length,
    })),
  )
  .sort((a, b) => a.size - b.size);

/** The titles of the entries with a name that has every word, of which the last may be unfinished. */
function titlesWith(typed: string[]): string[] {
  const [finished, last = ''] = [typed.slice(0, -1), typed.at(-1)];
  const begun = NAMES.filter(
    ({ words }) => finished.every((one) => words.includes(one)) && words.some((word) => word.startsWith(last)),
  );
  const whole = begun.filter(({ words }) => words.includes(last));
  return [...new Set([...whole, ...begun].map(({ title }) => title))];
}

/** Puts titles in place of the words within a formula's open quote, or else of as many of the last words as some entry has. */
function completionsOf(text: string): { words: string; query: string }[] {
  const quoted = text.split('"').length % 2 === 0 ? text.lastIndexOf('"') + 1 : 0;
  const starts = [...text.matchAll(WORD)].map(({ index }) => index).filter((index) => index >= quoted);
  for (const start of starts.slice(-MOST.words)) {
    const [before, typed] = [text.slice(0, start), text.slice(start).trim()];
    const titles = typed.length < FEWEST_LETTERS ? [] : titlesWith(wordsOf(typed));
    if (titles.length > 0)
      return titles.map((title) => ({
        words: before + title + (quoted ? '"' : ''),
        query: before.slice(quoted) + title,
      }));
  }
  return [];
}

/** Empty if the words would be refused. The sample needs no source, so there the answer itself is tried. */
async function detailOf(query: string, { catalogs, isSample }: Site): Promise<string> {
  const { status, series = [] } = await (isSample
    ? catalogs.result('ask', { question: query })
    : catalogs.result('find_series', { query }));
  const last = status === 'ok' ? series.at(-1) : undefined;
  return last ? [last.source, last.frequency].filter(Boolean).join(', ') : '';
}

/** Ways to finish what is typed, each known to be understood. */
async function suggestionsFor(text: string, site: Site): Promise<Suggestion[]> {
  const offered: Suggestion[] = [];
  for (const { words, query } of text.length > MOST.letters ? [] : completionsOf(text).slice(0, MOST.tried)) {
    const detail = await detailOf(query, site);
    if (detail && offered.push({ words, detail }) === MOST.offered) break;
  }
  return offered;
}

/** `GET /suggest?q=…` */
export async function serveSuggestions(exchange: Exchange, site: Site): Promise<void> {
  const offered = await suggestionsFor(parametersOf(exchange.request).get('q') ?? '', site);
  await sendText(exchange, 200, { 'content-type': TYPES.json }, JSON.stringify(offered));
}
