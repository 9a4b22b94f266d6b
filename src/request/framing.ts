// Finds the talk around a question: politeness, a format, a sentence about the asker.
import { split } from '../words/index.js';
import type { Span } from './facts.js';
import { OF_THE_US } from './lexicon/english/home.js';
import { OF_THE_ASKER, OF_THE_TASK, STYLE, TALK, TALKING } from './lexicon/english/talk.js';
import { anyHolds, holds, type Range, runsOf } from './range.js';
import { clausesOf, matchesIn, type Sentence, sentencesOf, without } from './sentences.js';
import { hasTag, isVerbOfMove, type Tag, tagsOf } from './tags.js';
import { baseVocabulary } from './vocabulary.js';
import { textOf, type Word } from './word.js';

interface Read {
  text: string;
  words: Word[];
  spans: Span[];
}

const FEWEST_WORDS = 4;
/** Their words have an everyday sense too. */
const EVERYDAY_TAGS = ['move', 'comparative', 'extreme', 'order', 'when', 'streak', 'scaling'] as const;
const STYLE_WORDS = new Set(split(STYLE));

const isPlain = (word: string): boolean => STYLE_WORDS.has(word) || baseVocabulary().isFiller(word);
const spansIn = ({ spans }: Read, range: Range): Span[] => spans.filter(({ from }) => holds(range, from));
const wordsOutside = ({ words }: Read, range: Range, taken: Range[]): Word[] =>
  words.filter((_, at) => holds(range, at) && !anyHolds(taken, at));

function namesSubject(read: Read, range: Range): boolean {
  const isOfGrowth = spansIn(read, range).some(
    ({ facts, tags = [] }) =>
      facts.subject || tagsOf(tags, 'move').some(({ manner }) => /^(?:growth|rate|grew)$/.test(manner)),
  );
  const terms = baseVocabulary().read(wordsOutside(read, range, read.spans));
  return isOfGrowth || terms.some(({ word }) => !baseVocabulary().isKind(word));
}

/** Nothing in it could restrict the answer. */
function isSafe({ text, words }: Read, { from, to }: Range): boolean {
  const typed = text.slice(words[from]?.start, words[to - 1]?.end);
  const line = `${textOf(words, from, to)} `.replace(/only (need|want)/, '$1');
  return !TALKING.money.test(typed) && !TALKING.deal.test(line) && !TALKING.restricts.test(line);
}

/** Thanks, or how the answer should look: "A short reply is fine." */
function isOfStyle(read: Read, sentence: Sentence, talk: Range[]): boolean {
  const own = wordsOutside(read, sentence, talk).map(({ word }) => word);
  return own.some((word) => STYLE_WORDS.has(word)) && own.every(isPlain);
}

/** "Think step by step." It has no symbol, and no "for women". */
function isInstruction(read: Read, { from, to, line }: Sentence, isRequest: boolean): boolean {
  const objects = Array.from(line.matchAll(TALKING.object), ([, word = '']) => word);
  return (
    (OF_THE_TASK.test(line) || (isRequest && / (?:want|need) an? /.test(line) && objects.length === 0)) &&
    !read.words.slice(from, to).some(({ typed }) => /^[A-Z]{2,5}$/.test(typed) && !/^(?:JSON|CSV|AI)$/.test(typed)) &&
    objects.every((word) => isPlain(word) || OF_THE_TASK.test(word) || /^(?:\d|step|tool|key)/.test(word)) &&
    !TALKING.restricts.test(line.replace(TALKING.ordering, '')) &&
    !TALKING.only.test(line)
  );
}

/** All of an instruction but the words that give a unit or a transform. */
function besideUnits(read: Read, sentence: Sentence): Range[] {
  const isVerb = ({ from }: Span): boolean => /^(?:return|add|move)$/.test(read.words[from]?.word ?? '');
  const isUnit = (span: Span): boolean =>
    !isVerb(span) && (span.role === 'unit' || hasTag(span.tags ?? [], 'basis', 'annualized'));
  const units = [...matchesIn(sentence, TALKING.scale), ...spansIn(read, sentence).filter(isUnit)];
  return runsOf(read.words, (_, at) => holds(sentence, at) && !anyHolds(units, at));
}

