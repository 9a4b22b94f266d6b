import { expect, test } from 'vitest';
import { forView } from '../src/mcp/whole-window.js';
import { chartOf } from '../src/render/chart/chart.js';
import { WHOLE_WINDOW } from '../src/render/chart/shown.js';
import { overStdio } from './support/clients.js';
import { useProduct } from './support/product.js';
import { answer, counted, madeUp } from './support/results.js';

const product = useProduct({ realClock: true });

test('the view is sent what the model is spared, at no further request, and nothing when nothing is cut', async () => {
  const client = await overStdio(product.sources.env);
  const ask = (series) => client.callTool({ name: 'economic_series', arguments: { series } });
  expect((await ask('10 year yield'))._meta?.[WHOLE_WINDOW]).toBeUndefined();
  const requests = product.sources.log.length;
  const { structuredContent, _meta } = await ask('10 year yield since 2020');
  expect([structuredContent, _meta[WHOLE_WINDOW]].map(({ series }) => series[0].dates.length)).toEqual([500, 1423]);
  expect(product.sources.log).toHaveLength(requests);
});

test('a long window is thinned for the view, and still draws with its one true gap', () => {
  const values = counted(12_000, (at) => (at > 9000 && at < 9100 ? null : at % 7));
  const shown = forView(answer('', [madeUp('A', '1950-01-01', 'daily', values)]), answer('', []));
  expect(shown.series[0].dates.length).toBeLessThan(6010);
  expect(chartOf(shown).panels[0].lines[0].actual.filter(([, value]) => value === null)).toHaveLength(1);
});
