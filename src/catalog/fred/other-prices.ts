import type { FredEntry, Member } from '../entry.js';
import { eachName } from '../names.js';
import { DOLLARS, INDEX, per, YEARLY_CHANGE } from '../units.js';
import { family, series } from './series.js';

const PCE = family({ also: 'price chaintype bea deflator consumer' }, [
  series({
    id: 'PCEPI',
    title: 'PCE price index',
    adjusted: true,
    unit: INDEX,
    names: 'pce inflation|price|deflator|index; personal consumption deflator|price|inflation',
    also: 'spending headline',
    assumes: 'pce',
    assumption: 'The PCE price index. For the spending itself, ask for "consumer spending".',
  }),
  series({
    id: 'PCEPILFE',
    title: 'Core PCE price index',
    adjusted: true,
    unit: INDEX,
    names: 'core pce; pce excluding food and energy; underlying pce',
    also: 'inflation spending',
    assumes: 'fed preferred|favorite|favourite|favored inflation',
    assumption: 'Core PCE, which the Fed watches most closely. Its 2% target is for headline PCE inflation.',
  }),
  series({
    id: 'PCETRIM12M159SFRBDAL',
    title: 'Trimmed-mean PCE inflation',
    adjusted: true,
    unit: YEARLY_CHANGE,
    names: 'trimmed pce',
    also: 'dallas fed spending',
    assumes: 'trimmed inflation',
    assumption: 'The Dallas Fed\'s PCE measure. "Trimmed mean CPI" is the other.',
  }),
  series({
    id: 'IA001260M',
    title: 'PCE prices of services less energy and housing',
    adjusted: true,
    unit: INDEX,
    names: 'supercore pce; core services pce excluding housing',
    also: 'inflation spending',
    assumes: 'supercore',
    assumption: 'The PCE measure: services less energy and housing.',
  }),
  series({
    id: 'DSERRG3M086SBEA',
    title: 'PCE services price index',
    adjusted: true,
    unit: INDEX,
    names: 'pce services inflation|price',
    also: 'spending',
  }),
  series({
    id: 'DGDSRG3M086SBEA',
    title: 'PCE goods price index',
    adjusted: true,
    unit: INDEX,
    names: 'pce goods inflation|price',
    also: 'spending',
  }),
  series({
    id: 'DDURRG3M086SBEA',
    title: 'PCE durable goods price index',
    adjusted: true,
    unit: INDEX,
    names: 'pce durables inflation|price',
    also: 'spending',
  }),
  series({
    id: 'DNDGRG3M086SBEA',
    title: 'PCE nondurable goods price index',
    adjusted: true,
    unit: INDEX,
    names: 'pce nondurables inflation|price',
    also: 'spending',
  }),
  series({
    id: 'DFXARG3M086SBEA',
    title: 'PCE food price index',
    adjusted: true,
    unit: INDEX,
    names: 'pce food inflation|price',
    also: 'spending',
  }),
  series({
    id: 'DNRGRG3M086SBEA',
    title: 'PCE energy price index',
    adjusted: true,
    unit: INDEX,
    names: 'pce energy inflation|price',
    also: 'goods services spending',
  }),
  series({
    id: 'DPCMRG3M086SBEA',
    title: 'Market-based PCE price index',
    adjusted: true,
    unit: INDEX,
    names: 'market based pce',
    also: 'inflation spending',
  }),
  series({
    id: 'GDPDEF',
    title: 'GDP deflator',
    frequency: 'quarterly',
    adjusted: true,
    unit: INDEX,
    names: 'implicit price deflator; gdp price deflator; implicit deflator',
    also: 'inflation',
  }),
  series({
    id: 'GDPCTPI',
    title: 'GDP price index',
    frequency: 'quarterly',
    adjusted: true,
    unit: INDEX,
    names: 'gdp price',
    also: 'inflation',
  }),
]);

/** The BLS's groups of commodities, by the start of their ids. A full title names the group before the item. */
const GROUPS = Object.entries({
  WPU01: 'farm',
  WPU02: 'processed foods and feeds',
  WPU05: 'fuels and related products and power',
  WPU06: 'chemicals and allied',
  WPU08: 'lumber and wood',
  WPU09: 'pulp paper and allied',
  WPU10: 'metals and metal',
  WPU14: 'transport equipment',
  WPUID: 'type',
  WPUSI: 'special',
  WPSFD: 'final demand',
});
const groupOf = (id: string): string => GROUPS.find(([start]) => id.startsWith(start))?.[1] ?? '';

const producer = ({ id, title, names = '', also = '' }: Member): FredEntry =>
  series({
    id,
    title: `PPI for ${title}`,
    adjusted: /^(?:WPS|PPID|PPIF|PPIT|PPIAW)/.test(id),
    unit: INDEX,
    names: eachName(names, 'ppi'),
    also: `${also} ${groupOf(id)}`,
  });

