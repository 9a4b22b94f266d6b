import { split } from '../words/index.js';
import { once } from '../words/once.js';
import type { Span } from './facts.js';
import { ASKER, LEANS, OPENERS, PHRASES, REMARKS, REPORTS, RESTRICTS, THEN, WANTS } from './lexicon/english/talk.js';
import { baseVocabulary } from './vocabulary.js';
import type { Word } from './words.js';

interface Read {
  text: string;
  words: Word[];
  spans: Span[];
}

type Range = Pick<Span, 'from' | 'to'>;

/** A sentence on one line, with a comma where a clause ends. */
interface Sentence extends Range {
  line: string;
}

const PATTERNS = once(() => ({
  asker: new RegExp(`^${ASKER} `),
  request: new RegExp(`^${ASKER} (?:\\S+ )*?${WANTS} `),
  report: new RegExp(`^${ASKER} (?:\\S+ ){0,2}?${REPORTS} `),
  remark: new RegExp(`^(?:${REMARKS.join('|')}) $`),
  restricts: new RegExp(`(?<![^ ])${RESTRICTS} `),
  leans: new RegExp(`(?<![^ ])${LEANS} `),
  pointer: new RegExp(`(?<![^ ])${THEN} `, 'g'),
  phrase: new RegExp(`(?<![^ ])(?:${PHRASES.join('|')}) |(?<=^|, )(?:${OPENERS.join('|')}) `, 'g'),
}));

const MONEY = /[$€£¥]|\d (?:dollar|buck)/;

function sentencesOf({ text, words }: Read): Sentence[] {
  const sentences: Sentence[] = [];
  words.forEach(({ word, start }, at) => {
    const before = words[at - 1];
    const gap = before ? text.slice(before.end, start) : '';
    // The full stop of "U.S." ends nothing.
    const ends =
      /[?!。]/.test(gap) || (/\.\W*\s/.test(gap) && !before?.typed.includes('.') && before?.word.length !== 1);
    if (!before || ends) sentences.push({ from: at, to: at, line: '' });
    const sentence = sentences.at(-1) as Sentence;
    sentence.line += `${sentence.line && /[,:;—]| [-–] /.test(gap) ? ', ' : ''}${word} `;
    sentence.to = at + 1;
  });
  return sentences;
}

const wordsIn = (line: string): number => line.split(' ').filter((word) => word !== '' && word !== ',').length;

const rangeOf = ({ from, line }: Sentence, { index, 0: found }: RegExpExecArray | RegExpMatchArray): Range => {
  const start = from + wordsIn(line.slice(0, index));
  return { from: start, to: start + wordsIn(found) };
};

const holds = ({ from, to }: Range, at: number): boolean => at >= from && at < to;

function namesSubject({ words, spans }: Read, range: Range): boolean {
  const free = words.filter((_, at) => holds(range, at) && !spans.some((span) => holds(span, at)));
  const vocabulary = baseVocabulary();
  return vocabulary.read(free).some(({ word }) => !vocabulary.isKind(word));
}

/** What may be set aside of one sentence, given whether another holds the question. */
function talkIn(read: Read, sentence: Sentence, isAskedElsewhere: boolean): Range[] {
  const { asker, request, report, remark, restricts, phrase } = PATTERNS();
  const { line } = sentence;
  const phrases = [...line.matchAll(phrase)].map((found) => rangeOf(sentence, found));
  const opening = phrases[0]?.from === sentence.from ? wordsIn(line) - (sentence.to - phrases[0].to) : 0;
  const rest = {
    ...sentence,
    from: sentence.from + opening,
    line: line.replace(new RegExp(`^(?:(?:, )?[^ ,]+ ){${opening}}(?:, )?`), ''),
  };
  const isSafe = (range: Range): boolean => {
    const typed = read.text.slice(read.words[range.from]?.start, read.words[range.to - 1]?.end);
    return !MONEY.test(typed) && !restricts.test(`${split(typed).join(' ')} `);
  };
  if (isAskedElsewhere && remark.test(line.replaceAll(', ', ''))) return [sentence];
  const lead =
    request.exec(rest.line.replace(/ only (?=need|want)/, ' just ')) ??
    (isAskedElsewhere ? null : report.exec(rest.line));
  if (lead) return [...phrases, rangeOf(rest, lead)].filter((range) => isSafe(range) || range.to - range.from <= 4);
  return isAskedElsewhere && asker.test(rest.line) && isSafe(sentence) ? [sentence] : phrases;
}

/**
 * The words that only frame a question: politeness, a format, a sentence about the asker.
 * A place or a period in them still counts where the question has none of its own.
 */
export function framingOf(read: Read): Set<number> {
  const { words, spans } = read;
  if (words.length < 4) return new Set();
  const { asker, request, remark, leans, pointer } = PATTERNS();
  const sentences = sentencesOf(read);
  const isTalk = ({ line }: Sentence): boolean =>
    remark.test(line.replaceAll(', ', '')) || (asker.test(line) && !request.test(line));
  const questions = sentences.length > 1 ? sentences.filter((one) => !isTalk(one) && namesSubject(read, one)) : [];
  const isLeaning = questions.some(
    ({ line }) => leans.test(line) && !/ their (?:report|paper|class|essay) /.test(line),
  );
  const talk = sentences.flatMap((sentence) => {
    const isAskedElsewhere = remark.test(sentence.line.replaceAll(', ', ''))
      ? sentences.length > 1
      : !isLeaning && questions.some((one) => one !== sentence);
    return talkIn(read, sentence, isAskedElsewhere);
  });
  const inTalk = ({ from }: Range): boolean => talk.some((range) => holds(range, from));
  const pointers =
    sentences.length > 1 && spans.some(({ facts }) => facts.window)
      ? sentences.flatMap((one) => [...one.line.matchAll(pointer)].map((found) => rangeOf(one, found)))
      : [];
  const isPast =
    pointers.length > 0 ||
    words.some(({ word }, at) => /^(?:was|were|did)$/.test(word) && !inTalk({ from: at, to: at }));
  const lent = (fact: 'places' | 'window'): Span[] => {
    const all = spans.filter(({ facts }) => facts[fact]);
    return all.every(inTalk) ? all : [];
  };
  const kept = [...lent('places'), ...(isPast ? lent('window') : [])];
  const framing = [...words.keys()].filter(
    (at) => [...talk, ...pointers].some((range) => holds(range, at)) && !kept.some((span) => holds(span, at)),
  );
  return new Set(framing.length < words.length ? framing : []);
}
