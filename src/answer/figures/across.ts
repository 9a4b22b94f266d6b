import { mean, median, sum } from 'simple-statistics';
import type { Period } from '../../figures/types.js';
import { isState } from '../../request/places/area.js';
import type { Ranking, Wanted } from '../../resolve/wanted.js';
import { InvalidRequest, NoData } from '../../result/errors.js';
import type { Note } from '../../result/result.js';
import { firstDay, lastDay } from '../../series/calendar.js';
import { derive } from '../../series/derive.js';
import { groupBy } from '../../series/group-by.js';
import { between } from '../say/dates.js';
import { capitalised, listOf, placeName } from '../say/names.js';
import { basisOf, measureOf, numberOf, whenOf } from '../say/terms.js';
import { recipeFor } from '../shape.js';
import type { Finding } from './findings.js';
import type { Part } from './prepare.js';

/** The newest periods are thin at first. One counts when it has this share of the best-covered period's places. */
const ENOUGH = 0.8;
const MOST_NAMED = 10;

/** Figures that are about several places at once. `message` replaces the usual sentence. */
export interface Across {
  findings: Finding[];
  message: string;
  notes: Note[];
}

/** Places are compared in one period: the newest of the window that enough of them have. */
export function inCommonPeriod(parts: Part[], wanted: Wanted): Wanted {
  const [period = {}] = wanted.periods;
  if (period.single || wanted.kinds[0] !== 'value') return wanted;
  const dates = parts.flatMap(({ item, plan }) => {
    const { forecast_from = '9999' } = period.end ? {} : item.fields;
    return derive(item.history, recipeFor(item, plan), period).dates.filter((date) => date < forecast_from);
  });
  const byDate = [...groupBy(dates, (date) => date)].sort(([a], [b]) => b.localeCompare(a));
  const most = Math.max(...byDate.map(([, { length }]) => length));
  const [date] = byDate.find(([, { length }]) => length >= most * ENOUGH) ?? [];
  if (!date) throw new NoData('No place has a value in that period.');
  const common: Period = { start: firstDay(date), end: lastDay(date), single: true };
  const assumptions = period.start
    ? [
        ...wanted.assumptions,
        `The places are compared in ${date}, the last of the period. For all of it, ask for the average or the change.`,
      ]
    : wanted.assumptions;
  return { ...wanted, periods: [common], assumptions };
}

const placeOf = ({ item }: Finding): string => placeName(item.description.area ?? '');

function ordinal(position: number): string {
  const suffix = { one: 'st', two: 'nd', few: 'rd' }[
    new Intl.PluralRules('en', { type: 'ordinal' }).select(position) as 'one'
  ];
  return `${position}${suffix ?? 'th'}`;
}

function criterionOf(finding: Finding): string {
  const measure = `${measureOf(finding)}${basisOf(finding)}`;
  if (finding.kind === 'value') return `${measure} ${whenOf(finding)}`;
  const what = { percent_change: 'percent change in', change: 'change in', cagr: 'yearly growth in' }[
    finding.kind as 'cagr'
  ];
  return `${what ?? finding.kind.replace('mean', 'average')} ${measure} ${between(finding.ends?.[0].date ?? finding.start, finding.ends?.[1].date ?? finding.end)}`;
}

/** Those whose figures cover the same dates as most do. A mean over half the years is no rival to one over all. */
function comparable(findings: Finding[]): Finding[] {
  const groups = groupBy(findings, ({ kind, start, end, date }) =>
    kind === 'value' ? (date ?? '') : `${start} ${end}`,
  );
  return [...groups.values()].reduce((most, group) => (group.length > most.length ? group : most), []);
}

export function ranked(findings: Finding[], { order, from, count, of }: Ranking, total: number): Across {
  const all = comparable(findings).sort((a, b) => (order === 'highest' ? b.value - a.value : a.value - b.value));
  const chosen = of
    ? all.filter(({ item }) => of.includes(item.description.area ?? ''))
    : all.slice(from - 1, from - 1 + count);
  const [first] = chosen;
  if (!first)
    throw new NoData(
      of
        ? `${listOf(of.map(placeName))} has no value for that period, and so no position.`
        : `Only ${all.length} places have a value for that period.`,
    );
  const places = isState(first.item.description.area ?? '') ? 'states' : 'countries';
  const text = `${total - all.length} of ${total} ${places === 'states' ? places : 'countries and territories'} lack values for the period, and are not ranked.`;
  const notes: Note[] = total > all.length ? [{ code: 'missing_area', text }] : [];
  const among = `of ${all.length} ${places}`;
  if (of) {
    const positions = chosen.map(
      (finding): Finding => ({
        ...finding,
        kind: 'rank',
        value: all.indexOf(finding) + 1,
        method: `${order} first, ${among}`,
      }),
    );
    const each = chosen.map(
      (finding) =>
        `${placeOf(finding)} ranked ${ordinal(all.indexOf(finding) + 1)}${order === 'lowest' ? ' lowest' : ''} (${numberOf(finding)})`,
    );
    return {
      findings: [...positions, ...chosen],
      notes,
      message: `${capitalised(listOf(each))} ${among} by ${criterionOf(first)}.`,
    };
  }
  const lead = `${capitalised(placeOf(first))} had the ${from > 1 ? `${ordinal(from)} ` : ''}${order} ${criterionOf(first)} ${among}: ${numberOf(first)}.`;
  const others = chosen.slice(1, MOST_NAMED).map((finding) => `${placeOf(finding)} (${numberOf(finding)})`);
  return { findings: chosen, notes, message: others.length > 0 ? `${lead} Then came ${listOf(others)}.` : lead };
}

const OVER_PLACES = { mean, median, sum };

/** Amounts and counts add up over places. Rates, indices and anything per head do not. */
export const addsUp = ({ item, transform }: Finding): boolean =>
  !transform &&
  (item.kind === 'money' || item.kind === 'count' || item.kind === 'quantity') &&
  !/\bper\b|local currency|LCU|years|average|median/i.test(`${item.description.title} ${item.description.units}`);

/** The total, mean or median of the places' values in one period. The places' own follow it. */
export function summedUp(findings: Finding[], kind: keyof typeof OVER_PLACES, total: number): Across {
  const all = comparable(findings);
  const [first] = all as [Finding];
  if (kind === 'sum' && !all.every(addsUp))
    throw new InvalidRequest(
      `${capitalised(measureOf(first))} does not add up over places. Ask for the average, or for each.`,
    );
  if (kind === 'sum' && all.length < total)
    throw new NoData(
      `${total - all.length} of the ${total} places lack a value ${whenOf(first)}, so a total would be too small.`,
    );
  const value = OVER_PLACES[kind](all.map((finding) => finding.value));
  const whole: Finding = {
    ...first,
    kind,
    value,
    places: all.length,
    method: `${kind === 'sum' ? '' : 'unweighted '}${kind} of ${all.length} places`,
  };
  const where = all.length <= 4 ? listOf(all.map(placeOf)) : `the ${all.length} countries`;
  const what = { sum: 'total', mean: 'unweighted average', median: 'median' }[kind];
  return {
    findings: [whole, ...all],
    notes: [],
    message: `The ${what} ${measureOf(first)} of ${where} was ${numberOf(whole)} ${whenOf(first)}.`,
  };
}
