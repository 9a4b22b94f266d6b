import { nameOfArea } from '../request/places/areas.js';
import type { SeriesDescription } from '../result/result.js';
import { groupBy } from '../series/group-by.js';
import { growthName } from '../series/names.js';
import type { Transform } from '../series/types.js';

type Described = SeriesDescription & { vintage?: string };
type Aspect = (series: Described) => string;

const TRANSFORMED: Record<Transform, string> = {
  level: '',
  change: 'change',
  pct_change: '% change',
  yoy: '% on the year',
  yoy_change: 'change on the year',
  annualized: '% annualized',
  log: 'log',
  rebase: 'rebased',
};

/** A price index's growth on the year has a name of its own, the one that the answer's sentence uses. */
function inflationOf({ name = '', transform }: Described): string | undefined {
  const growth = transform === 'yoy' ? growthName(name) : '';
  return growth.replace('adjusted for inflation', '').includes(' inflation') ? growth : undefined;
}

/** Without units in brackets, which a chart and a sheet give beside it. */
export const subjectOf: Aspect = (series) =>
  inflationOf(series) ?? series.name?.replace(/ \([^)]*[$%][^)]*\)$/, '') ?? series.title;

const placeOf: Aspect = (series) =>
  series.area && !subjectOf(series).includes(nameOfArea(series.area)) ? nameOfArea(series.area) : '';

const transformOf: Aspect = (series) => (inflationOf(series) ? '' : TRANSFORMED[series.transform ?? 'level']);

/** What may tell apart two series of one subject and place, plainest first. */
const QUALIFIERS: Aspect[] = [
  ({ vintage }) => (vintage ? `as of ${vintage}` : 'latest'),
  ({ frequency }) => frequency ?? '',
  ({ source }) => source,
  ({ units }) => units,
  ({ id }) => id,
  ({ title }) => title,
];

const joined = (...parts: (string | false)[]): string => parts.filter(Boolean).join(', ');

const differs = (all: Described[], aspect: Aspect): boolean => new Set(all.map(aspect)).size > 1;

/** The shortest names that tell the series apart, in their order. No two are equal. */
export function namesOf(all: Described[]): string[] {
  const hasPlaces = new Set(all.flatMap(({ area }) => area ?? [])).size > 1;
  const hasSubjects = differs(all, subjectOf) || !hasPlaces;
  const hasTransforms = differs(all, transformOf);
  const named = all.map((series) => {
    const name = joined(hasSubjects && subjectOf(series), hasPlaces && placeOf(series)) || subjectOf(series);
    return { series, name: joined(name, hasTransforms && transformOf(series)) };
  });
  const twins = () => [...groupBy(named, ({ name }) => name).values()].filter((group) => group.length > 1);
  for (const qualifier of QUALIFIERS) {
    for (const group of twins()) {
      const members = group.map(({ series }) => series);
      if (differs(members, qualifier)) for (const one of group) one.name = joined(one.name, qualifier(one.series));
    }
  }
  for (const group of twins()) for (const [at, one] of group.entries()) one.name += ` (${at + 1})`;
  return named.map(({ name }) => name);
}

/** What the series are, with their place if they share one. */
export function subjectsOf(all: Described[]): string {
  const subjects = [...new Set(all.map(subjectOf))].join(' · ');
  return joined(subjects, !differs(all, placeOf) && all[0] !== undefined && placeOf(all[0]));
}
