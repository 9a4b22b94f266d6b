// Who joined and left each club, so that a group in a past year has its members then.
import type { Meaning } from './area.js';

/** By year, from the founding on. A code after "-" left. */
type Changes = Record<number, string>;

export const EURO_YEARS: Changes = {
  1999: 'AUT BEL DEU ESP FIN FRA IRL ITA LUX NLD PRT',
  2001: 'GRC',
  2007: 'SVN',
  2008: 'CYP MLT',
  2009: 'SVK',
  2011: 'EST',
  2014: 'LVA',
  2015: 'LTU',
  2023: 'HRV',
  2026: 'BGR',
};

const EU_SINCE_2004 = { 2004: 'CYP CZE EST HUN LTU LVA MLT POL SVK SVN', 2007: 'BGR ROU', 2020: '-GBR' };

/** By an aggregate's code or a group's first name. Founders need no listing: they are whoever did not join later. */
const CHANGES: Record<string, Changes> = {
  EMU: EURO_YEARS,
  EUU: {
    1958: '',
    1973: 'DNK GBR IRL',
    1981: 'GRC',
    1986: 'ESP PRT',
    1995: 'AUT FIN SWE',
    2013: 'HRV',
    ...EU_SINCE_2004,
  },
  OED: {
    1961: '',
    1962: 'ITA',
    1964: 'JPN',
    1969: 'FIN',
    1971: 'AUS',
    1973: 'NZL',
    1994: 'MEX',
    1995: 'CZE',
    1996: 'HUN KOR POL',
    2000: 'SVK',
    2010: 'CHL EST ISR SVN',
    2016: 'LVA',
    2018: 'LTU',
    2020: 'COL',
    2021: 'CRI',
  },
  nato: {
    1949: '',
    1952: 'GRC TUR',
    1955: 'DEU',
    1982: 'ESP',
    1999: 'CZE HUN POL',
    2004: 'BGR EST LTU LVA ROU SVK SVN',
    2009: 'ALB HRV',
    2017: 'MNE',
    2020: 'MKD',
    2023: 'FIN',
    2024: 'SWE',
  },
  opec: {
    1960: '',
    1961: 'QAT',
    1962: 'IDN LBY',
    1967: 'ARE',
    1969: 'DZA',
    1971: 'NGA',
    1973: 'ECU',
    1975: 'GAB',
    1993: '-ECU',
    1995: '-GAB',
    2007: 'AGO ECU',
    2009: '-IDN',
    2016: 'GAB',
    2017: 'GNQ',
    2018: 'COG',
    2019: '-QAT',
    2020: '-ECU',
    2024: '-AGO',
  },
  eea: { 1994: '', 1995: 'LIE', 2014: 'HRV', ...EU_SINCE_2004 },
  efta: { 1960: '', 1970: 'ISL', 1973: '-DNK -GBR', 1986: 'FIN -PRT', 1991: 'LIE', 1995: '-AUT -FIN -SWE' },
  asean: { 1967: '', 1984: 'BRN', 1995: 'VNM', 1997: 'LAO MMR', 1999: 'KHM', 2025: 'TLS' },
  apec: { 1989: '', 1991: 'CHN HKG TWN', 1993: 'MEX PNG', 1994: 'CHL', 1998: 'PER RUS VNM' },
  saarc: { 1985: '', 2007: 'AFG' },
  cptpp: { 2018: '', 2024: 'GBR' },
  mercosur: { 1991: '', 2012: 'VEN', 2016: '-VEN', 2024: 'BOL' },
  'andean community': { 1969: '', 1973: 'VEN', 1976: '-CHL', 2006: '-VEN' },
  'east african community': { 2000: '', 2007: 'BDI RWA', 2016: 'SSD', 2022: 'COD', 2024: 'SOM' },
};

/** The key of a group whose members have changed. A name with a number, such as "EU27", fixes them. */
export const clubOf = (key: string, name: string): string | undefined =>
  Object.hasOwn(CHANGES, key) && !/\d/.test(name) ? key : undefined;

/** A place with its members at the end of a year. Before a club's founding, today's stand for it. */
export function inYear(meaning: Meaning, year: number): Meaning {
  const { club = '', members, codes } = meaning;
  const changes = Object.entries(CHANGES[club] ?? {});
  const later = changes.filter(([when]) => Number(when) > year);
  if (!members || later.length === 0) return meaning;
  if (later.length === changes.length)
    return { ...meaning, membership: `The group did not exist in ${year}, so its members are today's.` };
  const then = new Set(members);
  for (const change of later.toReversed().flatMap(([, all]) => all.split(' ')))
    if (change.startsWith('-')) then.add(change.slice(1));
    else then.delete(change);
  return {
    ...meaning,
    codes: codes.join() === members.join() ? [...then] : codes,
    members: [...then],
    membership: `The group's members are those at the end of ${year}.`,
  };
}
