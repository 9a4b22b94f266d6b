// Inventories, sales and new firms across the whole of business.
import { CHAINED_DOLLARS, COUNT, inScale, MILLION_DOLLARS, RATIO } from '../units.js';
import { breakdown } from './breakdown.js';
import { industry } from './industries.js';
import { alike } from './rows.js';
import { family, series } from './series.js';

const TOTALS = family({ also: 'census' }, [
  series({
    id: 'AMTMUO',
    title: "Manufacturers' unfilled orders",
    adjusted: true,
    unit: MILLION_DOLLARS,
    aggregate: 'end',
    names: 'unfilled|backlog orders',
  }),
  series({ id: 'AMTMVS', title: "Manufacturers' shipments", adjusted: true, unit: MILLION_DOLLARS, aggregate: 'sum' }),
  series({
    id: 'BUSINV',
    title: 'Business inventories',
    adjusted: true,
    unit: MILLION_DOLLARS,
    aggregate: 'end',
    assumes: 'inventories',
    assumption: 'Manufacturing, wholesale and retail inventories together.',
  }),
  series({
    id: 'RETAILIMSA',
    title: 'Retail inventories',
    adjusted: true,
    unit: MILLION_DOLLARS,
    aggregate: 'end',
    names: 'retailers inventories',
  }),
  series({
    id: 'WHLSLRIMSA',
    title: 'Wholesale inventories',
    adjusted: true,
    unit: MILLION_DOLLARS,
    aggregate: 'end',
    names: 'wholesalers inventories',
    also: 'merchant',
  }),
  series({
    id: 'MNFCTRIMSA',
    title: "Manufacturers' inventories",
    adjusted: true,
    unit: MILLION_DOLLARS,
    aggregate: 'end',
  }),
  series({
    id: 'ISRATIO',
    title: 'Business inventories to sales ratio',
    adjusted: true,
    unit: RATIO,
    names: 'inventories sales',
  }),
  series({
    id: 'RETAILIRSA',
    title: 'Retail inventories to sales ratio',
    adjusted: true,
    unit: RATIO,
    names: 'retail|retailers inventories sales',
  }),
  series({
    id: 'WHLSLRIRSA',
    title: 'Wholesale inventories to sales ratio',
    adjusted: true,
    unit: RATIO,
    names: 'wholesale|wholesalers inventories sales',
    also: 'merchant',
  }),
  series({
    id: 'MNFCTRIRSA',
    title: "Manufacturers' inventories to sales ratio",
    adjusted: true,
    unit: RATIO,
    names: 'manufacturing inventories sales',
  }),
  series({ id: 'TOTBUSSMSA', title: 'Business sales', adjusted: true, unit: MILLION_DOLLARS, aggregate: 'sum' }),
  series({
    id: 'WHLSLRSMSA',
    title: 'Wholesale sales',
    adjusted: true,
    unit: MILLION_DOLLARS,
    aggregate: 'sum',
    names: 'wholesalers sales',
    also: 'merchant trade',
  }),
  series({
    id: 'CMRMTSPL',
    title: 'Real manufacturing and trade sales',
    adjusted: true,
    unit: inScale('million', CHAINED_DOLLARS),
    aggregate: 'sum',
    also: 'industries',
  }),
  series({
    id: 'INVCMRMT',
    title: 'Real manufacturing and trade inventories',
    adjusted: true,
    unit: inScale('million', CHAINED_DOLLARS),
    aggregate: 'end',
    names: 'real business inventories',
  }),
  series({
    id: 'REV622ALLEST144QSA',
    title: 'Hospital revenue',
    frequency: 'quarterly',
    adjusted: true,
    unit: MILLION_DOLLARS,
    aggregate: 'sum',
    also: 'establishments',
  }),
  series({ id: 'MNFCTRSMSA', title: "Manufacturers' sales", adjusted: true, unit: MILLION_DOLLARS, aggregate: 'sum' }),
  series({
    id: 'R4248IM163SCEN',
    title: 'Wholesale inventories to sales ratio for beer, wine and spirits',
    adjusted: true,
    unit: RATIO,
    names: 'wholesale|wholesalers inventories sales alcohol|alcoholic',
    also: 'merchant branches offices nondurable distilled beverages; wholesalers except manufacturers',
  }),
  series({
    id: 'BABATOTALSAUS',
    title: 'Business applications',
    adjusted: true,
    unit: COUNT,
    aggregate: 'sum',
    names: 'business formation',
    also: 'new naics',
    twins: [
      { id: 'BABATOTALNSAUS', adjusted: false },
      { id: 'BUSAPPWNSAUS', frequency: 'weekly', adjusted: false },
    ],
    assumes: 'new businesses started|created|opened',
    assumption: 'Applications for a tax number. Not all become businesses.',
  }),
]);

const STARTS = { adjusted: true, unit: COUNT, aggregate: 'sum', also: 'census new naics' } as const;

const FORMATION = [
  ...breakdown(
    { ...STARTS, id: 'BABANAICS*SAUS', title: 'Business applications in *', names: 'business applications' },
    [
      industry('RET', 'retail'),
      industry('23', 'construction'),
      industry('MNF', 'manufacturing'),
      industry('72', 'accommodation'),
    ],
  ),
  ...alike(STARTS, {
    BAHBATOTALSAUS: ['High-propensity business applications', 'high propensity applications'],
    BFPBF4QTOTALSAUS: ['Projected business formations within four quarters', 'projected business formations'],
  }),
];

export const BUSINESS = [...TOTALS, ...FORMATION];
