import type { AnyResult } from '../../render/describe.js';

/** One way to put a result out, chosen by its flag. */
export interface Format {
  /** As commander writes it: `--csv`, or `--plot <file>`. */
  flag: string;
  description: string;
  load: (value: string) => Promise<Writer>;
}

export type Writer = (result: AnyResult) => void | Promise<void>;
