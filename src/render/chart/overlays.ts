import type { LineSeriesOption } from 'echarts/charts';
import { type Pixel, placer } from './labels.js';
import { rulerOf, type Scale } from './scale.js';
import { styleOf, type Theme } from './themes.js';
import { clipped } from './time.js';
import { type Chart, dotsOf, type Line, type Mark, type Span } from './types.js';

/** With more marked lines than this, the marks' labels would hide the lines. */
const MOST_LABELLED = 3;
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

/** Where along a level its label may go, the best first. */
const SHARES = [0.5, 0.35, 0.65, 0.2, 0.8, 0.05, 0.95];

/** Shows where on its line each figure is. Among several lines, a label has its line's colour. */
export function drawMarks(
  lines: Line[],
  chart: Chart,
  { width, height, scale, margin }: Frame,
  theme: Theme,
): LineSeriesOption[] {
  const [from, to] = chart.span;
  const marked = lines.filter(({ marks }) => marks.length > 0);
  const isCrowded = marked.length > MOST_LABELLED;
  const { depthOf } = rulerOf(scale, height);
  const pixelOf = (time: number, value: number): Pixel => [(width * (time - from)) / (to - from), depthOf(value)];
  const paths = new Map(lines.map((line) => [line, dotsOf(line).map(([time, value]) => pixelOf(time, value))]));
  const levels = lines.flatMap(({ marks }) => marks.filter((mark) => mark.shape === 'level'));
  const rules = levels.map(({ span, value }) => span.map((time) => pixelOf(time, value)));
  const place = placer([...paths.values(), ...rules], width, height);

  function draw(mark: Mark, line: Line): LineSeriesOption[] {
    const { color } = styleOf(line.slot, chart.lineCount, theme);
    const ink = lines.length > 1 ? color : theme.text;
    const shared = { ...OVERLAY, color, z: 5, labelLayout: { hideOverlap: true } };

    function labelled(times: number[], { value, label: text, below }: Exclude<Mark, { shape: 'band' }>, show: boolean) {
      if (!show) return [times[0] as number, value];
      const anchors = times.map((time) => pixelOf(time, value));
      const { at, position, align } = place({ text, anchors, below, own: paths.get(line) ?? [] });
      const halo = { textBorderColor: theme.background, textBorderWidth: 5 };
      const label = { show, formatter: () => text, position, align, fontWeight: 600, color: ink, ...halo };
      return { value: [times[at] as number, value], label };
    }

    if (mark.shape === 'dot') {
      const itemStyle = { borderColor: theme.background, borderWidth: 1.5 };
      const data = [labelled([mark.time], mark, !isCrowded && !(mark.isNewest && margin.labels.has(line)))];
      return [{ ...shared, symbolSize: 10, itemStyle, lineStyle: { width: 0 }, data }];
    }
    const spans = clipped(mark.span, chart.span);
    if (mark.shape === 'band')
      return isCrowded || (mark.span[0] <= from && mark.span[1] >= to) ? [] : shading(spans, color, 0.1);
    return spans.map(([start, end]) => {
      const times = SHARES.map((share) => start + share * (end - start));
      return {
        ...shared,
        lineStyle: { width: 1.25, type: 'dotted', color: ink },
        data: [[start, mark.value], labelled(times, mark, !isCrowded), [end, mark.value]],
      };
    });
  }

  return marked.flatMap((line) => line.marks.flatMap((mark) => draw(mark, line)));
}
