// One figure as a clause, in the form that its function chooses.
import type { Sentence } from '../../formula/definition.js';
import type { Expression, ExpressionOf } from '../../formula/expression.js';
import { isGathered } from '../../formula/functions/gather.js';
import { figureAt, shownRows } from '../../formula/own.js';
import type { Figure, Point, Series } from '../../formula/value.js';
import { listOf, placeName } from '../../request/names.js';
import { isState } from '../../request/places/area.js';
import { PERIOD_NAMES } from '../../series/periods.js';
import { between, during, spokenDate } from '../../series/spoken-dates.js';
import { COUNT, money } from '../../series/unit.js';
import { coreOf, isQuoted, nameOf, partAt, predicateOf, takesPlural, was } from './names.js';
import { plain, spoken } from './numbers.js';
import {
  basisOf,
  behind,
  isProjection,
  levelOf,
  numberOf,
  onDate,
  publishedOf,
  type Stated,
  spanOf,
  statedOf,
  subjectOf,
  valueIn,
  whenOf,
} from './terms.js';

type Clause<Form extends Sentence['form'] = Sentence['form']> = (
  stated: Stated,
  sentence: Sentence & { form: Form },
) => string;

const MOST_NAMED = 4;

const joined = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');
const tensed = ({ figure }: Stated, past: string, future: string): string =>
  isProjection(figure) ? `is projected to ${future}` : past;
const being = (stated: Stated): string =>
  isProjection(stated.figure) ? 'is projected at' : was(stated.run, stated.subject);
const holding = ({ run, subject, figure }: Stated, verb?: (plain: string) => string): string =>
  predicateOf(run, subject, { area: figure.area }, verb);

/** Growth rates that were compounded have no level of their own to show. */
const hasLevels = ({ figure }: Stated): boolean => !behind(figure)?.type.compounded;

function endsOf(stated: Stated): string {
  const [from, to] = stated.figure.ends as [Point, Point];
  if (!hasLevels(stated)) return between(from.date, to.date);
  const at = ({ date, value }: Point): string => `${spokenDate(date).replace(' to ', '–')} (${levelOf(stated, value)})`;
  return `from ${at(from)} to ${at(to)}`;
}

function stood(stated: Stated): string {
  const { run, subject, figure } = stated;
  if (figure.type.condition)
    return `it ${figure.value ? 'was' : 'was not'} true that ${holding(stated)} ${whenOf(figure)}`;
  const { market } = publishedOf(run, subject, figure.area) ?? {};
  const isClose = market && !market.fixed && market.openSession !== figure.date && figure.type.aggregate === 'end';
  const when = figure.kind === 'value' ? whenOf(figure) : onDate(figure.type, figure.date);
  return joined(
    subjectOf(stated),
    isClose ? 'closed at' : being(stated),
    `${numberOf(stated)}${basisOf(stated)}`,
    when,
  );
}

const isAllHistory = ({ inputs: [series] }: Figure): boolean =>
  series?.type.window.start === -Infinity && series.type.window.end === Infinity;

const extreme: Clause<'extreme'> = (stated, { which }) => {
  const { run, subject, figure } = stated;
  if (figure.start === figure.end) return stood(stated);
  const span = isAllHistory(figure)
    ? `since ${spokenDate(figure.start ?? '')}, where the record starts`
    : spanOf(figure);
  const noun = figure.type.traded && publishedOf(run, subject, figure.area) ? ' close' : '';
  return `${stood(stated)}, ${takesPlural(run, subject) ? 'their' : 'its'} ${which}${noun} ${span}`;
};

const moved: Clause<'movement'> = (stated, { pace }) => {
  const { value } = stated.figure;
  const [from, to] = stated.figure.ends as [Point, Point];
  if (from.date === to.date)
    return `${subjectOf(stated)} ${was(stated.run, stated.subject)} at that very point ${during(to.date)}, at ${levelOf(stated, to.value)}`;
  if (value === 0) return `${subjectOf(stated)} ${was(stated.run, stated.subject)} unchanged ${endsOf(stated)}`;
  const verb = value > 0 ? tensed(stated, 'rose', 'rise') : tensed(stated, 'fell', 'fall');
  return joined(subjectOf(stated), verb, numberOf(stated, Math.abs(value)), pace, endsOf(stated));
};

const occurred: Clause<'occasion'> = (stated, { which }) => {
  const { figure } = stated;
  const level = figure.type.condition ? '' : `, at ${numberOf(stated)}`;
  const counting = isAllHistory(figure) || figure.ongoing ? '' : `, counting ${between(figure.start, figure.end)}`;
  return `${holding(stated, (verb) => `${verb} ${figure.ongoing ? 'still' : which}`)} ${onDate(figure.type, figure.date)}${level}${counting}`;
};

