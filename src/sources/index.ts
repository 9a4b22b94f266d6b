import type { CalendarName } from '../catalog/releases.js';
import type { SourceId, SourceName } from '../result/sources.js';
import { BEA } from './bea/source.js';
import { BIS } from './bis/source.js';
import { BLS } from './bls/source.js';
import { ECB } from './ecb/source.js';
import { EUROSTAT } from './eurostat/source.js';
import { FEDERAL_RESERVE } from './fed/source.js';
import { FRED } from './fred/source.js';
import { IMF } from './imf/source.js';
import { NEW_YORK_FED } from './nyfed/source.js';
import { OECD } from './oecd/source.js';
import { SAMPLE } from './sample/source.js';
import { SEC } from './sec/source.js';
import type { CalendarKeeper, Source } from './source.js';
import { TREASURY } from './treasury/source.js';
import { WORLD_BANK } from './worldbank/source.js';
import { YAHOO } from './yahoo/source.js';

/** One for each name in `result/sources.ts`, and no other. */
type Sources = { [Id in SourceId]: Source<Id> } & Record<Exclude<SourceName, SourceId> | CalendarName, CalendarKeeper>;

/** In the order in which `doctor` reports them. */
export const SOURCES: Sources = {
  fred: FRED,
  worldbank: WORLD_BANK,
  oecd: OECD,
  bis: BIS,
  imf: IMF,
  eurostat: EUROSTAT,
  ecb: ECB,
  yahoo: YAHOO,
  bls: BLS,
  treasury: TREASURY,
  nyfed: NEW_YORK_FED,
  sec: SEC,
  fed: FEDERAL_RESERVE,
  bea: BEA,
  sample: SAMPLE,
};

export const SERIES_SOURCES: Source[] = Object.values(SOURCES).filter((source) => 'load' in source);
