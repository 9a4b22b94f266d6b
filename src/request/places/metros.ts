import { groupBy } from '../../series/group-by.js';
import { once } from '../../words/once.js';
import { saved } from '../saved.js';
import { type LocalArea, lettersOf } from './area.js';
import { CITY_AREAS, DIVISION_NAMES, METRO_NAMES, OTHER_NAMES } from './metro-names.js';

export interface Metro extends LocalArea {
  isDivision: boolean;
  /** The chief city's names, and then the other cities', as `lettersOf` gives them. */
  chief: string[];
  others: string[];
  /** What the chief city's bare name means. */
  bare: 'metro' | 'unclear' | 'state';
  /** The code of the chief city itself. */
  city: string;
}

const BARE: Record<string, Metro['bare']> = { '?': 'unclear', '!': 'state' };

function metrosIn(table: string, isDivision: boolean): Metro[] {
  return [...table.matchAll(/(\d+) (\S+) ([?!]?)(.+)/g)].map(([, cbsa = '', postals = '', mark = '', cities = '']) => {
    const [first = '', ...others] = cities.split(', ');
    const [chief, states] = [first.split('/'), postals.split('-')];
    const short = chief[0] as string;
    const name = isDivision
      ? `${[short, ...others.slice(0, 2)].join('-')} metro division`
      : `${short}${mark === '?' ? ` (${states[0]})` : ''} metro area`;
    const [code, city] = [`US-M${cbsa}`, CITY_AREAS[cbsa] ?? `US-C${cbsa}`];
    const bare = BARE[mark] ?? 'metro';
    return {
      code,
      name,
      short,
      states,
      isDivision,
      chief: chief.map(lettersOf),
      others: others.map(lettersOf),
      bare,
      city,
    };
  });
}

export const allMetros = saved('metro areas', () => [
  ...metrosIn(METRO_NAMES, false),
  ...metrosIn(DIVISION_NAMES, true),
]);

/** The first word of each name. Every word of a request is held against these, and most go no further. */
const firstWords = saved('first words of cities', () => {
  const cities = [...`${METRO_NAMES}${DIVISION_NAMES}`.matchAll(/\d+ \S+ [?!]?([^,\n]+)/g)].map(
    ([, names = '']) => names,
  );
  const names = [...cities.flatMap((one) => one.split('/')), ...Object.keys(OTHER_NAMES), 'Saint', 'Ft'];
  return [...new Set(names.map((name) => name.toLowerCase().replace(/[^a-z].*/, '')))];
});
const openings = once(() => new Set(firstWords()));

export const mayOpenCity = (typed: string): boolean => openings().has(typed.toLowerCase());

const byChief = once(() =>
  groupBy(
    allMetros().flatMap((metro) => metro.chief.map((key) => ({ key, metro }))),
    ({ key }) => key,
  ),
);

/** By the letters of their chief city's name, the largest first. */
export const metrosNamed = (key: string): Metro[] => (byChief().get(key) ?? []).map(({ metro }) => metro);

const otherNames = once(() => new Map(Object.entries(OTHER_NAMES).map(([name, code]) => [lettersOf(name), code])));

export const areaByOtherName = (key: string): string | undefined => otherNames().get(key);

export const metroOf = (code: string): Metro | undefined =>
  code.startsWith('US-M') ? allMetros().find((metro) => metro.code === code) : undefined;

/** The metro area of which a city is the chief one. */
export const metroAround = (city: string): Metro | undefined => allMetros().find((metro) => metro.city === city);

/** The division that holds a divided area's chief city. */
export const divisionOf = ({ short, isDivision }: Metro): Metro | undefined =>
  isDivision ? undefined : allMetros().find((metro) => metro.isDivision && metro.short === short);

export function cityOf(code: string): LocalArea | undefined {
  const metro = code.startsWith('US-C') ? metroAround(code) : undefined;
  return (
    metro && { code, name: `city of ${metro.short}, ${metro.states[0]}`, short: metro.short, states: metro.states }
  );
}
