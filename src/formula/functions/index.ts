import type { Definition } from '../definition.js';
import { CONDITIONS } from './conditions.js';
import { WINDOWS } from './cuts.js';
import { FIRST_RELEASE } from './first-release.js';
import { GROUPS } from './groups.js';
import { GROWTH } from './growth.js';
import { MATH } from './math.js';
import { MOVEMENTS } from './movements.js';
import { PAIRS } from './pairs.js';
import { PLACES } from './places.js';
import { PRICES } from './prices.js';
import { ROLLING } from './rolling.js';
import { RUNNING } from './running.js';
import { SUMMARIES } from './summaries.js';

/** Every function, under the heading that the reference page gives it. Of two with one name, the first that fits is meant. */
export const FAMILIES: Record<string, Definition[]> = {
  'Growth and lags': GROWTH,
  'Rolling and running': [...ROLLING, ...RUNNING],
  'Prices and units': PRICES,
  'Periods and vintages': [...WINDOWS, FIRST_RELEASE],
  Summaries: [...SUMMARIES, ...MOVEMENTS],
  'Value by value': MATH,
  'Two series': PAIRS,
  Conditions: CONDITIONS,
  Groups: GROUPS,
  Places: PLACES,
};

export const FUNCTIONS = Object.values(FAMILIES).flat();

/** Those that `rolling`, `by` and `across` can be given. */
export const SUMMARY_FUNCTIONS = [...SUMMARIES, ...MOVEMENTS, ...PAIRS, ...CONDITIONS.slice(-1)];

/** `diff(x, n?)`. */
export const signatureOf = ({ name, takes }: Definition): string =>
  `${name}(${takes.map((parameter) => `${parameter.name}${parameter.optional ? '?' : ''}`).join(', ')})`;

/** What other languages call them. A formula that uses one is refused with the mend. */
export const OTHER_NAMES: Record<string, string> = {
  avg: 'mean',
  average: 'mean',
  total: 'sum',
  std: 'stdev',
  sd: 'stdev',
  stddev: 'stdev',
  ln: 'log',
  shift: 'lag',
  pct_change: 'pct',
  growth: 'yoy',
  delta: 'diff',
  sma: 'rolling',
  ma: 'rolling',
  rolling_mean: 'rolling',
  moving_average: 'rolling',
  correlation: 'corr',
  beta: 'slope',
  latest: 'last',
  deflate: 'real',
  filter: 'where',
  first_print: 'first_release',
  initial_release: 'first_release',
  vintage: 'as_of',
  argmax: 'max',
  argmin: 'min',
  max_drawdown: 'drawdown',
};
