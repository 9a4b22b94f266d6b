import { split } from '../words/index.js';
import { once } from '../words/once.js';
import type { Span } from './facts.js';
import { OF_THE_US } from './lexicon/english/home.js';
import {
  ANYONE,
  ASKER,
  ASKS,
  CLAIMANT,
  CLAUSES,
  LEANS,
  OPENERS,
  PHRASES,
  REMARKS,
  REPORTS,
  RESTRICTS,
  STYLE,
  TAGS,
  THEN,
  WANTS,
} from './lexicon/english/talk.js';
import { holds, type Range, wordsIn } from './range.js';
import { clausesOf, isOfTheTask, matchesIn, OF_THE_ASKER, type Sentence, sentencesOf, without } from './sentences.js';
import { hasTag, tagsOf } from './tags.js';
import { baseVocabulary } from './vocabulary.js';
import type { Word } from './word.js';

interface Read {
  text: string;
  words: Word[];
  spans: Span[];
}

export interface Framing {
  words: Set<number>;
  /** The "in" of a period in the talk, which is where the question's change starts. */
  since?: number;
}

const PATTERNS = once(() => ({
  asker: new RegExp(`^${ASKER} `),
  asking: new RegExp(`^${ASKS} `),
  request: new RegExp(`^(?:${ASKER} (?:\\S+ )*?${WANTS}|${ANYONE}) `, 'dg'),
  report: new RegExp(`^${CLAIMANT} (?:\\S+ ){0,9}?${REPORTS} `, 'g'),
  remark: new RegExp(`^(?:${REMARKS.join('|')}) $`),
  restricts: new RegExp(`\\b${RESTRICTS} `),
  leans: new RegExp(`\\b${LEANS} `, 'g'),
  pointer: new RegExp(`\\b${THEN} `, 'g'),
  opener: new RegExp(`^(?:(?:${CLAUSES.join('|')})$|(?:${OPENERS.join('|')})(?: |$))`, 'dg'),
  phrase: new RegExp(`\\b(?:${PHRASES.join('|')})(?: |$)`, 'dg'),
  tag: new RegExp(`(?:${TAGS.join('|')})(?: |$)`, 'dg'),
  style: new Set(split(STYLE)),
}));

const MONEY = /[$€£¥]|\d (?:dollar|buck)/;
/** "I'm looking at a 15 year" and "I have a 620 credit score" bear on the answer. */
const TERMS_OF_A_DEAL =
  /\b(?:an? (?:\d+|fifteen|five|seven|ten) (?!\S* ?(?:old|minute|page|word|slide) )|\d+ percent|jumbo|fha|arm|adjustable)/;
const FEWEST_WORDS = 4;

function namesSubject({ words, spans }: Read, range: Range): boolean {
  const free = words.filter((_, at) => holds(range, at) && !spans.some((span) => holds(span, at)));
  const vocabulary = baseVocabulary();
  const isOfGrowth = spans.some(
    ({ from, facts, tags = [] }) =>
      holds(range, from) &&
      (facts.subject || tagsOf(tags, 'move').some(({ manner }) => /^(?:growth|rate|grew)$/.test(manner))),
  );
  return isOfGrowth || vocabulary.read(free).some(({ word }) => !vocabulary.isKind(word));
}

/** Nothing in it could restrict the answer. */
function isSafe({ text, words }: Read, { from, to }: Range): boolean {
  const typed = text.slice(words[from]?.start, words[to - 1]?.end);
  const line = words
    .slice(from, to)
    .map(({ word }) => `${word} `)
    .join('')
    .replace(/only (need|want)/, '$1');
  return !MONEY.test(typed) && !TERMS_OF_A_DEAL.test(line) && !PATTERNS().restricts.test(line);
}

