// What a series is, as against what its values are: who publishes it, how often and in what units.

import type { FredEntry } from '../catalog/entry.js';
import { publications } from '../catalog/fred/index.js';
import { entriesOf } from '../match/entries.js';
import { createMatcher } from '../match/matcher.js';
import { pick } from '../match/pick.js';
import type { Resolution } from '../match/resolution.js';
import { isDomestic } from '../match/scopes.js';
import { resolutionIn } from '../match/settle.js';
import { readRequest } from '../request/request.js';
import { NotFound } from '../result/errors.js';
import { creditOf } from '../result/label.js';
import type { Answer, SeriesDescription } from '../result/result.js';
import { isUnknown } from '../series/unit.js';
import type { ToolContext } from './context.js';
import { withMeaningOnFailure } from './failures.js';
import { lookUp } from './lookup.js';
import { describeOutline, outlinesOf } from './outline.js';
import { compact } from './trim.js';

const PUBLISHED = '(?:published|released|updated|reported|compiled|calculated|issued)';
const MEASURED = '(?:measured|expressed|reported|quoted|given|published)';

/** Each question, with `X` for the series. "How often" needs a verb of publishing: without one it asks for a count. */
const QUESTIONS = [
  '(?:who|(?:which|what) (?:agency|organi[sz]ation|institution)) (?:publishes|releases|compiles|calculates|puts out) X',
  '(?:(?:what|who) is )?(?:the )?(?:publisher|data source|frequency and units|units and frequency|units? of measure(?:ment)?) (?:of|for) X',
  'what (?:is|are) the units? (?:of|for) X',
  '(?:what is )?the (?:source for|(?:release|publication|update) frequency of) X',
  'where (?:does|do) X (?:data|series|figures?|numbers?) come from',
  `(?:how (?:often|frequently)|at what frequency) (?:is|are) X ${PUBLISHED}`,
  'how (?:often|frequently) (?:does|do) X come out',
  `in (?:what|which) units? (?:is|are) X(?: ${MEASURED})?`,
  `(?:what|which) units? (?:is|are) X(?: ${MEASURED})? in`,
  `what (?:is|are) X ${MEASURED} in`,
  '(?:is|are) X seasonally adjusted',
];
/** Enough only after one of those. */
const FOLLOW_UPS = ['how (?:often|frequently)', 'at what frequency', 'in (?:what|which) units?', 'by whom'];

const anyOf = (patterns: string[]): string => `(?:${patterns.join('|')})`;
const FOLLOW_UP = anyOf([...QUESTIONS.map((one) => one.replace('X', '(?:it|they|them)')), ...FOLLOW_UPS]);
const JOIN = '(?:[,;?]? and|[,;?])';
const HINT =
  /\b(?:who|agency|organi|institution|publisher|source|unit|frequen|often|come from|adjusted|(?:measured|expressed|reported|quoted) in)/i;

/** The words for the series, if the whole question asks what it is. */
export function subjectAskedAbout(question: string): string | undefined {
  if (!HINT.test(question)) return undefined;
  const text = question
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .replace(/[ ?.!]*$/, '')
    .trim()
    .replace(/^(what|who)['’]s/i, '$1 is');
  const shapes = QUESTIONS.map((one) => new RegExp(`^${one.replace('X', '(.+?)')}(?:${JOIN} ${FOLLOW_UP})*$`, 'i'));
  return shapes.map((shape) => shape.exec(text)?.[1]).find(Boolean);
}

/** A market's feed does not say whose an index is, but FRED's copy of it does. */
async function resolved(words: string, context: ToolContext): Promise<Resolution> {
  const matcher = createMatcher();
  const attempts = matcher.attemptsAt(readRequest(words, context.today));
  const picked = await lookUp(pick(attempts), context, matcher);
  const isIndex = entriesOf(picked).some((entry) => 'type' in entry && entry.type === 'index');
  const [copy] = isIndex ? attempts.flatMap((one) => (isDomestic(one.call) && resolutionIn(one)) || []) : [];
  return copy?.notes.length === 0 ? copy : picked;
}

function sentenceOf(series: SeriesDescription, twins: FredEntry[]): string {
  const { id, name, title, publisher, units, frequency, seasonally_adjusted: adjusted } = series;
  const adjustment = (is: boolean): string => `${is ? '' : 'not '}seasonally adjusted`;
  const others = twins.flatMap((twin) => {
    if (twin.frequency !== frequency) return `${twin.id} (${twin.frequency})`;
    return twin.adjusted === adjusted ? [] : `${twin.id} (${adjustment(twin.adjusted)})`;
  });
  const parts = [
    `${name ?? title}, ${id}`,
    `${publisher ? 'Publisher' : 'Source'}: ${creditOf(series)}`,
    frequency && `Frequency: ${frequency}${adjusted === undefined ? '' : `, ${adjustment(adjusted)}`}`,
    `Units: ${units}`,
    others.length > 0 && `Also as ${others.join(', ')}`,
  ];
  return `${parts.filter(Boolean).join('. ')}.`;
}

/** Describes the series that some words name. Nothing is fetched, unless no catalog holds it. */
export async function about(words: string, context: ToolContext): Promise<Answer> {
  const resolution = await resolved(words, context);
  const { target, call, reading, notes, window, parse } = resolution;
  // Such words ask for a value too, and half a question is not answered.
  if (parse.tags.some(({ kind }) => kind !== 'move' && kind !== 'basis') || window.start || window.end) {
    const message = 'Ask what a series is and what its values were in two questions. `next` gives the values.';
    throw new NotFound(message, { reading, next: [call] });
  }
  const known = outlinesOf(target);
  const outlines = known.some(({ unit }) => isUnknown(unit))
    ? await withMeaningOnFailure(resolution, async () =>
        (await import('./load/confirm.js')).confirm(resolution, context),
      )
    : known;
  const series = outlines.map((one) => compact(describeOutline(one)));
  const twins = entriesOf(resolution).flatMap((entry) => ('twins' in entry ? publications(entry as FredEntry) : []));
  const message = [...new Set(series.map((one) => sentenceOf(one, twins)))].join(' ');
  return {
    status: 'ok',
    message,
    reading,
    series: series.map((one) => ({ ...one, dates: [], values: [] })),
    notes,
    next: [call],
  };
}
