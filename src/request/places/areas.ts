import { AGGREGATES } from './aggregates.js';
import type { Area, LocalArea } from './area.js';
import { countyOf } from './counties.js';
import { COUNTRIES } from './countries.js';
import { TERRITORIES } from './iso.js';
import { cityOf, metroOf } from './metros.js';
import { STATES } from './states.js';

export const AREAS: Area[] = [...COUNTRIES, ...AGGREGATES, ...STATES, ...TERRITORIES];

const BY_CODE = new Map(AREAS.map((area) => [area.code, area]));

export const areaOf = (code: string): Area | undefined => BY_CODE.get(code);

export const localAreaOf = (code: string): LocalArea | undefined => countyOf(code) ?? metroOf(code) ?? cityOf(code);

export const nameOfArea = (code: string): string => (areaOf(code) ?? localAreaOf(code))?.name ?? code;

const MOST_NAMED = 12;

export function listOfAreas(codes: string[]): string {
  const more = codes.length > MOST_NAMED ? ` and ${codes.length - MOST_NAMED} more` : '';
  return `${codes.slice(0, MOST_NAMED).map(nameOfArea).join(', ')}${more}`;
}
