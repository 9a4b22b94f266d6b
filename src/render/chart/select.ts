import type { Series } from '../../result/result.js';
import type { AnyResult } from '../describe.js';
import { figuresIn } from '../figures.js';
import { axisOf } from './like-units.js';
import { type Stand, standsOf } from './of-figures.js';
import { drawable } from './shown.js';
import { THEMES } from './themes.js';
import { onRows } from './thin.js';
import type { Chart } from './types.js';

/** These bound a chart's height, its file's size and the time to draw it. */
const MOST = { lines: 30, bars: 60, panels: 12 };

/** The latest readings of several series, each with the one before, share no dates to draw lines over. */
function newestIfApart(all: Series[]): Series[] {
  const isApart = all.every(({ dates }) => dates.length <= 2) && new Set(all.map(({ dates }) => dates.at(-1))).size > 1;
  return isApart ? all.map((series) => onRows(series, [series.dates.length - 1])) : all;
}

/** As many as fit, in their order. One that a figure ranks is never left out. */
function fitting(all: Series[], most: number, figures: AnyResult['figures'] = []): Series[] {
  const axes = [...new Set(all.map(axisOf))].slice(0, MOST.panels);
  const ranks = figures.filter(({ kind }) => kind === 'rank').slice(0, most);
  const ranked = all.filter((series) => ranks.some(({ id, area }) => id === series.id && area === series.area));
  const kept = new Set([...new Set([...ranked, ...all.filter((one) => axes.includes(axisOf(one)))])].slice(0, most));
  return all.filter((series) => kept.has(series));
}

/** Where colours repeat, lines go highest first, so that two of one colour end far apart. */
const ordered = (lines: Series[]): Series[] =>
  lines.length > THEMES.light.palette.length
    ? lines.toSorted((a, b) => (b.values.at(-1) as number) - (a.values.at(-1) as number))
    : lines;

/** Figures are bars if some can be compared. Otherwise each is written out. */
function ofFigures(result: AnyResult): Selection {
  const all = standsOf(result);
  const compares = new Set((result.figures ?? []).map(({ kind, units }) => `${kind} ${units}`)).size < all.length;
  return { form: compares ? 'bars' : 'number', series: fitting(all, MOST.bars, result.figures), count: all.length };
}

interface Selection {
  form: Chart['form'];
  series: Stand[];
  /** How many there were to draw. */
  count: number;
}

/** Which of a result's series are drawn, and in what form. If it lists no values, its figures are. */
export function select(result: AnyResult): Selection {
  const all = result.window?.start ? drawable(result) : newestIfApart(drawable(result));
  const count = all.length;
  // A lone value may be only what the figure was made from.
  const isLone = count === 1 && all[0]?.dates.length === 1 && figuresIn(result).length > 0;
  if (count === 0 || isLone) return ofFigures(result);
  return all.every(({ dates }) => dates.length === 1)
    ? { form: count > 1 ? 'bars' : 'number', series: fitting(all, MOST.bars, result.figures), count }
    : { form: 'lines', series: ordered(fitting(all, MOST.lines, result.figures)), count };
}
