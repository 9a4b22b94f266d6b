import { initWasm, Resvg } from '@resvg/resvg-wasm';
import type { Series } from '../../result/result.js';
import { once } from '../../words/once.js';
import { readAsset } from './assets.js';
import { renderSvg } from './svg.js';

const ZOOM = 1.5;

/** Resvg sees no system font, and draws no text without one. */
const prepare = once(async (): Promise<Buffer[]> => {
  await initWasm(readAsset('resvg.wasm'));
  return Promise.all(['inter-400.woff2', 'inter-600.woff2'].map(readAsset));
});

export async function renderPng(series: Series[]): Promise<Buffer> {
  const font = { fontBuffers: await prepare(), defaultFontFamily: 'Inter' };
  const drawing = new Resvg(renderSvg(series), { font, fitTo: { mode: 'zoom', value: ZOOM } });
  const image = drawing.render();
  const png = Buffer.from(image.asPng());
  image.free();
  drawing.free();
  return png;
}
