import type { LineSeriesOption } from 'echarts/charts';
import { widthOf } from './lettering.js';
import { rulerOf, type Scale } from './scale.js';
import { styleOf, type Theme } from './themes.js';
import { clipped, holds } from './time.js';
import type { Chart, Line, Mark, Span } from './types.js';

/** With more marked lines than this, the marks' labels would hide the lines. */
const MOST_LABELLED = 3;
const LABEL_HEIGHT = 20;
export const OVERLAY = {
  type: 'line',
  silent: true,
  symbol: 'circle',
  symbolSize: 0.01,
  tooltip: { show: false },
} as const;

export function shading(spans: Span[], color: string, opacity: number): LineSeriesOption[] {
  const data = spans.map(([from, to]): [object, object] => [{ xAxis: from }, { xAxis: to }]);
  return data.length > 0
    ? [{ ...OVERLAY, lineStyle: { width: 0 }, markArea: { silent: true, itemStyle: { color, opacity }, data } }]
    : [];
}

export interface Frame {
  /** Of the chart's span, in pixels. */
  width: number;
  /** The time at the end of the axis, which runs on to where the labels start. */
  end: number;
  height: number;
  scale: Scale;
  margin: { labels: Map<Line, string> };
}

/** Shows where on its line each figure is. */
export function drawMarks(
  lines: Line[],
  chart: Chart,
  { width, height, scale, margin }: Frame,
  theme: Theme,
): LineSeriesOption[] {
  const [from, to] = chart.span;
  const marked = lines.filter(({ marks }) => marks.length > 0);
  const isCrowded = marked.length > MOST_LABELLED;

  /** Centred on its place, but never past an edge of the panel. */
  function labelled(time: number, { value, label, below }: Exclude<Mark, { shape: 'band' }>, show = true) {
    const [x, half] = [(width * (time - from)) / (to - from), widthOf(label, 12, 600) / 2];
    const goesBelow = below && rulerOf(scale, height).depthOf(value) < height - LABEL_HEIGHT;
    const style: LineSeriesOption['label'] = {
      show: show && !isCrowded,
      formatter: () => label,
      position: goesBelow ? 'bottom' : 'top',
      align: x < half ? 'left' : x > width - half ? 'right' : 'center',
      fontWeight: 600,
      color: theme.text,
      textBorderColor: theme.background,
      textBorderWidth: 5,
    };
    return { value: [time, value], label: style };
  }

  function draw(mark: Mark, line: Line): LineSeriesOption[] {
    const { color } = styleOf(line.slot, chart.lineCount, theme);
    const shared = { ...OVERLAY, color, z: 5, labelLayout: { hideOverlap: true } };
    if (mark.shape === 'dot') {
      const itemStyle = { borderColor: theme.background, borderWidth: 1.5 };
      const data = [labelled(mark.time, mark, !(mark.isNewest && margin.labels.has(line)))];
      const dot = { ...shared, symbolSize: 10, itemStyle, lineStyle: { width: 0 }, data };
      return holds(chart.span, mark.time) ? [dot] : [];
    }
    const spans = clipped(mark.span, chart.span);
    if (mark.shape === 'band')
      return isCrowded || (mark.span[0] <= from && mark.span[1] >= to) ? [] : shading(spans, color, 0.1);
    return spans.map(([start, end]) => ({
      ...shared,
      lineStyle: { width: 1.25, type: 'dotted', color: marked.length > 1 ? color : theme.text },
      data: [[start, mark.value], labelled((start + end) / 2, mark), [end, mark.value]],
    }));
  }

  return marked.flatMap((line) => line.marks.flatMap((mark) => draw(mark, line)));
}
