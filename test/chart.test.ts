import { expect, test } from 'vitest';
import { defineChart, THEMES } from '../src/render/chart/definition.js';
import { renderSvg } from '../src/render/chart/svg.js';

/** Made up. */
const series = (more) => ({
  id: 'A',
  source: 'OECD',
  title: 'Widgets',
  units: 'percent',
  frequency: 'annual',
  retrieved_at: '2025-06-16T00:00:00Z',
  dates: ['2020', '2021', '2023', '2024'],
  values: [1, 2, 3, 4],
  ...more,
});
const linesOf = (...all) => defineChart(all, 700, THEMES.light).option.series;
const valuesOf = ({ data }) => data.map((dot) => (dot.value ?? dot)[1]);

test('different units never share an axis', () => {
  const lines = linesOf(series(), series({ title: 'B', units: 'dollars' }), series({ title: 'C' }));
  expect(lines.map(({ name, yAxisIndex }) => `${name} ${yAxisIndex}`)).toEqual(['Widgets 0', 'C 0', 'B 1']);
});

test('a gap is left as a gap, and a projection is dashed', () => {
  const lines = linesOf(series({ forecast_from: '2024' }));
  expect(lines.map((line) => [line.lineStyle.type, valuesOf(line)])).toEqual([
    ['solid', [1, 2, null, 3]],
    ['dashed', [3, 4]],
  ]);
});

test('the picture has its title, units, source and date, as text', () => {
  const svg = renderSvg([series({ title: 'R&D <b>' })]);
  for (const text of ['R&amp;D &lt;b&gt;', '>percent<', 'Source: OECD. Retrieved 2025-06-16.', '>2021<'])
    expect(svg).toContain(text);
});
