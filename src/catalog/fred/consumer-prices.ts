import type { FredEntry } from '../entry.js';
import { eachName } from '../names.js';
import { assume, type Extra, family, row, unadjusted } from './rows.js';

const SURVEY = 'price cost consumer urban city average bls item';
const twinOf = (id: string): string => (id.startsWith('CUSR') ? id.replace('CUSR', 'CUUR') : id.replace(/SL$/, 'NS'));

/** One item of the basket. `priced` lets "… prices" mean it, where no price in dollars is the likelier meaning. */
function item(id: string, title: string, names: string, priced = true, also = ''): FredEntry {
  const adjusted = !id.startsWith('CUUR');
  const extra: Extra = {
    ...(adjusted && unadjusted(twinOf(id))),
    ...(priced && assume(eachName(names, 'price|cost'), 'The consumer price index for this item, not a price in dollars.')),
  };
  return row(id, adjusted ? 'M SA index' : 'M NSA index', `CPI for ${title}`, eachName(names, 'cpi|inflation'), also, extra);
}

/** An item whose name is itself a price, and so needs no "prices" after it. */
const alone = (entry: FredEntry, names: string): FredEntry => ({ ...entry, assumes: `${entry.assumes}; ${names}` });

export const CONSUMER_PRICES = family(SURVEY, [
  row('CPIAUCSL', 'M SA index', 'Consumer price index', 'cpi', 'headline measured paid retail; including food and energy', {
    ...unadjusted('CPIAUCNS'),
    ...assume('inflation; headline inflation; price level|growth|index; general|total|everyday price; price|cost goods services; living cost; price paid consumer', 'CPI, seasonally adjusted. The BLS headline uses the unadjusted index and can differ by 0.1. For the Fed\'s measure, ask for "PCE inflation".'),
  }),
  row('CPILFESL', 'M SA index', 'Core CPI', 'cpi excluding food and energy', 'excluding volatile prices', {
    ...unadjusted('CPILFENS'),
    ...assume('core|underlying inflation; inflation excluding food and energy; core price; price excluding food and energy', 'Core CPI. For the Fed\'s measure, ask for "core PCE inflation".'),
  }),
  item('CPIUFDSL', 'food', 'food'),
  item('CPIENGSL', 'energy', 'energy'),
  alone(item('CUSR0000SAH1', 'shelter', 'shelter'), 'shelter'),
  alone(item('CUSR0000SEHA', 'rent of primary residence', 'rent|rental', true, 'tenant apartment'), 'rents'),
  { ...item('CUSR0000SEHC', "owners' equivalent rent", '', false, 'residence inflation'), names: 'oer' },
  alone(item('CUSR0000SAF11', 'food at home', 'grocery|supermarket', true, 'store food bill'), 'groceries'),
  item('CUSR0000SEFV', 'food away from home', 'restaurant'),
  item('CPIFABSL', 'food and beverages', 'food beverages'),
  { ...item('CPIHOSSL', 'housing', 'housing', false), names: 'housing cpi', ...assume('housing inflation|cost', 'What households pay for shelter, fuel and furnishings. For sale prices, ask for "house prices".') },
  item('CPIMEDSL', 'medical care', 'health'),
  item('CUSR0000SAM2', 'medical care services', 'health services'),
  item('CUSR0000SAM1', 'medical care commodities', 'health commodities|goods'),
  item('CUSR0000SEMD', 'hospital and related services', 'hospital'),
  item('CUSR0000SEMC', 'medical professional services', 'health professional'),
  item('CPIAPPSL', 'apparel', 'apparel'),
  item('CUSR0000SEAE', 'footwear', 'footwear|shoes'),
  item('CUSR0000SAA1', "men's and boys' apparel", 'men apparel'),
  item('CUSR0000SAA2', "women's and girls' apparel", 'women apparel'),
  item('CPITRNSL', 'transportation', 'transport'),
  item('CUSR0000SAS4', 'transportation services', 'transport services'),
  item('CUSR0000SETG', 'public transportation', 'public transport|transit'),
  alone(item('CUSR0000SETG01', 'airline fares', 'airfare|airline|flight'), 'airfares'),
  item('CUSR0000SETA02', 'used cars and trucks', 'used vehicle'),
  item('CUSR0000SETA01', 'new vehicles', 'new vehicle'),
  item('CUSR0000SETA', 'new and used motor vehicles', 'vehicle'),
  item('CUSR0000SETD', 'motor vehicle maintenance and repair', 'vehicle maintenance|repair'),
  item('CUSR0000SETC', 'motor vehicle parts and equipment', 'vehicle parts'),
  item('CUSR0000SETB01', 'gasoline', 'gasoline', false, 'types'),
  item('CUSR0000SETB', 'motor fuel', 'motor fuel'),
  item('CUSR0000SEHF01', 'electricity', 'electricity', false),
  item('CUSR0000SEHF02', 'utility gas service', 'utility|piped|natural gas', false),
  item('CUSR0000SEHF', 'energy services', 'energy services'),
  item('CUSR0000SACE', 'energy commodities', 'energy commodities|goods'),
  item('CUSR0000SEHE', 'fuel oil and other fuels', 'fuel oil', false),
  item('CUSR0000SAH2', 'fuels and utilities', 'utilities'),
  item('CUSR0000SEHG', 'water, sewer and trash collection', 'water|sewer', true, 'services'),
  item('CUSR0000SAH3', 'household furnishings and operations', 'furnishings'),
  item('CUSR0000SEHB', 'lodging away from home', 'lodging|hotel'),
  item('CPIRECSL', 'recreation', 'recreation|entertainment'),
  item('CPIEDUSL', 'education and communication', 'education communication'),
  item('CUSR0000SAE1', 'education', 'education'),
  item('CUSR0000SAE2', 'communication', 'communication'),
  alone(item('CUSR0000SEEB', 'tuition, other school fees and childcare', 'tuition'), 'tuition; school fees'),
  item('CUSR0000SEEE01', 'computers, peripherals and smart home assistants', 'computers'),
  item('CUSR0000SERE01', 'toys', 'toys'),
  item('CPIOGSSL', 'other goods and services', 'other goods services'),
  item('CUSR0000SEGA', 'tobacco and smoking products', 'tobacco|cigarettes'),
  item('CUSR0000SAG1', 'personal care', 'personal care'),
  item('CUSR0000SAF116', 'alcoholic beverages', 'alcohol|alcoholic'),
  item('CUSR0000SAF112', 'meats, poultry, fish and eggs', 'meat'),
  item('CUSR0000SEFJ', 'dairy and related products', 'dairy'),
  item('CUSR0000SAF111', 'cereals and bakery products', 'cereal|bakery', false),
  item('CUSR0000SAF113', 'fruits and vegetables', 'fruit|vegetables'),
  item('CUSR0000SAF114', 'nonalcoholic beverages', 'nonalcoholic beverages'),
  item('CUSR0000SEFP01', 'coffee', 'coffee', false),
  item('CUSR0000SEFR', 'sugar and sweets', 'sugar|sweets', false),
  item('CUSR0000SAS', 'services', 'services'),
  item('CUSR0000SASLE', 'core services', 'core services; services excluding energy; services less energy services', false),
  item('CUSR0000SASL2RS', 'services less rent of shelter', 'services excluding shelter|housing|rent', false),
  item('CUSR0000SAC', 'goods', 'goods; commodities', false),
  item('CUSR0000SACL1E', 'core goods', 'core goods|commodities; goods|commodities excluding food and energy', false),
  item('CUSR0000SAD', 'durables', 'durables', false),
  item('CUSR0000SAN', 'nondurables', 'nondurables', false),
  item('CUSR0000SA0L2', 'all items less shelter', 'excluding shelter|housing', false),
  item('CPIULFSL', 'all items less food', 'excluding food', false),
  item('CPILEGSL', 'all items less energy', 'excluding energy', false),
  item('CUSR0000SA0L5', 'all items less medical care', 'excluding health', false),
  item('CUSR0000SA0L12E', 'all items less food, shelter and energy', 'core excluding shelter|housing', false),
  row('CUUR0000SA0R', 'M NSA index', 'Purchasing power of the consumer dollar', 'purchasing power usd', 'cpi'),
  row('CWSR0000SA0', 'M SA index', 'CPI-W for urban wage earners and clerical workers', 'cpiw', 'cpi inflation', unadjusted('CWUR0000SA0')),
  row('SUUR0000SA0', 'M NSA index', 'Chained CPI (C-CPI-U)', 'chainedcpi; real cpi', 'inflation'),
  row('MEDCPIM159SFRBCLE', 'M SA yoy', 'Median CPI', 'median inflation', 'cleveland fed'),
  row('TRMMEANCPIM159SFRBCLE', 'M SA yoy', 'Trimmed-mean CPI', 'trimmed cpi', 'cleveland fed 16 inflation'),
  row('STICKCPIM159SFRBATL', 'M SA yoy', 'Sticky-price CPI', 'sticky cpi|inflation', 'atlanta fed'),
  row('CORESTICKM159SFRBATL', 'M SA yoy', 'Core sticky-price CPI', 'sticky core cpi|inflation; sticky cpi|inflation excluding food and energy; sticky price cpi excluding food and energy', 'atlanta fed price'),
  row('CRESTKCPIXSLTRM159SFRBATL', 'M SA yoy', 'Core sticky-price CPI less shelter', 'sticky core cpi|inflation excluding shelter; sticky cpi excluding food energy and shelter', 'atlanta fed price'),
  row('FLEXCPIM159SFRBATL', 'M SA yoy', 'Flexible-price CPI', 'flexible cpi|inflation', 'atlanta fed'),
  row('COREFLEXCPIM159SFRBATL', 'M SA yoy', 'Core flexible-price CPI', 'flexible core cpi|inflation', 'atlanta fed'),
]);
