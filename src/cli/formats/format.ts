import type { AnyResult } from '../../render/describe.js';
import type { Options } from '../flags.js';

/** One way to put a result out, chosen by its flag. */
export interface Format {
  /** As commander writes it: `--csv`, or `--plot <file>`. */
  flag: string;
  description: string;
  load: () => Promise<Writer>;
}

export type Writer = (result: AnyResult, options: Options) => void | Promise<void>;
