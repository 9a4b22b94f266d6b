// Series of states, counties and metro areas. Each family is declared once, and a place's series is made when asked for.
import { localAreaOf, nameOfArea } from '../../../request/places/areas.js';
import { countyOf } from '../../../request/places/counties.js';
import { allMetros } from '../../../request/places/metros.js';
import { STATES } from '../../../request/places/states.js';
import { saved } from '../../../request/saved.js';
import type { FredEntry } from '../../entry.js';
import { publications } from '../index.js';
import { LEVELS, type Level, type Pattern } from './family.js';
import { HOUSING } from './housing.js';
import { INCOME } from './income.js';
import { countyStems } from './listed-parts.js';
import { idFrom, levelOf, NUMBERED, partsOf, regularId } from './parts.js';
import { WORK } from './work.js';

const patterns = saved('local series', () =>
  LEVELS.map((level) => [...WORK, ...INCOME, ...HOUSING].flatMap((family) => family[level] ?? [])),
);

export const patternsAt = (level: Level): Pattern[] => patterns()[LEVELS.indexOf(level)] as Pattern[];

/** As it stands in a sentence. */
export const placeInWords = (area: string): string =>
  `${['metro', 'city'].includes(levelOf(area)) ? 'the ' : ''}${nameOfArea(area)}`;

/** A place's series, which is the first of the pattern's twins that it has. */
export function inPlace(pattern: Pattern, area: string): FredEntry | undefined {
  const parts = partsOf(area);
  const own = publications(pattern).flatMap(({ id: shape, frequency, adjusted }) => {
    const id = idFrom(shape, parts);
    const place = id && NUMBERED.test(shape) ? localAreaOf(area) : undefined;
    const titled = place && { name: place.short, state: place.states[0] as string };
    return id ? { id, frequency, adjusted, titled } : [];
  });
  const [first, ...twins] = own;
  return first && { ...pattern, ...first, title: `${pattern.title} in ${placeInWords(area)}`, twins, area };
}

/** The places whose part may begin the rest of an id. Counties are too many to try. */
const PLACES_IN: Record<Level, (rest: string) => string[]> = {
  state: () => STATES.map(({ code }) => code),
  metro: () => allMetros().map(({ code }) => code),
  city: () => ['US-C35620'],
  county(rest) {
    const listed = [...countyStems()].flatMap(([fips, stem]) => (rest.startsWith(stem) ? fips : []));
    const numbered = /\d{4,5}/.exec(rest)?.[0].padStart(5, '0') ?? [];
    return [...listed, numbered].flat().flatMap((fips) => countyOf(`US-${fips}`)?.code ?? []);
  },
};

/** Each pattern's fixed beginning and end, which most words fail without the patterns being read. */
const frames = saved('frames of local ids', () =>
  LEVELS.flatMap((level) =>
    patternsAt(level).flatMap((pattern, at) =>
      publications(pattern).map(({ id }) => [id.replace(/\{.*/, ''), id.replace(/.*\}/, ''), level, at, id] as const),
    ),
  ),
);

/** The local series that has an id. */
export function localSeriesOf(id: string): FredEntry | undefined {
  const regular = regularId(id);
  for (const [head, tail, level, at, shape] of frames()) {
    if (!regular.startsWith(head) || !regular.endsWith(tail) || id.length < head.length + tail.length + 2) continue;
    const area = PLACES_IN[level](id.slice(head.length)).find((code) => idFrom(shape, partsOf(code)) === id);
    const entry = area && inPlace(patternsAt(level)[at] as Pattern, area);
    if (entry) return publications(entry).find((one) => one.id === id);
  }
  return undefined;
}

/** Every series of some places. */
export const seriesOfPlaces = (areas: { code: string }[]): FredEntry[] =>
  areas.flatMap(({ code }) => patternsAt(levelOf(code)).flatMap((pattern) => inPlace(pattern, code) ?? []));