/** A pronoun before any subject points into the sentence before: "What is their unemployment rate?" */
function leansBack(read: Read, sentence: Sentence): boolean {
  if (TALKING.forThem.test(sentence.line) && !TALKING.onBehalf.test(sentence.line)) return true;
  const [pronoun] = matchesIn(sentence, TALKING.pronoun);
  const before = pronoun && { from: sentence.from, to: pronoun.from };
  return !!before && !namesSubject(read, before) && !spansIn(read, before).some(({ role }) => role === 'place');
}

/** What a sentence is for, if it is talk. Set `phrases` are talk in any sentence, and leave the `rest`. */
function partOf(read: Read, sentence: Sentence, sentences: Sentence[]) {
  const phrases = clausesOf(sentence)
    .flatMap((clause) => matchesIn(clause, ...TALK.phrases, ...TALK.openers))
    .concat(matchesIn(sentence, ...TALK.tags));
  const rest = without(sentence, phrases.find(({ from }) => from === sentence.from)?.to ?? sentence.from);
  const leads = matchesIn(rest, TALKING.request).filter((range) => isSafe(read, range));
  const part = { sentence, rest, leads, phrases: [...phrases, ...leads] };
  const spans = spansIn(read, sentence);
  if (sentences.length > 1) {
    const isLoose = !spans.some(({ role }) => role === 'place' || role === 'period');
    const isRemark = TALK.remarks.some((remark) => remark.test(sentence.line.replaceAll(', ', '')));
    if (isRemark || (isLoose && isOfStyle(read, sentence, part.phrases))) return { ...part, sort: 'remark' };
    if (isLoose && isInstruction(read, sentence, leads.length > 0)) return { ...part, sort: 'instruction' };
  }
  const isOfAsker = TALKING.asker.test(rest.line) || (OF_THE_ASKER.test(rest.line) && !TALKING.asks.test(rest.line));
  // "Oil crashed in April 2020. What was unemployment that month?" only sets the date.
  const setsDate =
    !TALKING.asks.test(sentence.line) &&
    spans.some(({ facts }) => facts.window) &&
    sentences.some((one) => one.from >= sentence.to && matchesIn(one, TALKING.pointer).length > 0);
  return { ...part, sort: leads.length === 0 && (isOfAsker || setsDate) ? 'story' : undefined };
}

/** "First, what was…" and "Got a min? How much…" ask for no first value and no minimum. */
function interjectionsIn(read: Read, sentences: Sentence[]): Range[] {
  const clauses = sentences.flatMap(clausesOf);
  const question = clauses.findIndex((one) => TALKING.interrogative.test(one.line) && namesSubject(read, one));
  return clauses.slice(0, Math.max(question, 0)).filter((clause) => {
    const spans = spansIn(read, clause).filter(({ role }) => role !== 'filler');
    const isLoose = spans.length > 0 && spans.every(({ tags = [] }) => hasTag(tags, ...EVERYDAY_TAGS));
    return isLoose && !TALKING.phrase.test(clause.line) && !namesSubject(read, clause);
  });
}

function talkIn(read: Read, sentences: Sentence[]): Range[] {
  const parts = sentences.map((sentence) => partOf(read, sentence, sentences));
  const questions = parts.filter(({ sentence, sort }) => !sort && namesSubject(read, sentence));
  const standsAlone = questions.length > 0 && !questions.some(({ rest }) => leansBack(read, rest));
  return parts.flatMap(({ sentence, phrases, leads, rest, sort }) => {
    if (sort === 'instruction' && questions.length > 0) return besideUnits(read, sentence);
    if (sort === 'remark' || (sort === 'story' && standsAlone && isSafe(read, sentence))) return sentence;
    if (questions.some((one) => one.sentence !== sentence)) return phrases;
    // In "I need the average claims", the asker has asked before any word for reporting comes.
    const isReport = (range: Range): boolean => !leads.some(({ to }) => to < range.to) && isSafe(read, range);
    return [...phrases, ...matchesIn(rest, TALKING.report).filter(isReport)];
  });
}

/**
 * What is said of a past period before a question about the present: "Inflation peaked in 2022. What is it now?"
 * A question with no subject of its own keeps that one. A change since a peak or a low starts at that `turn`.
 */
