import { readSettings } from '../net/settings.js';
import { printable } from '../render/printable.js';
import { createRunner, type Runner, type RunnerOptions } from '../tools/run.js';
import { writeTrace } from './exit.js';

const TO_STDERR: RunnerOptions = {
  onFault: writeTrace,
  onCacheHealth({ where, problem }) {
    if (problem) process.stderr.write(`${printable(`The cache at ${where} ${problem}, so replies are not kept.`)}\n`);
  },
};

/** Closing the runner lets the cache finish writing and the process end. */
export async function withRunner<T>(options: RunnerOptions, use: (runner: Runner) => Promise<T>): Promise<T> {
  const runner = createRunner(readSettings(process.env), { ...options, ...TO_STDERR });
  try {
    return await use(runner);
  } finally {
    await runner.close();
  }
}