function periodsOf({ figure }: Stated): string {
  const { frequency, traded, unit, id = '' } = behind(figure)?.type ?? figure.type;
  const isTrading =
    figure.type.frequency === 'daily' &&
    frequency === 'daily' &&
    !id.endsWith('-USD') &&
    (traded || unit.kind === 'rate');
  return `${plain(figure.value)} ${isTrading ? 'trading day' : PERIOD_NAMES[figure.type.frequency]}${figure.value === 1 ? '' : 's'}`;
}

const tallied: Clause = (stated) =>
  stated.figure.inputs[0]?.type.condition
    ? `${holding(stated)} in ${periodsOf(stated)} ${spanOf(stated.figure)}`
    : `${subjectOf(stated)} had a value in ${periodsOf(stated)} ${spanOf(stated.figure)}`;

export const runOf = (stated: Stated): string =>
  `${periodsOf(stated)}, ${between(stated.figure.start, stated.figure.end)}${stated.figure.ongoing ? ', the last date read' : ''}`;

const ran: Clause = (stated) =>
  `${stated.figure.label ? 'there was a run in which' : 'the longest run in which'} ${holding(stated)} ${stated.figure.label ? 'for' : 'was'} ${runOf(stated)}`;

const fell: Clause = (stated) =>
  stated.figure.value === 0
    ? `${subjectOf(stated)} never fell from a peak in the period`
    : `the deepest fall of ${subjectOf(stated)} was ${numberOf(stated, -stated.figure.value)}, ${endsOf(stated)}`;

const inMoney = (sum: number, currency?: string): string =>
  spoken(sum, { unit: currency ? money(currency) : COUNT }).replace(/\.00\b/, '');

const worth: Clause = (stated) => {
  const { run, figure, maker } = stated;
  const { operands, settings } = maker as ExpressionOf<'call'>;
  const [from, to] = figure.ends as [Point, Point];
  const { unit, traded } = (figure.inputs[0] as Series).type;
  const [sum, result] = [
    partAt(run, operands[0]?.key).value.type.constant ?? 0,
    inMoney(figure.value, figure.type.unit.currency),
  ];
  if (!settings.period) {
    const given = unit.perCurrency
      ? inMoney(sum, unit.perCurrency)
      : `${plain(sum)} ${unit.per ?? 'unit'}${sum === 1 ? '' : 's'} of ${subjectOf(stated)}`;
    return `${given} came to ${result} ${whenOf(figure)}, at ${valueIn((figure.inputs[0] as Series).type, to.value)}`;
  }
  const given = inMoney(sum, figure.type.unit.currency);
  return traded
    ? `${given} put into ${subjectOf(stated)} ${during(from.date)} was worth ${result} ${during(to.date)}`
    : `${given} ${during(from.date)} equals ${result} ${during(to.date)}, going by the ${subjectOf(stated).replace(/^the /, '')}`;
};

export function ordinal(position: number): string {
  const isTeen = Math.floor((position % 100) / 10) === 1;
  return `${position}${(!isTeen && ['', 'st', 'nd', 'rd'][position % 10]) || 'th'}`;
}

export const placesLike = ({ area = '' }: Figure): string => (isState(area) ? 'states' : 'countries');

/** What places are compared by: "GDP in 2020", "average inflation from 2010 to 2019". */
export function criterionOf(stated: Stated): string {
  const { run, figure, maker, subject } = stated;
  const projected = isProjection(figure) ? 'projected ' : '';
  if (figure.kind === 'value') {
    const own = nameOf(run, maker).replace(/^the /, '');
    return joined(`${projected}${own}${basisOf(stated)}`, !own.endsWith(whenOf(figure)) && whenOf(figure));
  }
  const span = figure.ends ? between(figure.ends[0].date, figure.ends[1].date) : spanOf(figure);
  const name = nameOf(run, maker === subject ? subject : maker).replace(
    /^the (?:(average|median|total) of )?/,
    (_, word) => (word ? `${word} ` : ''),
  );
  return joined(`${projected}${name.replace(/^highest value of/, 'peak')}`, span);
}

