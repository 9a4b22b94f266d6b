import type { Length } from '../../figures/types.js';
import type { Facts } from '../facts.js';
import { FALLS, MOVEMENT } from './movements.js';
import { COUNT, countOf, frequencyOf, PERCENT, TIME_UNIT } from './numbers.js';
import { type Recogniser, rule } from './rule.js';

const MOVING = '(?:(?:simple )?(?:moving|rolling|trailing) (?:average|avg|mean)|s?ma|mavg)';
const ANNUALIZED = '(?:annuali[sz]ed|ann|annual rate|saar|ar)(?: rate)?';
const LENGTH = `(${COUNT}) (${TIME_UNIT})`;
/** After these a length is a maturity: "30-year average mortgage rate". */
const NO_MATURITY = '(?! (?:mortgage|fixed|treasury|yield|rate|bond))';

const lengthOf = (count = '', unit = ''): Length => ({ count: countOf(count), unit: frequencyOf(unit) });

function smoothed(count = '', unit?: string): Partial<Facts> | undefined {
  const smoothing = unit ? lengthOf(count, unit) : { count: countOf(count) };
  return smoothing.count > 1 ? { smoothing } : undefined;
}

/** A change on the period before, or on the year, is a transform of its own. */
function lagged(lag: Length, facts: Partial<Facts>): Partial<Facts> | undefined {
  const isUsual = lag.count === 1 || (lag.count === 12 && lag.unit === 'monthly');
  return isUsual || lag.count === 0 ? undefined : { lag, periodic: true, ...facts };
}

/** Moving averages, and changes over several periods. */
export const SPANS_OF_TIME: Recogniser[] = [
  rule('transform', `(?<=est |worst )(${COUNT}) (?!y)(${TIME_UNIT}) (?:${FALLS})`, ([count, unit]) =>
    lagged(lengthOf(count, unit), { transform: 'movement', falls: true }),
  ),
  rule('transform', `(${COUNT}) (?:(${TIME_UNIT})|period|point) ${MOVING}`, ([count, unit]) => smoothed(count, unit)),
  // "200ma", but not "S&P 500 MA".
  rule('transform', `(\\d{1,3}) s?ma`, ([count], { words }, from) =>
    words[from + 1]?.gap === '' ? smoothed(count) : undefined,
  ),
  rule('transform', `(?:rolling|trailing|moving) ${LENGTH} (?:average|avg|mean)`, ([count, unit]) =>
    smoothed(count, unit),
  ),
  rule(
    'transform',
    `${MOVING} (?:over |of )?(${COUNT})(?: (${TIME_UNIT}))?(?! \\.)`,
    ([count, unit], { words }, from) => (unit || words[from + 1]?.gap === '' ? smoothed(count, unit) : undefined),
  ),
  rule('transform', `(?<!last |past )(${COUNT}) (?!y)(${TIME_UNIT}) (?:average|avg)${NO_MATURITY}`, ([count, unit]) =>
    smoothed(count, unit),
  ),
  rule('transform', `(${COUNT}) (d|w|m)ma`, ([count, unit]) => smoothed(count, unit)),
  rule('transform', '(50|100|200) day(?! (?:treasury|bill|t |commercial|rate|high|low|change|return))', ([count]) =>
    smoothed(count, 'day'),
  ),
  rule(
    'transform',
    `(?<!last |past )${LENGTH} ${ANNUALIZED}(?: ${MOVEMENT})?|${ANNUALIZED} ${LENGTH}(?: ${MOVEMENT})?`,
    ([a, b, c, d]) => {
      const lag = lengthOf(a ?? c, b ?? d);
      return lag.unit === 'annual' ? undefined : lagged(lag, { annualized: true });
    },
  ),
  rule(
    'transform',
    `(?<!last |past |over )(${COUNT}) (?!y)(${TIME_UNIT}) (${MOVEMENT})`,
    ([count, unit, movement = '']) =>
      lagged(lengthOf(count, unit), {
        transform: new RegExp(`${PERCENT}|growth|return`).test(movement) ? 'pct_change' : 'movement',
      }),
  ),
];
