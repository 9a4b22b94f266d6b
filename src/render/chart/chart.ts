import type { Figure, Result, Series } from '../../result/result.js';
import { groupBy } from '../../series/group-by.js';
import { FREQUENCIES } from '../../series/types.js';
import { type AnyResult, isProjected } from '../describe.js';
import { namesOf, subjectOf, subjectsOf } from '../names.js';
import { printableData } from '../printable.js';
import { answerOf, caveatsOf, citationsOf } from './captions.js';
import { axisOf, inLikeScales } from './like-units.js';
import { figuresOf, marksOf } from './marks.js';
import { RECESSIONS } from './recessions.js';
import { select } from './select.js';
import { drawable } from './shown.js';
import { gapsBefore, onRows, type Thinned, thin } from './thin.js';
import { clipped, holds, timeOf } from './time.js';
import type { Chart, ChartOptions, Dot, Line, Panel, Span } from './types.js';

/** More would not show, and would cost time and bytes. */
const MOST_DOTS = { line: 1500, chart: 12_000 };
const MOST_WITH_VALUE = 4;

/** What a reader has done to the page's chart. */
export interface Focus {
  zoom?: Span;
  /** The names of lines. */
  hidden?: string[];
}

interface Drawn {
  series: Thinned;
  name: string;
  slot: number;
  figures: Figure[];
}

export const asksForRecessions = ({ reading = [] }: AnyResult): boolean =>
  reading.some(({ role, words }) => role === 'filler' && /recession/i.test(words));

function stretchOf(series: Thinned, from: number, to?: number): Dot[] {
  const gaps = gapsBefore(series);
  return series.dates.slice(from, to).flatMap((date, at): Dot[] => {
    const dot: Dot = [timeOf(date), series.values[from + at] as number, date];
    return at > 0 && gaps[from + at] ? [[dot[0], null, date], dot] : [dot];
  });
}

function lineOf({ series: whole, name, slot, figures }: Drawn, mostDots: number, zoom?: Span): Line {
  const inView = zoom && whole.dates.flatMap((date, row) => (holds(zoom, timeOf(date)) ? row : []));
  const series = thin(inView ? onRows(whole, inView) : whole, mostDots, figures);
  const actual = series.dates.filter((date) => !isProjected(series, date)).length;
  return {
    name,
    slot,
    units: series.units,
    actual: stretchOf(series, 0, actual),
    projected: actual < series.dates.length ? stretchOf(series, Math.max(0, actual - 1)) : [],
    marks: marksOf(whole, figures),
    isSingledOut: figures.some(({ kind }) => kind === 'rank'),
  };
}

/** The units, and what has them unless the lines' names say so. */
function headingOf(members: Drawn[]): string {
  const byUnits = [...groupBy(members, ({ series }) => series.units.toLowerCase()).values()];
  const hasTwins = new Set(members.map(({ series }) => subjectOf(series))).size < members.length;
  const parts = byUnits.map((alike) => {
    const all = alike.map(({ series }) => series);
    const { units } = all[0] as Series;
    if (byUnits.length > 1 && alike.length === 1)
      return `${hasTwins ? alike[0]?.name : subjectOf(all[0] as Series)}: ${units}`;
    return byUnits.length > 1 || new Set(all.map(subjectOf)).size === 1 ? `${subjectsOf(all)}: ${units}` : units;
  });
  return parts.join('; ').replace(/^./, (letter) => letter.toUpperCase());
}

function panelsOf(all: Series[], figures: Figure[], { zoom, hidden = [] }: Focus): Panel[] {
  const names = namesOf(all);
  // A dot at the end of each of many lines would hide their markers.
  const marked = figures.filter(({ kind }) => kind !== 'value' || all.length <= MOST_WITH_VALUE);
  const drawn = inLikeScales(all)
    .map((series, slot) => ({
      series,
      slot,
      name: names[slot] as string,
      figures: figuresOf(all[slot] as Series, all, marked),
    }))
    .filter(({ name }) => !hidden.includes(name));
  const mostDots = Math.min(MOST_DOTS.line, MOST_DOTS.chart / all.length);
  return [...groupBy(drawn, ({ series }) => axisOf(series)).values()].map((members) => ({
    heading: headingOf(members),
    lines: members.map((one) => lineOf(one, mostDots, zoom)),
  }));
}

/** What there is to draw of a result, which has some values. */
export function chartOf(result: AnyResult, options: ChartOptions & Focus = {}): Chart {
  const { title, recessions = asksForRecessions(result), zoom } = options;
  const { message, figures = [], notes = [] } = result as Result;
  const { form, series: fitted } = select(result as Result);
  const panels = panelsOf(fitted, figures, options);
  const ends = fitted
    .flatMap(({ dates }) => [dates[0], dates.at(-1)] as string[])
    .sort((a, b) => timeOf(a) - timeOf(b));
  const periods = [ends[0], ends.at(-1)] as string[];
  const span = zoom ?? (periods.map(timeOf) as Span);
  const shades = recessions && form === 'lines';
  const shaded = shades ? RECESSIONS.flatMap((one) => clipped(one, span)) : [];
  const projects = panels.some(({ lines }) => lines.some(({ projected }) => projected.length > 0));
  const subjects = subjectsOf(fitted[0]?.source === 'computed' ? fitted.slice(0, 1) : fitted);
  const count = drawable(result).length;
  const keys = [
    fitted.length < count && `Only ${fitted.length} of ${count} series are drawn.`,
    projects && 'Dashed: projected.',
    shades && (shaded.length > 0 ? 'Grey: US recessions, as dated by the NBER.' : 'No US recession in this period.'),
  ];
  return printableData({
    title: title?.trim() || (answerOf(message) ?? `${subjects}, ${[...new Set(periods)].join(' to ')}`),
    subjects,
    form,
    panels,
    lineCount: fitted.length,
    span,
    frequency: FREQUENCIES.find((one) => fitted.some(({ frequency = 'daily' }) => frequency === one)) ?? 'daily',
    recessions: shaded,
    notes: [...keys.flatMap((text) => text || []), ...caveatsOf(notes, panels)],
    citations: citationsOf(fitted),
  });
}
