import { traitsOf } from '../../figures/index.js';
import { nameOfWindow, pointAt, rowsOf } from '../../figures/rows.js';
import type { Sentence } from '../../figures/traits.js';
import type { End } from '../../figures/types.js';
import { capitalised } from '../../request/names.js';
import { firstDay } from '../../series/calendar.js';
import { daysBetween, PERIOD_NAMES } from '../../series/periods.js';
import { between, during, spokenDate } from '../../series/spoken-dates.js';
import { COUNT, money } from '../../series/unit.js';
import { ALL_HISTORY } from '../figures/all-history.js';
import type { Finding } from '../figures/findings.js';
import { plain, spoken } from '../sentence/numbers.js';
import {
  type About,
  basisOf,
  isCompoundedRate,
  isProjection,
  levelOf,
  numberOf,
  onDate,
  subjectOf,
  takesPlural,
  was,
  whenOf,
} from './terms.js';
import { titleOf } from './titles.js';

type Clause = (finding: Finding) => string;

/** A series may open a period this late and still cover it. */
const DAYS_LATE = 7;

const isAllHistory = ({ period }: About): boolean => period.start === ALL_HISTORY && !period.end;

/** The period by its name if the values cover it, and else by their own first and last dates. */
function spanOf({ period, start = '', end = '', unfinished }: Finding): string {
  const name =
    period.single &&
    !unfinished &&
    daysBetween(period.start ?? '', firstDay(start)) <= DAYS_LATE &&
    nameOfWindow(period);
  return name && name.length <= start.length ? during(name) : between(start, end);
}

function conditionOf(about: About): string {
  const { side = 'above', value, inclusive } = about.threshold ?? {};
  const level = levelOf({ ...about, in: undefined }, value ?? pointAt(about.sample.observations, -1).value);
  if (value === undefined) return `as ${side === 'above' ? 'high' : 'low'} as now (${level})`;
  return side === 'reach'
    ? `at ${level}`
    : `${inclusive ? 'at or ' : ''}${side} ${value === 0 ? 'zero' : level}${about.threshold?.bySize ? ' in size' : ''}`;
}

const tensed = (finding: Finding, past: string, future: string): string =>
  isProjection(finding) ? `is projected to ${future}` : past;

function endsOf(finding: Finding): string {
  const [from, to] = finding.ends as [End, End];
  if (isCompoundedRate(finding)) return between(from.date, to.date);
  const at = ({ date, value }: End): string =>
    `${spokenDate(date).replace(' to ', '–')} (${levelOf(finding, value, true)})`;
  return `from ${at(from)} to ${at(to)}`;
}

/** An index has no units to give a difference in. */
const pointsOf = (finding: Finding): string =>
  finding.in === 'difference' && finding.sample.kind === 'index' ? ' points' : '';

function moved(finding: Finding, pace?: string): string {
  const { value, ends, end = '', period } = finding;
  const [subject, sign] = [subjectOf(finding), period.fromExtreme?.sign];
  if (value === 0 && sign) {
    const level = levelOf(finding, ends?.[1].value ?? 0);
    return `${subject} ${was(finding)} at the ${sign > 0 ? 'peak' : 'low'} ${during(end)}, ${level}`;
  }
  if (value === 0) return `${subject} ${was(finding)} unchanged ${endsOf(finding)}`;
  const verb = value > 0 ? tensed(finding, 'rose', 'rise') : tensed(finding, 'fell', 'fall');
  const size = `${numberOf(finding, Math.abs(value))}${pointsOf(finding)}${pace ? ` ${pace}` : ''}`;
  return `${subject} ${verb} ${size} ${endsOf(finding)}`;
}

const stood: Clause = (finding) => {
  const { item, transform, wanted, date } = finding;
  const isTraded = item.market && !item.market.fixed && item.market.openSession !== date;
  const isClose = isTraded && !transform && !wanted.smoothing && !wanted.lag;
  const verb = isProjection(finding) ? 'is projected at' : isClose ? 'closed at' : was(finding);
  return `${subjectOf(finding)} ${verb} ${numberOf(finding)}${basisOf(finding)} ${whenOf(finding)}`;
};

const extreme: Clause = (finding) => {
  if (finding.start === finding.end) return stood(finding);
  const close = finding.item.market && !finding.transform ? ' close' : '';
  const span = isAllHistory(finding)
    ? `since ${spokenDate(finding.start ?? '')}, where the record starts`
    : spanOf(finding);
  const record = `${takesPlural(finding) ? 'their' : 'its'} ${traitsOf(finding.kind).extreme}${close}`;
  return `${stood({ ...finding, unfinished: false })}, ${record} ${span}`;
};

const beyond = ({ value, threshold }: Finding): string =>
  value < (threshold?.value ?? value) ? ' or less' : ' or more';

function crossed(finding: Finding, word: string): string {
  const [subject, condition] = [subjectOf(finding), conditionOf(finding)];
  const then = `${onDate(finding, finding.date)}, at ${numberOf(finding)}${basisOf(finding)}`;
  if (finding.ongoing) return `${subject} ${was(finding)} still ${condition} ${then}`;
  const verb =
    finding.threshold?.side === 'reach' && word === 'first'
      ? `${word} reached ${condition.slice('at '.length)}`
      : `${was(finding)} ${word} ${condition}${finding.threshold?.side === 'reach' ? beyond(finding) : ''}`;
  const counting = isAllHistory(finding) ? '' : `, counting ${between(finding.start, finding.end)}`;
  return `${subject} ${verb} ${then}${counting}`;
}

