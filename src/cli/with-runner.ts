import { readSettings } from '../net/settings.js';
import { printable } from '../render/printable.js';
import { createRunner, type Runner, type RunnerOptions } from '../tools/run.js';

function onFault(trace: string): void {
  process.stderr.write(`${trace.split('\n').map(printable).join('\n')}\n`);
}

/** Closing the runner lets the cache finish writing and the process end. */
export async function withRunner<T>(options: RunnerOptions, use: (runner: Runner) => Promise<T>): Promise<T> {
  const runner = createRunner(readSettings(process.env), { ...options, onFault });
  try {
    return await use(runner);
  } finally {
    await runner.close();
  }
}
