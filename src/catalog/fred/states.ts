import { nameOfArea } from '../../request/places/areas.js';
import type { FredEntry } from '../entry.js';
import { assume, row, unadjusted } from './rows.js';

/** One series for each state and DC. `{ST}` in an id stands for the postal code. */
export const STATE_FAMILIES = [
  row('{ST}UR', 'M SA %', 'Unemployment rate', 'unemployment', '', unadjusted('{ST}URN')),
  row('{ST}NA', 'M SA kpeople', 'Nonfarm payrolls', 'payrolls; employment', '', unadjusted('{ST}NAN')),
  row('{ST}POP', 'A NSA kpeople', 'Resident population', 'population'),
  row('{ST}NQGSP', 'Q SA $mn/yr', 'Nominal GDP', '', '', assume('gdp', 'Nominal GDP. Ask for "real GDP" to take out inflation.')),
  row('{ST}RQGSP', 'Q SA $mn/yr', 'Real GDP', '', '', { units: 'millions of chained 2017 dollars, annual rate', growth: 'annualized', ...assume('gdp|economy growth', 'Real GDP.') }),
  row('{ST}PCPI', 'A NSA $', 'Personal income per capita', 'income capita'),
  row('{ST}OTOT', 'Q SA $mn/yr', 'Personal income', ''),
  row('MEHOINUS{ST}A646N', 'A NSA $', 'Median household income', 'median|household income'),
  row('MEHOINUS{ST}A672N', 'A NSA $', 'Real median household income', 'real median|household income', '', { units: 'inflation-adjusted dollars (constant prices)' }),
  row('{ST}STHPI', 'Q NSA index', 'FHFA house price index', 'house|property price', 'transactions inflation'),
  row('MEDLISPRI{ST}', 'M NSA price', 'Median listing price', 'listing price', 'house'),
  row('ACTLISCOU{ST}', 'M NSA number', 'Active home listings', 'active listings; house inventory'),
  row('{ST}ICLAIMS', 'W NSA number sum', 'Initial jobless claims', 'initial|unemployment claims', 'insurance'),
  row('{ST}CCLAIMS', 'W NSA number', 'Continued jobless claims', 'continued claims', 'insurance'),
  row('{ST}BPPRIVSA', 'M SA number sum', 'Building permits', 'permits', 'new private housing', { units: 'housing units', ...unadjusted('{ST}BPPRIV') }),
  row('{ST}LF', 'M SA people', 'Labor force', '', 'civilian'),
  row('{ST}HOWN', 'A NSA %', 'Homeownership rate', 'homeownership'),
];

/** Ids that break their family's pattern, because another series had the id first. */
const IRREGULAR = new Map([['NCOTOT', 'NCOTOTL']]);

export function inState(family: FredEntry, area: string): FredEntry {
  function idOf(pattern: string): string {
    const id = pattern.replace('{ST}', area.slice('US-'.length));
    return IRREGULAR.get(id) ?? id;
  }
  const twins = family.twins?.map((twin) => ({ ...twin, id: idOf(twin.id) }));
  return { ...family, id: idOf(family.id), title: `${family.title} in ${nameOfArea(area)}`, twins, area };
}
