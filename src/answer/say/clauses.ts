import { nameOfWindow, pointAt, rowsOf } from '../../figures/rows.js';
import type { End, FigureKind } from '../../figures/types.js';
import { capitalised } from '../../request/names.js';
import { firstDay } from '../../series/calendar.js';
import { daysBetween, PERIOD_NAMES } from '../../series/periods.js';
import { ALL_HISTORY } from '../figures/all-history.js';
import type { Finding } from '../figures/findings.js';
import { between, during, spokenDate } from './dates.js';
import { plain, spoken } from './numbers.js';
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

function endsOf(finding: Finding): string {
  const [from, to] = finding.ends as [End, End];
  if (isCompoundedRate(finding)) return between(from.date, to.date);
  const at = ({ date, value }: End): string =>
    `${spokenDate(date).replace(' to ', '–')} (${levelOf(finding, value, true)})`;
  return `from ${at(from)} to ${at(to)}`;
}

const moved =
  (pace = ''): Clause =>
  (finding) => {
    const { value, sample } = finding;
    const { sign } = finding.period.fromExtreme ?? {};
    if (value === 0 && sign)
      return `${subjectOf(finding)} ${was(finding)} at the ${sign > 0 ? 'peak' : 'low'} ${during(finding.end ?? '')}, ${levelOf(finding, finding.ends?.[1].value ?? 0)}`;
    if (value === 0) return `${subjectOf(finding)} ${was(finding)} unchanged ${endsOf(finding)}`;
    const [past, future] = value > 0 ? ['rose', 'rise'] : ['fell', 'fall'];
    const points = finding.in === 'difference' && sample.kind === 'index' ? ' points' : '';
    const size = `${numberOf(finding, Math.abs(value))}${points}${pace}`;
    return `${subjectOf(finding)} ${isProjection(finding) ? `is projected to ${future}` : past} ${size} ${endsOf(finding)}`;
  };

const stood: Clause = (finding) => {
  const { item, transform, wanted, date } = finding;
  const isTraded = item.market && !item.market.fixed && item.market.openSession !== date;
  const isClose = isTraded && !transform && !wanted.smoothing && !wanted.lag;
  const verb = isProjection(finding) ? 'is projected at' : isClose ? 'closed at' : was(finding);
  return `${subjectOf(finding)} ${verb} ${numberOf(finding)}${basisOf(finding)} ${whenOf(finding)}`;
};

const extreme =
  (word: string): Clause =>
  (finding) => {
    if (finding.start === finding.end) return stood(finding);
    const close = finding.item.market && !finding.transform ? ' close' : '';
    const span = isAllHistory(finding)
      ? `since ${spokenDate(finding.start ?? '')}, where the record starts`
      : spanOf(finding);
    return `${stood({ ...finding, unfinished: false })}, ${takesPlural(finding) ? 'their' : 'its'} ${word}${close} ${span}`;
  };

const beyond = ({ value, threshold }: Finding): string =>
  value < (threshold?.value ?? value) ? ' or less' : ' or more';

const crossed =
  (word: string): Clause =>
  (finding) => {
    const [subject, condition] = [subjectOf(finding), conditionOf(finding)];
    const then = `${onDate(finding, finding.date)}, at ${numberOf(finding)}${basisOf(finding)}`;
    if (finding.ongoing) return `${subject} ${was(finding)} still ${condition} ${then}`;
    const verb =
      finding.threshold?.side === 'reach' && word === 'first'
        ? `${word} reached ${condition.slice('at '.length)}`
        : `${was(finding)} ${word} ${condition}${finding.threshold?.side === 'reach' ? beyond(finding) : ''}`;
    return `${subject} ${verb} ${then}${isAllHistory(finding) ? '' : `, counting ${between(finding.start, finding.end)}`}`;
  };

const crossedAgain: Clause = (finding) =>
  `${subjectOf(finding)} most recently ${conditionOf(finding)
    .replace(/^at (?!or )/, 'reached ')
    .replace(/^(?!reached)/, 'went ')} ${onDate(finding, finding.date)}, at ${numberOf(finding)}`;

