import { pointAt, rowsOf } from '../../figures/rows.js';
import type { End, FigureKind } from '../../figures/types.js';
import { firstDay } from '../../series/calendar.js';
import { PERIOD_NAMES } from '../../series/periods.js';
import { isGrowth, isPercentChange } from '../../series/transform.js';
import { parseUnits } from '../../series/units.js';
import type { Finding } from '../figures/findings.js';
import { ALL_HISTORY } from '../figures/reach.js';
import { inWords } from '../figures/stated.js';
import { between, during, spokenDate } from './dates.js';
import { capitalised, growthName, isPlural, measureName, withPlace } from './names.js';
import { plain, spoken } from './numbers.js';

type About = Omit<Finding, 'kind' | 'value'>;

/** What a finding is of, without its place: "core CPI inflation". */
export function measureOf({ item, transform, sample, wanted }: About): string {
  const name = measureName(item.description, item.market !== undefined);
  if (sample.kind === 'index' && item.kind === 'change')
    return name.replace(/ growth/, '').replace(/^inflation.*/, 'consumer prices');
  if (transform === 'log') return `${name} (natural log)`;
  if (transform === 'rebase') return `${name} (${spokenDate(sample.observations.dates[0] ?? '')} = 100)`;
  if (!isGrowth(transform)) return wanted.adjusted ? `${name} (with dividends)` : name;
  return isPercentChange(transform) && !item.market ? growthName(name) : `change in ${name}`;
}

export function subjectOf(about: About): string {
  const measure = measureOf(about);
  const { area } = about.item.description;
  if (about.places) return measure;
  const [, change = '', rest = measure] = /^((?:\w+ )?change in )(.*)/.exec(measure) ?? [];
  return change ? `the ${change}${withPlace(rest, area)}` : withPlace(measure, area);
}

/** What a growth rate is on, unless that goes without saying. */
export function basisOf(about: About): string {
  const { transform, sample, item, period } = about;
  const previous = about.method?.includes('the one before')
    ? 'period before'
    : `previous ${PERIOD_NAMES[sample.frequency]}`;
  if (!isGrowth(transform)) {
    const isYear = sample.frequency === 'annual' || (period.single && about.date?.length === 4);
    return parseUnits(item.description.units).annualRate && !isYear && !about.in ? ' at an annual rate' : '';
  }
  if (sample.frequency === 'annual' || about.date?.length === 4) return '';
  if (transform === 'yoy' || transform === 'yoy_change')
    return / inflation$/.test(measureOf(about)) ? '' : ' on a year earlier';
  return transform === 'annualized' ? ' at an annual rate' : ` on the ${previous}`;
}

/** The finding's own number. */
export const numberOf = (finding: Finding, value = finding.value): string => spoken(...inWords(value, finding));

/** A value of the series behind a finding. */
export const levelOf = (about: About, value: number): string =>
  spoken(
    ...inWords(value, {
      ...about,
      in: undefined,
      wanted: about.in ? { ...about.wanted, unit: undefined } : about.wanted,
    }),
  );

const was = (about: About): string =>
  isPlural(measureOf(about)) && !about.item.market && !/^change in/.test(measureOf(about)) ? 'were' : 'was';

export const isProjection = ({ item, date, end }: Finding): boolean =>
  item.fields.forecast_from !== undefined &&
  firstDay((end ?? date ?? '').split('/').at(-1) ?? '') >= firstDay(item.fields.forecast_from);

export const whenOf = ({ date, start, end, unfinished, method }: Finding): string =>
  `${unfinished && method && start ? between(start, end) : during(date ?? '')}`;

const spanOf = ({ period, start, end }: Finding): string =>
  period.start === ALL_HISTORY && !period.end
    ? `since its record began in ${spokenDate(start ?? '')}`
    : between(start, end);

function conditionOf(about: About): string {
  const { side = 'above', value, inclusive } = about.threshold ?? {};
  if (value === undefined)
    return `as ${side === 'above' ? 'high' : 'low'} as now (${levelOf(about, pointAt(about.sample.observations, -1).value)})`;
  const level = `${levelOf({ ...about, in: undefined }, value)}`;
  return side === 'reach' ? `at ${level}` : `${inclusive ? 'at or ' : ''}${side} ${level}`;
}

function endsOf(finding: Finding): string {
  const [from, to] = finding.ends as [End, End];
  if (finding.sample.kind === 'index' && finding.item.kind === 'change') return between(from.date, to.date);
  const at = ({ date, value }: End): string => `${spokenDate(date)} (${levelOf(finding, value)})`;
  return `from ${at(from)} to ${at(to)}`;
}

function moved(finding: Finding, rate = ''): string {
  const { value } = finding;
  if (value === 0) return `${subjectOf(finding)} ${was(finding)} unchanged ${endsOf(finding)}`;
  const verb = isProjection(finding) ? `is projected to ${value > 0 ? 'rise' : 'fall'}` : value > 0 ? 'rose' : 'fell';
  const points = finding.in === 'difference' && finding.sample.kind === 'index' ? ' points' : '';
  return `${subjectOf(finding)} ${verb} ${numberOf(finding, Math.abs(value))}${points}${rate} ${endsOf(finding)}`;
}

function stood(finding: Finding): string {
  const { item, transform, wanted } = finding;
  const isClose =
    item.market &&
    item.description.source !== 'ECB' &&
    item.market.openSession !== finding.date &&
    !transform &&
    !wanted.smoothing &&
    !wanted.lag;
  const verb = isProjection(finding) ? 'is projected at' : isClose ? 'closed at' : was(finding);
  return `${subjectOf(finding)} ${verb} ${numberOf(finding)}${basisOf(finding)} ${whenOf(finding)}`;
}

