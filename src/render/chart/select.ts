import type { Series } from '../../result/result.js';
import type { AnyResult } from '../describe.js';
import { axisOf } from './like-units.js';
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

/** Which of a result's series are drawn, and in what form. */
export function select(result: AnyResult): { form: Chart['form']; series: Series[] } {
  const all = result.window?.start ? drawable(result) : newestIfApart(drawable(result));
  return all.every(({ dates }) => dates.length === 1)
    ? { form: all.length > 1 ? 'bars' : 'number', series: fitting(all, MOST.bars, result.figures) }
    : { form: 'lines', series: ordered(fitting(all, MOST.lines, result.figures)) };
}
