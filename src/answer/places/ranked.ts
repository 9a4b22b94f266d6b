import { capitalised, listOf, placeName } from '../../request/names.js';
import { isState } from '../../request/places/area.js';
import { nameOfArea } from '../../request/places/areas.js';
import type { Ranking } from '../../resolve/wanted.js';
import { NoData } from '../../result/errors.js';
import type { Note } from '../../result/result.js';
import { between } from '../../series/spoken-dates.js';
import type { Finding } from '../figures/findings.js';
import { basisOf, measureOf, numberOf, whenOf } from '../say/terms.js';
import { figureOfMeasure } from '../say/titles.js';
import { type Across, comparable, placeOf } from './common.js';

const MOST_NAMED = 10;

function ordinal(position: number): string {
  const suffix = { one: 'st', two: 'nd', few: 'rd' }[
    new Intl.PluralRules('en', { type: 'ordinal' }).select(position) as 'one'
  ];
  return `${position}${suffix ?? 'th'}`;
}

function criterionOf(finding: Finding): string {
  // A state's series has the state in its name.
  const measure = `${measureOf(finding).replace(` in ${nameOfArea(finding.item.description.area ?? '')}`, '')}${basisOf(finding)}`;
  if (finding.kind === 'value') return `${measure} ${whenOf(finding)}`;
  const span = between(finding.ends?.[0].date ?? finding.start, finding.ends?.[1].date ?? finding.end);
  return `${figureOfMeasure(finding.kind, measure)} ${span}`;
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
    // Equal values share the better position.
    const positionOf = ({ value }: Finding): number => all.findIndex((other) => other.value === value) + 1;
    const positions = chosen.map(
      (finding): Finding => ({
        ...finding,
        kind: 'rank',
        value: positionOf(finding),
        method: `${order} first, ${among}`,
      }),
    );
    const each = chosen.map(
      (finding) =>
        `${placeOf(finding)} ranked ${ordinal(positionOf(finding))}${order === 'lowest' ? ' lowest' : ''} (${numberOf(finding)})`,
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
