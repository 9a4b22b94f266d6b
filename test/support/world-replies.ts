// Made-up replies of the BIS, the ECB, the IMF and Eurostat, each with the trap that the real service has.
import { periodOf } from '../../src/series/calendar.js';
import { csv, rowsOf } from './made-up.js';

const FREQUENCIES = { D: 'Daily', M: 'Monthly', Q: 'Quarterly' };

/** `[period, value]` from the start of 2023. */
const periods = (letter, last, value) =>
  rowsOf(FREQUENCIES[letter], '2023-01-01', last, value).map(([day, one]) => [
    periodOf(day, FREQUENCIES[letter].toLowerCase()),
    one,
  ]);

/** Each flow's columns, then its values by area. A missing value is `NaN`, and may be the last row. */
const BIS = {
  WS_CBPOL: [
    'FREQ.REF_AREA',
    {
      GB: (letter) => periods(letter, '2025-06-10', (_, day) => (day < '2024-08-01' ? 5 : day < '2025-06' ? 4 : NaN)),
      BR: (letter) => periods(letter, '2025-05-31', () => 12),
      XM: (letter) => periods(letter, '2025-05-31', (_, day) => (day < '2024-09' ? 4.25 : 3.5)),
      DE: () => [['1998-12', 3]],
    },
  ],
  WS_SPP: ['FREQ.REF_AREA.VALUE.UNIT_MEASURE', { DE: () => periods('Q', '2025-01-01', (at) => 100 + 5 * at) }],
  WS_LONG_CPI: ['FREQ.REF_AREA.UNIT_MEASURE', { CN: () => periods('M', '2025-05-01', (at) => 200 + 2 * at) }],
};

export function bis({ pathname }) {
  const [flow, , key] = pathname.split('/').slice(-3);
  const [dimensions = '', byArea = {}] = BIS[flow] ?? [];
  const [letter, areas, ...rest] = key.split('.');
  const rows = areas
    .split('+')
    .flatMap((area) => byArea[area]?.(letter).map((row) => [letter, area, ...rest, ...row]) ?? []);
  if (rows.length === 0) return [404, '<message:Error>No data for data query</message:Error>'];
  return csv([[...dimensions.split('.'), 'TIME_PERIOD', 'OBS_VALUE'], ...rows]);
}

/** Key rates have only their days of change, and the last is still to come. */
const ECB = {
  'FM.B.U2.EUR.4F.KR.DFR.LEV': [
    ['2022-07-27', 0],
    ['2024-06-12', 3],
    ['2025-06-18', 2],
  ],
  'BSI.M.U2.Y.V.M30.X.1.U2.2300.Z01.E': [
    ['2025-03', 16, 6, 'A'],
    ['2025-04', 17, 6, 'P'],
  ],
  'HICP.M.U2.N.000000.4D0.ANR': periods('M', '2025-05-01', () => 2.5),
};

export function ecbSeries(pathname) {
  const id = pathname.split('/').slice(-2).join('.').replace('B+D', 'B');
  const rows = ECB[id]?.map(([date, value, power = 0, flag = 'A']) => [id, date, value, power, flag]);
  return rows ? csv([['KEY', 'TIME_PERIOD', 'OBS_VALUE', 'UNIT_MULT', 'OBS_STATUS'], ...rows]) : [404, { status: 404 }];
}

const LAST_ACTUALS = { NGA: '2022', IND: 'FY2023/24', TWN: '2023', JPN: '2024', G001: undefined };
const element = (name, attributes, inside = '') =>
  `<${name} ${Object.entries<string | number | undefined>(attributes)
    .map(([key, value]) => (value === undefined ? '' : `${key}="${value}"`))
    .join(' ')}>${inside}</${name}>`;
const series = (attributes, rows) =>
  element(
    'Series',
    attributes,
    rows.map(([TIME_PERIOD, OBS_VALUE]) => element('Obs', { TIME_PERIOD, OBS_VALUE })).join(''),
  );

/** A year's value is its last two digits, whatever `SCALE` says. */
function worldOutlook(COUNTRY, indicators) {
  if (!(COUNTRY in LAST_ACTUALS)) return [];
  const years = Array.from({ length: 11 }, (_, at) => [2020 + at, 20 + at]);
  return indicators
    .split('+')
    .flatMap((INDICATOR) => [
      element('Group', { COUNTRY, INDICATOR, LATEST_ACTUAL_ANNUAL_DATA: LAST_ACTUALS[COUNTRY] }),
      series({ COUNTRY, INDICATOR, FREQUENCY: 'A', SCALE: 9 }, years),
    ]);
}

/** The index for March 2024 is missing, and written as 0. */
function priceIndex(COUNTRY, COICOP_1999) {
  const months = periods('M', '2025-04-01', (at) => (at === 14 ? 0 : 100 + at));
  const key = { COUNTRY, INDEX_TYPE: 'CPI', COICOP_1999, TYPE_OF_TRANSFORMATION: 'IX', FREQUENCY: 'M' };
  const rows = months.map(([month, value]) => [month.replace('-', '-M'), value]);
  return ['CHN', 'KEN', 'JPN'].includes(COUNTRY) ? series({ ...key, COMMON_REFERENCE_PERIOD: '2020A' }, rows) : [];
}

export function imf({ pathname }) {
  const [countries, indicators, item] = pathname.split('/').at(-1).split('.');
  const inside = countries
    .split('+')
    .flatMap((one) => (item === 'A' ? worldOutlook(one, indicators) : priceIndex(one, item)));
  const set = element('message:DataSet', { PUBLICATION_DATE: '2025-04-22T13:00:00Z' }, inside.join(''));
  return element('message:StructureSpecificData', {}, set);
}

/** Only prices have `EA`. Areas come in Eurostat's order, values are sparse, and the last price is a flash estimate. */
export function eurostat({ pathname, searchParams }) {
  const isPrices = pathname.endsWith('prc_hicp_minr');
  const known = { ...(isPrices && { EA: 2 }), EA21: 6, DE: 3, EL: 9 };
  const geo = Object.keys(known).filter((code) => searchParams.getAll('geo').includes(code));
  const time = periods(searchParams.get('freq'), '2025-05-01', () => 0).map(([period]) => period);
  const fixed = [...searchParams].filter(([name]) => name !== 'geo').map(([name, code]) => [name, [code]]);
  const axes = Object.entries({ ...Object.fromEntries(fixed), geo, time });
  const cells = geo.flatMap((code, row) => time.map((_, at) => [row * time.length + at, known[code], at]));
  const indexOf = (codes) => Object.fromEntries(codes.map((code, at) => [code, at]));
  return {
    version: '2.0',
    class: 'dataset',
    id: axes.map(([name]) => name),
    size: axes.map(([, codes]) => codes.length),
    dimension: Object.fromEntries(axes.map(([name, codes]) => [name, { category: { index: indexOf(codes) } }])),
    value: Object.fromEntries(cells.filter(([, , at]) => at > 0)),
    status: Object.fromEntries(
      cells.flatMap(([cell, , at]) => (isPrices && at === time.length - 1 ? [[cell, 'e']] : [])),
    ),
  };
}
