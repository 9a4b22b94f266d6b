import { PNG_SCALE, renderSvg } from '../render/chart/svg.js';
import type { Chart } from '../render/chart/types.js';
import { renderCsv } from '../render/csv.js';
import type { AnyResult } from '../render/describe.js';
import { fileName } from '../render/file-name.js';
import { element } from './dom.js';
import { dataUrlOf, type Host } from './host.js';

const svgOf = (chart: Chart): Blob => new Blob([renderSvg(chart)], { type: 'image/svg+xml' });

async function pngOf(chart: Chart): Promise<Blob> {
  const image = element('img', { src: await dataUrlOf(svgOf(chart)) });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** The CSV has every value. The pictures show the chart as it is now, with its captions. */
export function downloads(result: AnyResult, name: string, current: (() => Chart) | undefined, { save }: Host): Node[] {
  if (!save) return [];
  const status = element('span', { role: 'status' });
  const files: Record<string, () => Blob | Promise<Blob>> = {
    csv: () => new Blob([renderCsv(result)], { type: 'text/csv' }),
    ...(current && { png: () => pngOf(current()), svg: () => svgOf(current()) }),
  };
  const buttons = Object.entries(files).map(([ending, make]) => {
    const label = ending.toUpperCase();
    async function onclick(): Promise<void> {
      status.textContent = '';
      try {
        await save?.(fileName(name, ending), await make());
      } catch {
        status.textContent = `The ${label} was not saved.`;
      }
    }
    return element('button', { ariaLabel: `Download ${label}`, onclick }, `↓ ${label}`);
  });
  return [...buttons, status];
}
