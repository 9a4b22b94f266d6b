// Writes the generated files of docs/.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chartOf } from '../src/render/chart/chart.js';
import { renderSvg } from '../src/render/chart/svg.js';
import type { Series } from '../src/result/result.js';
import { ROOT } from './bundle.js';
import { functionsPage } from './docs/functions-page.js';
import { toolsPage } from './docs/tools-page.js';

function madeUp(title: string, values: (number | null)[]): Series {
  const dates = values.flatMap((value, at) => (value === null ? [] : String(2015 + at)));
  return {
    id: title,
    source: 'made-up numbers' as Series['source'],
    title,
    units: 'percent change from a year earlier',
    frequency: 'annual',
    forecast_from: '2026',
    dates,
    values: values.filter((value) => value !== null),
  };
}

const PICTURED = [
  madeUp('Made-up inflation', [1.1, 1.4, 2.2, 2.6, 1.9, 0.8, 3.6, 6.4, 4.7, 3.1, 2.7, 2.3, 2.1]),
  madeUp('Made-up wage growth', [2.4, 2.3, 2.9, null, 3.4, 2.6, 3.1, 4.3, 5.2, 4.6, 3.9, 3.5, 3.2]),
];

writeFileSync(join(ROOT, 'docs/tools.md'), toolsPage());
writeFileSync(join(ROOT, 'docs/functions.md'), functionsPage());
writeFileSync(
  join(ROOT, 'docs/chart.svg'),
  renderSvg(
    chartOf({
      status: 'ok',
      message: 'Made-up wages have grown faster than made-up prices since 2023.',
      series: PICTURED,
    }),
  ),
);