const placed: Clause = (stated) => {
  const { run, figure, maker } = stated;
  const own = statedOf(run, figure.companions?.[0] as Figure, stated.subject);
  const order = (maker as ExpressionOf<'call'>).settings.order === 'lowest' ? ' lowest' : '';
  const verb = isProjection(own.figure) ? 'is projected to rank' : 'ranked';
  const position = `${ordinal(figure.value)}${order} (${numberOf(own)})`;
  if (figure.label)
    return `${figure.label} ${verb} ${position} of ${figure.among} in ${nameOf(run, stated.subject, { dated: true })}`;
  return `${placeName(figure.area ?? '')} ${verb} ${position} of ${figure.among} ${placesLike(figure)} by ${criterionOf(own)}`;
};

const standing: Clause = (stated) => {
  const series = stated.figure.inputs[0] as Series;
  const { date, value } = figureAt(series, shownRows(series), -1);
  const share = `${plain(stated.figure.value)}% of its values ${spanOf(stated.figure)}`;
  return `${subjectOf(stated)}, at ${levelOf(stated, value)} ${onDate(series.type, date)}, ${was(stated.run, stated.subject)} at or above ${share}`;
};

const summed: Clause<'verb'> = (stated, { past, future }) => {
  const { figure } = stated;
  if (!figure.inputs[0]?.type.condition)
    return joined(
      subjectOf(stated),
      tensed(stated, past, future),
      `${numberOf(stated)}${basisOf(stated)}`,
      spanOf(figure),
    );
  return figure.kind === 'mean'
    ? `${holding(stated)} ${plain(100 * figure.value)}% of the time ${spanOf(figure)}`
    : tallied(stated, { form: 'tally' });
};

const FORMS: { [Form in Sentence['form']]: Clause<Form> } = {
  verb: summed,
  movement: moved,
  extreme,
  occasion: occurred,
  ranking: stood,
  tally: tallied,
  run: ran,
  fall: fell,
  worth,
  position: placed,
  standing,
};

/** A summary of a list, or of several places. */
function gathered(stated: Stated): string {
  const { run, figure, maker, subject } = stated;
  const { type, items } = partAt(run, subject.key).value;
  const missing = partAt(run, maker.key).value.missing.filter((area) => items.some((item) => item.area === area));
  const [first] = figure.companions ?? [];
  if (type.shape === 'list' || !first) {
    const counted =
      type.shape === 'list'
        ? `${nameOf(run, subject, { dated: true })} numbered`
        : `the places with ${nameOf(run, subject, { dated: true })} numbered`;
    return figure.kind === 'count'
      ? `${counted} ${plain(figure.value)}${type.condition ? ` of ${items.length - missing.length}` : ''}`
      : titled(stated);
  }
  const all = figure.companions as Figure[];
  const where =
    all.length <= MOST_NAMED ? listOf(all.map(({ area = '' }) => placeName(area))) : `the ${all.length} places`;
  const how = nameOf(run, maker).replace(nameOf(run, subject), '');
  return `${how}${criterionOf(statedOf(run, first, subject))} over ${where} ${isProjection(first) ? 'is projected at' : 'was'} ${numberOf(stated)}`;
}

/** Numbers that were made into one have their dates in their names. */
function titled(stated: Stated): string {
  const { run, figure, maker } = stated;
  const isOfSeries =
    maker.type === 'call' &&
    maker.operands.every(({ key }) => partAt(run, key).value.type.shape === 'series') &&
    !maker.definition.infix;
  const style = { area: figure.area, dated: !isOfSeries };
  if (figure.type.condition)
    return `${figure.value ? 'yes' : 'no'}: ${predicateOf(run, maker, style, (verb) => (figure.value ? verb : `${verb} not`))}`;
  const verb = figure.inputs.length === 0 ? 'is' : isProjection(figure) ? 'is projected at' : 'was';
  const name = nameOf(run, maker, style);
  const isUndated = !isOfSeries && !isQuoted(name) && figure.date && !name.includes(spokenDate(figure.date));
  return joined(name, verb, numberOf(stated), isOfSeries ? spanOf(figure) : isUndated && whenOf(figure));
}

const sentenceOf = (maker: Expression): Sentence | undefined =>
  maker.type === 'call' ? (maker.settings.summary ?? maker.definition).sentence : undefined;

export function clauseOf(stated: Stated): string {
  const { run, maker, subject, figure } = stated;
  if (maker === subject) return figure.inputs.length > 0 ? stood(stated) : titled(stated);
  const isCombined =
    maker.type === 'call' && (maker.settings.summary ?? maker.definition).gather && figure.kind !== 'rank';
  if (isCombined && (isGathered(partAt(run, subject.key).value.type) || (figure.companions?.length && !figure.ends)))
    return gathered(stated);
  const sentence = sentenceOf(coreOf(maker));
  return sentence ? (FORMS[sentence.form] as Clause)(stated, sentence) : titled(stated);
}
