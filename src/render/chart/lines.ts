import type { LineSeriesOption } from 'echarts/charts';
import { onAxis } from '../numbers.js';
import { widthOf } from './lettering.js';
import { drawMargin, LABEL_ROW, marginOf } from './margin.js';
import { drawMarks, shading } from './overlays.js';
import type { Plotter } from './plot.js';
import { scaleOf } from './scale.js';
import { styleOf, type Theme } from './themes.js';
import { periodAt, ticksOf } from './time.js';
import type { Chart, Dot, Line } from './types.js';

const MARKERS_OF_LINE = 8;
/** What a date at either end of the axis needs beyond the chart's margin. */
const HALF_DATE = 20;

/** The dots that carry a symbol: those between two gaps, which have no line, and a few more to show a marker. */
function symbolled(dots: Dot[], hasMarker: boolean): Dot[] {
  const every = Math.ceil(dots.length / MARKERS_OF_LINE);
  const lacks = (row: number): boolean => (dots[row]?.[1] ?? null) === null;
  return dots.filter(
    (_, row) =>
      !lacks(row) && ((lacks(row - 1) && lacks(row + 1)) || (hasMarker && (dots.length - 1 - row) % every === 0)),
  );
}

function drawLine(line: Line, chart: Chart, theme: Theme): LineSeriesOption[] {
  const { color, marker } = styleOf(line.slot, chart.lineCount, theme);
  const shared = { type: 'line', name: line.name, color, symbol: marker ?? 'circle', symbolSize: 6 } as const;
  const stroke = (dots: Dot[], type: 'solid' | 'dashed'): LineSeriesOption => ({
    ...shared,
    data: dots as LineSeriesOption['data'],
    showSymbol: false,
    emphasis: { lineStyle: { color } },
    lineStyle: { type, width: marker || dots.length > 500 ? 1.5 : 2 },
  });
  const symbols = [line.actual, line.projected].flatMap((dots) => symbolled(dots, marker !== undefined));
  return [
    stroke(line.actual, 'solid'),
    ...(line.projected.length > 0 ? [stroke(line.projected, 'dashed')] : []),
    ...(symbols.length > 0 ? [{ ...shared, data: symbols as LineSeriesOption['data'], lineStyle: { width: 0 } }] : []),
  ];
}

const writerFor =
  (lines: Line[]) =>
  (value: number): string =>
    onAxis(value, lines[0]?.units ?? '');

export const plotLines: Plotter = ({ heading, lines }, chart, width, theme) => {
  const isAlone = chart.panels.length === 1;
  const steps = isAlone ? 5 : 3;
  const margin = marginOf(chart, width);
  const right = Math.max(margin.width, HALF_DATE - margin.gap);
  const numbers = chart.panels.flatMap((panel) => scaleOf(panel.lines, steps).ticks.map(writerFor(panel.lines)));
  const left = Math.max(...numbers.map((text) => widthOf(text) + 10), HALF_DATE);
  const isLabelled = margin.hasNames && lines.length > 1;
  const usual = isAlone ? Math.min(400, Math.max(220, width * 0.42)) : 160;
  const height = Math.round(Math.max(usual, lines.length * LABEL_ROW * (isLabelled ? 1.5 : 1)));
  const scale = scaleOf(lines, steps);
  const [from, to] = chart.span;
  const spanWidth = width - left - right - margin.gap;
  const end = from + Math.round(((to - from) * (width - left - right)) / spanWidth);
  const frame = { width: spanWidth, end, height, scale, margin };
  const { times, grain } = ticksOf(chart.span, chart.frequency, frame.width);
  return {
    heading: scale.type === 'log' ? `${heading} (log scale)` : heading,
    height,
    left,
    right,
    below: 34,
    keyed: lines.length > 1 && !isLabelled ? lines : [],
    xAxis: {
      type: 'time',
      min: from,
      max: end,
      axisLabel: {
        color: theme.muted,
        margin: 10,
        customValues: times,
        formatter: (time: number) => periodAt(time, grain),
      },
      axisTick: { show: true, customValues: times },
      axisLine: { onZero: false, lineStyle: { color: theme.muted } },
    },
    yAxis: {
      type: scale.type,
      min: scale.ticks[0],
      max: scale.ticks.at(-1),
      axisLabel: { color: theme.muted, customValues: scale.ticks, formatter: writerFor(lines) },
      axisTick: { show: false, customValues: scale.ticks },
      axisLine: { show: false },
      splitLine: { lineStyle: { color: theme.rule } },
    },
    series: [
      ...lines.flatMap((line) => drawLine(line, chart, theme)),
      ...drawMargin(lines, chart, frame, theme),
      ...shading(chart.recessions, theme.muted, 0.2),
      ...drawMarks(lines, chart, frame, theme),
    ],
  };
};
