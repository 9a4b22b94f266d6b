// The one engine for rules over words. A rule is a pattern and what it builds, which later rules may use as a part.
//
//   a b      in turn            <kind>   a part of that kind     #, ##, #+   a number of so many digits, or of any
//   a|b_c    a, or else b c     *        any word                ^ $         the ends of the line
//   a?       may be left out    a b; c   two patterns            - / . , ~   and other marks between two words
import { groupBy } from '../series/group-by.js';
import { once } from '../words/once.js';
import type { Range } from './range.js';
import type { Word } from './word.js';

export interface Line {
  words: Word[];
  /** ISO day. */
  today: string;
}

/** What some words mean, by kind. */
export type Meanings = Record<string, unknown>;

interface Found extends Range {
  meanings?: Meanings;
}

/** For each word, what begins there, by the symbol that matches it. */
export type Chart = Map<string, Found[]>[];

/** What a rule is given beside its parts' meanings. A second part of one kind is `kind2`. */
export interface Match extends Line, Range {
  /** The words, and those on either side. A number keeps the sign that ties it to the word before: `sep -22`. */
  text: string;
  before: string;
  after: string;
  parts: Found[];
  chart: Chart;
}

export interface Rule {
  pattern: string;
  /** Gives nothing if the parts do not fit. */
  build: (match: never) => Meanings | false | undefined;
}

export type Given<Kinds> = Match & Kinds & { [Kind in keyof Kinds & string as `${Kind}2`]: Kinds[Kind] };
export type Table<Kinds, Value> = Record<string, (match: Given<Kinds>) => Value | false | undefined>;

/** Makes rules from tables of them, each of which builds one of some kinds. */
export function rulesFor<Kinds>() {
  return <Kind extends keyof Kinds>(kind: Kind, table: Table<Kinds, Kinds[Kind]>): Rule[] =>
    Object.entries(table).map(([pattern, build]) => ({
      pattern,
      build(match) {
        const value = build(match);
        return value !== undefined && value !== false && { [kind]: value };
      },
    }));
}

/** Rules for words that always mean the same, from tables of them by kind. */
export const fixed = (tables: Record<string, Record<string, unknown>>): Rule[] =>
  Object.entries(tables).flatMap(([kind, table]) =>
    Object.entries(table).map(([pattern, value]) => ({ pattern, build: () => ({ [kind]: value }) })),
  );

/** With no symbol, a pattern has ended. */
interface Step {
  symbol?: string;
  next: Step[];
}

const DASH = /^\s*(?:[-–—−~→⇒]+|\.\.+)\s*$|^:$/;

function firstSteps(pattern: string): Step[] {
  const choiceBefore = (next: Step[], choice: string): Step[] =>
    choice.split('_').reduceRight((rest, symbol) => (symbol ? [{ symbol, next: rest }] : rest), next);
  const itemBefore = (next: Step[], item: string): Step[] =>
    (item.endsWith('?') ? `${item.slice(0, -1)}|` : item).split('|').flatMap((choice) => choiceBefore(next, choice));
  return pattern.split(/;\s+/).flatMap((one) => one.split(' ').reduceRight(itemBefore, [{ next: [] }]));
}

/** `~` is no gap at all, as in "feb20". */
function signOf({ typed, gap }: Word): string {
  if (!/^[\d%]/.test(typed)) return '';
  if (/['’‘]$/.test(gap)) return "'";
  if (/^[–—]$/.test(gap)) return '–';
  return gap === '' ? '~' : /^[-/.]$/.test(gap) ? gap : '';
}

function symbolsAt(word: Word, from: number): Chart[number] {
  const digits = /^\d+$/.test(word.word) ? ['#+', '#'.repeat(word.word.length)] : [];
  const cell: Chart[number] = new Map();
  for (const symbol of [word.word.replace(/[$#]/, ''), '*', ...digits]) cell.set(symbol, [{ from, to: from + 1 }]);
  for (const mark of [signOf(word), from === 0 && '^', DASH.test(word.gap) && '—', /^\s*[,/]/.test(word.gap) && ','])
    if (mark) cell.set(mark, [{ from, to: from }]);
  return cell;
}

/** Each way in which some steps can be taken from a word on. */
function walk(chart: Chart, steps: Step[], at: number, parts: Found[], end: (to: number, parts: Found[]) => void) {
  for (const { symbol, next } of steps) {
    if (!symbol) end(at, parts);
    else
      for (const found of chart[at]?.get(symbol) ?? [])
        walk(chart, next, found.to, found.meanings ? [...parts, found] : parts, end);
  }
}

const inOrder = (a: { order: number }, b: { order: number }): number => a.order - b.order;

/**
 * Reads from the last word backwards, so that a rule finds its later parts finished. Its first part must come from an
 * earlier rule. Of a `greedy` kind only the longest at each word is kept, and of those that go equally far the first.
 */
export function grammar(rules: Rule[], greedy: string[] = []): (line: Line) => Chart {
  const byOpening = once(() => {
    const all = rules.flatMap((rule, order) => firstSteps(rule.pattern).map((step) => ({ rule, order, step })));
    return groupBy(all, ({ step }) => step.symbol);
  });
  return ({ words, today }) => {
    const chart = [...words.map(symbolsAt), new Map([['$', [{ from: words.length, to: words.length }]]])];
    const spelt = words.map((word) => `${signOf(word)}${word.word} `);
    const [line, offsets] = [spelt.join(''), [0]];
    for (const [at, word] of spelt.entries()) offsets.push((offsets[at] as number) + word.length);
    for (const [from, cell] of [...chart.entries()].reverse()) {
      let due = [...cell.keys()].flatMap((symbol) => byOpening().get(symbol) ?? []).sort(inOrder);
      for (let next = due.shift(); next; next = due.shift()) {
        const { rule, order, step } = next;
        walk(chart, [step], from, [], (to, parts) => {
          const [before, after] = [line.slice(0, offsets[from]), line.slice(offsets[to])];
          const text = line.slice(before.length, -after.length - 1);
          const match: Meanings = { words, today, from, to, text, before, after, parts, chart };
          for (const { meanings } of parts)
            for (const kind in meanings) match[kind in match ? `${kind}2` : kind] = meanings[kind];
          const meanings = rule.build(match as never) || {};
          for (const kind in meanings) {
            const [symbol, found] = [`<${kind}>`, { from, to, meanings }];
            const others = cell.get(symbol);
            if (!others)
              due = due
                .concat(
                  byOpening()
                    .get(symbol)
                    ?.filter((one) => one.order > order) ?? [],
                )
                .sort(inOrder);
            if (!others || !greedy.includes(kind)) cell.set(symbol, [...(others ?? []), found]);
            else if (others.every((other) => other.to < to)) cell.set(symbol, [found]);
          }
        });
      }
    }
    return chart;
  };
}

/** What was found of one kind at a word. */
export const foundAt = <Value>(chart: Chart, from: number, kind: string): (Range & { value: Value })[] =>
  chart[from]?.get(`<${kind}>`)?.map(({ to, meanings }) => ({ from, to, value: meanings?.[kind] as Value })) ?? [];

/** All that was found of one kind, in order. */
export const allFound = <Value>(chart: Chart, kind: string): (Range & { value: Value })[] =>
  chart.flatMap((_, from) => foundAt<Value>(chart, from, kind));

/** The runs of digits in a match's text. */
export const numbersIn = (text: string) => (text.match(/\d+/g) ?? []).map(Number) as [number, number, number];
