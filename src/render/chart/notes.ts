import type { Note, SeriesDescription } from '../../result/result.js';
import { lastDay } from '../../series/calendar.js';
import { namesOf, subjectOf } from '../names.js';
import { sentencesOf } from './captions.js';
import { timeOf } from './time.js';
import type { Span } from './types.js';

const MOST_NOTES = 8;

/** What tells the asker how to ask for something else means nothing to a picture's reader. */
const ADVICE = /^(?:(?:For|To) .*, )?(?:ask|add|set|say|use|give|lower|also:) /i;

/** These notes are about the dates that they name. */
const OF_DATES: Note['code'][] = ['gap', 'provisional', 'suspect_value', 'outdated'];
const PERIOD = /\b[12]\d{3}(?:-Q[1-4]|(?:-[0-3]\d){1,2})?\b/g;

/** A note opens with the ids of its series, as in "UNRATE, SP.POP.TOTL JPN: …". A reader knows them by their names. */
function named(text: string, all: SeriesDescription[], isInView: (series: SeriesDescription) => boolean): string[] {
  const [, opening = '', rest = ''] = /^(.+?): (.*)$/s.exec(text) ?? [];
  const labels = opening.split(', ');
  const owners = labels.map((label) => all.filter(({ id, area }) => label === id || label === `${id} ${area}`));
  if (owners.some(({ length }) => length === 0)) return [text];
  const names = namesOf(all);
  const known = owners.flatMap((some) => {
    const [first, second] = some.filter(isInView);
    return first ? (second ? subjectOf(first) : (names[all.indexOf(first)] as string)) : [];
  });
  return known.length > 0 ? [`${[...new Set(known)].join(' · ')}: ${rest}`] : [];
}

/** "The newest value of PCEPILFE". A shorter id may be a word, and so is one that its own title holds. */
function withNames({ code, text }: Note, all: SeriesDescription[]): string {
  if (!OF_DATES.includes(code)) return text;
  return text.replace(/\bof (\S{4,})/g, (whole, id: string) => {
    const series = all.find((one) => one.id === id && !one.title.includes(id));
    return series ? `of ${subjectOf(series)}` : whole;
  });
}

function bearsOn({ code, text }: Note, [from, to]: Span): boolean {
  const periods = OF_DATES.includes(code) ? (text.match(PERIOD) ?? []) : [];
  const isBefore = periods.every((period) => Date.parse(lastDay(period)) < from);
  return periods.length === 0 || !(isBefore || periods.every((period) => timeOf(period) > to));
}

export const conventionsLast = (notes: Note[]): Note[] =>
  notes.toSorted((a, b) => Number(a.code === 'assumed') - Number(b.code === 'assumed'));

/** Every note, for a page. */
export const notesOf = (notes: Note[], all: SeriesDescription[]): string[] =>
  conventionsLast(notes).flatMap((note) => named(withNames(note, all), all, () => true));

interface InView {
  isInView: (series: SeriesDescription) => boolean;
  zoom?: Span;
  /** What the chart says already. */
  headings: string;
}

/** The notes that bear on what a picture shows. */
export function caveatsOf(notes: Note[], all: SeriesDescription[], { isInView, zoom, headings }: InView): string[] {
  const isNews = (sentence: string): boolean =>
    !ADVICE.test(sentence) && !headings.toLowerCase().includes(sentence.toLowerCase().replace(/^in |\.$/g, ''));
  const texts = conventionsLast(notes)
    .filter((note) => !zoom || bearsOn(note, zoom))
    .flatMap((note) => sentencesOf(withNames(note, all)).filter(isNews).join(' ') || [])
    .flatMap((text) => named(text, all, isInView));
  const more = texts.length - MOST_NOTES;
  return more > 0 ? [...texts.slice(0, MOST_NOTES), `The answer has ${more} more notes.`] : texts;
}