const extreme =
  (word: string) =>
  (finding: Finding): string => {
    const close = finding.item.market && !finding.transform ? ' close' : '';
    const subject = subjectOf(finding);
    return `${subject} had ${isPlural(measureOf(finding)) && was(finding) === 'were' ? 'their' : 'its'} ${word}${close} ${spanOf(finding)} ${during(finding.date ?? '')}: ${numberOf(finding)}${basisOf(finding)}`;
  };

const crossed =
  (word: string) =>
  (finding: Finding): string => {
    const within =
      finding.period.start === ALL_HISTORY && !finding.period.end ? '' : `${between(finding.start, finding.end)}, `;
    const verb =
      finding.threshold?.side === 'reach'
        ? `${word} reached ${conditionOf(finding).slice('at '.length)}`
        : `${was(finding)} ${word} ${conditionOf(finding)}`;
    const then = `${during(finding.date ?? '')}, at ${numberOf(finding)}${basisOf(finding)}`;
    return finding.ongoing
      ? `${subjectOf(finding)} ${was(finding)} still ${conditionOf(finding)} ${then}`
      : `${within}${subjectOf(finding)} ${verb} ${then}`;
  };

function observations(finding: Finding): string {
  const { value, sample, item } = finding;
  const unit =
    sample.frequency === 'daily' && (item.market || item.kind === 'rate')
      ? 'trading day'
      : PERIOD_NAMES[sample.frequency];
  return `${plain(value)} ${unit}${value === 1 ? '' : 's'}`;
}

function worth(finding: Finding): string {
  const { wanted, item, value } = finding;
  const [from, to] = finding.ends as [End, End];
  const { carried, amount = 1 } = wanted;
  const inMoney = (sum: number, units = ''): string => spoken(sum, { units }).replace(/\.00\b/, '');
  if (carried) {
    const how = item.market ? ` put into ${subjectOf(finding)}` : '';
    const by = item.market ? '' : `, by ${subjectOf(finding)}`;
    return `${inMoney(amount, carried.currency)}${how} ${during(from.date)} ${item.market ? 'was worth' : 'equals'} ${inMoney(value, carried.currency)} ${during(to.date)}${by}`;
  }
  const [, quote, unit = ''] = /^(.+?) per (.+)$/.exec(item.description.units) ?? [];
  const given = /^[A-Z]{3}$/.test(unit)
    ? inMoney(amount, unit)
    : `${plain(amount)} ${unit}${amount === 1 ? '' : 's'} of ${subjectOf(finding)}`;
  return `${given} came to ${inMoney(value, quote)} ${whenOf(finding)}, at ${levelOf(finding, to.value)}`;
}

const averaged =
  (verb: string) =>
  (finding: Finding): string =>
    `${subjectOf(finding)} ${verb} ${numberOf(finding)}${basisOf({ ...finding, date: undefined, period: {} })} ${between(finding.start, finding.end)}`;

/** How each kind of figure is put. */
export const CLAUSES: Record<Exclude<FigureKind, 'rank'>, (finding: Finding) => string> = {
  value: stood,
  mean: averaged('averaged'),
  median: averaged('had a median of'),
  sum: averaged('totalled'),
  max: extreme('highest'),
  min: extreme('lowest'),
  change: moved,
  percent_change: moved,
  cagr: (finding) => moved(finding, ' a year'),
  first_time: crossed('first'),
  last_time: crossed('last'),
  count: (finding) =>
    `${subjectOf(finding)} ${was(finding)} ${conditionOf(finding)} in ${observations(finding)} ${spanOf(finding)}`,
  streak: (finding) =>
    `the longest run of ${subjectOf(finding)} ${conditionOf(finding)} was ${observations(finding)}, ${between(finding.start, finding.end)}${finding.ongoing ? ', the last value read' : ''}`,
  drawdown: (finding) =>
    `the deepest fall of ${subjectOf(finding)} was ${numberOf(finding, -finding.value)}, ${endsOf(finding)}`,
  volatility: (finding) =>
    `the annualized volatility of ${subjectOf(finding)} was ${numberOf(finding)} ${between(finding.start, finding.end)}`,
  correlation: (finding) =>
    `the correlation of ${subjectOf(finding)} with ${subjectOf(finding.other ?? finding)} was ${finding.value.toFixed(2).replace('-', '−')} ${between(finding.start, finding.end)}`,
  amount: worth,
};

/** For a level that was never passed: how near the series came. */
export function neverSentence(about: About): string {
  const rows = rowsOf(about.sample, about.period);
  const values = about.threshold?.value === undefined ? rows.values.slice(0, -1) : rows.values;
  const { value: level = pointAt(rows, -1).value } = about.threshold ?? {};
  const row = values.reduce(
    (best, value, at) => (Math.abs(value - level) < Math.abs((values[best] as number) - level) ? at : best),
    0,
  );
  const nearest = pointAt(rows, row);
  const never = about.threshold?.value === undefined ? 'before the present spell never' : 'never';
  return `${capitalised(subjectOf(about))} ${was(about)} ${never} ${conditionOf(about)} ${between(rows.dates[0], rows.dates.at(-1))}. It came nearest ${during(nearest.date)}, at ${levelOf(about, nearest.value)}.`;
}
