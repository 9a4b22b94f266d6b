import { eachName } from '../names.js';
import { assume, family, row, unadjusted } from './rows.js';

const production = (id: string, title: string, names: string) => row(id, 'M SA index', `Industrial production in ${title}`, `production|output ${names}`);

const INDUSTRY = family('fed industry sector naics', [
  row('INDPRO', 'M SA index', 'Industrial production', 'industrial output; ip; industrial activity; industry output; industry production', 'headline', unadjusted('IPB50001N')),
  production('IPMAN', 'manufacturing', 'manufacturing'),
  production('IPMINE', 'mining', 'mining'),
  production('IPUTIL', 'electric and gas utilities', 'utilities'),
  production('IPDMAN', 'durable manufacturing', 'durables'),
  production('IPNMAN', 'nondurable manufacturing', 'nondurables'),
  production('IPCONGD', 'consumer goods', 'consumer goods'),
  production('IPBUSEQ', 'business equipment', 'business equipment'),
  production('IPMAT', 'materials', 'materials'),
  production('IPG3361T3S', 'motor vehicles and parts', 'vehicles parts'),
  production('IPG3344S', 'semiconductors and electronic components', 'semiconductors|chips'),
  production('IPG211S', 'oil and gas extraction', 'oil gas'),
  row('TCU', 'M SA %', 'Capacity utilization', '', 'industrial'),
  row('MCUMFN', 'M SA %', 'Manufacturing capacity utilization', ''),
]);

const orders = (id: string, title: string, names: string, also = '') => row(id, 'M SA $mn sum', `New orders for ${title}`, eachName(`${title};${names}`, 'orders'), `manufacturing ${also}`);

const FACTORIES = family('census', [
  { ...orders('DGORDER', 'durable goods', 'durables', 'headline'), ...assume('durables', 'New orders for durable goods. Also: "consumer spending on durable goods".') },
  orders('AMTMNO', 'total manufacturing', 'manufacturing'),
  orders('ADXTNO', 'durable goods excluding transportation', 'core durables; durables excluding transport'),
  orders('ADXDNO', 'durable goods excluding defense', 'durables excluding defense'),
  orders('NEWORDER', 'nondefense capital goods excluding aircraft', 'core capital goods; core capex'),
  orders('ANDENO', 'nondefense capital goods', 'nondefense capital'),
  orders('ADEFNO', 'defense capital goods', 'defense'),
  orders('ATCGNO', 'capital goods', 'capital goods'),
  orders('ACOGNO', 'consumer goods', 'consumer goods'),
  orders('AMNMNO', 'nondurable goods', 'nondurables'),
  orders('AMVPNO', 'motor vehicles and parts', 'vehicles'),
  orders('A34SNO', 'computers and electronic products', 'computers|electronics'),
  orders('A33SNO', 'machinery', 'machinery'),
  orders('A31SNO', 'primary metals', 'primary metals'),
  orders('A36SNO', 'transportation equipment', 'transport equipment'),
  orders('ANAPNO', 'nondefense aircraft and parts', 'aircraft', 'civilian'),
  row('AMTMUO', 'M SA $mn end', "Manufacturers' unfilled orders", 'unfilled|backlog orders'),
  row('AMTMVS', 'M SA $mn sum', "Manufacturers' shipments", ''),
  row('BUSINV', 'M SA $mn end', 'Business inventories', '', '', assume('inventories', 'Manufacturing, wholesale and retail inventories together.')),
  row('RETAILIMSA', 'M SA $mn end', 'Retail inventories', 'retailers inventories'),
  row('WHLSLRIMSA', 'M SA $mn end', 'Wholesale inventories', 'wholesalers inventories', 'merchant'),
  row('MNFCTRIMSA', 'M SA $mn end', "Manufacturers' inventories", ''),
  row('ISRATIO', 'M SA ratio', 'Business inventories to sales ratio', 'inventories sales'),
  row('RETAILIRSA', 'M SA ratio', 'Retail inventories to sales ratio', 'retail|retailers inventories sales'),
  row('WHLSLRIRSA', 'M SA ratio', 'Wholesale inventories to sales ratio', 'wholesale|wholesalers inventories sales'),
  row('MNFCTRIRSA', 'M SA ratio', "Manufacturers' inventories to sales ratio", 'manufacturing inventories sales'),
  row('TOTBUSSMSA', 'M SA $mn sum', 'Business sales', ''),
  row('WHLSLRSMSA', 'M SA $mn sum', 'Wholesale sales', 'wholesalers sales', 'merchant trade'),
  row('CMRMTSPL', 'M SA $mn sum', 'Real manufacturing and trade sales', '', 'industries', { units: 'millions of chained 2017 dollars' }),
  row('BABATOTALSAUS', 'M SA number sum', 'Business applications', 'business formation', 'new', assume('new businesses started|created|opened', 'Applications for a tax number. Not all become businesses.')),
]);

