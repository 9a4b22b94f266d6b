import { InvalidRequest } from '../../result/errors.js';
import type { AnyResult } from '../describe.js';
import { renderHtml } from '../page/document.js';
import { chartOf } from './chart.js';
import { checkTitleForPng } from './font.js';
import { drawPicture } from './pictures.js';
import { select } from './select.js';
import type { ChartOptions } from './types.js';

export const CHART_FORMATS = ['svg', 'png', 'html'] as const;
export type ChartFormat = (typeof CHART_FORMATS)[number];

const LONGEST_TITLE = 300;

/** Throws `InvalidRequest`, before anything is fetched, for a title that cannot be drawn. */
export function checkChartOptions(format: ChartFormat, { title = '' }: ChartOptions): void {
  if (title.length > LONGEST_TITLE) throw new InvalidRequest(`A title has at most ${LONGEST_TITLE} characters.`);
  if (format === 'png') checkTitleForPng(title);
}

export async function renderChart(
  format: ChartFormat,
  result: AnyResult,
  options: ChartOptions = {},
  signal?: AbortSignal,
): Promise<Buffer | string> {
  if (format === 'html') return renderHtml({ result, options });
  if (select(result).count === 0) throw new InvalidRequest('This answer has no series to draw.');
  const chart = chartOf(result, options);
  if (chart.panels.length === 0) throw new InvalidRequest('Every line is hidden, so there is nothing to draw.');
  return drawPicture({ format, chart }, signal);
}
