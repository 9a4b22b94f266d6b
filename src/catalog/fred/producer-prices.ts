import type { FredEntry } from '../entry.js';
import { eachName } from '../names.js';
import { INDEX } from '../units.js';
import { COMMODITY_GROUPS, MATERIAL_GROUPS } from './producer-commodities.js';
import { INDUSTRIES } from './producer-industries.js';
import { SERVICE_GROUPS } from './producer-services.js';
import { amended, membersOf, type Rows } from './rows.js';
import { series } from './series.js';

const SURVEY = 'inflation price bls commodity product';
const ADJUSTED = /^(?:WPS|PPI[DFT]|PPIAW)/;

/** `group` has the words of the heading under which the BLS lists the rows. */
const indexes = ([group, rows]: [string, Rows]): FredEntry[] =>
  membersOf(rows).map(({ id, title, names, also }) =>
    series({
      id,
      title: `PPI for ${title}`,
      adjusted: ADJUSTED.test(id),
      unit: INDEX,
      names: eachName(names, 'ppi'),
      also: `${SURVEY} ${group}; ${also}`,
    }),
  );

/** The bare price of these is a market's quote or a shop's price. */
const PRICED_ELSEWHERE = new Set(
  'WPUSI019011 WPU06140341 WPU071 WPU08 WPU081 WPU0913 WPU10 WPU101 WPU102 WPU102505 WPU131'.split(' '),
);

/** Crops and the like that have no quote and no retail price here. */
const UNQUOTED = new Set(
  `WPU01110205 WPU01130216 WPU01130603 WPU01190102 WPU01190104 WPU01190106 WPU01220501 WPU01610102 WPU01810101 WPU01830111
  WPU02140907 WPU02230503 WPU02530702 WPU02540107 WPU029 WPU02930102 WPU031 WPU041 WPU057801`.split(/\s+/),
);

/** The index is all that there is of its price. */
function priced(entry: FredEntry): FredEntry {
  const price = PRICED_ELSEWHERE.has(entry.id) ? 'price index' : 'price|cost';
  return {
    ...entry,
    assumes: `${entry.title.replace('PPI', price)}; ${entry.names?.replaceAll('ppi', price)}`,
    assumption: 'The index of what producers receive (the PPI), not a price in dollars.',
  };
}

const FINAL_DEMAND: Rows = {
  WPSFD49116: ['final demand less foods, energy and trade services', 'excluding food energy and trade', 'core'],
  WPSFD49207: ['finished goods'],
  WPSFD4131: ['finished goods less foods and energy', 'core finished goods'],
  WPSFD4111: ['finished consumer foods', 'consumer|finished foods'],
  WPSFD41312: ['private capital equipment', 'capital equipment'],
  PPIDGS: ['final demand goods', 'goods'],
  PPIDSS: ['final demand services', 'services'],
  PPIDES: ['final demand energy', 'energy'],
  PPIDFS: ['final demand foods', 'food'],
  PPIDCS: ['final demand construction', 'construction'],
  PPITSS: ['final demand trade services', 'trade services'],
  PPIAWS: ['final demand transportation and warehousing', 'transport', 'services'],
  PPITWS: [
    'final demand services less trade, transportation and warehousing',
    'services excluding trade transport warehousing',
  ],
};

const INTERMEDIATE_DEMAND: Rows = {
  WPUID61: ['processed goods for intermediate demand', 'intermediate|processed goods'],
  WPUID62: ['unprocessed goods for intermediate demand', 'unprocessed goods'],
  WPUID63: ['services for intermediate demand', 'intermediate services'],
  WPSID612: ['construction materials and components', 'construction components'],
};

const STAGES: Rows = Object.fromEntries(
  [1, 2, 3, 4].map((stage) => [`WPUID5${stage}`, [`stage ${stage} intermediate demand`, `stage ${stage}`]]),
);

const INPUTS: Rows = {
  WPUIP2311001: [
    'goods used in residential construction',
    'residential construction inputs; residential construction inputs goods',
  ],
  WPUIP23111013: [
    'goods used in single-family construction, less foods and energy',
    'singlefamily inputs goods excluding food and energy',
  ],
  WPUIP2311102: ['services used in single-family construction', 'singlefamily inputs services'],
  WPUIP231120: [
    'inputs to multifamily construction',
    'multifamily inputs',
    'inputs excluding capital investment, labor and imports',
  ],
};

/** Only a title that names the industry and then its product leads to such an index. */
const MAIN_PRODUCT = 'The industry’s main product, without its sidelines.';

const HEADLINES = [
  series({
    id: 'PPIFIS',
    title: 'PPI for final demand',
    adjusted: true,
    unit: INDEX,
    also: `${SURVEY} headline`,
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
    also: `${SURVEY} final demand`,
    twins: [{ id: 'PPICOR', adjusted: false }],
  }),
];

const GROUPS: Record<string, Rows> = {
  '': {
    PPIACO: ['all commodities', 'commodities'],
    PPIIDC: ['industrial commodities'],
    WPU03T15M05: ['industrial commodities less fuels'],
  },
  'final demand': FINAL_DEMAND,
  'intermediate demand type': INTERMEDIATE_DEMAND,
  'production flow': STAGES,
  'net inputs industries residential construction': INPUTS,
  ...COMMODITY_GROUPS,
  ...SERVICE_GROUPS,
  industry: INDUSTRIES,
};

export const PRODUCER_PRICES = amended(
  [
    ...HEADLINES,
    ...Object.entries(GROUPS)
      .flatMap(indexes)
      .map((entry) => (UNQUOTED.has(entry.id) ? priced(entry) : entry)),
    ...Object.entries(MATERIAL_GROUPS).flatMap(indexes).map(priced),
  ],
  {
    WPU012202: { twins: [{ id: 'WPS012202', adjusted: true }] },
    WPU101704: { twins: [{ id: 'WPS101704', adjusted: true }] },
    WPU1321: { twins: [{ id: 'WPS1321', adjusted: true }] },
    PCU4841214841212: { assumes: 'truckload ppi', assumption: MAIN_PRODUCT },
    PCU4841224841221: { assumes: 'ltl ppi', assumption: MAIN_PRODUCT },
    WPU101: {
      assumes: 'steel ppi; steel price index',
      assumption: 'Iron and steel, with ore and scrap. For steel alone, ask for "PPI for steel mill products".',
    },
  },
);
