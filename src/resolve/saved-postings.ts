import type { DataToolName } from '../result/calls.js';
import type { Postings } from '../words/index.js';

/** JSON by tool. The build defines it, so that a first request need not index a whole catalog. */
declare const SAVED_POSTINGS: Record<DataToolName, string> | undefined;

export const savedPostings = (tool: DataToolName): Postings | undefined =>
  typeof SAVED_POSTINGS === 'undefined' ? undefined : new Map(JSON.parse(SAVED_POSTINGS[tool]));
