import type { AnyResult } from '../../render/describe.js';
import type { ToolName } from '../../result/calls.js';
import type { Options } from '../flags.js';

/** As commander writes it: `--csv`, or `--plot <file>`. */
export interface Flag {
  flag: string;
  description: string;
}

/** One way to put a result out, chosen by its flag. */
export interface Format extends Flag {
  /** Flags that change this format, and go with no other. */
  modifiers?: Flag[];
  /** Whether it shows every value of the window, each series on its own dates. */
  isWhole: (tool: ToolName, options: Options) => boolean;
  load: (options: Options) => Promise<Writer>;
}

export type Writer = (result: AnyResult) => void | Promise<void>;
