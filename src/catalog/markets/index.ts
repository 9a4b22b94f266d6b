import type { Instrument } from '../entry.js';
import { COINS } from './crypto.js';
import { FUNDS } from './funds.js';
import { FUTURES } from './futures.js';
import { INDICES } from './indices.js';
import { US_COMPANIES } from './us-companies.js';
import { WORLD_COMPANIES } from './world-companies.js';

export const INSTRUMENTS: Instrument[] = [...FUTURES, ...INDICES, ...COINS, ...US_COMPANIES, ...WORLD_COMPANIES, ...FUNDS];

/** Listed tickers that are also words. In lower case they are the word. */
export const WORD_TICKERS = new Set(
  `ALL ALLY AMT APP ARES BAT BIL CAP CAT COIN COP COR CORN COST DASH DECK DIA DIS DOW EMB EXE FANG FAST GAP GILD GOVT GRAB HAL HAS HOG HOOD
  HUBS HUM ICE ITA KEY LEN LIT LNG LOW LUV MAR MAT MET NET NOW PATH PEP PINS PLUG PPG QUAL RIOT RUN SHOP SHY SNAP SNOW SPOT TAN TAP
  TEAM TIP TOL UPS WELL WING YUM`.split(/\s+/),
);
