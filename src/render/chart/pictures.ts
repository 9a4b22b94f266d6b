import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import PQueue from 'p-queue';
import { Unavailable } from '../../result/errors.js';
import { assetPath } from './assets.js';
import type { Chart } from './types.js';

const MOST_WAITING = 32;
/** The thread holds tens of megabytes that it never gives back. */
const IDLE_MS = 60_000;

export interface Job {
  chart: Chart;
  format: 'svg' | 'png';
}

const queue = new PQueue({ concurrency: 1 });
let worker: Worker | undefined;
let idle: NodeJS.Timeout | undefined;

function dismiss(): void {
  void worker?.terminate();
  worker = undefined;
}

async function draw(job: Job): Promise<Buffer> {
  clearTimeout(idle);
  // Flags meant for the main script, such as a loader, are not for this one.
  worker ??= new Worker(assetPath('worker.js'), { execArgv: [] });
  worker.ref();
  worker.postMessage(job);
  try {
    const [picture] = await once(worker, 'message');
    worker.unref();
    idle = setTimeout(dismiss, IDLE_MS).unref();
    return Buffer.from(picture);
  } catch (error) {
    dismiss();
    throw error;
  }
}

/** Draws on another thread, one picture at a time, so that other calls do not wait. */
export async function drawPicture(job: Job, signal?: AbortSignal): Promise<Buffer> {
  if (queue.size >= MOST_WAITING)
    throw new Unavailable(`${MOST_WAITING} charts are waiting to be drawn. Try again in a few seconds.`);
  // The queue does not get the signal: it would start the next job while the thread is busy with this one.
  return queue.add(() => {
    signal?.throwIfAborted();
    return draw(job);
  });
}
