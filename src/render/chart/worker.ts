// The thread that draws pictures. If it throws, it ends, and the next picture starts another.
import { parentPort } from 'node:worker_threads';
import { setPlatformAPI } from 'echarts/core';
import { measureText } from './font.js';
import type { Job } from './pictures.js';
import { renderSvg } from './svg.js';

setPlatformAPI({ measureText });

async function draw({ chart, format }: Job): Promise<Uint8Array | string> {
  return format === 'svg' ? renderSvg(chart) : (await import('./png.js')).renderPng(chart);
}

parentPort?.on('message', (job: Job) => void draw(job).then((picture) => parentPort?.postMessage(picture)));