/** What is talk in any sentence: set phrases, and the words that lead up to a request. */
function phrasesIn(read: Read, sentence: Sentence): { ranges: Range[]; rest: Sentence; isRequest: boolean } {
  const { opener, phrase, tag, request } = PATTERNS();
  const phrases = clausesOf(sentence)
    .flatMap((clause) => [...matchesIn(clause, phrase), ...matchesIn(clause, opener)])
    .concat(matchesIn(sentence, tag))
    .sort((a, b) => a.from - b.from);
  const rest = phrases[0]?.from === sentence.from ? without(sentence, phrases[0].to) : sentence;
  const leads = matchesIn(rest, request).filter((range) => isSafe(read, range));
  return { ranges: [...phrases, ...leads], rest, isRequest: leads.length > 0 };
}

/** Thanks, or how the answer should look: "A short reply is fine." */
function isRemark({ words, spans }: Read, sentence: Sentence, talk: Range[]): boolean {
  const { remark, style } = PATTERNS();
  if (remark.test(sentence.line.replaceAll(', ', ''))) return true;
  const own = words
    .filter((_, at) => holds(sentence, at) && !talk.some((range) => holds(range, at)))
    .map(({ word }) => word);
  const isDated = spans.some(({ from, role }) => holds(sentence, from) && (role === 'place' || role === 'period'));
  return (
    !isDated &&
    own.some((word) => style.has(word)) &&
    own.every((word) => style.has(word) || baseVocabulary().isFiller(word))
  );
}

/** "Think step by step." It names no place or period, and no "for women". Any unit in it still counts. */
function isInstruction(read: Read, sentence: Sentence, isRequest: boolean): boolean {
  const { words, spans } = read;
  const { style } = PATTERNS();
  const isPlain = (word: string): boolean =>
    baseVocabulary().isFiller(word) || style.has(word) || isOfTheTask(`${word} `) || /^(?:\d|step|tool|key)/.test(word);
  const objects = [...sentence.line.matchAll(/\b(?:for|among|of|by|about|using|use|with|on) (?:the |an? )?(\S+)/g)];
  const isDated = spans.some(({ from, role }) => holds(sentence, from) && (role === 'place' || role === 'period'));
  const hasSymbol = words.some(
    ({ typed }, at) => holds(sentence, at) && /^[A-Z]{2,5}$/.test(typed) && !/^(?:JSON|CSV|AI)$/.test(typed),
  );
  const isLoose =
    isOfTheTask(sentence.line) || (isRequest && / (?:want|need) an? /.test(sentence.line) && objects.length === 0);
  const line = sentence.line.replace(/\b(?:only|use|using|include|including|without) /g, '');
  return (
    isLoose &&
    !isDated &&
    !hasSymbol &&
    objects.every(([, word = '']) => isPlain(word)) &&
    !PATTERNS().restricts.test(line) &&
    !/ only (?!the |an? |number|answer|with |in |,|$)/.test(` ${sentence.line}`)
  );
}

/** The words of a sentence that give a unit or a transform. */
function unitsIn({ words, spans }: Read, sentence: Sentence): Range[] {
  const scales = matchesIn(sentence, /\b(?:in|as an?) (?:percent|percentage|thousand|[mb]illion|trillion) /g);
  const isVerb = ({ from }: Span): boolean => /^(?:return|add|move)$/.test(words[from]?.word ?? '');
  return [
    ...scales,
    ...spans.filter(
      (span) =>
        holds(sentence, span.from) &&
        !isVerb(span) &&
        (span.role === 'unit' || hasTag(span.tags ?? [], 'basis', 'annualized')),
    ),
  ];
}

/** A pronoun before any subject points into the sentence before. */
function leansBack(read: Read, sentence: Sentence): boolean {
  const [pronoun] = matchesIn(sentence, PATTERNS().leans);
  if (
    / (?:for|among|of) (?:them|those|these|that group) /.test(sentence.line) &&
    !/ (?:get|find|pull|check) (?:it|that) for /.test(sentence.line)
  )
    return true;
  const before = { from: sentence.from, to: pronoun?.from ?? 0 };
  return (
    pronoun !== undefined &&
    !namesSubject(read, before) &&
    !read.spans.some(({ from, role }) => role === 'place' && holds(before, from))
  );
}

