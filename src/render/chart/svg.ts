import { init } from 'echarts/core';
import { defineChart } from './definition.js';
import { THEMES } from './themes.js';
import type { Chart } from './types.js';

const WIDTH = 760;

/** Pixels of a PNG for each of the SVG's. */
export const PNG_SCALE = 1.5;

/** The chart with all its captions, on white. */
export function renderSvg(chart: Chart): string {
  const { option, height } = defineChart(chart, WIDTH, THEMES.light);
  const drawing = init(null, null, { renderer: 'svg', ssr: true, width: WIDTH, height });
  try {
    drawing.setOption(option);
    return drawing.renderToSVGString();
  } finally {
    drawing.dispose();
  }
}
