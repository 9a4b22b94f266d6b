import type { FredEntry } from '../entry.js';
import { eachName } from '../names.js';
import { INDEX, PERCENT, PERCENTAGE_POINTS } from '../units.js';
import { family, series } from './series.js';

/** What ICE publishes of each index. */
const MEASURES = {
  spread: { title: 'spread', unit: PERCENTAGE_POINTS, names: 'spread|premium', also: 'risk oas' },
  yield: { title: 'yield', unit: PERCENT, names: 'yield|rate', also: 'effective' },
  worst: { title: 'yield to worst', unit: PERCENT, names: 'ytw|yield_to_worst', also: 'semi annual' },
  total: { title: 'total return index', unit: INDEX, names: 'return_index|total_return_index|total_growth', also: '' },
};

interface BondIndex {
  title: string;
  names: string;
  also: string;
  /** What names it only with "OAS", since Moody's series has the plain spread. */
  oas?: string;
  area?: string;
  ids: Partial<Record<keyof typeof MEASURES, string>>;
}

/** `id` is the spread's, and `total` the total return's. */
function domestic(title: string, names: string, id: string, total: string): BondIndex {
  const ids = { spread: id, yield: `${id}EY`, worst: `${id}SYTW`, total: `BAML${total}TRIV` };
  return { title, names, ids, also: `master ii ${id.startsWith('BAMLH') ? 'highyield' : 'investmentgrade'}` };
}

const maturing = (from: number, to: number, code: number): BondIndex =>
  domestic(
    `${from}-${to} year`,
    `${from} ${to}y corporate|investmentgrade`,
    `BAMLC${code}A0C${from}${to}Y`,
    `CC${code}A0${from}${to}Y`,
  );

const SUFFIXES = { spread: 'OAS', yield: 'EY', worst: 'SYTW', total: 'TRIV' };
type Measure = keyof typeof SUFFIXES;

function emerging(part: string, names: string, code: string, measures: Measure[] = ['spread', 'yield']): BondIndex {
  const ids = Object.fromEntries(measures.map((measure) => [measure, `BAMLEM${code}${SUFFIXES[measure]}`]));
  return {
    title: `${part} emerging markets`.trim(),
    names: eachName(names || ' ', 'emerging|em|emerging_markets'),
    also: code.includes('PIUS') ? 'plus us' : 'plus',
    ids,
  };
}

/** FRED has no other corporate index of these regions. */
const regional = (index: BondIndex): BondIndex => ({ ...index, names: index.names.replace('|em|', '|em|corporate|') });

const WITH_RETURN: Measure[] = ['spread', 'yield', 'total'];
const FIFTEEN_PLUS = domestic('15+ year', '15 plus year corporate|investmentgrade', 'BAMLC8A0C15PY', 'CC8A015PY');

