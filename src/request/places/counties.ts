// The table is read only when a request has a word such as "County", or a county's code.
import { groupBy } from '../../series/group-by.js';
import { once } from '../../words/once.js';
import { type LocalArea, lettersOf } from './area.js';
import { COUNTY_NAMES } from './county-names.js';
import { fipsOfState, postalOfFips } from './states.js';

export interface County extends LocalArea {
  /** A city that lies in no county, and counts as one. */
  isCity: boolean;
}

const CENSUS_AREAS = /^02(?:016|050|070|105|158|180|198|240|261|290)$/;
const CITIES = /^(?:24|29|32|51)[5-9]/;

function titleOf(fips: string, short: string): string {
  if (CITIES.test(fips)) return short.endsWith(' City') ? short : `${short} city`;
  if (fips.startsWith('02')) return `${short} ${CENSUS_AREAS.test(fips) ? 'Census Area' : 'Borough'}`;
  return `${short} ${fips.startsWith('22') ? 'Parish' : 'County'}`;
}

function countyIn(state: string, item: string): County {
  const [fips, short] = [fipsOfState(`US-${state}`) + item.slice(0, 3), item.slice(4)];
  return {
    code: `US-${fips}`,
    name: `${titleOf(fips, short)}, ${state}`,
    short,
    states: [state],
    isCity: CITIES.test(fips),
  };
}

const itemsOf = (state: string): string[] => COUNTY_NAMES[state]?.trim().split(/\|\s*/) ?? [];

export const allCounties = (): County[] =>
  Object.keys(COUNTY_NAMES).flatMap((state) => itemsOf(state).map((item) => countyIn(state, item)));

export function countyOf(code: string): County | undefined {
  const state = /^US-\d{5}$/.test(code) && postalOfFips(code.slice(3));
  const item = state && itemsOf(state).find((one) => one.startsWith(code.slice(5)));
  return item ? countyIn(state, item) : undefined;
}

/** A request's words have lost their possessives, so Prince George's is found without its own too. */
const keysOf = (short: string): string[] => [...new Set([short, short.replace("'s", '')].map(lettersOf))];

const byName = (counties: County[]): Map<string, { county: County }[]> =>
  groupBy(
    counties.flatMap((county) => keysOf(county.short).map((key) => ({ key, county }))),
    ({ key }) => key,
  );

const byInitial = new Map<string, ReturnType<typeof byName>>();
const allItems = once(() => Object.keys(COUNTY_NAMES).map((state) => [state, itemsOf(state)] as const));

/** The counties, parishes, boroughs and independent cities of a name. Only those of its first letter are indexed. */
export function countiesNamed(name: string): County[] {
  const key = lettersOf(name);
  const initial = key.charAt(0).toUpperCase();
  if (!byInitial.has(initial)) {
    const counties = allItems().flatMap(([state, items]) =>
      items.filter((item) => item[4] === initial).map((item) => countyIn(state, item)),
    );
    byInitial.set(initial, byName(counties));
  }
  return (byInitial.get(initial)?.get(key) ?? []).map(({ county }) => county);
}
