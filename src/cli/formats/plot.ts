import { open, rm } from 'node:fs/promises';
import { extname } from 'node:path';
import { CHART_FORMATS, checkChartOptions, renderChart } from '../../render/chart/index.js';
import type { ChartOptions } from '../../render/chart/types.js';
import { printable } from '../../render/printable.js';
import { InvalidRequest } from '../../result/errors.js';
import { writeView } from '../screen/view.js';
import type { Writer } from './format.js';

/** Leaves no half of a picture behind. */
async function save(file: string, content: Buffer | string): Promise<void> {
  const handle = await open(file, 'w');
  try {
    await handle.writeFile(content);
  } catch (error) {
    if ((await handle.stat()).isFile()) await rm(file);
    throw error;
  } finally {
    await handle.close();
  }
}

/** Refuses a bad name or title before anything is fetched. */
export function plotWriter(file: string, options: ChartOptions): Writer {
  const format = CHART_FORMATS.find((ending) => extname(file).toLowerCase() === `.${ending}`);
  if (!format)
    throw new InvalidRequest(`--plot takes a file that ends in .${CHART_FORMATS.join(', .')}, such as out.png.`);
  checkChartOptions(format, options);
  return async (result) => {
    const said = { ...result, series: [], releases: [], figures: [] };
    if (result.status !== 'ok') return writeView(process.stderr, said);
    await save(file, await renderChart(format, result, options)).catch(({ code }: NodeJS.ErrnoException) => {
      throw new InvalidRequest(
        `Cannot write ${file} (${code}). Give a file in a folder that exists, has room and that you may write to.`,
      );
    });
    await writeView(process.stdout, said);
    process.stdout.write(`Wrote ${printable(file)}\n`);
  };
}
