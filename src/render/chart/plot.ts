import type { BarSeriesOption, LineSeriesOption } from 'echarts/charts';
import type { XAXisOption, YAXisOption } from 'echarts/types/dist/shared';
import type { Theme } from './themes.js';
import type { Chart, Line, Panel } from './types.js';

/** Around the whole chart. A plotter's `width` is what lies within. */
export const MARGIN = 16;

/** A panel as ECharts draws it. `left` and `right` are the room beside the axes. */
export interface Plot {
  heading: string;
  height: number;
  left: number;
  right: number;
  /** The room under it. */
  below: number;
  /** The lines that have no label of their own. */
  keyed: Line[];
  xAxis: XAXisOption;
  yAxis: YAXisOption;
  series: (LineSeriesOption | BarSeriesOption)[];
}

export type Plotter = (panel: Panel, chart: Chart, width: number, theme: Theme) => Plot;
