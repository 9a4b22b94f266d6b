import { init } from 'echarts/core';
import type { Series } from '../../result/result.js';
import { defineChart, THEMES } from './definition.js';

const WIDTH = 760;

export function renderSvg(series: Series[]): string {
  const { option, height } = defineChart(series, WIDTH, THEMES.light);
  const chart = init(null, null, { renderer: 'svg', ssr: true, width: WIDTH, height });
  try {
    chart.setOption(option);
    return chart.renderToSVGString();
  } finally {
    chart.dispose();
  }
}
