import { blsTwin } from '../bls/index.js';
import { newYorkFedTwin } from '../nyfed/index.js';
import { treasuryTwin } from '../treasury/curves.js';
import type { Twin } from './twin.js';

const PUBLISHERS: ((id: string, frequency: Twin['frequency']) => Twin | undefined)[] = [
  blsTwin,
  treasuryTwin,
  newYorkFedTwin,
];

/** Where a catalog's FRED series can be had without FRED. */
export const twinOf = (id: string, frequency: Twin['frequency']): Twin | undefined =>
  PUBLISHERS.map((find) => find(id, frequency)).find(Boolean);
