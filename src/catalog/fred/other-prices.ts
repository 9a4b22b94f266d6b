import type { FredEntry } from '../entry.js';
import { eachName } from '../names.js';
import { assume, family, row, unadjusted } from './rows.js';

const PCE = family('price chaintype bea deflator consumer', [
  row('PCEPI', 'M SA index', 'PCE price index', 'pce inflation|price|deflator|index; personal consumption deflator|price|inflation', 'spending headline', assume('pce', 'The PCE price index. For the spending itself, ask for "consumer spending".')),
  row('PCEPILFE', 'M SA index', 'Core PCE price index', 'core pce; pce excluding food and energy; underlying pce', 'inflation spending', assume('fed preferred|favorite|favourite|favored inflation', 'Core PCE, which the Fed watches most closely. Its 2% target is for headline PCE inflation.')),
  row('PCETRIM12M159SFRBDAL', 'M SA yoy', 'Trimmed-mean PCE inflation', 'trimmed pce', 'dallas fed spending', assume('trimmed inflation', 'The Dallas Fed\'s PCE measure. "Trimmed mean CPI" is the other.')),
  row('IA001260M', 'M SA index', 'PCE prices of services less energy and housing', 'supercore pce; core services pce excluding housing', 'inflation spending', assume('supercore', 'The PCE measure: services less energy and housing.')),
  row('DSERRG3M086SBEA', 'M SA index', 'PCE services price index', 'pce services inflation|price', 'spending'),
  row('DGDSRG3M086SBEA', 'M SA index', 'PCE goods price index', 'pce goods inflation|price', 'spending'),
  row('DDURRG3M086SBEA', 'M SA index', 'PCE durable goods price index', 'pce durables inflation|price', 'spending'),
  row('DNDGRG3M086SBEA', 'M SA index', 'PCE nondurable goods price index', 'pce nondurables inflation|price', 'spending'),
  row('DFXARG3M086SBEA', 'M SA index', 'PCE food price index', 'pce food inflation|price', 'spending'),
  row('DNRGRG3M086SBEA', 'M SA index', 'PCE energy price index', 'pce energy inflation|price', 'goods services spending'),
  row('DPCMRG3M086SBEA', 'M SA index', 'Market-based PCE price index', 'market based pce', 'inflation spending'),
  row('GDPDEF', 'Q SA index', 'GDP deflator', 'implicit price deflator; gdp price deflator; implicit deflator', 'inflation'),
  row('GDPCTPI', 'Q SA index', 'GDP price index', 'gdp price', 'inflation'),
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

const producer = (id: string, title: string, names = '', also = ''): FredEntry => row(id, /^(?:WPS|PPID|PPIF|PPIT|PPIAW)/.test(id) ? 'M SA index' : 'M NSA index', `PPI for ${title}`, eachName(names, 'ppi'), `${also} ${groupOf(id)}`);

const PRODUCER = family('inflation price bls commodity product', [
  row('PPIFIS', 'M SA index', 'PPI for final demand', '', 'headline', { ...unadjusted('PPIFID'), ...assume('ppi', 'Final demand, the headline measure. "PPI all commodities" goes back further.') }),
  row('PPIFES', 'M SA index', 'Core PPI', 'ppi excluding food and energy', 'final demand', unadjusted('PPICOR')),
  producer('PPIACO', 'all commodities', 'commodities'),
  producer('WPSFD49116', 'final demand less foods, energy and trade services', 'excluding food energy and trade', 'core'),
  producer('WPSFD49207', 'finished goods', '', 'final demand'),
  producer('WPSFD4131', 'finished goods less foods and energy', 'core finished goods'),
  producer('PPIDGS', 'final demand goods', 'goods'),
  producer('PPIDSS', 'final demand services', 'services'),
  producer('PPIDES', 'final demand energy', 'energy'),
  producer('PPIDFS', 'final demand foods', 'food'),
  producer('PPIDCS', 'final demand construction', 'construction'),
  producer('PPITSS', 'final demand trade services', 'trade services'),
  producer('PPIAWS', 'final demand transportation and warehousing', 'transport', 'services'),
  producer('PPIIDC', 'industrial commodities'),
  producer('WPUID61', 'processed goods for intermediate demand', 'intermediate|processed goods'),
  producer('WPUID62', 'unprocessed goods for intermediate demand', 'unprocessed goods'),
  producer('PCUOMFGOMFG', 'manufacturing', '', 'industries'),
  producer('PCU311311', 'food manufacturing'),
  producer('PCU484484', 'truck transportation', 'trucking'),
  producer('PCU484121484121', 'long-distance truckload freight', 'truckload', 'trucking general'),
  producer('PCU483111483111', 'deep sea freight', 'ocean|sea freight|shipping', 'transport'),
  producer('PCU481481', 'air transportation'),
  producer('PCU482111482111', 'line-haul railroads', 'rail|railroads'),
  producer('PCU221122221122', 'electric power distribution', 'electricity'),
  producer('PCU622110622110', 'general medical and surgical hospitals', 'hospitals'),
  producer('WPUSI012011', 'construction materials', 'building materials'),
  producer('WPU01', 'farm products', 'farm|agriculture'),
  producer('WPU012', 'grains'),
  producer('WPU0221', 'meats'),
  producer('WPU0561', 'crude petroleum', '', 'domestic production'),
  producer('WPU0571', 'gasoline'),
  producer('WPU057303', 'diesel fuel', 'diesel'),
  producer('WPU06', 'chemicals and allied products', 'chemicals'),
  producer('WPU061', 'industrial chemicals'),
  producer('WPU0638', 'pharmaceutical preparations', 'drugs'),
  producer('WPU066', 'plastic resins and materials', 'resins'),
  producer('WPU07', 'rubber and plastic products', 'rubber|plastics'),
  producer('WPU08', 'lumber and wood products', 'wood'),
  producer('WPU081', 'lumber'),
  producer('WPU0811', 'softwood lumber'),
  producer('WPU083', 'plywood'),
  producer('WPU0911', 'wood pulp', 'pulp'),
  producer('WPU10', 'metals and metal products', 'metals'),
  producer('WPU101', 'iron and steel', 'steel'),
  producer('WPU1017', 'steel mill products'),
  producer('WPU101707', 'cold rolled steel sheet and strip', 'cold rolled steel'),
  producer('WPU1012', 'iron and steel scrap', 'scrap'),
  producer('WPUSI019011', 'copper and copper products', 'copper'),
  producer('WPU112', 'construction machinery and equipment', 'construction machinery|equipment'),
  producer('WPU1411', 'motor vehicles'),
  producer('PCUATRNWRATRNWR', 'transportation and warehousing industries'),
  producer('PCUARETTRARETTR', 'retail trade industries', 'retail'),
  producer('PCUAWHLTRAWHLTR', 'wholesale trade industries', 'wholesale trade'),
  producer('PCU441110441110', 'new car dealers'),
  producer('PCU445110445110', 'supermarkets and other grocery stores', 'supermarkets'),
  producer('PCU621111621111', 'offices of physicians', 'physicians'),
  producer('WPU4511', 'legal services'),
  producer('WPU029', 'prepared animal feeds', 'animal feed'),
  row('IR', 'M NSA index', 'Import price index', 'import price|inflation', 'commodities'),
  row('IQ', 'M NSA index', 'Export price index', 'export price|inflation', 'commodities'),
  row('PALLFNFINDEXM', 'M NSA index', 'IMF commodity price index', 'commodity price', 'global'),
]);

/** What the BLS's titles add to a unit. */
const METRIC: Record<string, string> = { pound: '453 6 grams', gallon: '3 8 liters' };

/** Crops need "retail": alone, their names mean the futures of `price_history`. */
const retail = (id: string, title: string, per: string, names: string, also = ''): FredEntry => row(id, 'M NSA price', `Retail price of ${title}`, names, `${also} average city inflation grocery store consumer ${METRIC[per] ?? ''}`, { units: `dollars per ${per}` });

const RETAIL = [
  retail('APU0000708111', 'eggs', 'dozen', 'eggs', 'grade large carton'),
  retail('APU0000709112', 'milk', 'gallon', 'milk', 'whole fresh fortified'),
  retail('APU0000702111', 'bread', 'pound', 'bread', 'white loaf pan'),
  retail('APU0000703112', 'ground beef', 'pound', 'ground beef; beef price|cost; hamburger price'),
  retail('APU0000FC3101', 'beef steaks', 'pound', 'steak'),
  retail('APU0000706111', 'chicken', 'pound', 'chicken', 'fresh whole'),
  retail('APU0000FF1101', 'chicken breast', 'pound', 'chicken breast', 'boneless'),
  retail('APU0000704111', 'bacon', 'pound', 'bacon', 'sliced'),
  retail('APU0000FS1101', 'butter', 'pound', 'butter', 'stick'),
  retail('APU0000710212', 'cheddar cheese', 'pound', 'cheese|cheddar'),
  retail('APU0000701111', 'flour', 'pound', 'flour', 'white purpose'),
  retail('APU0000701312', 'rice', 'pound', 'retail|grocery rice', 'white long grain uncooked'),
  retail('APU0000715211', 'sugar', 'pound', 'retail|grocery sugar', 'white'),
  retail('APU0000717311', 'ground coffee', 'pound', 'retail|grocery|ground coffee', 'roast'),
  retail('APU0000711211', 'bananas', 'pound', 'bananas'),
  retail('APU0000712311', 'tomatoes', 'pound', 'tomato|tomatoes', 'field grown'),
  retail('APU0000712112', 'potatoes', 'pound', 'potato|potatoes', 'white'),
  retail('APU0000718311', 'potato chips', '16 ounces', 'potato chips'),
  retail('APU000072610', 'electricity', 'kilowatt-hour', 'electricity|electric price|cost|rate; price|cost per kwh', 'residential per kwh'),
];

export const OTHER_PRICES = [...PCE, ...PRODUCER, ...RETAIL];
