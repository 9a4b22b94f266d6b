import { writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { type AnyResult, hasValues } from '../../render/describe.js';
import { printable } from '../../render/printable.js';
import { InvalidRequest } from '../../result/errors.js';
import type { Series } from '../../result/result.js';
import { writeView } from '../screen/view.js';
import type { Writer } from './format.js';

const RENDERERS = new Map<string, (series: Series[], result: AnyResult) => Promise<string | Buffer>>([
  ['.svg', async (series) => (await import('../../render/chart/svg.js')).renderSvg(series)],
  ['.png', async (series) => (await import('../../render/chart/png.js')).renderPng(series)],
  ['.html', async (_, result) => (await import('../../render/chart/html.js')).renderHtml(result)],
]);

/** Refuses a bad name before anything is fetched. */
export function plotWriter(file: string): Writer {
  const render = RENDERERS.get(extname(file).toLowerCase());
  if (!render)
    throw new InvalidRequest(`--plot takes a file that ends in ${[...RENDERERS.keys()].join(', ')}, such as out.png.`);
  return async (result) => {
    const { series = [], ...rest } = result;
    if (rest.status !== 'ok') return writeView(process.stderr, rest);
    await writeFile(file, await render(series.filter(hasValues), result)).catch(({ code }: NodeJS.ErrnoException) => {
      throw new InvalidRequest(
        `Cannot write ${file} (${code}). Give a file in a folder that exists and that you may write to.`,
      );
    });
    writeView(process.stdout, rest);
    process.stdout.write(`Wrote ${printable(file)}\n`);
  };
}
