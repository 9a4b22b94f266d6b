import { nameOfArea } from '../../request/places/areas.js';
import type { FredEntry } from '../entry.js';
import { assume, row, unadjusted } from './rows.js';

/** One series for each state and DC. In an id, `{ST}` stands for the postal code and `{FIPS}` for the number. */
export const STATE_FAMILIES = [
  row('{ST}UR', 'M SA %', 'Unemployment rate', 'unemployment', 'civilian census', unadjusted('{ST}URN')),
  row('{ST}NA', 'M SA kpeople', 'Nonfarm payrolls', 'payrolls; employment', '', unadjusted('{ST}NAN')),
  row('{ST}POP', 'A NSA kpeople', 'Resident population', 'population; residents'),
  row('{ST}NQGSP', 'Q SA $mn/yr', 'Nominal GDP', '', '', assume('gdp; economy size|output', 'Nominal GDP. Ask for "real GDP" to take out inflation.')),
  row('{ST}RQGSP', 'Q SA $mn/yr', 'Real GDP', '', '', { units: 'millions of chained 2017 dollars, annual rate', growth: 'annualized', ...assume('gdp|economy growth', 'Real GDP.') }),
  row('{ST}PCPI', 'A NSA $', 'Personal income per capita', 'income capita'),
  row('{ST}OTOT', 'Q SA $mn/yr', 'Personal income', ''),
  row('MEHOINUS{ST}A646N', 'A NSA $', 'Median household income', 'median|household income'),
  row('MEHOINUS{ST}A672N', 'A NSA $', 'Real median household income', 'real median|household income', '', { units: 'inflation-adjusted dollars (constant prices)' }),
  row('{ST}STHPI', 'Q NSA index', 'FHFA house price index', 'house|property price', 'transactions inflation'),
  row('MEDLISPRI{ST}', 'M NSA price', 'Median listing price', 'listing price', 'house'),
  row('ACTLISCOU{ST}', 'M NSA number', 'Active home listings', 'active listings; house inventory'),
  row('{ST}ICLAIMS', 'W NSA number sum', 'Initial jobless claims', 'claims; unemployment filing', 'insurance new'),
  row('{ST}CCLAIMS', 'W NSA number', 'Continued jobless claims', 'continued claims', 'insurance'),
  row('{ST}BPPRIVSA', 'M SA number sum', 'Building permits', 'permits', 'new private housing', { units: 'housing units', ...unadjusted('{ST}BPPRIV') }),
  row('{ST}LF', 'M SA people', 'Labor force', '', 'civilian'),
  row('{ST}HOWN', 'A NSA %', 'Homeownership rate', 'homeownership'),
  row('STTMINWG{ST}', 'A NSA price', 'Minimum wage', '', 'state hourly', { units: 'dollars per hour' }),
  row('PPAA{ST}{FIPS}000A156NCEN', 'A NSA %', 'Poverty rate', 'poverty', 'census living line below age'),
  row('LBSSA{FIPS}', 'M SA %', 'Labor force participation rate', 'participation', 'civilian'),
];

/** Ids that break their family's pattern, because another series had the id first. */
const IRREGULAR = new Map([['NCOTOT', 'NCOTOTL']]);

/** The states' postal codes at their FIPS numbers. Some numbers were never given. */
const BY_FIPS = '-- AL AK -- AZ AR CA -- CO CT DE DC FL GA -- HI ID IL IN IA KS KY LA ME MD MA MI MN MS MO MT NE NV NH NJ NM NY NC ND OH OK OR PA -- RI SC SD TN TX UT VT VA -- WA WV WI WY'.split(' ');

/** These states have no minimum wage law of their own. */
const MISSING = new Set(['AL', 'LA', 'MS', 'SC', 'TN'].map((state) => `STTMINWG${state}`));

/** Nothing, if the state has no such series. */
export function inState(family: FredEntry, area: string): FredEntry | undefined {
  const state = area.slice('US-'.length);
  function idOf(pattern: string): string {
    const id = pattern.replace('{ST}', state).replace('{FIPS}', String(BY_FIPS.indexOf(state)).padStart(2, '0'));
    return IRREGULAR.get(id) ?? id;
  }
  if (MISSING.has(idOf(family.id))) return undefined;
  const twins = family.twins?.map((twin) => ({ ...twin, id: idOf(twin.id) }));
  return { ...family, id: idOf(family.id), title: `${family.title} in ${nameOfArea(area)}`, twins, area };
}