const PRODUCER = family({ also: 'inflation price bls commodity product' }, [
  series({
    id: 'PPIFIS',
    title: 'PPI for final demand',
    adjusted: true,
    unit: INDEX,
    also: 'headline',
    assumes: 'ppi',
    assumption: 'Final demand, the headline measure. "PPI all commodities" goes back further.',
    twins: [{ id: 'PPIFID', adjusted: false }],
  }),
  series({
    id: 'PPIFES',
    title: 'Core PPI',
    adjusted: true,
    unit: INDEX,
    names: 'ppi excluding food and energy',
    also: 'final demand',
    twins: [{ id: 'PPICOR', adjusted: false }],
  }),
  producer({ id: 'PPIACO', title: 'all commodities', names: 'commodities' }),
  producer({
    id: 'WPSFD49116',
    title: 'final demand less foods, energy and trade services',
    names: 'excluding food energy and trade',
    also: 'core',
  }),
  producer({ id: 'WPSFD49207', title: 'finished goods', also: 'final demand' }),
  producer({ id: 'WPSFD4131', title: 'finished goods less foods and energy', names: 'core finished goods' }),
  producer({ id: 'PPIDGS', title: 'final demand goods', names: 'goods' }),
  producer({ id: 'PPIDSS', title: 'final demand services', names: 'services' }),
  producer({ id: 'PPIDES', title: 'final demand energy', names: 'energy' }),
  producer({ id: 'PPIDFS', title: 'final demand foods', names: 'food' }),
  producer({ id: 'PPIDCS', title: 'final demand construction', names: 'construction' }),
  producer({ id: 'PPITSS', title: 'final demand trade services', names: 'trade services' }),
  producer({
    id: 'PPIAWS',
    title: 'final demand transportation and warehousing',
    names: 'transport',
    also: 'services',
  }),
  producer({ id: 'PPIIDC', title: 'industrial commodities' }),
  producer({ id: 'WPUID61', title: 'processed goods for intermediate demand', names: 'intermediate|processed goods' }),
  producer({ id: 'WPUID62', title: 'unprocessed goods for intermediate demand', names: 'unprocessed goods' }),
  producer({ id: 'PCUOMFGOMFG', title: 'manufacturing', also: 'industries' }),
  producer({ id: 'PCU311311', title: 'food manufacturing' }),
  producer({ id: 'PCU484484', title: 'truck transportation', names: 'trucking' }),
  producer({
    id: 'PCU484121484121',
    title: 'long-distance truckload freight',
    names: 'truckload',
    also: 'trucking general',
  }),
  producer({
    id: 'PCU483111483111',
    title: 'deep sea freight',
    names: 'ocean|sea freight|shipping',
    also: 'transport',
  }),
  producer({ id: 'PCU481481', title: 'air transportation' }),
  producer({ id: 'PCU482111482111', title: 'line-haul railroads', names: 'rail|railroads' }),
  producer({ id: 'PCU221122221122', title: 'electric power distribution', names: 'electricity' }),
  producer({ id: 'PCU622110622110', title: 'general medical and surgical hospitals', names: 'hospitals' }),
  producer({ id: 'WPUSI012011', title: 'construction materials', names: 'building materials' }),
  producer({ id: 'WPU01', title: 'farm products', names: 'farm|agriculture' }),
  producer({ id: 'WPU012', title: 'grains' }),
  producer({ id: 'WPU0221', title: 'meats' }),
  producer({ id: 'WPU0561', title: 'crude petroleum', also: 'domestic production' }),
  producer({ id: 'WPU0571', title: 'gasoline' }),
  producer({ id: 'WPU057303', title: 'diesel fuel', names: 'diesel' }),
  producer({ id: 'WPU06', title: 'chemicals and allied products', names: 'chemicals' }),
  producer({ id: 'WPU061', title: 'industrial chemicals' }),
  producer({ id: 'WPU0638', title: 'pharmaceutical preparations', names: 'drugs' }),
  producer({ id: 'WPU066', title: 'plastic resins and materials', names: 'resins' }),
  producer({ id: 'WPU07', title: 'rubber and plastic products', names: 'rubber|plastics' }),
  producer({ id: 'WPU08', title: 'lumber and wood products', names: 'wood' }),
  producer({ id: 'WPU081', title: 'lumber' }),
  producer({ id: 'WPU0811', title: 'softwood lumber' }),
  producer({ id: 'WPU083', title: 'plywood' }),
  producer({ id: 'WPU0911', title: 'wood pulp', names: 'pulp' }),
  producer({ id: 'WPU10', title: 'metals and metal products', names: 'metals' }),
  producer({ id: 'WPU101', title: 'iron and steel', names: 'steel' }),
  producer({ id: 'WPU1017', title: 'steel mill products' }),
  producer({ id: 'WPU101707', title: 'cold rolled steel sheet and strip', names: 'cold rolled steel' }),
  producer({ id: 'WPU1012', title: 'iron and steel scrap', names: 'scrap' }),
  producer({ id: 'WPUSI019011', title: 'copper and copper products', names: 'copper' }),
  producer({ id: 'WPU112', title: 'construction machinery and equipment', names: 'construction machinery|equipment' }),
  producer({ id: 'WPU1411', title: 'motor vehicles' }),
  producer({ id: 'PCUATRNWRATRNWR', title: 'transportation and warehousing industries' }),
  producer({ id: 'PCUARETTRARETTR', title: 'retail trade industries', names: 'retail' }),
  producer({ id: 'PCUAWHLTRAWHLTR', title: 'wholesale trade industries', names: 'wholesale trade' }),
  producer({ id: 'PCU441110441110', title: 'new car dealers' }),
  producer({ id: 'PCU445110445110', title: 'supermarkets and other grocery stores', names: 'supermarkets' }),
  producer({ id: 'PCU621111621111', title: 'offices of physicians', names: 'physicians' }),
  producer({ id: 'WPU4511', title: 'legal services' }),
  producer({ id: 'WPU029', title: 'prepared animal feeds', names: 'animal feed' }),
  series({ id: 'IR', title: 'Import price index', unit: INDEX, names: 'import price|inflation', also: 'commodities' }),
  series({ id: 'IQ', title: 'Export price index', unit: INDEX, names: 'export price|inflation', also: 'commodities' }),
  series({
    id: 'PALLFNFINDEXM',
    title: 'IMF commodity price index',
    unit: INDEX,
    names: 'commodity price',
    also: 'global',
  }),
]);

