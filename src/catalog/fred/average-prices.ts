import type { FredEntry } from '../entry.js';
import { eachName } from '../names.js';
import { DOLLARS, per } from '../units.js';
import { membersOf, type Rows } from './rows.js';
import { series } from './series.js';

/** The same quantity in the other system of measures, which a request may add. */
const EQUIVALENTS: Record<string, string> = {
  pound: '453 6 grams',
  gallon: '3 8 785 liters',
  'half gallon': '1 9 liters; per one half gallon',
  '8 ounces': '226 8 grams',
  '12 ounces': '340 2 grams 354 9 milliliters',
  '16 ounces': '473 2 milliliters',
  liter: '33 8 ounces; per 1 liter',
  '2 liters': '67 6 ounces',
};

/** By what one price buys. Crops and fuels need "retail" or "average": alone, their names mean a market's price. */
const NATIONAL: Record<string, Rows> = {
  dozen: { APU0000708111: ['eggs', 'eggs', 'grade large carton'] },
  gallon: {
    APU0000709112: ['milk', 'milk', 'whole fresh fortified'],
    APU000074714: ['unleaded regular gasoline in cities', 'city unleaded regular gasoline'],
    APU00007471A: ['gasoline of all types in cities', 'city gasoline types price'],
    APU000074717: ['automotive diesel in cities', 'city diesel', 'fuel'],
    APU000072511: ['fuel oil', 'fuel oil price city|retail|per_gallon', 'number 2'],
  },
  'half gallon': { APU0000710411: ['ice cream', 'ice cream', 'prepackaged bulk regular'] },
  pound: {
    APU0000702111: ['bread', 'bread', 'white loaf pan'],
    APU0000702212: ['whole wheat bread', 'wheat bread', 'loaf pan'],
    APU0000702421: ['chocolate chip cookies', 'cookies; cookies'],
    APU0000701111: ['flour', 'flour', 'white purpose'],
    APU0000701312: ['rice', 'retail|grocery|uncooked rice', 'white long grain; white'],
    APU0000701322: ['spaghetti and macaroni', 'spaghetti|macaroni|pasta'],
    APU0000703112: ['ground beef', 'ground beef; beef price|cost; hamburger price'],
    APU0000703111: ['ground chuck', 'ground chuck; ground chuck beef', '100 percent'],
    APU0000703113: ['lean ground beef', 'lean ground beef', 'lean and extra'],
    APU0000FC2101: ['beef roasts', 'beef roast', 'uncooked'],
    APU0000703213: ['chuck roast', 'chuck roast', 'usda choice boneless beef'],
    APU0000FC3101: ['beef steaks', 'steak', 'uncooked'],
    APU0000703613: ['sirloin steak', 'sirloin; sirloin steak', 'usda choice boneless'],
    APU0000FD3101: ['pork chops', 'pork chops'],
    APU0000704111: ['bacon', 'bacon', 'sliced'],
    APU0000706111: ['chicken', 'chicken', 'fresh whole'],
    APU0000FF1101: ['chicken breast', 'chicken breast', 'boneless'],
    APU0000706212: ['chicken legs', 'chicken legs', 'bone'],
    APU0000FS1101: ['butter', 'butter', 'stick'],
    APU0000710212: ['cheddar cheese', 'cheese|cheddar', 'natural'],
    APU0000715211: ['sugar', 'retail|grocery sugar; white sugar city', 'sizes; white'],
    APU0000717311: ['ground coffee', 'retail|grocery|ground coffee', 'roast sizes 100 percent'],
    APU0000711211: ['bananas', 'bananas'],
    APU0000711412: ['lemons', 'lemons'],
    APU0000712311: ['tomatoes', 'tomato|tomatoes; tomato|tomatoes field grown', 'field grown'],
    APU0000712112: ['potatoes', 'potato|potatoes', 'white'],
    APU0000FL2101: ['romaine lettuce', 'romaine'],
  },
  '8 ounces': { APU0000FJ4101: ['yogurt', 'yogurt|yoghurt'] },
  '12 ounces': {
    APU0000711415: ['strawberries', 'strawberries', 'dry pint'],
    APU0000FN1102: ['soft drinks in 12-packs', 'soft_drinks|soda 12 pk|pack; canned soda|soft_drinks'],
  },
  '16 ounces': {
    APU0000718311: ['potato chips', 'potato chips'],
    APU0000713111: [
      'frozen orange juice',
      'retail|grocery orange juice; frozen orange juice city',
      'concentrate 12 ounce; concentrate',
    ],
  },
  liter: { APU0000720311: ['table wine', 'wine price|cost', 'red white sizes origin'] },
  '2 liters': { APU0000FN1101: ['soft drinks', 'soft drinks; soda price|cost'] },
  'kilowatt-hour': {
    APU000072610: ['electricity', 'electricity|electric price|cost|rate; price|cost per kwh', 'residential per kwh'],
  },
};

const ITEMS = Object.entries(NATIONAL).flatMap(([each, rows]) =>
  membersOf(rows).map(({ id, title, names, also }) =>
    series({
      id,
      title: `Retail price of ${title}`,
      unit: per(DOLLARS, each),
      names,
      also: `average city inflation grocery store consumer ${also}; ${EQUIVALENTS[each] ?? ''}`,
    }),
  ),
);

/** A region's id is the nation's with the region's code. Only these are on record. */
const REGIONS = [
  { region: 'Midwest', code: '0200', items: ['708111', 'FN1102'] },
  { region: 'South', code: '0300', items: ['703213'] },
  { region: 'West', code: '0400', items: ['703613', '712112'] },
];

const REGIONAL = REGIONS.flatMap(({ region, code, items }) =>
  ITEMS.filter(({ id }) => items.includes(id.slice(7))).map(
    (item): FredEntry => ({
      ...item,
      id: item.id.replace('0000', code),
      title: `${item.title} in the ${region}`,
      names: eachName(item.names ?? '', region),
      also: `census region urban ${item.also}`,
    }),
  ),
);

export const AVERAGE_PRICES = [...ITEMS, ...REGIONAL];
