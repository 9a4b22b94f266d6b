import type { Unit } from '../../series/unit.js';
import { eachName } from '../names.js';
import { asPrice, DOLLARS, INDEX, per, quantity } from '../units.js';
import { alike, membersOf, type Rows } from './rows.js';
import { series } from './series.js';

const centsPer = (each: string): Unit => asPrice(per(quantity('US cents'), each));
const WORLDWIDE = 'global|world|imf|international';

/** The IMF's monthly averages, by unit. */
const PRICES: [Unit, Rows][] = [
  [
    per(DOLLARS, 'metric ton'),
    {
      PCOPPUSDM: ['copper', 'copper'],
      PALUMUSDM: ['aluminum', 'aluminum'],
      PIORECRUSDM: ['iron ore', 'iron ore'],
      PNICKUSDM: ['nickel', 'nickel'],
      PZINCUSDM: ['zinc', 'zinc'],
      PCOALAUUSDM: ['Australian coal', 'coal; coal australia', 'thermal newcastle'],
      PWHEAMTUSDM: ['wheat', 'wheat'],
      PMAIZMTUSDM: ['corn', 'corn'],
      PBARLUSDM: ['barley', 'barley'],
      PRICENPQUSDM: ['Thai rice', 'rice; rice thailand'],
      PSOYBUSDM: ['soybeans', 'soybeans'],
      PSOILUSDM: ['soybean oil', 'soybean oil'],
      PSUNOUSDM: ['sunflower oil', 'sunflower oil'],
      PPOILUSDM: ['palm oil', 'palm oil'],
      POLVOILUSDM: ['olive oil', 'olive oil'],
      PROILUSDM: ['rapeseed oil', 'rapeseed|canola oil'],
      PGNUTSUSDM: ['groundnuts', 'groundnuts|peanuts'],
      PCOCOUSDM: ['cocoa', 'cocoa'],
      PBANSOPUSDM: ['bananas', 'bananas'],
      PFISHUSDM: ['fish meal', 'fishmeal|fish_meal'],
    },
  ],
  [
    per(DOLLARS, 'barrel'),
    {
      POILBREUSDM: ['Brent crude', 'brent'],
      POILWTIUSDM: ['WTI crude', 'wti'],
      POILDUBUSDM: ['Dubai crude', 'dubai oil', 'fateh'],
    },
  ],
  [
    per(DOLLARS, 'million Btu'),
    {
      PNGASEUUSDM: ['natural gas in the EU', 'natural gas europe|european|eu'],
      PNGASJPUSDM: ['LNG in Asia', 'lng; lng asia|asian|japan', 'liquefied natural gas'],
      PNGASUSUSDM: ['Henry Hub natural gas', 'henryhub'],
    },
  ],
  [per(DOLLARS, 'pound'), { PURANUSDM: ['uranium', 'uranium'], PORANGUSDM: ['oranges', 'oranges'] }],
  [per(DOLLARS, 'kilogram'), { PSHRIUSDM: ['shrimp', 'shrimp'] }],
  [
    centsPer('pound'),
    {
      PCOFFOTMUSDM: ['arabica coffee', 'arabica', 'other mild'],
      PSUGAISAUSDM: ['sugar', 'sugar', 'no 11 world'],
      PCOTTINDUSDM: ['cotton', 'cotton'],
      PRUBBUSDM: ['rubber', 'rubber', 'natural'],
      PBEEFUSDM: ['beef', 'beef'],
      PPORKUSDM: ['swine', 'swine|pork'],
      PPOULTUSDM: ['poultry', 'poultry|chicken'],
    },
  ],
  [centsPer('kilogram'), { PWOOLFUSDM: ['fine wool', 'wool', 'fine'] }],
];

/** No other catalog has a price under these names, so they need no "global". */
const ONLY_PRICE = new Set(
  `PNICKUSDM PZINCUSDM PBARLUSDM PSUNOUSDM PPOILUSDM POLVOILUSDM PROILUSDM PFISHUSDM POILDUBUSDM PNGASJPUSDM PURANUSDM
  PNGASEUUSDM PRUBBUSDM PWOOLFUSDM PCOALAUUSDM`.split(/\s+/),
);

const COMMODITIES = PRICES.flatMap(([unit, rows]) =>
  membersOf(rows).map(({ id, title, names, also }) =>
    series({
      id,
      title: `Global price of ${title}`,
      area: 'WLD',
      unit,
      names: eachName(names, `${WORLDWIDE} price`),
      also: `${also} commodity market benchmark`,
      ...(ONLY_PRICE.has(id) && {
        assumes: eachName(names, 'price'),
        assumption: 'The IMF’s monthly average of the world benchmark price.',
      }),
    }),
  ),
);

const INDEXES = alike(
  { unit: INDEX, area: 'WLD', also: 'commodity imf' },
  {
    PALLFNFINDEXM: ['IMF commodity price index', `commodity price; imf commodity; ${WORLDWIDE} commodity price`],
    PNRGINDEXM: ['Global energy price index', `${WORLDWIDE} energy price`],
    PFOODINDEXM: ['Global food price index', `${WORLDWIDE} food price`],
    PMETAINDEXM: ['Global metal price index', `${WORLDWIDE} metal price`, 'base'],
    PINDUINDEXM: ['Global industrial materials price index', `${WORLDWIDE} industrial materials|inputs price`],
    PRAWMINDEXM: ['Global agricultural raw materials price index', 'agriculture|agr raw materials price'],
  },
);

export const WORLD_COMMODITIES = [...INDEXES, ...COMMODITIES];
