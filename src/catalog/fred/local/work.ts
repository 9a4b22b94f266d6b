import { COUNT, DOLLARS, INDEX, PERCENT, PERSONS, per, quantity, THOUSAND_PERSONS } from '../../units.js';
import { family } from './family.js';

const jobsIn = (industry: string, code: string, names: string) =>
  family({
    title: `${industry} employment`,
    adjusted: true,
    unit: THOUSAND_PERSONS,
    names: `${names} payrolls|employment|employees`,
    state: `{ST}${code}`,
  });

export const WORK = [
  family({
    title: 'Unemployment rate',
    unit: PERCENT,
    names: 'unemployment',
    also: 'civilian census',
    ofMarket: true,
    state: { id: '{ST}UR', adjusted: true, twins: [{ id: '{ST}URN', adjusted: false }] },
    // The monthly ids only look regular: the rule that they suggest gives Santa Cruz for Santa Barbara.
    county: { id: '{stem}URN', twins: [{ id: 'LAUCN{fips}0000000003A', frequency: 'annual' }] },
    metro: { id: '{stem}URN', twins: [{ id: '{stem}UR', adjusted: true }] },
  }),
  family({
    title: 'Unemployed persons',
    unit: PERSONS,
    names: 'unemployment count|level|people',
    county: 'LAUCN{fips}0000000004',
  }),
  family({
    title: 'Employed persons',
    unit: PERSONS,
    names: 'employment; employed',
    also: 'residents',
    county: 'LAUCN{fips}0000000005',
  }),
  family({
    title: 'Nonfarm payrolls',
    adjusted: true,
    unit: THOUSAND_PERSONS,
    names: 'payrolls; employment; nonfarm employees',
    state: { id: '{ST}NA', twins: [{ id: '{ST}NAN', adjusted: false }] },
    metro: '{stem}NA',
    city: 'SMS{ces}0000000001',
  }),
  jobsIn('Manufacturing', 'MFG', 'manufacturing'),
  jobsIn('Construction', 'CONS', 'construction'),
  family({
    title: 'Labor force',
    unit: PERSONS,
    also: 'civilian',
    state: { id: '{ST}LF', adjusted: true },
    county: '{stem}LFN',
    metro: '{stem}LFN',
  }),
  family({
    title: 'Labor force participation rate',
    adjusted: true,
    unit: PERCENT,
    names: 'participation',
    also: 'civilian',
    state: { id: 'LBSSA{fips}', twins: [{ id: 'LBSNSA{fips}', adjusted: false }] },
  }),
  family({
    title: 'Initial jobless claims',
    frequency: 'weekly',
    unit: COUNT,
    aggregate: 'sum',
    names: 'claims; unemployment filing',
    also: 'insurance new',
    state: '{ST}ICLAIMS',
  }),
  family({
    title: 'Continued jobless claims',
    frequency: 'weekly',
    unit: COUNT,
    names: 'continued claims',
    also: 'insurance insured',
    state: '{ST}CCLAIMS',
  }),
  family({
    title: 'Insured unemployment rate',
    frequency: 'weekly',
    unit: PERCENT,
    state: '{ST}INSUREDUR',
  }),
  family({
    title: 'Minimum wage',
    frequency: 'annual',
    unit: per(DOLLARS, 'hour'),
    also: 'state hourly rate',
    state: 'STTMINWG{ST}',
  }),
  family({
    title: 'Job postings on Indeed',
    frequency: 'daily',
    adjusted: true,
    unit: INDEX,
    names: 'job postings',
    state: 'IHLIDXUS{ST}',
  }),
  family({
    title: 'Mean commuting time (five-year estimate)',
    frequency: 'annual',
    unit: quantity('minutes'),
    names: 'commute|commuting; mean|average commute|commuting',
    also: 'time workers 5 year',
    county: 'B080ACS0{fips}',
  }),
];