const sales = (id: string, title: string, names: string) => row(id, 'M SA $mn sum', `Retail sales at ${title}`, `retail_sales|store_sales ${names}`);

const RETAIL = family('census advance', [
  row('RSAFS', 'M SA $mn sum', 'Retail and food services sales', 'retail sales; retail growth; retail trade and food services; retail spending; retailers|store sales; retail turnover|activity; retail food services', 'trade headline', unadjusted('RSAFSNA')),
  row('RSXFS', 'M SA $mn sum', 'Retail sales excluding food services', 'retail trade sales', '', unadjusted('RSXFSN')),
  row('RRSFS', 'M SA $mn sum', 'Real retail and food services sales', 'real retail sales', '', { units: 'millions of 1982-84 dollars' }),
  row('RSFSXMV', 'M SA $mn sum', 'Retail sales excluding motor vehicles', '', 'excluding parts dealers', assume('core retail sales', 'Retail and food services less vehicle dealers. It is not the control group.')),
  sales('RSMVPD', 'motor vehicle and parts dealers', 'vehicle'),
  sales('RSFSDP', 'food services and drinking places', 'restaurants'),
  sales('RSGASS', 'gasoline stations', 'gasoline|gas'),
  sales('RSGCS', 'grocery stores', 'grocery'),
  sales('RSDBS', 'food and beverage stores', 'food beverage'),
  sales('RSCCAS', 'clothing stores', 'apparel'),
  sales('RSFHFS', 'furniture and home furnishings stores', 'furniture'),
  sales('RSEAS', 'electronics and appliance stores', 'electronics'),
  sales('RSBMGESD', 'building materials and garden dealers', 'building materials'),
  sales('RSGMS', 'general merchandise stores', 'general merchandise'),
  sales('RSHPCS', 'health and personal care stores', 'health'),
  sales('RSNSR', 'nonstore retailers', 'nonstore'),
  row('ECOMSA', 'Q SA $mn sum', 'E-commerce retail sales', 'ecommerce; online sales'),
  row('ECOMPCTSA', 'Q SA %', 'E-commerce share of retail sales', 'ecommerce|online share|percent'),
]);

const MILLIONS = { units: 'millions of units, annual rate' };

