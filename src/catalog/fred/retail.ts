// Retail sales and inventories by kind of store.
import { DOLLARS_OF_1982_84, inScale, MILLION_DOLLARS, PERCENT, RATIO } from '../units.js';
import { breakdown, type Part } from './breakdown.js';
import { alike } from './rows.js';
import { family, series } from './series.js';

const TOTALS = family({ also: 'census advance' }, [
  series({
    id: 'RSAFS',
    title: 'Retail and food services sales',
    adjusted: true,
    unit: MILLION_DOLLARS,
    aggregate: 'sum',
    names:
      'retail sales; retail growth; retail trade and food services; retail spending; retailers|store sales; retail turnover|activity; retail food services',
    also: 'trade headline',
    twins: [{ id: 'RSAFSNA', adjusted: false }],
  }),
  series({
    id: 'RSXFS',
    title: 'Retail sales excluding food services',
    adjusted: true,
    unit: MILLION_DOLLARS,
    aggregate: 'sum',
    names: 'retail trade sales',
    twins: [{ id: 'RSXFSN', adjusted: false }],
  }),
  series({
    id: 'RRSFS',
    title: 'Real retail and food services sales',
    adjusted: true,
    unit: inScale('million', DOLLARS_OF_1982_84),
    aggregate: 'sum',
    names: 'real retail sales',
  }),
  series({
    id: 'RSFSXMV',
    title: 'Retail sales excluding motor vehicles',
    adjusted: true,
    unit: MILLION_DOLLARS,
    aggregate: 'sum',
    also: 'trade and food services; sales excluding vehicle and parts dealers',
    assumes: 'core retail sales',
    assumption: 'Retail and food services less vehicle dealers. It is not the control group.',
  }),
  series({
    id: 'ECOMSA',
    title: 'E-commerce retail sales',
    frequency: 'quarterly',
    adjusted: true,
    unit: MILLION_DOLLARS,
    aggregate: 'sum',
    names: 'ecommerce; online sales',
  }),
  series({
    id: 'ECOMPCTSA',
    title: 'E-commerce share of retail sales',
    frequency: 'quarterly',
    adjusted: true,
    unit: PERCENT,
    names: 'ecommerce|online share|percent',
  }),
]);

/** Needed where "sales" with the goods alone would be another thing, such as units sold or all outlets. */
const AT = 'retail|store';

const STORES = {
  vehicles: ['motor vehicle and parts dealers', `${AT}|dealer vehicle`],
  furniture: ['furniture and home furnishings stores', 'furniture'],
  building: ['building materials and garden dealers', 'building materials; home improvement', 'equipment and supplies'],
  food: ['food and beverage stores', `${AT} food beverage`],
  clothing: ['clothing and accessories stores', 'apparel'],
  general: ['general merchandise stores', 'general merchandise'],
  department: ['department stores'],
} satisfies Record<string, Part>;

const SALES = {
  title: 'Retail sales at *',
  names: 'sales',
  adjusted: true,
  unit: MILLION_DOLLARS,
  aggregate: 'sum',
  also: 'census store',
} as const;

const WITHOUT_VEHICLES = 'retail trade excluding motor vehicle and parts dealers';

export const RETAIL = [
  ...TOTALS,
  ...breakdown({ ...SALES, id: 'RS*', also: `advance ${SALES.also}` }, [
    ['MVPD', ...STORES.vehicles],
    ['FHFS', ...STORES.furniture],
    ['BMGESD', ...STORES.building],
    ['DBS', ...STORES.food],
    ['CCAS', ...STORES.clothing],
    ['GMS', ...STORES.general],
    ['DSELD', ...STORES.department],
    ['FSDP', 'food services and drinking places', 'restaurants', 'bars'],
    ['GASS', 'gasoline stations', `${AT}|station gasoline|gas`],
    ['GCS', 'grocery stores', 'grocery'],
    ['EAS', 'electronics and appliance stores', `${AT} electronics`],
    ['HPCS', 'health and personal care stores', `${AT} health`],
    ['NSR', 'nonstore retailers', 'nonstore'],
    ['SGHBMS', 'sporting goods, hobby, musical instrument and book stores', 'sporting hobby'],
    ['MSR', 'miscellaneous store retailers', `${AT} miscellaneous`],
  ]),
  ...breakdown({ ...SALES, id: 'MRTSSM*USS' }, [
    ['4413', 'auto parts, accessory and tire stores', 'vehicle parts stores; vehicle parts tire'],
    ['4441', 'building materials and supplies dealers'],
    ['4453', 'beer, wine and liquor stores', `${AT} liquor`],
    ['44611', 'pharmacies and drug stores', 'pharmacy|drugstore; drug stores'],
    ['4481', 'clothing stores alone', 'retail apparel stores'],
    ['4482', 'shoe stores', `${AT} shoe|footwear`],
    ['4541', 'electronic shopping and mail-order houses', 'mail order; electronic shopping'],
  ]),
  ...breakdown({ ...SALES, id: 'MRTSSM*USN', adjusted: false }, [
    ['44111', 'new car dealers'],
    ['44112', 'used car dealers', 'retail used vehicle'],
    ['44413', 'hardware stores'],
    ['45111', 'sporting goods stores', `${AT} sporting goods`],
    ['45112', 'hobby, toy and game stores', `${AT} toy|hobby`],
    ['451211', 'book stores', 'bookstore'],
    ['7225', 'restaurants and other eating places', 'eating places'],
  ]),
  ...alike(SALES, {
    MRTSSM4400AUSS: ['Retail trade sales excluding motor vehicle and parts dealers'],
    MARTSSM44W72USS: [
      'Advance retail sales excluding motor vehicles and gasoline',
      'retail sales excluding vehicles and gas|gasoline',
      'trade food services; sales excluding parts dealers stations',
    ],
    MRTSSM44W72USS: [
      'Revised retail sales excluding motor vehicles and gasoline',
      'retail trade food services sales excluding vehicle parts dealers gasoline stations',
      'trade and food services; sales excluding vehicle and parts dealers and gasoline',
    ],
  }),
  ...breakdown(
    {
      ...SALES,
      id: 'MRTSIM*USS',
      title: 'Retail inventories at *',
      names: 'retail|retailers|store inventories',
      aggregate: 'end',
    },
    [
      ['441', ...STORES.vehicles],
      ['448', ...STORES.clothing],
      ['4400A', WITHOUT_VEHICLES, 'excluding vehicles'],
    ],
  ),
  ...breakdown(
    {
      id: 'MRTSIR*USS',
      title: 'Retail inventories to sales ratio at *',
      names: 'inventories sales',
      adjusted: true,
      unit: RATIO,
    },
    [
      ['441', ...STORES.vehicles],
      ['4423X', 'furniture, home furnishings, electronics and appliance stores', 'furniture'],
      ['444', ...STORES.building],
      ['445', ...STORES.food],
      ['448', ...STORES.clothing],
      ['452', ...STORES.general],
      ['4521E', ...STORES.department],
      ['4400A', WITHOUT_VEHICLES, 'retail excluding vehicles'],
    ],
  ),
];
