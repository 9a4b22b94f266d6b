import type { LineSeriesOption } from 'echarts/charts';
import { widthOf } from './lettering.js';
import { type Frame, OVERLAY } from './overlays.js';
import { rulerOf, spread } from './scale.js';
import { styleOf, type Theme } from './themes.js';
import { type Chart, type Dot, dotsOf, type Line } from './types.js';

export const LABEL_ROW = 15;
/** The share of the width that labels beside the lines may take. */
const LABELS_SHARE = 0.34;

/** What stands to the right of the lines. It is as wide for every panel, so that their dates line up. */
interface Margin {
  labels: Map<Line, string>;
  /** Whether lines that share a panel are named in it, and need no key. */
  hasNames: boolean;
  /** Between the lines' ends and their labels. */
  gap: number;
  width: number;
}

function reachesMargin(line: Line, { span: [from, to] }: Chart): boolean {
  const [end = from] = dotsOf(line).at(-1) ?? [];
  return to - end <= (to - from) / 8;
}

const newestOf = ({ marks }: Line): string | undefined =>
  marks.flatMap((mark) => (mark.shape === 'dot' && mark.isNewest ? mark.label : []))[0];

function marginWith(hasNames: boolean, chart: Chart): Margin {
  const labels = chart.panels.flatMap(({ lines }) =>
    lines.flatMap((line): [Line, string][] => {
      const label = [hasNames && lines.length > 1 && line.name, newestOf(line)].filter(Boolean).join(' ');
      return label && reachesMargin(line, chart) ? [[line, label]] : [];
    }),
  );
  const gap = labels.length > 0 ? Math.min(24, 6 + 2 * labels.length) : 0;
  return { labels: new Map(labels), hasNames, gap, width: Math.max(0, ...labels.map(([, text]) => widthOf(text) + 4)) };
}

/** The lines' names and newest values or, if the names do not fit, the values alone. */
export function marginOf(chart: Chart, width: number): Margin {
  const named = marginWith(true, chart);
  const namesAll = chart.panels.every(
    ({ lines }) => lines.length === 1 || lines.every((line) => named.labels.has(line)),
  );
  return namesAll && named.gap + named.width <= width * LABELS_SHARE ? named : marginWith(false, chart);
}

/** Writes each label, with a thin line that leads to it. */
export function drawMargin(all: Line[], chart: Chart, frame: Frame, theme: Theme): LineSeriesOption[] {
  const { labels } = frame.margin;
  const lines = all.filter((line) => labels.has(line));
  const { depthOf, valueAt } = rulerOf(frame.scale, frame.height);
  const ends = lines.map((line) => dotsOf(line).at(-1) as Dot<number>);
  const wanted = ends.map(([, value]) => depthOf(value));
  const depths = spread(wanted, LABEL_ROW, frame.height - LABEL_ROW / 2);
  return lines.map((line, at) => {
    const { color } = styleOf(line.slot, chart.lineCount, theme);
    const [time, value] = ends[at] as Dot<number>;
    const label = {
      show: true,
      position: 'right',
      distance: 3,
      color,
      formatter: () => labels.get(line) ?? '',
    } as const;
    const data = [[time, value], { value: [frame.end, valueAt(depths[at] as number)], label }];
    return { ...OVERLAY, color, lineStyle: { width: 0.6, opacity: 0.6 }, data };
  });
}
