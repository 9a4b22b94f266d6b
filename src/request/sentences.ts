import { OF_THE_TASK } from './lexicon/english/talk.js';
import { groupsOf, matchesOf } from './matches.js';
import type { Range } from './range.js';
import type { Word } from './word.js';

/** A sentence's words on one line, with a comma where a clause ends. */
export interface Sentence extends Range {
  line: string;
}

const CLAUSE_END = /[,:—]| [-–] /;
const OPENS_QUESTION =
  /^(?:what|how|when|which|where|can|could|please|so|was|are|were|did|do|give|show|tell|get|find)$/;
const OPENS_TALK = /^(?:i|im|my|our|we|thank|thx|it|its)$/;
const GIVES_REASON = /^(?:as|since|because|cause|cuz|bc|so)$/;

/** The asker, or the one for whom they ask. */
export const OF_THE_ASKER = /(?:^| )(?:i|im|my|our|we|user|client) /;

const TASK = new RegExp(`\\b${OF_THE_TASK}(?: |$)`);

export const isOfTheTask = (line: string): boolean => TASK.test(line);

/** "Has asked" goes on with a sentence, and "has it" opens one. */
const opensQuestion = (word: string, next = ''): boolean =>
  OPENS_QUESTION.test(word) ||
  (/^(?:is|has|would)$/.test(word) && /^(?:you|it|that|this|the|inflation|us|there)$/.test(next));

/** People also end a sentence with a comma: "I'm writing a paper, what was…", and "…in 1981, because my dad asked". */
function startsSentence(gap: string, [before, { word }, next]: [Word, Word, Word?], { line }: Sentence): boolean {
  if (/[?!;。\n]/.test(gap)) return true;
  // The full stops of "U.S." and "No. 2" end nothing.
  if (before.word === 'no' && /^\d/.test(word)) return false;
  if (/\.\W*\s/.test(gap)) return !before.typed.includes('.') && (before.word.length > 1 || /\d/.test(before.word));
  if (/[:\]]/.test(gap) && (isOfTheTask(line) || (OF_THE_ASKER.test(line) && /^(?:by|in|for)$/.test(word))))
    return true;
  const isClause = CLAUSE_END.test(gap);
  const givesReason = GIVES_REASON.test(word) && /^(?:i|im|my|we|it|the)$/.test(next?.word ?? '');
  if (givesReason && (isClause || /^(?:because|cuz|bc)$/.test(word))) return true;
  return isClause && (OF_THE_ASKER.test(line) ? opensQuestion(word, next?.word) : OPENS_TALK.test(word));
}

export function sentencesOf({ text, words }: { text: string; words: Word[] }): Sentence[] {
  const sentences: Sentence[] = [];
  words.forEach((word, at) => {
    const [before, last] = [words[at - 1], sentences.at(-1)];
    const gap = before ? text.slice(before.end, word.start) : '';
    if (!before || !last || startsSentence(gap, [before, word, words[at + 1]], last))
      sentences.push({ from: at, to: at + 1, line: `${word.word} ` });
    else Object.assign(last, { to: at + 1, line: `${last.line}${CLAUSE_END.test(gap) ? ', ' : ''}${word.word} ` });
  });
  return sentences;
}

const wordsIn = (line: string): number => line.split(' ').filter((word) => word !== '' && word !== ',').length;

/** A sentence's clauses, with no space after the last word. */
export function clausesOf({ from, line }: Sentence): Sentence[] {
  let to = from;
  return line.split(', ').map((clause) => {
    const start = to;
    to += wordsIn(clause);
    return { from: start, to, line: clause.trimEnd() };
  });
}

/** The words that a global pattern matches, less any that it captures at either end. */
export const matchesIn = ({ from, line }: Sentence, pattern: RegExp): Range[] =>
  matchesOf(line, pattern).map((match) => {
    const [{ index, 0: found }, groups] = [match, groupsOf(match)];
    const start = groups.find(([at]) => at === index)?.[1] ?? index;
    const end = groups.find(([at]) => at > index)?.[0] ?? index + found.length;
    return { from: from + wordsIn(line.slice(0, start)), to: from + wordsIn(line.slice(0, end)) };
  });

/** The rest of a sentence, from a word on. */
export const without = ({ from, to, line }: Sentence, until: number): Sentence => ({
  from: until,
  to,
  line: line.replace(new RegExp(`^(?:(?:, )?[^ ,]+ ){${until - from}}(?:, )?`), ''),
});
