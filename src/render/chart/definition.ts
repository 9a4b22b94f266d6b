import { BarChart, LineChart } from 'echarts/charts';
import { GridComponent, LegendComponent, TitleComponent } from 'echarts/components';
import { type EChartsCoreOption, use } from 'echarts/core';
import { SVGRenderer } from 'echarts/renderers';
import type { Series } from '../../result/result.js';
import { printableData } from '../printable.js';
import { footerOf, titleOf } from './lines.js';
import { barPanel, linePanel, type Theme } from './panels.js';

use([LineChart, BarChart, GridComponent, LegendComponent, TitleComponent, SVGRenderer]);

export const THEMES = {
  light: {
    background: '#ffffff',
    text: '#1b1f24',
    muted: '#59636e',
    rule: '#e6e9ed',
    palette: [
      '#1f6feb',
      '#d9480f',
      '#2b8a3e',
      '#9c36b5',
      '#b08800',
      '#0b7285',
      '#c2255c',
      '#495057',
      '#74b816',
      '#8d5524',
      '#5f3dc4',
      '#15aabf',
    ],
  },
  dark: {
    background: '#16181d',
    text: '#e8eaed',
    muted: '#a0a8b2',
    rule: '#2c3038',
    palette: [
      '#6cb6ff',
      '#ff922b',
      '#69db7c',
      '#da77f2',
      '#ffd43b',
      '#3bc9db',
      '#f783ac',
      '#ced4da',
      '#c0eb75',
      '#d2a679',
      '#9775fa',
      '#99e9f2',
    ],
  },
} satisfies Record<string, Theme>;

const MARGIN = 16;
const ROW = 22;
const TITLE_LINES = 3;
/** Generous, because the layout is made before any text can be measured. */
const LETTER_WIDTH = 0.6;
/** Without a browser, ECharts measures text as Arial, and the PNG's font is wider. */
const MEASURED_SHARE = 0.88;

function legendRows(names: string[], width: number): number {
  let [rows, used] = [0, width];
  for (const name of names) {
    const needs = name.length * 12 * LETTER_WIDTH + 36;
    [rows, used] = used + needs > width ? [rows + 1, needs] : [rows, used + needs];
  }
  return rows;
}

/** The one chart behind the App view, the PNG and the files. Each unit has a panel of its own. */
export function defineChart(
  given: Series[],
  width: number,
  theme: Theme,
): { option: EChartsCoreOption; height: number } {
  const all = printableData(given);
  const isOneDate = new Set(all.flatMap(({ dates }) => dates)).size === 1;
  const panels = [...new Set(all.map(({ units }) => units))].map((units) =>
    (isOneDate ? barPanel : linePanel)(
      all.filter((series) => series.units === units),
      all,
      theme,
    ),
  );
  const inner = width - 2 * MARGIN;
  const titles: object[] = [];
  let top = MARGIN;

  function write(text: string, fontSize: number, color: string, fontWeight = 400): void {
    const lineHeight = fontSize + 6;
    const height = lineHeight * Math.min(TITLE_LINES, Math.ceil((text.length * fontSize * LETTER_WIDTH) / inner));
    const textStyle = {
      fontSize,
      fontWeight,
      color,
      lineHeight,
      width: inner * MEASURED_SHARE,
      height,
      overflow: 'break',
      lineOverflow: 'truncate',
    };
    titles.push({ text, left: MARGIN, top, padding: 0, textStyle });
    top += height + 4;
  }

  write(titleOf(all), 16, theme.text, 600);
  const frames = panels.map(({ heading, names, height }) => {
    write(heading, 12, theme.muted);
    const legend = {
      data: names,
      top,
      left: MARGIN,
      width: inner,
      padding: 0,
      icon: 'roundRect',
      itemWidth: 14,
      itemHeight: 4,
      formatter: (name: string) => name.padEnd(name.length / MEASURED_SHARE + 3),
      textStyle: { color: theme.text, width: inner - 30, overflow: 'truncate' },
    };
    top += legendRows(names, inner) * ROW + 12;
    const grid = { top, height, left: 72, right: 36, outerBounds: { left: MARGIN, right: MARGIN, top: 0, bottom: 0 } };
    top += height + 36;
    return { legend, grid };
  });
  write(footerOf(all), 11, theme.muted);

  const option = {
    // Without this, a date is a day early for a viewer west of Greenwich.
    useUTC: true,
    animation: false,
    backgroundColor: theme.background,
    textStyle: { fontFamily: 'Arial, Helvetica, Inter, sans-serif' },
    title: titles,
    legend: frames.map(({ legend }) => legend),
    grid: frames.map(({ grid }) => grid),
    xAxis: panels.map(({ xAxis }, gridIndex) => ({ ...xAxis, gridIndex })),
    yAxis: panels.map(({ yAxis }, gridIndex) => ({ ...yAxis, gridIndex })),
    series: panels.flatMap(({ series }, at) => series.map((one) => ({ ...one, xAxisIndex: at, yAxisIndex: at }))),
  };
  return { option, height: top + MARGIN / 2 };
}
