import { nameOfArea } from '../../request/places/areas.js';
import type { FredEntry } from '../entry.js';
import {
  ADJUSTED_DOLLARS,
  atAnnualRate,
  CHAINED_DOLLARS,
  COUNT,
  count,
  DOLLARS,
  INDEX,
  inScale,
  MILLION_DOLLARS_A_YEAR,
  PERCENT,
  PERSONS,
  PRICE_IN_DOLLARS,
  per,
  THOUSAND_PERSONS,
} from '../units.js';
import { series } from './series.js';

/** One series for each state and DC. In an id, `{ST}` stands for the postal code and `{FIPS}` for the number. */
export const STATE_FAMILIES = [
  series({
    id: '{ST}UR',
    title: 'Unemployment rate',
    adjusted: true,
    unit: PERCENT,
    names: 'unemployment',
    also: 'civilian census',
    twins: [{ id: '{ST}URN', adjusted: false }],
  }),
  series({
    id: '{ST}NA',
    title: 'Nonfarm payrolls',
    adjusted: true,
    unit: THOUSAND_PERSONS,
    names: 'payrolls; employment',
    twins: [{ id: '{ST}NAN', adjusted: false }],
  }),
  series({
    id: '{ST}POP',
    title: 'Resident population',
    frequency: 'annual',
    unit: THOUSAND_PERSONS,
    names: 'population; residents',
  }),
  series({
    id: '{ST}NQGSP',
    title: 'Nominal GDP',
    frequency: 'quarterly',
    adjusted: true,
    unit: MILLION_DOLLARS_A_YEAR,
    assumes: 'gdp; economy size|output',
    assumption: 'Nominal GDP. Ask for "real GDP" to take out inflation.',
  }),
  series({
    id: '{ST}RQGSP',
    title: 'Real GDP',
    frequency: 'quarterly',
    adjusted: true,
    unit: atAnnualRate(inScale('million', CHAINED_DOLLARS)),
    assumes: 'gdp|economy growth',
    assumption: 'Real GDP.',
    growth: 'annualized',
  }),
  series({
    id: '{ST}PCPI',
    title: 'Personal income per capita',
    frequency: 'annual',
    unit: DOLLARS,
    names: 'income capita',
  }),
  series({
    id: '{ST}OTOT',
    title: 'Personal income',
    frequency: 'quarterly',
    adjusted: true,
    unit: MILLION_DOLLARS_A_YEAR,
  }),
  series({
    id: 'MEHOINUS{ST}A646N',
    title: 'Median household income',
    frequency: 'annual',
    unit: DOLLARS,
    names: 'median|household income',
  }),
  series({
    id: 'MEHOINUS{ST}A672N',
    title: 'Real median household income',
    frequency: 'annual',
    unit: ADJUSTED_DOLLARS,
    names: 'real median|household income',
  }),
  series({
    id: '{ST}STHPI',
    title: 'FHFA house price index',
    frequency: 'quarterly',
    unit: INDEX,
    names: 'house|property price',
    also: 'transactions inflation',
  }),
  series({
    id: 'MEDLISPRI{ST}',
    title: 'Median listing price',
    unit: PRICE_IN_DOLLARS,
    names: 'listing price',
    also: 'house',
  }),
  series({
    id: 'ACTLISCOU{ST}',
    title: 'Active home listings',
    unit: COUNT,
    names: 'active listings; house inventory',
  }),
  series({
    id: '{ST}ICLAIMS',
    title: 'Initial jobless claims',
    frequency: 'weekly',
    unit: COUNT,
    aggregate: 'sum',
    names: 'claims; unemployment filing',
    also: 'insurance new',
  }),
  series({
    id: '{ST}CCLAIMS',
    title: 'Continued jobless claims',
    frequency: 'weekly',
    unit: COUNT,
    names: 'continued claims',
    also: 'insurance',
  }),
  series({
    id: '{ST}BPPRIVSA',
    title: 'Building permits',
    adjusted: true,
    unit: count('housing units'),
    aggregate: 'sum',
    names: 'permits',
    also: 'new private housing',
    twins: [{ id: '{ST}BPPRIV', adjusted: false }],
  }),
  series({ id: '{ST}LF', title: 'Labor force', adjusted: true, unit: PERSONS, also: 'civilian' }),
  series({ id: '{ST}HOWN', title: 'Homeownership rate', frequency: 'annual', unit: PERCENT, names: 'homeownership' }),
  series({
    id: 'STTMINWG{ST}',
    title: 'Minimum wage',
    frequency: 'annual',
    unit: per(DOLLARS, 'hour'),
    also: 'state hourly',
  }),
  series({
    id: 'PPAA{ST}{FIPS}000A156NCEN',
    title: 'Poverty rate',
    frequency: 'annual',
    unit: PERCENT,
    names: 'poverty',
    also: 'census living line below age',
  }),
  series({
    id: 'LBSSA{FIPS}',
    title: 'Labor force participation rate',
    adjusted: true,
    unit: PERCENT,
    names: 'participation',
    also: 'civilian',
  }),
];

/** Ids that break their family's pattern, because another series had the id first. */
const IRREGULAR = new Map([['NCOTOT', 'NCOTOTL']]);

/** The states' postal codes at their FIPS numbers. Some numbers were never given. */
const BY_FIPS =
  '-- AL AK -- AZ AR CA -- CO CT DE DC FL GA -- HI ID IL IN IA KS KY LA ME MD MA MI MN MS MO MT NE NV NH NJ NM NY NC ND OH OK OR PA -- RI SC SD TN TX UT VT VA -- WA WV WI WY'.split(
    ' ',
  );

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
