import { gunzipSync } from 'node:zlib';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { once } from '../../words/once.js';
import { readAsset } from './assets.js';
import { inFont } from './font.js';
import { PNG_SCALE, renderSvg } from './svg.js';
import type { Chart } from './types.js';

/** Resvg sees no system font, and draws no text without one. */
const prepare = once(async (): Promise<Buffer[]> => {
  await initWasm(gunzipSync(await readAsset('resvg.wasm.gz')));
  return Promise.all(['inter-400.woff2', 'inter-600.woff2'].map(readAsset));
});

export async function renderPng(chart: Chart): Promise<Uint8Array> {
  const font = { fontBuffers: await prepare(), defaultFontFamily: 'Inter' };
  const drawing = new Resvg(renderSvg(inFont(chart)), { font, fitTo: { mode: 'zoom', value: PNG_SCALE } });
  const image = drawing.render();
  const png = image.asPng();
  image.free();
  drawing.free();
  return png;
}
