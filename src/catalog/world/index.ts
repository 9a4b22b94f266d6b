import { OECD_MEMBERS } from '../../request/places/groups.js';
import type { Frequency } from '../../series/types.js';
import type { RecentMeasure, WorldEntry } from '../entry.js';
import { ECONOMY } from './economy.js';
import { PEOPLE } from './people.js';
import { RESOURCES } from './resources.js';

export const WORLD_ENTRIES: WorldEntry[] = [...ECONOMY, ...PEOPLE, ...RESOURCES];

/** Where the OECD's monthly and quarterly statistics reach. Not every measure covers all of them. */
export const RECENT_AREAS = new Set(`${OECD_MEMBERS} ARG BGR BRA CHN HRV IDN IND ROU SAU ZAF EMU OED`.split(' '));

export const RECENT_FREQUENCY: Record<RecentMeasure, Frequency> = {
  CPI: 'monthly',
  CPI_CORE: 'monthly',
  UNE_LF_M: 'monthly',
  IRSTCI: 'monthly',
  IR3TIB: 'monthly',
  IRLT: 'monthly',
  B1GQ_GY: 'quarterly',
  B1GQ_G1: 'quarterly',
};
