import { chartOf } from '../render/chart/chart.js';
import { select } from '../render/chart/select.js';
import type { Shown } from '../render/chart/shown.js';
import { PNG_SCALE, renderSvg } from '../render/chart/svg.js';
import type { Chart } from '../render/chart/types.js';
import { renderCsv } from '../render/csv.js';
import { fileName } from '../render/file-name.js';
import { element } from './dom.js';
import { dataUrlOf, type Save } from './host.js';

const svgOf = (chart: Chart): Blob => new Blob([renderSvg(chart)], { type: 'image/svg+xml' });

async function pngOf(chart: Chart): Promise<Blob> {
  const image = element('img', { src: await dataUrlOf(svgOf(chart)) });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** The CSV has every value. The pictures show the chart as it is now, with its captions. */
export class Downloads {
  readonly parts: Node[] = [];
  private readonly status = element('span', { role: 'status' });
  private readonly pictures: HTMLButtonElement[] = [];
  private chart?: Chart;

  constructor(
    shown: Shown,
    private readonly save: Save,
  ) {
    const { result, options } = shown;
    const draws = select(result).count > 0;
    if (!save || !(draws || result.releases?.length)) return;
    if (draws) {
      this.pictures = Object.entries({ png: pngOf, svg: svgOf }).map(([ending, make]) =>
        this.button(ending, () => make(this.chart as Chart)),
      );
      this.follow(chartOf(result, options));
    }
    const csv = this.button('csv', () => new Blob([renderCsv(result)], { type: 'text/csv' }));
    this.parts = [csv, ...this.pictures, this.status];
  }

  follow(chart: Chart): void {
    this.chart = chart;
    for (const button of this.pictures) button.disabled = chart.panels.length === 0;
  }

  private button(ending: string, make: () => Blob | Promise<Blob>): HTMLButtonElement {
    const label = ending.toUpperCase();
    const onclick = async (): Promise<void> => {
      this.status.textContent = '';
      try {
        await this.save?.(fileName(this.chart?.subjects ?? 'releases', ending), await make());
      } catch {
        this.status.textContent = `The ${label} was not saved.`;
      }
    };
    return element('button', { ariaLabel: `Download ${label}`, onclick }, `↓ ${label}`);
  }
}