/** What the BLS's titles add to a unit. */
const METRIC: Record<string, string> = { pound: '453 6 grams', gallon: '3 8 liters' };

interface RetailFields {
  id: string;
  title: string;
  per: string;
  names: string;
  also?: string;
}

/** Crops need "retail": alone, their names mean the futures of `price_history`. */
const retail = ({ id, title, per: each, names, also = '' }: RetailFields): FredEntry =>
  series({
    id,
    title: `Retail price of ${title}`,
    unit: per(DOLLARS, each),
    names,
    also: `${also} average city inflation grocery store consumer ${METRIC[each] ?? ''}`,
  });

const RETAIL = [
  retail({ id: 'APU0000708111', title: 'eggs', per: 'dozen', names: 'eggs', also: 'grade large carton' }),
  retail({ id: 'APU0000709112', title: 'milk', per: 'gallon', names: 'milk', also: 'whole fresh fortified' }),
  retail({ id: 'APU0000702111', title: 'bread', per: 'pound', names: 'bread', also: 'white loaf pan' }),
  retail({
    id: 'APU0000703112',
    title: 'ground beef',
    per: 'pound',
    names: 'ground beef; beef price|cost; hamburger price',
  }),
  retail({ id: 'APU0000FC3101', title: 'beef steaks', per: 'pound', names: 'steak' }),
  retail({ id: 'APU0000706111', title: 'chicken', per: 'pound', names: 'chicken', also: 'fresh whole' }),
  retail({ id: 'APU0000FF1101', title: 'chicken breast', per: 'pound', names: 'chicken breast', also: 'boneless' }),
  retail({ id: 'APU0000704111', title: 'bacon', per: 'pound', names: 'bacon', also: 'sliced' }),
  retail({ id: 'APU0000FS1101', title: 'butter', per: 'pound', names: 'butter', also: 'stick' }),
  retail({ id: 'APU0000710212', title: 'cheddar cheese', per: 'pound', names: 'cheese|cheddar' }),
  retail({ id: 'APU0000701111', title: 'flour', per: 'pound', names: 'flour', also: 'white purpose' }),
  retail({
    id: 'APU0000701312',
    title: 'rice',
    per: 'pound',
    names: 'retail|grocery rice',
    also: 'white long grain uncooked',
  }),
  retail({ id: 'APU0000715211', title: 'sugar', per: 'pound', names: 'retail|grocery sugar', also: 'white' }),
  retail({
    id: 'APU0000717311',
    title: 'ground coffee',
    per: 'pound',
    names: 'retail|grocery|ground coffee',
    also: 'roast',
  }),
  retail({ id: 'APU0000711211', title: 'bananas', per: 'pound', names: 'bananas' }),
  retail({ id: 'APU0000712311', title: 'tomatoes', per: 'pound', names: 'tomato|tomatoes', also: 'field grown' }),
  retail({ id: 'APU0000712112', title: 'potatoes', per: 'pound', names: 'potato|potatoes', also: 'white' }),
  retail({ id: 'APU0000718311', title: 'potato chips', per: '16 ounces', names: 'potato chips' }),
  retail({
    id: 'APU000072610',
    title: 'electricity',
    per: 'kilowatt-hour',
    names: 'electricity|electric price|cost|rate; price|cost per kwh',
    also: 'residential per kwh',
  }),
];

export const OTHER_PRICES = [...PCE, ...PRODUCER, ...RETAIL];
