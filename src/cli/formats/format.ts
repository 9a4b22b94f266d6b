import type { AnyResult } from '../../render/describe.js';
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
  /** Whether each series of a comparison keeps its own dates. Programs rely on common ones elsewhere. */
  keepsOwnDates?: (options: Options) => boolean;
  /** It is a picture, which gains from the values behind a number. */
  draws?: true;
  load: (options: Options) => Promise<Writer>;
}

export type Writer = (result: AnyResult) => void | Promise<void>;
