import type { Settings } from '../net/settings.js';
import type { CallControl, Downloader } from '../net/types.js';
import type { ToolName } from '../result/calls.js';
import { PlainseriesError, Unavailable } from '../result/errors.js';
import type { Answer, Result, SeriesDescription } from '../result/result.js';
import { localDay } from '../series/calendar.js';
import type { Handler } from './declarations/declaration.js';
import { TOOLS } from './declarations/index.js';
import { parseArguments } from './declarations/parse-arguments.js';
import { Fault } from './fault.js';

export interface RunnerOptions {
  /** Fail every download, so that only the catalogs answer. */
  catalogsOnly?: boolean;
  /** Hears of our own bugs, with the API key blanked. */
  onFault?: (trace: string) => void;
}

interface Control extends CallControl {
  /** See `ToolContext`. */
  capObservations?: boolean;
  wholeWindow?: boolean;
}

/** Runs tools for one front. Its calls share one network, and so its cache and pacing. */
export interface Runner {
  /** Throws only a `PlainseriesError`, or the signal's reason once it is aborted. */
  answer(tool: ToolName, args: unknown, control?: Control): Promise<Answer<SeriesDescription>>;
  /** As `answer`, with refusals and failures as results. */
  result(tool: ToolName, args: unknown, control?: Control): Promise<Result<SeriesDescription>>;
  close(): Promise<void>;
}

const NO_DOWNLOADS: Downloader = {
  get: () => Promise.reject(new Unavailable('Only the catalogs were read: no source was asked.')),
};

/** `import()` costs more than a warm call does, even for a module that is already loaded. */
const handlers = new Map<ToolName, unknown>();

async function handlerOf<Name extends ToolName>(tool: Name): Promise<Handler<Name>> {
  if (!handlers.has(tool)) handlers.set(tool, await TOOLS[tool].load());
  return handlers.get(tool) as Handler<Name>;
}

export function createRunner(settings: Settings, options: RunnerOptions = {}): Runner {
  const { catalogsOnly = false, onFault } = options;
  let network: Promise<ReturnType<typeof import('../net/network.js').createNetwork>> | undefined;

  /** The network layer loads at the first download, so a lookup or a refusal never pays for it. */
  function lazyDownloader(control: CallControl): Downloader {
    let begun: Promise<Downloader> | undefined;
    return {
      async get(download, watch) {
        network ??= import('../net/network.js').then(({ createNetwork }) => createNetwork(settings));
        begun ??= network.then((ready) => ready.begin(control));
        return (await begun).get(download, watch);
      },
    };
  }

  async function answer<Name extends ToolName>(
    tool: Name,
    args: unknown,
    control: Control = {},
  ): Promise<Answer<SeriesDescription>> {
    try {
      control.signal?.throwIfAborted();
      const checked = parseArguments(TOOLS[tool], args);
      const handler = await handlerOf(tool);
      const downloader = catalogsOnly ? NO_DOWNLOADS : lazyDownloader(control);
      const now = new Date();
      const today = localDay(now);
      const { capObservations = false, wholeWindow = false } = control;
      return await handler(checked, { downloader, settings, now, today, catalogsOnly, capObservations, wholeWindow });
    } catch (error) {
      control.signal?.throwIfAborted();
      if (error instanceof PlainseriesError) throw error;
      const fault = new Fault(error, settings.fredApiKey);
      onFault?.(fault.trace);
      throw fault;
    }
  }

  return {
    answer,
    result: (tool, args, control) =>
      answer(tool, args, control).catch((error: unknown) => {
        if (error instanceof PlainseriesError) return error.toResult();
        throw error;
      }),
    close: async () => (await network)?.close(),
  };
}
