import type { Unit } from '../../series/unit.js';
import type { FredEntry } from '../entry.js';
import { eachName } from '../names.js';
import { ANNUALIZED_CHANGE, INDEX, MONTHLY_CHANGE, YEARLY_CHANGE } from '../units.js';
import { family, series } from './series.js';

const SURVEY = 'price cost consumer urban city average bls item';
const twinOf = (id: string): string => (id.startsWith('CUSR') ? id.replace('CUSR', 'CUUR') : id.replace(/SL$/, 'NS'));

interface ItemFields {
  id: string;
  title: string;
  names?: string;
  priced?: boolean;
  also?: string;
}

/** One item of the basket. `priced` lets "… prices" mean it, where no price in dollars is the likelier meaning. */
function item({ id, title, names = '', priced = true, also = '' }: ItemFields): FredEntry {
  const adjusted = !id.startsWith('CUUR');
  return series({
    id,
    title: `CPI for ${title}`,
    adjusted,
    unit: INDEX,
    names: eachName(names, 'cpi|inflation'),
    also,
    ...(adjusted && { twins: [{ id: twinOf(id), adjusted: false }] }),
    ...(priced && {
      assumes: eachName(names, 'price|cost'),
      assumption: 'The consumer price index for this item, not a price in dollars.',
    }),
  });
}

const GAUGES = {
  median: { title: 'Median CPI', assumes: 'median inflation|cpi', bank: 'cleveland' },
  trimmed: { title: 'Trimmed-mean CPI', assumes: 'trimmed cpi', bank: 'cleveland' },
  sticky: { title: 'Sticky-price CPI', assumes: 'sticky cpi|inflation', bank: 'atlanta' },
  coreSticky: { title: 'Core sticky-price CPI', assumes: 'sticky core cpi|inflation', bank: 'atlanta' },
  flexible: { title: 'Flexible-price CPI', assumes: '', bank: 'atlanta' },
  coreFlexible: { title: 'Core flexible-price CPI', assumes: '', bank: 'atlanta' },
};

/** With an `assumption`, a gauge's plain name means it when the words ask for its kind of change. */
const changes = (
  span: string,
  unit: Unit,
  ids: Record<string, keyof typeof GAUGES>,
  assumption?: string,
): FredEntry[] =>
  Object.entries(ids).map(([id, gauge]) => {
    const { title, assumes, bank } = GAUGES[gauge];
    const also = `${bank} fed index inflation`;
    return series({
      id,
      title: `${title}, ${span}`,
      adjusted: true,
      unit,
      also,
      ...(assumption && { assumes, assumption }),
    });
  });

/** The gauges are published as changes, so those over less than a year cannot be computed from the usual ones. */
const SHORT_CHANGES = [
  ...changes(
    '1-month step',
    MONTHLY_CHANGE,
    { MEDCPIM157SFRBCLE: 'median', STICKCPIM157SFRBATL: 'sticky', CORESTICKM157SFRBATL: 'coreSticky' },
    'The change from the month before, not annualized.',
  ),
  ...changes(
    '1-month pace',
    ANNUALIZED_CHANGE,
    { MEDCPIM158SFRBCLE: 'median', TRMMEANCPIM158SFRBCLE: 'trimmed', CORESTICKM158SFRBATL: 'coreSticky' },
    'The change from the month before, at an annual rate.',
  ),
  ...changes('3-month pace', ANNUALIZED_CHANGE, {
    CORESTICKM679SFRBATL: 'coreSticky',
    FLEXCPIM679SFRBATL: 'flexible',
    COREFLEXCPIM679SFRBATL: 'coreFlexible',
  }),
];

