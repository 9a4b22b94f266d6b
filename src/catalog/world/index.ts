import type { WorldEntry } from '../entry.js';
import type { Offering } from '../offering.js';
import { DEVELOPMENT } from './development.js';
import { ECONOMY } from './economy.js';
import { EURO } from './euro.js';
import { FINANCE } from './finance.js';
import { GOVERNANCE } from './governance.js';
import { worldBank } from './offerings.js';
import { OTHER_SOURCES } from './other-sources.js';
import { PEOPLE } from './people.js';
import { BANKS_OWN_RATES, POLICY_RATE } from './policy-rates.js';
import { PRICES } from './prices.js';
import { RESOURCES } from './resources.js';

/** Choices are offered in this order, so what most places have comes first. */
export const WORLD_ENTRIES: WorldEntry[] = [
  ...PRICES,
  POLICY_RATE,
  ...FINANCE,
  ...ECONOMY,
  ...PEOPLE,
  ...RESOURCES,
  ...DEVELOPMENT,
  ...GOVERNANCE,
  ...BANKS_OWN_RATES,
  ...EURO,
];

/** Unless its entry says otherwise, an id is the World Bank's. */
export const worldOfferings = (id: string, entry?: WorldEntry): Offering[] =>
  entry?.offerings ?? [worldBank(id), ...(OTHER_SOURCES[id] ?? [])];