const TRANSPORT = [
  row('TOTALSA', 'M SA kunits/yr', 'Total vehicle sales', 'vehicle sales', 'new', MILLIONS),
  row('ALTSALES', 'M SA kunits/yr', 'Light vehicle sales', '', 'weight trucks', MILLIONS),
  row('HTRUCKSSAAR', 'M SA kunits/yr', 'Heavy truck sales', '', 'weight retail vehicle', MILLIONS),
  row('DAUPSA', 'M SA kunits sum', 'Domestic auto production', 'vehicle production'),
  row('AUINSA', 'M SA kunits end', 'Domestic auto inventories', 'vehicle inventories'),
  row('AISRSA', 'M SA ratio', 'Auto inventory to sales ratio', 'vehicle inventories sales'),
  row('TRFVOLUSM227SFWA', 'M SA quantity sum', 'Vehicle miles traveled', 'vmt; miles driven|travelled', '', { units: 'millions of miles', ...unadjusted('TRFVOLUSM227NFWA') }),
  row('TRUCKD11', 'M SA index', 'Truck tonnage index', 'truck|trucking tonnage', 'ata'),
  row('TSIFRGHT', 'M SA index', 'Freight transportation services index', 'freight transport|tsi', 'bts'),
  row('FRGSHPUSM649NCIS', 'M NSA index', 'Cass freight index of shipments', 'cass freight|shipments'),
  row('FRGEXPUSM649NCIS', 'M NSA index', 'Cass freight index of expenditures', 'cass spending'),
  row('RAILFRTCARLOADSD11', 'M SA number sum', 'Rail freight carloads', 'carloads; rail freight|traffic', '', { units: 'carloads' }),
  row('RAILFRTINTERMODALD11', 'M SA number sum', 'Rail freight intermodal traffic', 'intermodal', '', { units: 'containers and trailers' }),
  row('LOADFACTORD11', 'M SA %', 'Airline load factor', 'load factor'),
];

const survey = (id: string, title: string, names: string) => row(id, 'M SA index', title, names, 'survey business general activity conditions diffusion outlook');

const SURVEYS = [
  row(
    'UMCSENT',
    'M NSA index',
    'University of Michigan consumer sentiment',
    'consumer|umich|michigan sentiment; umich|michigan confidence; umich survey|index; michigan consumer survey; umcsi; consumers confident',
    'survey headline',
    assume('consumer confidence; consumer mood|optimism|feel; household confidence|sentiment; consumer attitudes; people feel economy', "The University of Michigan's index. The Conference Board's is not available."),
  ),
  survey('GACDISA066MSFRBNY', 'Empire State manufacturing survey', 'empire state|manufacturing; nyfed manufacturing'),
  survey('GACDFSA066MSFRBPHI', 'Philadelphia Fed manufacturing survey', 'phillyfed; philadelphia manufacturing'),
  survey('BACTSAMFRBDAL', 'Dallas Fed manufacturing survey', 'dallas manufacturing'),
  row('CFNAI', 'M NSA index', 'Chicago Fed National Activity Index', 'cfnai; chicago activity'),
  row('CFNAIMA3', 'M NSA index', 'CFNAI, 3-month moving average', 'cfnai 3m|movingaverage', 'chicago fed'),
  row('WEI', 'W NSA index', 'Weekly Economic Index', 'wei', 'lewis mertens stock dallas fed'),
  row('USPHCI', 'M SA index', 'Coincident economic activity index', 'coincident', 'phillyfed'),
  row('USEPUINDXD', 'D NSA index', 'Economic policy uncertainty index', 'policy|economy uncertainty; epu'),
  row('EPUTRADE', 'M NSA index', 'Trade policy uncertainty index', 'trade uncertainty'),
  row('GEPUCURRENT', 'M NSA index', 'Global economic policy uncertainty index', 'global epu|uncertainty'),
  row('RECPROUSM156N', 'M NSA %', 'Smoothed recession probability', 'recession probability', 'chauvet piger'),
  row('USREC', 'M NSA quantity', 'NBER recession indicator', 'nber; recession dates|periods|flag|dummy', 'based period following peak trough', { units: '1 in a recession, else 0', ...assume('recession', 'The NBER\'s dating. Also: "recession probability", "Sahm rule".') }),
  row('SAHMREALTIME', 'M SA pp', 'Real-time Sahm rule recession indicator', 'sahm'),
  row('JHGDPBRINDX', 'Q NSA pp', 'GDP-based recession indicator index', 'hamilton recession'),
];

export const BUSINESS = [...INDUSTRY, ...FACTORIES, ...RETAIL, ...TRANSPORT, ...SURVEYS];
