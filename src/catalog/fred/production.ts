// The Fed's indexes of industrial production, and capacity utilization.
import { INDEX, PERCENT } from '../units.js';
import { breakdown, type Row } from './breakdown.js';
import { industry } from './industries.js';
import { family, series } from './series.js';

const TOTALS = family({ also: 'fed industry sector naics' }, [
  series({
    id: 'INDPRO',
    title: 'Industrial production',
    adjusted: true,
    unit: INDEX,
    names: 'industrial output; ip; industrial activity; industry output; industry production',
    also: 'headline',
    twins: [{ id: 'IPB50001N', adjusted: false }],
  }),
  series({ id: 'TCU', title: 'Capacity utilization', adjusted: true, unit: PERCENT, also: 'industrial' }),
  series({ id: 'MCUMFN', title: 'Manufacturing capacity utilization', adjusted: true, unit: PERCENT }),
  series({ id: 'CUMFNS', title: 'Manufacturing capacity utilization (SIC)', adjusted: true, unit: PERCENT }),
]);

const DURABLE = 'manufacturing durable';
const NONDURABLE = 'manufacturing nondurable';

/** By the Fed's form of the NAICS code, in which "311A2" is 311 and 312, and "3361T3" is 3361 to 3363. */
const INDUSTRIES: Row[] = [
  ['21', 'mining'],
  ['211', 'oil and gas extraction', 'oil gas', 'mining'],
  ['2211', 'electric power generation, transmission and distribution', 'electric utilities', 'utilities'],
  ['2211A2', 'electric and gas utilities', 'utilities'],
  ['311', 'food', '', NONDURABLE],
  ['311A2', 'food, beverages and tobacco', 'food beverages', NONDURABLE],
  ['313A4', 'textiles and textile products', 'textiles', NONDURABLE],
  ['315A6', 'apparel and leather goods', 'apparel leather', NONDURABLE],
  ['321', 'wood products', 'wood', DURABLE],
  ['322', 'paper', '', NONDURABLE],
  ['324', 'petroleum and coal products', '', NONDURABLE],
  ['325', 'chemicals', '', NONDURABLE],
  ['326', 'plastics and rubber products', 'plastics rubber', NONDURABLE],
  ['331', 'primary metals', '', DURABLE],
  ['3311A2', 'iron and steel products', 'steel', DURABLE],
  ['333', 'machinery', '', DURABLE],
  ['334', 'computers and electronic products', 'computers electronics', DURABLE],
  ['3344', 'semiconductors and electronic components', 'semiconductors|chips', `other ${DURABLE}`],
  ['336', 'transportation equipment', '', DURABLE],
  ['3361T3', 'motor vehicles and parts', 'vehicles parts; vehicles industry|industrial', DURABLE],
  ['3364T9', 'aerospace and miscellaneous transportation equipment', 'aerospace', DURABLE],
];

const industries = (codes: string): Row[] =>
  INDUSTRIES.filter(([code]) => codes.split(' ').includes(code)).map(([code, title, names, also = '']) => [
    code,
    title,
    names,
    `${also} ${code.replace(/[AT]/, ' ')}`,
  ]);

const FED = { adjusted: true, also: 'fed industry industrial sector naics' };
const OUTPUT = { ...FED, title: 'Industrial production in *', names: 'production|output|ip', unit: INDEX };
const USE = { ...FED, title: 'Capacity utilization in *', names: 'utilization', unit: PERCENT };

export const PRODUCTION = [
  ...TOTALS,
  ...breakdown({ ...OUTPUT, id: 'IP*' }, [
    ['MAN', 'manufacturing'],
    ['MINE', 'mining', '', '21'],
    ['UTIL', 'electric and gas utilities', 'utilities', '2211 2'],
    ['DMAN', 'durable manufacturing', 'durables'],
    ['NMAN', 'nondurable manufacturing', 'nondurables'],
    ['FINAL', 'final products'],
    ['CONGD', 'consumer goods'],
    ['DCONGD', 'durable consumer goods', 'consumer durables'],
    ['BUSEQ', 'business equipment'],
    ['B52300S', 'defense and space equipment', 'defense'],
    ['B54100S', 'construction supplies'],
    ['MAT', 'materials'],
    [
      'B53122S',
      'semiconductors, printed circuit boards and other parts',
      'semiconductors circuit boards',
      'durable materials',
    ],
  ]),
  ...breakdown({ ...OUTPUT, id: 'IPG*S' }, industries('211 2211 311 311A2 313A4 315A6 321 3344 3361T3')),
  ...breakdown(
    { ...USE, id: 'CAPUTLG*S' },
    industries('21 211 2211 2211A2 311 311A2 321 322 324 325 326 331 3311A2 333 334 3344 336 3361T3 3364T9'),
  ),
  ...breakdown({ ...USE, id: 'CAPUTL*S' }, [
    industry('GMFD', 'durables'),
    ['HITEK2', 'computers, communications equipment and semiconductors', 'high tech', `${DURABLE} 3341 3342 3344`],
  ]),
];