const INDEXES: BondIndex[] = [
  domestic('high yield', 'highyield', 'BAMLH0A0HYM2', 'HYH0A0HYM2'),
  { ...domestic('investment grade', 'investmentgrade|bofa_corporate', 'BAMLC0A0CM', 'CC0A0CM'), oas: 'corporate' },
  domestic('BBB', 'bbb; bbb bofa corporate', 'BAMLC0A4CBBB', 'CC0A4BBB'),
  domestic('BB', 'bb; bb highyield', 'BAMLH0A1HYBB', 'HYH0A1BB'),
  domestic('single-B', 'single_b|b_rated', 'BAMLH0A2HYB', 'HYH0A2B'),
  domestic('CCC and lower', 'ccc; ccc highyield', 'BAMLH0A3HYC', 'HYH0A3CM'),
  domestic('single-A', 'singlea; singlea bofa corporate', 'BAMLC0A3CA', 'CC0A3A'),
  domestic('AA', 'aa; aa bofa corporate', 'BAMLC0A2CAA', 'CC0A2AA'),
  { ...domestic('AAA', 'aaa bofa; aaa bofa corporate', 'BAMLC0A1CAAA', 'CC0A1AAA'), oas: 'aaa' },
  maturing(1, 3, 1),
  maturing(3, 5, 2),
  maturing(5, 7, 3),
  maturing(7, 10, 4),
  maturing(10, 15, 7),
  { ...FIFTEEN_PLUS, ids: { ...FIFTEEN_PLUS.ids, worst: undefined } },
  {
    title: 'EUR high yield',
    area: 'EMU',
    names: 'euro|eur|european|europe|eurozone highyield',
    also: '',
    ids: Object.fromEntries(Object.entries(SUFFIXES).map(([measure, suffix]) => [measure, `BAMLHE00EHYI${suffix}`])),
  },
  emerging('', '', 'CBPI', WITH_RETURN),
  emerging('high yield', 'highyield', 'HBHYCRPI', WITH_RETURN),
  emerging('investment grade', 'investmentgrade', 'IBHGCRPI', WITH_RETURN),
  emerging('BBB', 'bbb', '2BRRBBBCRPI'),
  emerging('BB', 'bb', '3BRRBBCRPI'),
  emerging('B and lower', 'b lower', '4BRRBLCRPI'),
  emerging('public sector', 'public sector; public sector issuers', 'PBPUBSICRPI'),
  regional(emerging('Asia', 'asia', 'RACRPIASIA', WITH_RETURN)),
  regional(emerging('Latin America', 'latin_america|latam', 'RLCRPILA')),
  regional(emerging('EMEA', 'emea', 'RECRPIEMEA')),
  emerging('liquid', 'liquid', 'CLLCRPIUS', WITH_RETURN),
  emerging('liquid high yield', 'liquid highyield', 'HYHYLCRPIUS', ['spread', 'total']),
  emerging('liquid B and lower', 'liquid b lower', '4RBLLCRPIUS'),
];

const ICE = INDEXES.flatMap(({ title, names, also, ids, oas, area }) =>
  Object.entries(MEASURES).flatMap(([key, measure]): FredEntry[] => {
    const id = ids[key as Measure];
    if (!id) return [];
    return [
      series({
        id,
        title: `ICE BofA ${title} corporate bond ${measure.title}`,
        frequency: 'daily',
        unit: measure.unit,
        ...(area && { area }),
        names: eachName(names, measure.names) + (key === 'spread' && oas ? `; ${oas} oas` : ''),
        also: `ice index ${also} ${measure.also}`,
      }),
    ];
  }),
);

const MOODYS = ['Aaa', 'Baa'].flatMap((rating) => {
  const id = rating.toUpperCase();
  const spread = { frequency: 'daily', unit: PERCENTAGE_POINTS, also: 'seasoned yield cmt vs' } as const;
  return [
    series({
      id: `D${id}`,
      title: `Moody's ${rating} corporate bond yield`,
      frequency: 'daily',
      unit: PERCENT,
      names: rating,
      also: 'seasoned',
      twins: [{ id, frequency: 'monthly' }],
    }),
    series({
      ...spread,
      id: `${id}10Y`,
      title: `Moody's ${rating} spread over the 10-year Treasury`,
      names: `${rating} spread; ${rating} minus 10y; ${rating} vs 10y`,
    }),
    series({
      ...spread,
      id: `${id}FF`,
      title: `Moody's ${rating} yield minus federal funds rate`,
      names: `${rating} minus fedfunds; ${rating} fedfunds spread`,
    }),
  ];
});

const HIGH_QUALITY = [
  ...[10, 5, 20, 1, 2, 3, 7, 12, 15, 25, 30, 40, 50, 100].map((years) =>
    series({
      id: `HQMCB${years}YR`,
      title: `${years}-year high quality corporate bond spot rate`,
      unit: PERCENT,
      names: `${years}y hqm|corporate`,
      also: 'yield market',
    }),
  ),
  ...[2, 5, 10, 30].map((years) =>
    series({
      id: `HQMCB${years}YRP`,
      title: `${years}-year high quality corporate bond par yield`,
      unit: PERCENT,
      names: `${years}y hqm|corporate par`,
      also: 'market',
    }),
  ),
];

export const BONDS = family({ also: 'corporate bond credit rated' }, [...ICE, ...MOODYS, ...HIGH_QUALITY]);
