import { AGGREGATES } from './aggregates.js';
import type { Area } from './area.js';
import { COUNTRIES } from './countries.js';
import { TERRITORIES } from './iso.js';
import { STATES } from './states.js';

export const AREAS: Area[] = [...COUNTRIES, ...AGGREGATES, ...STATES, ...TERRITORIES];

const BY_CODE = new Map(AREAS.map((area) => [area.code, area]));

export const areaOf = (code: string): Area | undefined => BY_CODE.get(code);

export const nameOfArea = (code: string): string => areaOf(code)?.name ?? code;

const MOST_NAMED = 12;

export function listOfAreas(codes: string[]): string {
  const more = codes.length > MOST_NAMED ? ` and ${codes.length - MOST_NAMED} more` : '';
  return `${codes.slice(0, MOST_NAMED).map(nameOfArea).join(', ')}${more}`;
}
