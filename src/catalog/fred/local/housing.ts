import type { Unit } from '../../../series/unit.js';
import { COUNT, count, INDEX, PERCENT, PRICE_IN_DOLLARS, per, quantity } from '../../units.js';
import { family } from './family.js';

/** Realtor.com has the larger counties only. */
const listings = (code: string, title: string, unit: Unit, names: string) =>
  family({
    title,
    unit,
    names,
    also: 'house inventory realtor',
    ofMarket: true,
    state: `${code}{ST}`,
    county: `${code}{number}`,
    metro: `${code}{cbsa}`,
  });

const caseShiller = (code: string, part: string, title: string, names: string) =>
  family({
    title: `Case-Shiller ${title}`,
    adjusted: true,
    unit: INDEX,
    names,
    also: 's&p corelogic cotality inflation',
    ofMarket: true,
    metro: { id: `{${part}}XR${code}SA`, twins: [{ id: `{${part}}XR${code}NSA`, adjusted: false }] },
  });

const permits = (code: string) => ({ id: `${code}SA`, adjusted: true, twins: [{ id: code, adjusted: false }] });

export const REDUCED = 'price reduced|reduction|cut listings; price cuts|reductions; house inventory price reduced';

const HOUSE_PRICES = 'house|property|realestate price';

export const HOUSING = [
  caseShiller('', 'caseShiller', 'home price index', `${HOUSE_PRICES}; caseshiller`),
  caseShiller('C', 'condos', 'condo price index', 'condo|condominium price'),
  ...Object.entries({ HT: 'high', MT: 'middle', LT: 'low' }).map(([code, tier]) =>
    caseShiller(code, 'tiers', `${tier}-tier home price index`, `${tier} tier house price`),
  ),
  family({
    title: 'FHFA house price index',
    frequency: 'quarterly',
    unit: INDEX,
    names: HOUSE_PRICES,
    also: 'transactions inflation',
    ofMarket: true,
    state: '{ST}STHPI',
    county: { id: 'ATNHPIUS{fips}A', frequency: 'annual' },
    metro: { id: 'ATNHPIUS{fhfa}Q', names: 'fhfa; transactions house price', assumes: HOUSE_PRICES },
  }),
  family({
    title: 'Zillow home value index',
    adjusted: true,
    unit: PRICE_IN_DOLLARS,
    names: 'zillow|zhvi; typical house price',
    also: 'zhvi',
    state: '{ST}UCSFRCONDOSMSAMID',
  }),
  listings('MEDLISPRI', 'Median listing price', PRICE_IN_DOLLARS, 'listing price'),
  listings('AVELISPRI', 'Average listing price', PRICE_IN_DOLLARS, 'average|mean listing price'),
  listings(
    'MEDLISPRIPERSQUFEE',
    'Median listing price per square foot',
    per(PRICE_IN_DOLLARS, 'square foot'),
    'price per_square_foot|per_square_feet|per_sq_ft|per_sqft',
  ),
  listings(
    'ACTLISCOU',
    'Active home listings',
    COUNT,
    'active listings; house inventory; house inventory active listings',
  ),
  listings('NEWLISCOU', 'New home listings', COUNT, 'new listings; house inventory new listings'),
  listings('PENLISCOU', 'Pending home listings', COUNT, 'pending listings; house inventory pending listings'),
  listings('TOTLISCOU', 'Total home listings', COUNT, 'total listings; house inventory total listings'),
  listings('PRIREDCOU', 'Listings with a reduced price', COUNT, REDUCED),
  listings('MEDDAYONMAR', 'Median days on market', quantity('days'), 'days on market'),
  family({
    title: 'Building permits',
    unit: count('housing units'),
    aggregate: 'sum',
    names: 'permits',
    also: 'new private housing structures authorized',
    state: permits('{ST}BPPRIV'),
    county: { id: 'BPPRIV0{fips}', frequency: 'annual' },
    metro: permits('{stem}BPPRIV'),
  }),
  family({
    title: 'Single-family building permits',
    unit: count('housing units'),
    aggregate: 'sum',
    names: 'single_family|1_unit permits',
    also: 'new private housing structures authorized',
    state: permits('{ST}BP1FH'),
    metro: permits('{stem}BP1FH'),
  }),
  family({
    title: 'Homeownership rate',
    frequency: 'annual',
    unit: PERCENT,
    names: 'homeownership',
    state: '{ST}HOWN',
    county: { id: 'HOWNRATEACS0{fips}', title: 'Homeownership rate (five-year estimate)', also: '5 year' },
  }),
  family({
    title: 'Rental vacancy rate',
    frequency: 'annual',
    unit: PERCENT,
    names: 'rental vacancy',
    state: '{ST}RVAC',
  }),
  family({
    title: 'Homeowner vacancy rate',
    frequency: 'annual',
    unit: PERCENT,
    names: 'homeowner|house vacancy',
    state: '{ST}HVAC',
  }),
];
