// Tags a line from the vocabulary, and joins neighbours by the rules. The work at each word is bounded.
import { groupBy } from '../../series/group-by.js';
import { split } from '../../words/index.js';
import { once } from '../../words/once.js';
import type { Span } from '../facts.js';
import { FIGURE_WORDS } from '../lexicon/english/figures.js';
import { saved } from '../saved.js';
import { CUES, PARTS, type Sense, type Tag, type TagOf } from '../tags.js';
import type { Word } from '../word.js';
import { numbersAt } from './numbers.js';
import { partsOf, RULES, type Rule } from './phrases.js';
import type { Recogniser } from './rule.js';

type Found = Sense & { to: number };

const senseOf = (meant: Tag | Tag[] | Sense): Sense =>
  Array.isArray(meant) ? { tags: meant } : 'tags' in meant ? meant : { tags: [meant] };

const spellings = saved('figure words', () =>
  FIGURE_WORDS.flatMap(([all], entry) => all.split('|').map((one) => [entry, ...split(one)] as [number, ...string[]])),
);
const byFirstWord = once(() => groupBy(spellings(), ([, first]) => first as string));

const follows = (words: Word[], from: number, phrase: readonly unknown[]): boolean =>
  phrase.every((word, at) => words[from + at]?.word === word);

function fromVocabulary(words: Word[], from: number): Found[] {
  const { word } = words[from] as Word;
  return (byFirstWord().get(word) ?? []).flatMap(([entry, ...phrase]) => {
    if (!follows(words, from, phrase)) return [];
    const sense = senseOf((FIGURE_WORDS[entry] as (typeof FIGURE_WORDS)[number])[1]);
    // Each use is a tag of its own, so that one that is shared can be told from two that are alike.
    const plural = /[^s]s$/i.test(words[from + phrase.length - 1]?.typed ?? '') || undefined;
    const tags = sense.tags.map((tag) =>
      tag.kind === 'time' || tag.kind === 'move' ? { ...tag, plural } : { ...tag },
    );
    return { ...sense, tags, to: from + phrase.length };
  });
}

interface Item {
  kinds: string[];
  phrases: string[][];
  optional: boolean;
}

function patternOf([pattern, build]: Rule) {
  const items = pattern.split(' ').map((item): Item => {
    const choices = item.replace(/[<>?]/g, '').split('|');
    const optional = item.endsWith('?');
    return item.startsWith('<')
      ? { kinds: choices, phrases: [], optional }
      : { kinds: [], phrases: choices.map((one) => one.split('_')), optional };
  });
  const leading = items.slice(0, items.findIndex(({ optional }) => !optional) + 1 || undefined);
  const firstWords = new Set(leading.flatMap(({ phrases }) => phrases.map(([first]) => first)));
  return { items, build, firstWords, firstKinds: new Set(leading.flatMap(({ kinds }) => kinds)) };
}

/** Each way in which some items follow from a word on: where they end, and their tagged parts. */
function matchesOf(items: Item[], words: Word[], found: Found[][], from: number): { to: number; parts: Found[] }[] {
  const [item, ...rest] = items;
  if (!item) return [{ to: from, parts: [] }];
  const steps = [
    ...item.phrases.flatMap((phrase) =>
      phrase[0] === '^'
        ? from === 0
          ? { to: 0 }
          : []
        : follows(words, from, phrase)
          ? { to: from + phrase.length }
          : [],
    ),
    ...(item.kinds.length > 0
      ? (found[from] ?? []).filter(({ tags }) => tags.some(({ kind }) => item.kinds.includes(kind)))
      : []),
    ...(item.optional ? [{ to: from }] : []),
  ];
  return steps.flatMap((step) =>
    matchesOf(rest, words, found, step.to).map(({ to, parts }) => ({
      to,
      parts: 'tags' in step ? [step as Found, ...parts] : parts,
    })),
  );
}

const isOwn = ({ kind }: Tag): boolean => !PARTS.has(kind) && !CUES.has(kind);

function built(build: Rule[1], parts: Found[], words: Word[], to: number): Found[] {
  const tags = parts.flatMap((part) => part.tags);
  const made = build(
    partsOf(tags),
    tags.filter(isOwn),
    words.map(({ word }) => word),
  );
  const { adds, subject } = Object.assign({}, ...parts);
  return made ? [{ adds, subject, ...senseOf(made), to }] : [];
}

/** A sign of money, or "minus", before a number. */
function withSigns(words: Word[], from: number, next: Found[]): Found[] {
  const { word, typed } = words[from] as Word;
  const sign = /^(?:minus|negative)$/.test(word) ? -1 : /^[$€£¥]$|^us$/i.test(typed) ? 1 : 0;
  return sign
    ? next.flatMap(({ to, tags: [tag] }) =>
        tag?.kind === 'number' ? { to, tags: [{ ...tag, value: sign * tag.value, digits: undefined }] } : [],
      )
    : [];
}

const beforeUnit = (number: TagOf<'number'>, next: Found[] = []): Tag =>
  !number.inPercent && !number.scaled && next.some(({ tags: [tag] }) => tag?.kind === 'time' && !tag.plural)
    ? { ...number, ofLength: true }
    : number;

/** From the end backwards, so that a rule finds its later parts finished. */
function tagged(words: Word[], patterns: ReturnType<typeof patternOf>[]): Span[] {
  const found: Found[][] = [];
  for (let from = words.length - 1; from >= 0; from--) {
    const here = [
      ...fromVocabulary(words, from),
      ...numbersAt(words, from).map(({ to, tag }) => ({ to, tags: [beforeUnit(tag, found[to])] })),
      ...withSigns(words, from, found[from + 1] ?? []),
    ];
    found[from] = here;
    const { word } = words[from] as Word;
    for (const { items, build, firstWords, firstKinds } of patterns) {
      const mayMatch =
        firstWords.has(word) ||
        (from === 0 && firstWords.has('^')) ||
        here.some(({ tags }) => tags.some(({ kind }) => firstKinds.has(kind)));
      if (!mayMatch) continue;
      for (const { to, parts } of matchesOf(items, words, found, from))
        here.push(...built(build, parts, words.slice(from, to), to));
    }
  }
  return found.flatMap((all, from) =>
    all.flatMap(({ to, tags, yielding, ...facts }): Span[] => {
      if (tags.some(({ kind }) => PARTS.has(kind))) return [];
      const role = tags.length === 0 ? 'filler' : tags.every(({ kind }) => kind === 'measure') ? 'unit' : 'transform';
      return [{ from, to, role, facts, tags, yielding, cue: tags.some(({ kind }) => CUES.has(kind)) }];
    }),
  );
}

export function figuresBy(rules: Rule[]): Recogniser {
  const patterns = once(() => rules.map(patternOf));
  return ({ words }) => tagged(words, patterns());
}

export const recogniseFigures = figuresBy(RULES);
