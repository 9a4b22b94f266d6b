import type { SourceId } from '../catalog/offering.js';
import { BIS } from './bis/source.js';
import { ECB } from './ecb/source.js';
import { EUROSTAT } from './eurostat/source.js';
import { IMF } from './imf/source.js';
import { OECD } from './oecd/source.js';
import type { Source } from './source.js';
import { WORLD_BANK } from './worldbank/source.js';

export const SOURCES: Record<SourceId, Source> = {
  worldbank: WORLD_BANK,
  oecd: OECD,
  bis: BIS,
  imf: IMF,
  eurostat: EUROSTAT,
  ecb: ECB,
};