function premiseOf(read: Read, sentences: Sentence[]): { premise: Range[]; turn?: string } {
  const [period, another] = read.spans.filter(({ facts }) => facts.window);
  if (!period?.facts.window?.end || another) return { premise: [] };
  const clauses = sentences.flatMap(clausesOf).map((clause) => ({ ...clause, line: `${clause.line} ` }));
  const question = clauses.find(({ from, line }) => from >= period.to && TALKING.ofPresent.test(line));
  const opening = sentences.find((sentence) => holds(sentence, period.from));
  if (!question || !opening) return { premise: [] };
  const before = { from: opening.from, to: Math.min(opening.to, question.from) };
  const asked = spansIn(read, question).flatMap(({ tags = [] }) => tags);
  const isSince = hasTag(asked, 'move') && / ha(?:s|ve) | since /.test(` ${question.line}`);
  if (!isSince && !spansIn(read, question).some(({ facts }) => facts.latest)) return { premise: [] };
  const verbs = runsOf(read.words, ({ word }, at) => holds(before, at) && TALKING.pastVerb.test(word));
  const isStated = verbs.length > 0 && !TALKING.asks.test(opening.line);
  const isClaim = (tag: Tag): boolean => isVerbOfMove(tag) || hasTag([tag], 'claim', 'threshold', 'extreme');
  const claims = spansIn(read, before).filter(({ tags = [] }) => tags.some(isClaim));
  // Any figure that a question asks for is still wanted.
  if (!isStated && (claims.length > 0 || holds(opening, question.from))) return { premise: [] };
  const leans =
    !namesSubject(read, question) || hasTag(asked, 'comparative') || / (?:it|they|that|the price) /.test(question.line);
  if (isStated && !leans) return { premise: [before] };
  const [extreme] = claims.flatMap(({ tags = [] }) => tagsOf(tags, 'extreme'));
  const turn = extreme && (extreme.end === 'lowest' ? 'low' : 'peak');
  const links = verbs.filter(({ from }) => /^(?:was|were|hit|reached|stood)$/.test(read.words[from]?.word ?? ''));
  return { premise: [...claims, ...links, ...(isSince ? [period] : [])], turn };
}

/**
 * The runs of words that only frame a question. A place or a period in them still counts where the question has none of
 * its own. `put` has the words that make such a period the start of the question's change.
 */
export function framingOf(read: Read): { framing: Range[]; put?: Map<number, string> } {
  const { words, spans } = read;
  if (words.length < (/[:!,] |^load /i.test(read.text) ? 2 : FEWEST_WORDS)) return { framing: [] };
  const sentences = sentencesOf(read);
  const { premise, turn } = premiseOf(read, sentences);
  const openers = [...matchesIn(sentences[0] as Sentence, TALKING.connective), ...interjectionsIn(read, sentences)];
  const talk = [...openers, ...talkIn(read, sentences), ...premise];
  const found = (pattern: RegExp): Range[] => sentences.flatMap((sentence) => matchesIn(sentence, pattern));
  const asks = (pattern: RegExp): boolean => words.some(({ word }, at) => pattern.test(word) && !anyHolds(talk, at));
  function lent(fact: 'places' | 'window'): Span[] {
    const all = spans.filter(({ facts }) => facts[fact]);
    return all.every(({ from }) => anyHolds(talk, from)) ? all : [];
  }
  const pointers = sentences.length > 1 && spans.some(({ facts }) => facts.window) ? found(TALKING.pointer) : [];
  const isPast = (pointers.length > 0 && found(/ since then $/g).length === 0) || asks(/^(?:was|were|did)$/);
  // "I bought in 2019. How much have prices risen since?"
  const moves = spans.some(({ from, tags = [] }) => hasTag(tags, 'move') && !anyHolds(talk, from));
  const [opening] = lent('window');
  const since = moves && !isPast && opening?.facts.window?.end && !opening.facts.inner ? opening : undefined;
  const struck = [...talk, ...pointers, ...(since === undefined ? [] : found(/since (then )?$/dg))];
  const kept = [...(asks(OF_THE_US) ? [] : lent('places')), ...(isPast || since !== undefined ? lent('window') : [])];
  const framing = runsOf(words, (_, at) => anyHolds(struck, at) && !anyHolds(kept, at));
  const put = new Map<number, string>();
  const typedAt = (at: number): string => put.get(at) ?? words[at]?.typed ?? '';
  if (since) put.set(since.from, `since ${typedAt(since.from).replace(/^(?:in|on|during)$/i, '')}`.trim());
  if (since && turn) put.set(since.to - 1, `${typedAt(since.to - 1)} ${turn}`);
  return { framing: framing.filter(({ from, to }) => to - from < words.length), put };
}
