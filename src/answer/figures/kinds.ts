import type { SeriesFigure } from '../../figures/index.js';
import type { Wanted } from '../../resolve/wanted.js';
import { InvalidRequest } from '../../result/errors.js';
import { isPercentage, isPercentChange } from '../../series/transform.js';
import type { Aggregate, Kind, Transform } from '../../series/types.js';
import type { SeriesOutline } from '../outline.js';

/** Whether the series is a growth rate that is to be compounded into a level. */
export const isCompounded = ({ compounds, averaged }: Wanted, kind: Kind): boolean =>
  kind === 'change' && compounds === true && !averaged;

/** The kinds of figure for one series. */
export function kindsFor(
  wanted: Wanted,
  series: SeriesOutline & { aggregate?: Aggregate },
  transform: Transform | undefined,
): SeriesFigure[] {
  const { kind, annualRate: isOutput } = series.unit;
  const adds = series.aggregate === 'sum';
  const { unit, asAmount, averaged, total, ofLevels, periods } = wanted;
  const isRate =
    (isPercentage(kind) && !isCompounded(wanted, kind)) ||
    (!ofLevels && (isPercentChange(transform) || transform === 'log'));
  const isRelative =
    unit === 'percent' ||
    (!asAmount &&
      unit !== 'points' &&
      (wanted.relative || isOutput || isCompounded(wanted, kind) || ['index', 'price'].includes(kind)));
  if (isCompounded(wanted, kind) && !isRelative && wanted.kinds.includes('move'))
    throw new InvalidRequest(
      'This series is a growth rate, which gives no change as an amount. Ask for it in percent.',
    );
  return wanted.kinds.map((asked) => {
    if (asked === 'move') return !isRate && isRelative ? 'percent_change' : 'change';
    if (asked === 'percent_change' && isRate) return 'change';
    if (asked === 'cagr' && averaged && kind === 'change') return 'mean';
    const isSpan = !periods[0]?.single && periods[0]?.start !== undefined;
    return asked === 'value' && adds && !transform && (wanted.field ? isSpan : total && isSpan)
      ? 'sum'
      : (asked as SeriesFigure);
  });
}
