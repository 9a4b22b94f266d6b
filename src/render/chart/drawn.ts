import type { Figure, Result, Series } from '../../result/result.js';
import type { AnyResult } from '../describe.js';
import { namesOf } from '../names.js';
import { printable } from '../printable.js';
import { inLikeScales } from './like-units.js';
import { figuresOf } from './marks.js';
import { select } from './select.js';
import type { Thinned } from './thin.js';
import type { Chart } from './types.js';

/** A series that has a place on the chart, with every one of its values. */
export interface Drawn {
  series: Thinned;
  name: string;
  slot: number;
  figures: Figure[];
}

export function drawnOf(result: AnyResult): { form: Chart['form']; drawn: Drawn[] } {
  const { form, series: all } = select(result);
  const names = namesOf(all);
  const drawn = inLikeScales(all).map((series, slot) => ({
    series,
    slot,
    name: printable(names[slot] as string),
    figures: figuresOf(all[slot] as Series, all, (result as Result).figures ?? []),
  }));
  return { form, drawn };
}