function observations({ value, sample, item, threshold, kind }: Finding): string {
  if (kind === 'count' && threshold?.spells) return `${plain(value)} separate spell${value === 1 ? '' : 's'}`;
  const isTrading =
    sample.frequency === 'daily' && !item.description.id.endsWith('-USD') && (item.market || item.kind === 'rate');
  return `${plain(value)} ${isTrading ? 'trading day' : PERIOD_NAMES[sample.frequency]}${value === 1 ? '' : 's'}`;
}

const inMoney = (sum: number, units = ''): string => spoken(sum, { units }).replace(/\.00\b/, '');

const worth: Clause = (finding) => {
  const { wanted, item, value } = finding;
  const [from, to] = finding.ends as [End, End];
  const { carried, amount = 1 } = wanted;
  if (carried) {
    const [given, result] = [amount, value].map((sum) => inMoney(sum, carried.currency));
    return item.market
      ? `${given} put into ${subjectOf(finding)} ${during(from.date)} was worth ${result} ${during(to.date)}`
      : `${given} ${during(from.date)} equals ${result} ${during(to.date)}, going by the ${subjectOf(finding).replace(/^the /, '')}`;
  }
  const [, quote, unit = ''] = /^(.+?) per (.+)$/.exec(item.description.units) ?? [];
  const given = /^[A-Z]{3}$/.test(unit)
    ? inMoney(amount, unit)
    : `${plain(amount)} ${unit}${amount === 1 ? '' : 's'} of ${subjectOf(finding)}`;
  return `${given} came to ${inMoney(value, quote)} ${whenOf(finding)}, at ${levelOf(finding, to.value)}`;
};

const overSpan =
  (past: string, future: string): Clause =>
  (finding) =>
    `${subjectOf(finding)} ${isProjection(finding) ? `is projected to ${future}` : past} ${numberOf(finding)}${basisOf(finding)} ${spanOf(finding)}`;

const counted: Clause = (finding) =>
  `${subjectOf(finding)} ${was(finding)} ${conditionOf(finding)}${basisOf(finding)} in ${observations(finding)} ${spanOf(finding)}`;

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
  return `the correlation of ${subjectOf(finding)} with ${subjectOf(finding.other ?? finding)} was ${coefficient} ${spanOf(finding)}`;
};

/** How each kind of figure is put. */
export const CLAUSES: Record<Exclude<FigureKind, 'rank'>, Clause> = {
  value: stood,
  mean: overSpan('averaged', 'average'),
  median: overSpan('had a median of', 'have a median of'),
  sum: overSpan('totalled', 'total'),
  max: extreme('highest'),
  min: extreme('lowest'),
  change: moved(),
  percent_change: moved(),
  cagr: moved(' a year'),
  first_time: (finding) => (finding.again ? crossedAgain : crossed('first'))(finding),
  last_time: crossed('last'),
  count: counted,
  streak: ran,
  drawdown: deepestFall,
  volatility: (finding) =>
    `the annualized volatility of ${subjectOf(finding)} was ${numberOf(finding)} ${spanOf(finding)}`,
  correlation: correlated,
  amount: worth,
};

/** For a level that was never passed: how near the series came. */
export function neverSentence(about: About): string {
  const rows = rowsOf(about.sample, about.period);
  const span = between(rows.dates[0], rows.dates.at(-1));
  const subject = `${capitalised(subjectOf(about))} ${was(about)}`;
  const level = about.threshold?.value;
  if (level === undefined) return `${subject} never ${conditionOf(about)} before the present spell, ${span}.`;
  const distances = rows.values.map((value) => Math.abs(value - level));
  const nearest = pointAt(rows, distances.indexOf(distances.reduce((a, b) => Math.min(a, b))));
  return `${subject} never ${conditionOf(about)} ${span}. It came nearest ${during(nearest.date)}, at ${levelOf(about, nearest.value)}.`;
}
