import type { AnyResult } from '../render/describe.js';
import type { ToolName } from '../result/calls.js';
import type { Runner } from '../tools/run.js';
import { EXIT_CODES } from './exit.js';
import type { Options } from './flags.js';
import { chosenFormat } from './formats/index.js';
import { withProgress } from './screen/progress.js';
import { screenOf } from './screen/screen.js';
import { writeView } from './screen/view.js';
import { withRunner } from './with-runner.js';

/** A call whose arguments the runner has yet to check. */
export interface Request {
  tool: ToolName;
  arguments: object;
}

interface Wants {
  mayAsk: boolean;
  ownDates: boolean;
  charted: boolean;
}

const attended = (): boolean => [process.stdin, process.stdout].every((stream) => screenOf(stream).terminal);

/** Makes the call and, where a person is there to choose, the call that they choose. */
async function settle(runner: Runner, request: Request, wants: Wants): Promise<AnyResult> {
  const { mayAsk, ownDates, charted } = wants;
  // Only a model needs to be spared a window's values.
  const wholeWindow = ownDates || request.tool !== 'compare_series';
  const result = await withProgress((onProgress) =>
    runner.result(request.tool, request.arguments, { onProgress, wholeWindow, charted }),
  );
  if (!mayAsk || result.status !== 'ambiguous' || !result.next?.length) return result;
  await writeView(process.stdout, { ...result, next: [] });
  const chosen = await (await import('./screen/choose.js')).choose(result.next);
  return chosen ? settle(runner, chosen, wants) : { status: 'ambiguous', message: 'Nothing was chosen.' };
}

/** Fetches a request, prints the result in the format asked for, and sets the exit code. */
export async function answer(request: Request, options: Options): Promise<void> {
  const format = chosenFormat(options);
  const write = await format?.load(options);
  await withRunner({}, async (runner) => {
    const settled = await settle(runner, request, {
      mayAsk: !write && attended(),
      ownDates: format?.keepsOwnDates?.(options) ?? false,
      charted: format ? format.draws === true : screenOf(process.stdout).terminal,
    });
    const result = format?.draws ? await (await import('../tools/history.js')).withHistory(settled, runner) : settled;
    process.exitCode = EXIT_CODES[result.status];
    if (write) await write(result);
    else await writeView(result.status === 'ok' ? process.stdout : process.stderr, result, Number(options.last ?? 0));
  });
}
