import type { Series } from '../../result/result.js';
import type { AnyResult } from '../describe.js';
import { namedFigures } from '../figures.js';

/** A figure in the place of a series, for a result that lists no values. It may stand for any span, or for none. */
export interface Stand extends Series {
  standsFor?: { name: string; when: string };
}

/** A bar is not placed in time, so any date will do. */
const UNDATED = '1970';

export const standsOf = (result: AnyResult): Stand[] =>
  namedFigures(result).map(({ id, area, value, units, date, end, label, measure, name, when }) => ({
    id,
    area,
    source: 'computed',
    title: measure || (result.formula ?? name),
    units,
    dates: [date ?? end ?? UNDATED],
    values: [value],
    // A label says when, in fewer words.
    standsFor: { name, when: label ? '' : when },
  }));