function talkIn(read: Read, sentences: Sentence[]): Range[] {
  const { asker, asking, report } = PATTERNS();
  const isOfAsker = (line: string): boolean => asker.test(line) || (OF_THE_ASKER.test(line) && !asking.test(line));
  // "Oil crashed in April 2020. What was unemployment that month?" only sets the date.
  const setsDate = ({ line, to, from }: Sentence): boolean =>
    !asking.test(line) &&
    read.spans.some((span) => span.facts.window && holds({ from, to }, span.from)) &&
    sentences.some((one) => one.from >= to && matchesIn(one, PATTERNS().pointer).length > 0);
  const parts = sentences.map((sentence) => {
    const { ranges, rest, isRequest } = phrasesIn(read, sentence);
    const isAside = sentences.length > 1 && isRemark(read, sentence, ranges);
    return {
      sentence,
      ranges,
      rest,
      isAside,
      isOrder: sentences.length > 1 && isInstruction(read, sentence, isRequest),
      isStory: !isRequest && (isOfAsker(rest.line) || setsDate(sentence)),
    };
  });
  const questions = parts.filter(
    ({ sentence, isAside, isOrder, isStory }) => !isAside && !isOrder && !isStory && namesSubject(read, sentence),
  );
  // "What is their unemployment rate?" needs the sentence before it.
  const standsAlone = questions.length > 0 && !questions.some(({ rest }) => leansBack(read, rest));
  return parts.flatMap(({ sentence, ranges, rest, isAside, isOrder, isStory }) => {
    if (isOrder && !isAside && questions.length > 0) {
      const units = unitsIn(read, sentence);
      return wordsIn(sentence).flatMap((at) =>
        units.some((range) => holds(range, at)) ? [] : { from: at, to: at + 1 },
      );
    }
    if (isAside || (isStory && standsAlone && isSafe(read, sentence))) return [sentence];
    return questions.some((one) => one.sentence !== sentence)
      ? ranges
      : [...ranges, ...matchesIn(rest, report).filter((range) => isSafe(read, range))];
  });
}

/**
 * The words that only frame a question: politeness, a format, a sentence about the asker.
 * A place or a period in them still counts where the question has none of its own.
 */
export function framingOf(read: Read): Framing {
  const { words, spans } = read;
  if (words.length < FEWEST_WORDS) return { words: new Set() };
  const sentences = sentencesOf(read);
  const talk = talkIn(read, sentences);
  const inTalk = (at: number): boolean => talk.some((range) => holds(range, at));
  const isDated = sentences.length > 1 && spans.some(({ facts }) => facts.window);
  const pointers = isDated ? sentences.flatMap((sentence) => matchesIn(sentence, PATTERNS().pointer)) : [];
  const isSince = sentences.some(({ line }) => line.endsWith(' since then '));
  const isPast =
    (pointers.length > 0 && !isSince) || words.some(({ word }, at) => /^(?:was|were|did)$/.test(word) && !inTalk(at));
  function lent(fact: 'places' | 'window'): Span[] {
    const all = spans.filter(({ facts }) => facts[fact]);
    return all.every(({ from }) => inTalk(from)) ? all : [];
  }
  // "I bought in 2019. How much have prices risen since?"
  const [opening] =
    spans.some(({ from, tags = [] }) => hasTag(tags, 'move') && !inTalk(from)) && !isPast ? lent('window') : [];
  const since = opening && words[opening.from]?.word === 'in' ? opening.from : undefined;
  if (since !== undefined) pointers.push(...sentences.flatMap((sentence) => matchesIn(sentence, /since (then )?$/dg)));
  const kept = [
    ...(words.some(({ word }, at) => OF_THE_US.test(word) && !inTalk(at)) ? [] : lent('places')),
    ...(isPast || since !== undefined ? lent('window') : []),
  ];
  const isFraming = (at: number): boolean =>
    (inTalk(at) || pointers.some((range) => holds(range, at))) && !kept.some((span) => holds(span, at));
  const framing = [...words.keys()].filter(isFraming);
  return { words: new Set(framing.length < words.length ? framing : []), since };
}
