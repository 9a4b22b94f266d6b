import type { Figure, Series, SeriesDescription } from '../../result/result.js';
import type { AnyResult } from '../describe.js';
import { namedFigures } from '../figures.js';
import { namesOf } from '../names.js';
import { printable } from '../printable.js';
import { inLikeScales } from './like-units.js';
import { select } from './select.js';
import type { Thinned } from './thin.js';
import type { Chart } from './types.js';

/** A series that has a place on the chart, with every one of its values. */
export interface Drawn {
  series: Thinned;
  name: string;
  slot: number;
  figures: Figure[];
  /** For a figure that is drawn in place of a series: its period or span, which may be none. */
  when?: string;
}

/** The chart may have only some rows of a series, in an object of its own. */
const isOf = (owner: SeriesDescription | undefined, series: Series): boolean =>
  owner !== undefined &&
  (['id', 'area', 'title', 'name', 'units', 'frequency', 'vintage'] as const).every(
    (field) => (owner as Series)[field] === series[field],
  );

export function drawnOf(result: AnyResult): { form: Chart['form']; drawn: Drawn[]; count: number } {
  const { form, series: all, count } = select(result);
  const [names, figures] = [namesOf(all), namedFigures(result)];
  const drawn = inLikeScales(all).map((series, slot) => ({
    series,
    slot,
    name: printable(series.standsFor?.name ?? (names[slot] as string)),
    figures: series.standsFor ? [] : figures.filter(({ owner }) => isOf(owner, all[slot] as Series)),
    when: series.standsFor?.when,
  }));
  return { form, drawn, count };
}
