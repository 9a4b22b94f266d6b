import { sum } from 'simple-statistics';
import { type FigureKind, traitsOf } from '../../figures/index.js';
import type { End } from '../../figures/types.js';
import { capitalised, listOf } from '../../request/names.js';
import { InvalidRequest, NoData } from '../../result/errors.js';
import { LOCAL } from '../../series/unit.js';
import type { Finding } from '../figures/findings.js';
import { clauseOf } from '../say/clauses.js';
import { measureOf, numberOf, whenOf } from '../say/terms.js';
import { type Across, comparable, placeOf } from './common.js';

const MOST_NAMED = 4;

/** Amounts and counts add up over places. Rates, indices and anything per head do not. */
export const addsUp = ({ item: { unit, description }, transform }: Finding): boolean =>
  !transform &&
  (unit.kind === 'money' || unit.kind === 'count' || unit.kind === 'quantity') &&
  !(unit.per || unit.currency === LOCAL || unit.measure === 'years') &&
  !/\bper\b|years|average|median/i.test(description.title);

function nameOf(all: Finding[], kind: FigureKind): string {
  const where = all.length <= MOST_NAMED ? listOf(all.map(placeOf)) : `the ${all.length} places`;
  return `the ${traitsOf(kind).overPlaces?.name} ${measureOf(all[0] as Finding)} of ${where}`;
}

/** The total, mean or median of the places' values in one period. The places' own follow it. */
export function summedUp(findings: Finding[], kind: FigureKind, total: number): Across | undefined {
  const { overPlaces, adds } = traitsOf(kind);
  if (!overPlaces) return undefined;
  const all = comparable(findings);
  const [first] = all as [Finding];
  if (adds && !all.every(addsUp))
    throw new InvalidRequest(
      `${capitalised(measureOf(first))} does not add up over places. Ask for the average, or for each.`,
    );
  if (adds && all.length < total)
    throw new NoData(
      `${total - all.length} of the ${total} places lack a value ${whenOf(first)}, so a total would be too small.`,
    );
  const together = nameOf(all, kind);
  const whole: Finding = {
    ...first,
    kind,
    value: overPlaces.of(all.map(({ value }) => value)),
    together,
    method: `${overPlaces.method} of ${all.length} places`,
  };
  const message = `${capitalised(together)} was ${numberOf(whole)} ${whenOf(first)}.`;
  return { findings: [whole, ...all], notes: [], message };
}

/** The change in the places' total, from their own changes over the same dates. */
export function totalChange(all: Finding[]): Across | undefined {
  const [first] = all as [Finding];
  const { fromEnds, ofRatios } = traitsOf(first.kind);
  if (!fromEnds || ofRatios) return undefined;
  const endAt = (at: 0 | 1): End => ({
    date: first.ends?.[at].date ?? '',
    value: sum(all.map(({ ends }) => ends?.[at].value ?? 0)),
  });
  const [from, to] = [endAt(0), endAt(1)];
  const whole: Finding = {
    ...first,
    value: fromEnds(from.value, to.value),
    ends: [from, to],
    together: nameOf(all, 'sum'),
    method: `of the sum of ${all.length} places`,
  };
  return { findings: [whole, ...all], notes: [], message: `${capitalised(clauseOf(whole))}.` };
}
