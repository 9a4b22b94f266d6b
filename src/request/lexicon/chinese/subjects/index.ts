import { ECONOMY } from './economy.js';
import { GENERAL } from './general.js';
import { MARKETS } from './markets.js';
import { MONEY } from './money.js';
import { PEOPLE } from './people.js';
import { PRICES } from './prices.js';

/** English → its Chinese spellings, parted by spaces. */
export const SUBJECT_WORDS: Record<string, string>[] = [GENERAL, PRICES, PEOPLE, ECONOMY, MONEY, MARKETS];
