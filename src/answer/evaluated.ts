import type { Evaluation } from '../formula/check.js';
import type { Expression } from '../formula/expression.js';
import type { Program } from '../formula/tree.js';
import type { Input } from './inputs.js';
import type { LoadedSeries } from './load/loaded.js';
import type { SeriesOutline } from './outline.js';

/** A program, with its types or its values. `inputs` are by the key of each leaf, and of each call that implies one. */
export interface Run<Item extends SeriesOutline = LoadedSeries> {
  program: Program;
  results: Expression[];
  /** Series that are computed only to be listed. */
  beside: Expression[];
  evaluation: Evaluation;
  inputs: Map<number, Input<Item>>;
  today: number;
}
