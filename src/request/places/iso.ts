import codes from 'i18n-iso-countries/codes.json' with { type: 'json' };
import english from 'i18n-iso-countries/langs/en.json' with { type: 'json' };
import type { Area } from './area.js';
import { COUNTRIES } from './countries.js';

const NAMES: Record<string, string | string[]> = english.countries;

/** ISO 3166, as the library has it at build time. Kosovo has no ISO code, and ours is the World Bank's. */
export const ISO_COUNTRIES = codes.map(([alpha2 = '', alpha3 = '', numeric = '']) => ({
  code: alpha2 === 'XK' ? 'XKX' : alpha3,
  alpha2,
  numeric,
  names: [NAMES[alpha2] ?? []].flat(),
}));

const COVERED = new Set(COUNTRIES.map(({ code }) => code));

const OTHER_NAMES: Record<string, string[]> = {
  GUF: ['french guyana'],
  VAT: ['vatican', 'vatican city', 'holy see'],
  FLK: ['falkland islands', 'falklands'],
};

/** Places that the World Bank lacks. Knowing them keeps "French Guiana" from being read as France. */
export const TERRITORIES: Area[] = ISO_COUNTRIES.filter(({ code }) => !COVERED.has(code)).map(({ code, names }) => ({
  code,
  name: names[0] ?? code,
  aliases: OTHER_NAMES[code] ?? [],
  adjectives: [],
  aggregate: false,
}));
