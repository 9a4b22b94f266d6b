import { DataZoomSliderComponent, TooltipComponent } from 'echarts/components';
import { type ECharts, init, use } from 'echarts/core';
import { defineChart, type Option } from '../render/chart/definition.js';
import { MARGIN } from '../render/chart/plot.js';
import type { Theme } from '../render/chart/themes.js';
import { type Chart, dotsOf, linesOf, type Span } from '../render/chart/types.js';

use([TooltipComponent, DataZoomSliderComponent]);

/** A finger needs a taller one. */
const SLIDER_HEIGHT = matchMedia('(pointer: coarse)').matches ? 44 : 22;

/** What can be pointed at: a time on a chart of lines, or a bar. */
export interface Stop {
  time?: number;
  slot?: number;
}

interface Hovered {
  axisValue: number;
  axisIndex: number;
  dataIndex: number;
}

/** The slider has hidden axes of its own over the whole span, because the panels hold only what is in view. */
function withSlider(option: Option, top: number, { span }: Chart, whole: Chart, theme: Theme): object {
  const at = option.grid.length;
  const { left = MARGIN, right = MARGIN } = option.grid[0] ?? {};
  const place = { top, height: SLIDER_HEIGHT, left, right };
  const [min, max] = whole.span;
  const outline = linesOf(whole).slice(0, 1).flatMap(dotsOf);
  const hidden = { show: false, gridIndex: at, axisPointer: { show: false } };
  const unseen = { silent: true, symbol: 'none', lineStyle: { width: 0 } };
  return {
    ...option,
    grid: [...option.grid, { ...place, tooltip: { show: false } }],
    xAxis: [...option.xAxis, { ...hidden, type: 'time', min, max }],
    yAxis: [...option.yAxis, { ...hidden, type: 'value' }],
    series: [...option.series, { ...unseen, type: 'line', xAxisIndex: at, yAxisIndex: at, data: outline }],
    dataZoom: {
      ...place,
      type: 'slider',
      xAxisIndex: at,
      filterMode: 'none',
      startValue: span[0],
      endValue: span[1],
      realtime: false,
      showDetail: false,
      borderColor: theme.rule,
      fillerColor: `${theme.palette[0]}22`,
      handleStyle: { color: theme.background, borderColor: theme.muted },
      moveHandleStyle: { color: theme.rule, opacity: 1 },
    },
  };
}

/** The chart's panels on the page, with tooltips and a slider to zoom with. */
export class Plot {
  private readonly echarts: ECharts;
  /** Where the keyboard points. ECharts would move that to the nearest point drawn. */
  private pointed?: Stop;

  constructor(
    private readonly frame: HTMLElement,
    private readonly whole: Chart,
    onZoom: (span: Span) => void,
    private readonly tooltipAt: (stop: Stop) => HTMLElement,
  ) {
    this.echarts = init(frame, null, { renderer: 'svg', width: 1, height: 1 });
    frame.addEventListener('pointermove', () => Object.assign(this, { pointed: undefined }), true);
    const [from, to] = whole.span;
    const timeAt = (percent: number): number => from + ((to - from) * percent) / 100;
    this.echarts.on('datazoom', (event) => {
      const { start, end } = event as { start: number; end: number };
      // ECharts may not be redrawn from within its own event.
      setTimeout(() => onZoom([timeAt(start), timeAt(end)]));
    });
  }

  draw(chart: Chart, theme: Theme): void {
    const width = this.frame.clientWidth;
    const { option, height } = defineChart(chart, width, theme, true);
    const zooms = chart.form === 'lines';
    const tooltip = {
      trigger: 'axis',
      axisPointer: { type: zooms ? 'line' : 'none' },
      confine: true,
      transitionDuration: 0,
      formatter: ([{ axisValue, axisIndex, dataIndex }]: [Hovered]): HTMLElement =>
        this.tooltipAt(
          this.pointed ?? (zooms ? { time: axisValue } : { slot: chart.panels[axisIndex]?.lines[dataIndex]?.slot }),
        ),
      backgroundColor: theme.background,
      borderColor: theme.rule,
      textStyle: { color: theme.text, fontSize: 12 },
      extraCssText: `white-space: normal; line-height: 1.4; width: max-content; max-width: ${Math.min(420, width - 56)}px`,
    };
    const full = zooms ? withSlider(option, height, chart, this.whole, theme) : option;
    // ECharts would show it again at the same pixel, which is now another date.
    this.hideTooltip();
    this.echarts.resize({ width, height: height + (zooms ? SLIDER_HEIGHT + 12 : 0) });
    this.echarts.setOption({ ...full, tooltip }, true);
    // For print, which scales the drawing.
    const drawing = this.frame.querySelector('svg');
    drawing?.setAttribute('viewBox', `0 0 ${width} ${this.echarts.getHeight()}`);
    this.frame.style.setProperty('--panels', `${width} / ${height}`);
  }

  /** Shows a tooltip, as hovering would. */
  point(chart: Chart, stop: Stop): void {
    const gridIndex = Math.max(
      0,
      chart.panels.findIndex(({ lines }) => lines.some(({ slot }) => slot === stop.slot)),
    );
    const lines = chart.panels[gridIndex]?.lines ?? [];
    const row = lines.findIndex(({ slot }) => slot === stop.slot);
    const value = lines.slice(Math.max(0, row)).flatMap(dotsOf)[0]?.[1] ?? 0;
    const [x, y] = this.echarts.convertToPixel({ gridIndex }, row < 0 ? [stop.time ?? 0, value] : [value / 2, row]);
    // Else ECharts keeps its text while the nearest point drawn is the same.
    this.hideTooltip();
    this.pointed = stop;
    this.echarts.dispatchAction({ type: 'showTip', x, y });
  }

  hideTooltip(): void {
    this.pointed = undefined;
    this.echarts.dispatchAction({ type: 'hideTip' });
  }

  dispose(): void {
    this.echarts.dispose();
  }
}
