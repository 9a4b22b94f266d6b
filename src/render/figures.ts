// What a result's figures are of. A formula's need not be of any series that is listed.
import { nameOfArea } from '../request/places/areas.js';
import type { Figure, Series, SeriesDescription } from '../result/result.js';
import { kindOf } from './chart/kinds.js';
import { type AnyResult, hasValues } from './describe.js';
import { namesOf, subjectOf } from './names.js';

export interface NamedFigure extends Figure {
  /** The series that it comes from, with its values or as a citation. */
  owner?: SeriesDescription;
  /** What is measured, and how: "Unemployment rate, mean". */
  measure: string;
  /** Its place and its label, where a list has them. */
  item: string;
  /** Enough to tell it from the others, with `when`. */
  name: string;
  when: string;
}

export const figuresIn = ({ figures = [] }: AnyResult): Figure[] =>
  figures.filter((figure): figure is Figure => figure.value !== undefined);

/** The statements that are results, and not steps. */
const resultsOf = ({ formula }: AnyResult): string[] =>
  formula?.split('; ').filter((text) => !/^\S+ = /.test(text)) ?? [];

const isSame = (one: number | undefined, other: number): boolean =>
  one !== undefined && Math.abs(one - other) <= Math.abs(other) * 1e-5 + 1e-6;

/** Whether the figure is one of the series' values, or their mean. */
function bearsOut({ dates, values }: Series, { value, date, start = '', end = '' }: Figure): boolean {
  if (date) return isSame(values[dates.indexOf(date)], value);
  const used = values.slice(dates.indexOf(start), dates.indexOf(end) + 1);
  return isSame(used.reduce((sum, one) => sum + one, 0) / used.length, value);
}

/** Series can share an id: an index and its growth do, and so does all that is computed. In doubt, there is none. */
function ownerOf(figure: Figure, all: SeriesDescription[], hasRivals: boolean): SeriesDescription | undefined {
  const twins = all.filter(({ id, area = figure.area }) => id === figure.id && area === figure.area);
  if (twins.length === 1 && !(hasRivals && figure.id === 'computed')) return twins[0];
  // A run or a count is of a condition, which is not listed. It lies on the one series that was tested.
  if (all.length === 1 && !hasRivals && kindOf(figure).shape === 'band') return all[0];
  const alike = twins.filter(({ units }) => units === figure.units);
  if (alike.length === 1 && !hasRivals) return alike[0];
  return alike.filter(hasValues).find((series) => bearsOut(series, figure));
}

const joined = (...parts: (string | false | undefined)[]): string => [...new Set(parts)].filter(Boolean).join(', ');
const varies = <Item>(all: Item[], aspect: (one: Item) => unknown): boolean => new Set(all.map(aspect)).size > 1;

export function namedFigures(result: AnyResult): NamedFigure[] {
  const [figures, results, all] = [figuresIn(result), resultsOf(result), result.series ?? []];
  const listed: SeriesDescription[] = all.filter(hasValues);
  const names = namesOf(listed);
  const hasPlaces = varies(figures, ({ area }) => area);
  const described = figures.map((figure, at) => {
    const { kind, id, area, label, units, date, start, end } = figure;
    const owner = ownerOf(figure, all, results.length > 1);
    const series = owner ?? all.find((one) => one.id === id && id !== 'computed');
    const { name: kindName, shape } = kindOf(figure);
    // An index's mean has the id of its growth, and a ratio of two years' unemployment that of the rate.
    const isLike = series && (!['own', 'level'].includes(shape) || series.units === units);
    const written = !isLike && results.length > 1 && results.length === figures.length && results[at];
    const listedAs = isLike && !hasPlaces ? names[listed.indexOf(series)] : undefined;
    const subject = series && (listedAs ?? subjectOf(isLike ? series : { ...series, transform: undefined }));
    const how = label === kind ? '' : kindName;
    const measure = written || (subject ? joined(subject, how.toLowerCase()) : how);
    const item = joined(hasPlaces && area && nameOfArea(area), label);
    return { ...figure, owner, measure, item, when: date ?? [...new Set([start, end])].filter(Boolean).join(' to ') };
  });
  const isList = described.length > 1 && !varies(described, ({ measure }) => measure);
  return described.map((one) => ({ ...one, name: (isList && one.item) || joined(one.measure, one.item) || 'Value' }));
}