const crossedAgain: Clause = (finding) =>
  `${subjectOf(finding)} most recently ${conditionOf(finding)
    .replace(/^at (?!or )/, 'reached ')
    .replace(/^(?!reached)/, 'went ')} ${onDate(finding, finding.date)}, at ${numberOf(finding)}`;

function observations({ value, sample, item }: Finding): string {
  const isTrading =
    sample.frequency === 'daily' && !item.description.id.endsWith('-USD') && (item.market || item.unit.kind === 'rate');
  return `${plain(value)} ${isTrading ? 'trading day' : PERIOD_NAMES[sample.frequency]}${value === 1 ? '' : 's'}`;
}

const inMoney = (sum: number, currency?: string): string =>
  spoken(sum, { unit: currency ? money(currency) : COUNT }).replace(/\.00\b/, '');

const worth: Clause = (finding) => {
  const { wanted, item, value } = finding;
  const [from, to] = finding.ends as [End, End];
  const { carried, amount = 1 } = wanted;
  if (carried) {
    const [given, result] = [amount, value].map((sum) => inMoney(sum, carried.currency));
    const measure = subjectOf(finding).replace(/^the /, '');
    return item.market
      ? `${given} put into ${subjectOf(finding)} ${during(from.date)} was worth ${result} ${during(to.date)}`
      : `${given} ${during(from.date)} equals ${result} ${during(to.date)}, going by the ${measure}`;
  }
  const { currency, perCurrency, per = 'unit' } = item.unit;
  const given = perCurrency
    ? inMoney(amount, perCurrency)
    : `${plain(amount)} ${per}${amount === 1 ? '' : 's'} of ${subjectOf(finding)}`;
  return `${given} came to ${inMoney(value, currency)} ${whenOf(finding)}, at ${levelOf(finding, to.value)}`;
};

const overSpan = (finding: Finding): string =>
  `${numberOf(finding)}${pointsOf(finding)}${basisOf(finding)} ${spanOf(finding)}`;

const counted: Clause = (finding) => {
  const { value, threshold } = finding;
  const count = threshold?.spells ? `${plain(value)} separate spell${value === 1 ? '' : 's'}` : observations(finding);
  const condition = `${conditionOf(finding)}${basisOf(finding)}`;
  return `${subjectOf(finding)} ${was(finding)} ${condition} in ${count} ${spanOf(finding)}`;
};

const ran: Clause = (finding) => {
  const { ongoing, threshold, start, end, period } = finding;
  const [subject, condition] = [subjectOf(finding), conditionOf(finding)];
  const run = `${observations(finding)}, ${between(start, end)}${ongoing && !period.end ? ', the last date read' : ''}`;
  if (!threshold?.present) return `the longest run of ${subject} ${condition} was ${run}`;
  return ongoing
    ? `${subject} ${takesPlural(finding) ? 'have' : 'has'} been ${condition} for ${run}`
    : `${subject} ${takesPlural(finding) ? 'are' : 'is'} no longer ${condition}: the last such run was ${run}`;
};

const deepestFall: Clause = (finding) =>
  finding.value === 0
    ? `${subjectOf(finding)} never fell from a peak in the period`
    : `the deepest fall of ${subjectOf(finding)} was ${numberOf(finding, -finding.value)}, ${endsOf(finding)}`;

const correlated: Clause = (finding) => {
  const coefficient = finding.value.toFixed(2).replace('-', '−');
  return `${titleOf(finding)} with ${subjectOf(finding.other ?? finding)} was ${coefficient} ${spanOf(finding)}`;
};

const FIXED_FORMS: Record<Exclude<Sentence['form'], 'verb' | 'movement' | 'crossing'>, Clause> = {
  standing: stood,
  extreme,
  tally: counted,
  run: ran,
  fall: deepestFall,
  pair: correlated,
  worth,
};

/** A figure, put in the form that its kind chooses. */
export function clauseOf(finding: Finding): string {
  const { sentence } = traitsOf(finding.kind);
  if (!sentence) return `${titleOf(finding)} ${isProjection(finding) ? 'is projected at' : 'was'} ${overSpan(finding)}`;
  switch (sentence.form) {
    case 'verb':
      return `${subjectOf(finding)} ${tensed(finding, sentence.past, sentence.future)} ${overSpan(finding)}`;
    case 'movement':
      return moved(finding, sentence.pace);
    case 'crossing':
      return finding.again ? crossedAgain(finding) : crossed(finding, sentence.which);
    default:
      return FIXED_FORMS[sentence.form](finding);
  }
}

/** For a level that was never passed: how near the series came. */
export function neverSentence(about: About): string {
  const rows = rowsOf(about.sample, about.period);
  const span = between(rows.dates[0], rows.dates.at(-1));
  const subject = `${capitalised(subjectOf(about))} ${was(about)}`;
  const level = about.threshold?.value;
  if (level === undefined) return `${subject} never ${conditionOf(about)} before the present spell, ${span}.`;
  const distances = rows.values.map((value) => Math.abs(value - level));
  const nearest = pointAt(rows, distances.indexOf(distances.reduce((a, b) => Math.min(a, b))));
  const miss = `It came nearest ${during(nearest.date)}, at ${levelOf(about, nearest.value)}.`;
  return `${subject} never ${conditionOf(about)} ${span}. ${miss}`;
}