export const CONSUMER_PRICES = family({ also: SURVEY }, [
  series({
    id: 'CPIAUCSL',
    title: 'Consumer price index',
    adjusted: true,
    unit: INDEX,
    names: 'cpi',
    also: 'headline measured paid retail; including food and energy standard broad basket',
    assumes:
      'inflation; headline inflation; price level|growth|index; general|total|everyday price; price|cost goods services; living cost; price paid consumer',
    assumption:
      'CPI, seasonally adjusted. The BLS headline uses the unadjusted index and can differ by 0.1. For the Fed\'s measure, ask for "PCE inflation".',
    twins: [{ id: 'CPIAUCNS', adjusted: false }],
  }),
  series({
    id: 'CPILFESL',
    title: 'Core CPI',
    adjusted: true,
    unit: INDEX,
    names: 'cpi excluding food and energy',
    also: 'excluding volatile prices; underlying',
    assumes:
      'core|underlying inflation; inflation excluding food and energy; core price; price excluding food and energy',
    assumption: 'Core CPI. For the Fed\'s measure, ask for "core PCE inflation".',
    twins: [{ id: 'CPILFENS', adjusted: false }],
  }),
  item({ id: 'CPIUFDSL', title: 'food', names: 'food' }),
  item({ id: 'CPIENGSL', title: 'energy', names: 'energy' }),
  item({ id: 'CUSR0000SAH1', title: 'shelter', names: 'shelter' }),
  item({ id: 'CUSR0000SEHA', title: 'rent of primary residence', names: 'rent|rental', also: 'tenant apartment' }),
  {
    ...item({
      id: 'CUSR0000SEHC',
      title: "owners' equivalent rent",
      priced: false,
      also: 'residence inflation',
    }),
    names: 'oer; imputed rent',
  },
  item({
    id: 'CUSR0000SEHC01',
    title: "owners' equivalent rent of primary residence",
    names: 'oer primary',
    priced: false,
  }),
  item({ id: 'CUSR0000SAS2RS', title: 'rent of shelter', names: 'rent shelter', priced: false }),
  item({ id: 'CUUR0000SEHD', title: "tenants' and household insurance", names: 'tenant|renter insurance' }),
  item({ id: 'CUSR0000SAF11', title: 'food at home', names: 'grocery|supermarket', also: 'store food bill' }),
  item({ id: 'CUSR0000SEFV', title: 'food away from home', names: 'restaurant|menu' }),
  item({ id: 'CPIFABSL', title: 'food and beverages', names: 'food beverages' }),
  {
    ...item({ id: 'CPIHOSSL', title: 'housing', names: 'housing', priced: false }),
    names: 'housing cpi',
    assumes: 'housing inflation|cost',
    assumption: 'What households pay for shelter, fuel and furnishings. For sale prices, ask for "house prices".',
  },
  item({ id: 'CPIMEDSL', title: 'medical care', names: 'health' }),
  item({ id: 'CUSR0000SAM2', title: 'medical care services', names: 'health services' }),
  item({ id: 'CUSR0000SAM1', title: 'medical care commodities', names: 'health commodities|goods' }),
  item({ id: 'CUSR0000SEMD', title: 'hospital and related services', names: 'hospital' }),
  item({
    id: 'CUSR0000SEMC',
    title: 'medical professional services',
    names: 'health professional; professional services',
  }),
  item({ id: 'CPIAPPSL', title: 'apparel', names: 'apparel' }),
  item({ id: 'CUSR0000SEAE', title: 'footwear', names: 'footwear|shoes' }),
  item({ id: 'CUSR0000SAA1', title: "men's and boys' apparel", names: 'men apparel' }),
  item({ id: 'CUSR0000SAA2', title: "women's and girls' apparel", names: 'women apparel' }),
  item({ id: 'CPITRNSL', title: 'transportation', names: 'transport' }),
  item({ id: 'CUSR0000SAS4', title: 'transportation services', names: 'transport services' }),
  item({ id: 'CUSR0000SETG', title: 'public transportation', names: 'public transport|transit' }),
  item({ id: 'CUSR0000SETG01', title: 'airline fares', names: 'airfare|airline|flight' }),
  item({ id: 'CUSR0000SETA02', title: 'used cars and trucks', names: 'used vehicle' }),
  item({ id: 'CUSR0000SETA01', title: 'new vehicles', names: 'new vehicle' }),
  item({ id: 'CUSR0000SETA', title: 'new and used motor vehicles', names: 'vehicle' }),
  item({ id: 'CUSR0000SETD', title: 'motor vehicle maintenance and repair', names: 'vehicle maintenance|repair' }),
  item({ id: 'CUSR0000SETC', title: 'motor vehicle parts and equipment', names: 'vehicle parts' }),
  item({ id: 'CUSR0000SETB01', title: 'gasoline', names: 'gasoline', priced: false, also: 'types' }),
  item({ id: 'CUSR0000SETB', title: 'motor fuel', names: 'motor fuel' }),
  item({ id: 'CUSR0000SEHF01', title: 'electricity', names: 'electricity', priced: false }),
  item({ id: 'CUSR0000SEHF02', title: 'utility gas service', names: 'utility|piped|natural gas', priced: false }),
  item({ id: 'CUSR0000SEHF', title: 'energy services', names: 'energy services' }),
  item({ id: 'CUSR0000SACE', title: 'energy commodities', names: 'energy commodities|goods' }),
  item({ id: 'CUSR0000SEHE', title: 'fuel oil and other fuels', names: 'fuel oil', priced: false }),
  item({ id: 'CUSR0000SAH2', title: 'fuels and utilities', names: 'utilities' }),
  item({ id: 'CUSR0000SEHG', title: 'water, sewer and trash collection', names: 'water|sewer', also: 'services' }),
  item({ id: 'CUSR0000SAH3', title: 'household furnishings and operations', names: 'furnishings' }),
  item({ id: 'CUSR0000SEHB', title: 'lodging away from home', names: 'lodging|hotel' }),
  item({ id: 'CPIRECSL', title: 'recreation', names: 'recreation|entertainment' }),
  item({ id: 'CPIEDUSL', title: 'education and communication', names: 'education communication' }),
  item({ id: 'CUSR0000SAE1', title: 'education', names: 'education' }),
  item({ id: 'CUSR0000SAE2', title: 'communication', names: 'communication' }),
  item({ id: 'CUSR0000SEEB', title: 'tuition, other school fees and childcare', names: 'tuition; school fees' }),
  item({ id: 'CUSR0000SEEE01', title: 'computers, peripherals and smart home assistants', names: 'computers' }),
  item({
    id: 'CUSR0000SEEE',
    title: 'information technology, hardware and services',
    names: 'information technology',
  }),
  item({ id: 'CUSR0000SS62031', title: 'admission to movies, theaters and concerts', names: 'movies concerts' }),
  item({ id: 'CUUR0000SS61031', title: 'pet food', names: 'pet food' }),
  item({ id: 'CUUR0000SEFR02', title: 'candy and chewing gum', names: 'candy' }),
  item({ id: 'CUSR0000SERE01', title: 'toys', names: 'toys' }),
  item({ id: 'CPIOGSSL', title: 'other goods and services', names: 'other goods services' }),
  item({ id: 'CUSR0000SEGA', title: 'tobacco and smoking products', names: 'tobacco|cigarettes' }),
  item({ id: 'CUSR0000SAG1', title: 'personal care', names: 'personal care' }),
  item({ id: 'CUSR0000SAF116', title: 'alcoholic beverages', names: 'alcohol|alcoholic' }),
  item({ id: 'CUSR0000SAF112', title: 'meats, poultry, fish and eggs', names: 'meat' }),
  item({ id: 'CUSR0000SEFJ', title: 'dairy and related products', names: 'dairy' }),
  item({ id: 'CUSR0000SAF111', title: 'cereals and bakery products', names: 'cereal|bakery', priced: false }),
  item({ id: 'CUSR0000SAF113', title: 'fruits and vegetables', names: 'fruit|vegetables' }),
  item({ id: 'CUSR0000SAF114', title: 'nonalcoholic beverages', names: 'nonalcoholic beverages' }),
  item({ id: 'CUSR0000SEFP01', title: 'coffee', names: 'coffee', priced: false }),
  item({ id: 'CUSR0000SEFR', title: 'sugar and sweets', names: 'sugar|sweets', priced: false }),
  item({ id: 'CUSR0000SAS', title: 'services', names: 'services; services index' }),
  item({
    id: 'CUSR0000SASLE',
    title: 'core services',
    names: 'core services; services excluding energy; services less energy services',
  }),
  item({
    id: 'CUSR0000SASL2RS',
    title: 'services less rent of shelter',
    names: 'services excluding shelter|housing|rent',
    priced: false,
  }),
  item({ id: 'CUSR0000SAC', title: 'goods', names: 'goods; commodities', priced: false }),
  item({
    id: 'CUSR0000SACL1E',
    title: 'core goods',
    names: 'core goods|commodities; goods|commodities excluding food and energy',
    also: 'goods excluding commodities;',
  }),
  item({ id: 'CUSR0000SAD', title: 'durables', names: 'durables', priced: false }),
  item({ id: 'CUSR0000SAN', title: 'nondurables', names: 'nondurables', priced: false }),
  item({ id: 'CUSR0000SA0L2', title: 'all items less shelter', names: 'excluding shelter|housing', priced: false }),
  item({ id: 'CPIULFSL', title: 'all items less food', names: 'excluding food', priced: false }),
  item({ id: 'CPILEGSL', title: 'all items less energy', names: 'excluding energy', priced: false }),
  item({ id: 'CUSR0000SA0L5', title: 'all items less medical care', names: 'excluding health', priced: false }),
  item({
    id: 'CUSR0000SA0L12E',
    title: 'all items less food, shelter and energy',
    names: 'core excluding shelter|housing',
    priced: false,
  }),
  series({
    id: 'CUUR0000SA0R',
    title: 'Purchasing power of the consumer dollar',
    unit: INDEX,
    names: 'purchasing power usd',
    also: 'cpi',
  }),
  series({
    id: 'CWUR0000SA0R',
    title: 'Purchasing power of the dollar for wage earners and clerical workers',
    unit: INDEX,
    names: 'purchasing power usd cpiw',
    also: 'cpi',
  }),
  series({
    id: 'CPIEALL',
    title: 'Research CPI for the elderly (R-CPI-E)',
    adjusted: true,
    unit: INDEX,
    names: 'research|elderly|seniors cpi; cpi e; elderly|seniors inflation',
  }),
  series({
    id: 'CPIEHOUSE',
    title: 'Research CPI for the elderly: housing',
    adjusted: true,
    unit: INDEX,
    names: 'research|elderly|e cpi housing',
    also: 'inflation',
  }),
  series({
    id: 'CP0000USM086NEST',
    title: 'Harmonized index of consumer prices (HICP) for the US',
    unit: INDEX,
    names: 'hicp us|usa|united_states',
    also: 'inflation',
  }),
  series({
    id: 'CWSR0000SA0',
    title: 'CPI-W for urban wage earners and clerical workers',
    adjusted: true,
    unit: INDEX,
    names: 'cpiw; cpi wage earners and clerical workers',
    also: 'cpi inflation',
    twins: [{ id: 'CWUR0000SA0', adjusted: false }],
  }),
  series({
    id: 'SUUR0000SA0',
    title: 'Chained CPI (C-CPI-U)',
    unit: INDEX,
    names: 'chainedcpi; real cpi',
    also: 'inflation',
  }),
  series({
    id: 'MEDCPIM159SFRBCLE',
    title: 'Median CPI',
    adjusted: true,
    unit: YEARLY_CHANGE,
    names: 'median inflation',
    also: 'cleveland fed index',
  }),
  series({
    id: 'TRMMEANCPIM159SFRBCLE',
    title: 'Trimmed-mean CPI',
    adjusted: true,
    unit: YEARLY_CHANGE,
    names: 'trimmed cpi',
    also: 'cleveland fed 16 inflation index',
  }),
  series({
    id: 'STICKCPIM159SFRBATL',
    title: 'Sticky-price CPI',
    adjusted: true,
    unit: YEARLY_CHANGE,
    names: 'sticky cpi|inflation',
    also: 'atlanta fed index',
  }),
  series({
    id: 'CORESTICKM159SFRBATL',
    title: 'Core sticky-price CPI',
    adjusted: true,
    unit: YEARLY_CHANGE,
    names:
      'sticky core cpi|inflation; sticky cpi|inflation excluding food and energy; sticky price cpi excluding food and energy',
    also: 'atlanta fed price index',
  }),
  series({
    id: 'CRESTKCPIXSLTRM159SFRBATL',
    title: 'Core sticky-price CPI less shelter',
    adjusted: true,
    unit: YEARLY_CHANGE,
    names: 'sticky core cpi|inflation excluding shelter; sticky cpi excluding food energy and shelter',
    also: 'atlanta fed price index',
  }),
  series({
    id: 'STICKCPIXSHLTRM159SFRBATL',
    title: 'Sticky-price CPI less shelter',
    adjusted: true,
    unit: YEARLY_CHANGE,
    names: 'sticky cpi|inflation excluding shelter',
    also: 'atlanta fed index',
  }),
  series({
    id: 'FLEXCPIM159SFRBATL',
    title: 'Flexible-price CPI',
    adjusted: true,
    unit: YEARLY_CHANGE,
    names: 'flexible cpi|inflation',
    also: 'atlanta fed index',
  }),
  series({
    id: 'COREFLEXCPIM159SFRBATL',
    title: 'Core flexible-price CPI',
    adjusted: true,
    unit: YEARLY_CHANGE,
    names: 'flexible core cpi|inflation; flexible cpi|inflation excluding food and energy',
    also: 'atlanta fed index',
  }),
  ...SHORT_CHANGES,
]);
