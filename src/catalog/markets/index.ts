import { saved } from '../../request/saved.js';
import type { Instrument } from '../entry.js';
import { COMPANIES } from './companies/index.js';
import { COINS } from './crypto.js';
import { FUNDS } from './funds.js';
import { FUTURES } from './futures.js';
import { INDICES } from './indices.js';

export const INSTRUMENTS: Instrument[] = saved('instruments', () => [
  ...FUTURES,
  ...INDICES,
  ...COINS,
  ...COMPANIES,
  ...FUNDS,
])();

/** Listed tickers that are also words. In lower case they are the word. */
export const WORD_TICKERS = new Set(
  `ALL ALLY AMP BALL BEN BRO BROS BUD CAR CART EDU ELF FIG KEYS KIM LITE MAS MFG OPEN PEG RACE RIO SAN SIRI TEL WAT
  WIT AMT APP ARES BAT BIL CAP CAT COIN COP COR CORN COST DASH DECK DIA DIS DOW EMB EXE FANG FAST GAP GILD GOVT GRAB
  HAL HAS HOG HOOD HUBS HUM ICE ITA KEY LEN LIT LNG LOW LUV MAR MAT MET NET NOW PATH PEP PINS PLUG PPG QUAL RIOT RUN
  SHOP SHY SNAP SNOW SPOT TAN TAP TEAM TIP TOL UPS WELL WING YUM`.split(/\s+/),
);

/**
 * US tickers of companies and funds outside the catalog, which are spelt as another instrument's name.
 * `$BYD` is Boyd Gaming, whereas `$TSMC` is no ticker and so the company.
 */
export const NAMESAKE_TICKERS = new Set(
  `ANTA ASX BCH BTC BYD CAC CICC COKE CSL DAX ETH FOX GOLD GREE HP IBEX LTC MTR NXP PAXG RBC SBI STI SUI TRON TRX WTI
  XRP`.split(/\s+/),
);
