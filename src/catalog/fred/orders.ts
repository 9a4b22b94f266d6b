// Manufacturers' orders, shipments and inventories by industry (the Census Bureau's M3 survey).
import { MILLION_DOLLARS, RATIO } from '../units.js';
import { breakdown, type Row } from './breakdown.js';
import { series } from './series.js';

const DURABLES: Row = ['MDM', 'durable goods', 'durables'];
const COMPUTERS: Row = ['34S', 'computers and electronic products', 'computers|electronics'];
const CORE_CAPITAL: Row = ['NXA', 'nondefense capital goods excluding aircraft', 'core capital goods; core capex'];

const INDUSTRIES: Row[] = [
  ['MTM', 'total manufacturing', 'manufacturing'],
  ['MXT', 'manufacturing excluding transportation'],
  ['MXD', 'manufacturing excluding defense'],
  ['MTU', 'industries that have unfilled orders', 'new unfilled'],
  ['DXT', 'durable goods excluding transportation', 'core durables'],
  ['DXD', 'durable goods excluding defense'],
  ['ODG', 'all other durable goods', 'other durables'],
  ['MNM', 'nondurable goods'],
  ['TCG', 'capital goods'],
  ['NDE', 'nondefense capital goods', 'nondefense capital'],
  ['DEF', 'defense capital goods', 'defense'],
  ['COG', 'consumer goods'],
  ['CDG', 'consumer durable goods'],
  ['CMS', 'construction materials and supplies', 'construction materials|supplies'],
  ['ITI', 'information technology industries', 'information technology'],
  ['CRP', 'computers and related products', 'computers related'],
  ['31S', 'primary metals'],
  ['31A', 'iron and steel mills, ferroalloys and steel products', 'steel'],
  ['ANM', 'aluminum and nonferrous metal products', 'aluminum|nonferrous'],
  ['32S', 'fabricated metal products', 'fabricated metals'],
  ['33S', 'machinery'],
  ['33C', 'construction machinery', 'construction equipment'],
  ['33D', 'mining, oil and gas field machinery', 'mining|oilfield|oil_field machinery|equipment'],
  ['33E', 'industrial machinery'],
  ['33G', 'photographic equipment', 'photographic'],
  ['33H', 'ventilation, heating, air-conditioning and refrigeration equipment', 'hvac'],
  ['33I', 'metalworking machinery', 'metalworking'],
  ['33M', 'material handling equipment', 'material handling'],
  ['TGP', 'turbines, generators and other power transmission equipment', 'turbines'],
  COMPUTERS,
  ['34A', 'electronic computers'],
  ['34X', 'communications equipment', 'communications|telecom equipment'],
  ['34H', 'other electronic components', 'electronic components'],
  ['34K', 'electromedical, measuring and control instruments', 'instruments|electromedical'],
  ['35S', 'electrical equipment, appliances and components', 'electrical appliances'],
  ['35A', 'electric lighting equipment', 'lighting'],
  ['35B', 'household appliances', 'appliances'],
  ['35C', 'electrical equipment'],
  ['36S', 'transportation equipment'],
  ['MVP', 'motor vehicles and parts', 'vehicles'],
  ['NAP', 'nondefense aircraft and parts', 'aircraft', 'civilian commercial'],
  ['DAP', 'defense aircraft and parts', 'defense aircraft'],
  ['36Z', 'ships and boats', 'ships|shipbuilding'],
  ['37S', 'furniture and related products', 'furniture'],
];

const FLOW = { adjusted: true, unit: MILLION_DOLLARS, aggregate: 'sum', also: 'census manufacturing' } as const;
const STOCK = { ...FLOW, aggregate: 'end' } as const;
const NEW_ORDERS = { ...FLOW, title: 'New orders for *', names: 'orders' };

export const ORDERS = [
  ...breakdown(
    {
      ...NEW_ORDERS,
      id: 'DGORDER',
      also: `headline ${FLOW.also}`,
      assumes: 'durables',
      assumption: 'New orders for durable goods. Also: "consumer spending on durable goods".',
      twins: [{ id: 'UMDMNO', adjusted: false }],
    },
    [DURABLES],
  ),
  ...breakdown({ ...NEW_ORDERS, id: 'NEWORDER', twins: [{ id: 'UNXANO', adjusted: false }] }, [CORE_CAPITAL]),
  ...breakdown({ ...NEW_ORDERS, id: 'A*NO' }, INDUSTRIES),
  ...breakdown({ ...FLOW, id: 'A*VS', title: "Manufacturers' shipments of *", names: 'shipments' }, [
    DURABLES,
    CORE_CAPITAL,
    COMPUTERS,
  ]),
  ...breakdown(
    { ...STOCK, id: 'A*UO', title: "Manufacturers' unfilled orders for *", names: 'unfilled|backlog orders' },
    [DURABLES],
  ),
  ...breakdown({ ...STOCK, id: 'A*TI', title: "Manufacturers' inventories of *", names: 'inventories' }, [DURABLES]),
  series({
    id: 'AMTMIS',
    title: "Manufacturers' inventories to shipments ratio",
    adjusted: true,
    unit: RATIO,
    names: 'inventories shipments ratio',
  }),
];
