import { BarChart, LineChart } from 'echarts/charts';
import { GridComponent, LegendComponent, MarkAreaComponent, TitleComponent } from 'echarts/components';
import { use } from 'echarts/core';
import { LabelLayout } from 'echarts/features';
import { SVGRenderer } from 'echarts/renderers';
import { rounded } from '../numbers.js';
import { plotBars } from './bars.js';
import { FONT_FAMILY, widthOf, wrapped } from './lettering.js';
import { plotLines } from './lines.js';
import { MARGIN, type Plot } from './plot.js';
import { styleOf, type Theme } from './themes.js';
import { type Chart, type Citation, type Dot, dotsOf, type Line, linesOf } from './types.js';

use([LineChart, BarChart, GridComponent, LegendComponent, MarkAreaComponent, TitleComponent, LabelLayout, SVGRenderer]);

const PLOTTERS = { lines: plotLines, bars: plotBars, number: undefined };
const KEY = { width: 20, gap: 14, row: 20 };
const MOST_ROWS = 12;

const cited = ({ source, links }: Citation): string =>
  `Source: ${source}. ${links.map(({ id, url }) => (url ? `${id} (${url.replace(/^https:\/\//, '')})` : id)).join(', ')}`;

/** What the page adds to, among the rest that ECharts is given. */
export type Option = { grid: { left: number; right: number }[] } & Record<'xAxis' | 'yAxis' | 'series', object[]>;

/** Stacks text, keys and panels from the top down. */
class Column {
  readonly title: object[] = [];
  readonly legend: object[] = [];
  readonly grid: { top: number; height: number; left: number; right: number; outerBoundsMode: 'none' }[] = [];
  top = MARGIN / 2;

  constructor(
    private readonly width: number,
    private readonly theme: Theme,
  ) {}

  write(text: string, fontSize: number, color: string, fontWeight = 400): void {
    const lineHeight = Math.round(fontSize * 1.35);
    const rows = wrapped(text, this.width, MOST_ROWS, fontSize, fontWeight);
    const textStyle = { fontSize, fontWeight, color, lineHeight };
    this.title.push({ text: rows.join('\n'), left: MARGIN, top: this.top, padding: 0, textStyle });
    this.top += rows.length * lineHeight + fontSize / 4;
  }

  /** A legend for each row, so that its height is known. */
  key(lines: Line[], lineCount: number): void {
    const shown = (name: string): string => wrapped(name, this.width - 2 * KEY.width, 1).join('');
    const rows: object[][] = [];
    let used = Number.POSITIVE_INFINITY;
    for (const { name, slot } of lines) {
      const needs = KEY.width + 5 + widthOf(shown(name)) + KEY.gap;
      if (used + needs > this.width) {
        rows.push([]);
        used = 0;
      }
      used += needs;
      rows.at(-1)?.push(styleOf(slot, lineCount, this.theme).marker ? { name } : { name, itemStyle: { opacity: 0 } });
    }
    for (const data of rows) {
      const sizes = { itemWidth: KEY.width, itemHeight: 9, itemGap: KEY.gap, padding: 0, width: 2 * this.width };
      const textStyle = { color: this.theme.text };
      this.legend.push({ data, top: this.top + 4, left: MARGIN, formatter: shown, textStyle, ...sizes });
      this.top += KEY.row;
    }
  }

  frame({ height, left, right, below }: Plot): void {
    this.top += 12;
    this.grid.push({ top: this.top, height, left: MARGIN + left, right: MARGIN + right, outerBoundsMode: 'none' });
    this.top += height + below;
  }
}

/**
 * The one chart behind the page, the PNG and the SVG.
 * A `bare` one has no title, key, notes or sources, because the page has them as text that can be read aloud and clicked.
 */
export function defineChart(
  chart: Chart,
  width: number,
  theme: Theme,
  bare = false,
): { option: Option; height: number } {
  const inner = width - 2 * MARGIN;
  const plots = chart.panels.flatMap((panel) => PLOTTERS[chart.form]?.(panel, chart, inner, theme) ?? []);
  const column = new Column(inner, theme);
  if (!bare) {
    column.top = MARGIN;
    column.write(chart.title, 17, theme.text, 600);
    if (chart.subtitle) column.write(chart.subtitle, 13, theme.text);
  }
  for (const line of chart.form === 'number' ? linesOf(chart) : []) {
    const [, value, date] = dotsOf(line)[0] as Dot<number>;
    column.write(rounded(value, line.units), chart.lineCount > 1 ? 28 : 48, theme.palette[0] as string, 600);
    column.write(`${line.name}: ${[line.units, date].filter(Boolean).join(', ')}`, 12, theme.muted);
  }
  for (const plot of plots) {
    column.write(plot.heading, 12, theme.muted);
    if (!bare) column.key(plot.keyed, chart.lineCount);
    column.frame(plot);
  }
  const captions = bare ? [] : [...chart.keys, ...chart.notes, ...chart.citations.map(cited)];
  for (const text of captions) column.write(text, 11, theme.muted);

  const option = {
    // Without this, a date is a day early for a viewer west of Greenwich.
    useUTC: true,
    animation: false,
    backgroundColor: theme.background,
    textStyle: { fontFamily: FONT_FAMILY },
    title: column.title,
    legend: column.legend,
    grid: column.grid,
    xAxis: plots.map(({ xAxis }, gridIndex) => ({ ...xAxis, gridIndex })),
    yAxis: plots.map(({ yAxis }, gridIndex) => ({ ...yAxis, gridIndex })),
    series: plots.flatMap(({ series }, at) => series.map((one) => ({ ...one, xAxisIndex: at, yAxisIndex: at }))),
  };
  return { option, height: Math.ceil(column.top + (bare ? 0 : MARGIN / 2)) };
}
