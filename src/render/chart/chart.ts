import type { Series, SeriesDescription } from '../../result/result.js';
import { groupBy } from '../../series/group-by.js';
import { FREQUENCIES } from '../../series/types.js';
import { type AnyResult, isProjected } from '../describe.js';
import { subjectOf, subjectsOf } from '../names.js';
import { printableData } from '../printable.js';
import { answerOf, citationsOf } from './captions.js';
import { type Drawn, drawnOf } from './drawn.js';
import { axisOf } from './like-units.js';
import { marksOf } from './marks.js';
import { caveatsOf } from './notes.js';
import { RECESSIONS } from './recessions.js';
import { gapsBefore, onRows, type Thinned, thin } from './thin.js';
import { clipped, holds, timeOf } from './time.js';
import type { Chart, ChartOptions, Dot, Line, Mark, Span } from './types.js';

/** More would not show, and would cost time and bytes. */
const MOST_DOTS = { line: 1500, chart: 12_000 };
/** A dot at the end of each of more lines would hide their markers. */
const MOST_WITH_VALUE = 4;
const LONGEST_TITLE = 200;

export const asksForRecessions = ({ reading = [] }: AnyResult): boolean =>
  reading.some(({ role, words }) => role === 'filler' && /recession/i.test(words));

function stretchOf(series: Thinned, from: number, to?: number): Dot[] {
  const gaps = gapsBefore(series);
  return series.dates.slice(from, to).flatMap((date, at): Dot[] => {
    const dot: Dot = [timeOf(date), series.values[from + at] as number, date];
    return at > 0 && gaps[from + at] ? [[dot[0], null, date], dot] : [dot];
  });
}

const rowsIn = ({ dates }: Series, span: Span): number[] =>
  dates.flatMap((date, row) => (holds(span, timeOf(date)) ? row : []));

/** A mean of twenty years would pass for that of the three in view. */
const liesIn = (mark: Mark, zoom: Span): boolean =>
  (mark.shape === 'dot' ? [mark.time] : mark.span).every((time) => holds(zoom, time));

function lineOf({ series: whole, name, slot, figures, when }: Drawn, lineCount: number, zoom?: Span): Line {
  const mostDots = Math.min(MOST_DOTS.line, MOST_DOTS.chart / lineCount);
  const series = thin(zoom ? onRows(whole, rowsIn(whole, zoom)) : whole, mostDots, figures);
  const actual = series.dates.filter((date) => !isProjected(series, date)).length;
  const marked = figures.filter(({ kind }) => kind !== 'value' || lineCount <= MOST_WITH_VALUE);
  return {
    name,
    slot,
    units: series.units,
    actual: stretchOf(series, 0, actual).map(([time, value, date]) => [time, value, when ?? date]),
    projected: actual < series.dates.length ? stretchOf(series, Math.max(0, actual - 1)) : [],
    marks: marksOf(whole, marked, lineCount).filter((mark) => !zoom || liesIn(mark, zoom)),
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
    const [{ name, when }] = alike as [Drawn];
    if (when !== undefined && members.length === 1) return `${name}: ${units}`;
    if (byUnits.length > 1 && alike.length === 1)
      return `${hasTwins ? alike[0]?.name : subjectOf(all[0] as Series)}: ${units}`;
    return byUnits.length > 1 || new Set(all.map(subjectOf)).size === 1 ? `${subjectsOf(all)}: ${units}` : units;
  });
  return parts.join('; ').replace(/^./, (letter) => letter.toUpperCase());
}

/** The first and the last period that any of the series has, within a span if one is given. */
function endsOf(all: Drawn[], span?: Span): string[] {
  const ends = all
    .map(({ series: { dates } }) => (span ? dates.filter((date) => holds(span, timeOf(date))) : dates))
    .flatMap((dates) => [...dates.slice(0, 1), ...dates.slice(-1)])
    .sort((a, b) => timeOf(a) - timeOf(b));
  return [...new Set([...ends.slice(0, 1), ...ends.slice(-1)])];
}

/** A zoom counts if it leaves something out, and keeps enough for a line. */
function zoomOf(asked: Span | undefined, all: Drawn[], whole: Span): Span | undefined {
  const [zoom] = asked ? clipped(asked, whole) : [];
  return zoom && String(zoom) !== String(whole) && endsOf(all, zoom).length > 1 ? zoom : undefined;
}

/** What there is to draw of a result, which has some values or figures. Its captions speak only of what is in view. */
export function chartOf(result: AnyResult, options: ChartOptions = {}): Chart {
  const { title, recessions = asksForRecessions(result), hidden = [] } = options;
  const { form, drawn, count } = drawnOf(result);
  const times = endsOf(drawn).map(timeOf);
  const whole = [times[0], times.at(-1)] as Span;
  const zoom = form === 'lines' ? zoomOf(options.zoom, drawn, whole) : undefined;
  const span = zoom ?? whole;
  const inView = drawn.filter(({ name, series }) => !hidden.includes(name) && (!zoom || rowsIn(series, zoom).length));
  const panels = [...groupBy(inView, ({ series }) => axisOf(series)).values()].map((members) => ({
    heading: headingOf(members),
    lines: members.map((one) => lineOf(one, drawn.length, zoom)),
  }));

  const all = inView.map(({ series }) => series);
  const isComputed = all.some(({ source }) => source === 'computed');
  // A computed line may draw on any input.
  const isInView = (one: SeriesDescription): boolean =>
    isComputed || all.some(({ id, area }) => id === one.id && area === one.area);
  const { series: described = [], notes = [] } = result;
  const subjects = subjectsOf(all);
  const isOfFigures = drawn.some(({ when }) => when !== undefined);
  const contents = isOfFigures ? subjects : `${subjects}, ${endsOf(inView, span).join(' to ')}`;
  const answer = zoom || inView.length < drawn.length ? undefined : answerOf(result.message).replaceAll('`', '');
  const fitsTitle = answer !== undefined && answer.length <= LONGEST_TITLE;

  const shades = recessions && form === 'lines';
  const shaded = shades ? RECESSIONS.flatMap((one) => clipped(one, span)) : [];
  const keys = [
    drawn.length < count && `Only ${drawn.length} of ${count} ${isOfFigures ? 'figures' : 'series'} are drawn.`,
    panels.some(({ lines }) => lines.some(({ projected }) => projected.length > 0)) && 'Dashed: projected.',
    shades && (shaded.length > 0 ? 'Grey: US recessions, as dated by the NBER.' : 'No US recession in this period.'),
  ];
  return printableData({
    title: title?.trim() || (fitsTitle ? answer : contents),
    subtitle: title?.trim() || fitsTitle ? undefined : answer,
    subjects,
    form,
    panels,
    lineCount: drawn.length,
    span,
    zoom,
    frequency: FREQUENCIES.find((one) => all.some(({ frequency = 'daily' }) => frequency === one)) ?? 'daily',
    recessions: shaded,
    keys: keys.flatMap((text) => text || []),
    notes: caveatsOf(notes, described, { isInView, zoom, headings: panels.map(({ heading }) => heading).join() }),
    citations: citationsOf(described.filter(isInView)),
  });
}
