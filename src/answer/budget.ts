import type { Environment } from '../formula/definition.js';
import { InvalidRequest } from '../result/errors.js';
import { turnIfDue } from './turns.js';

/** In values read. It comes to a few seconds. */
const MOST_WORK = 400_000_000;
/** A call that needs less is over before a turn would be. */
const LIGHT_WORK = 400_000;

/** One call's budget. */
export function budget(): Environment['spend'] {
  let spent = 0;
  return (work) => {
    spent += work;
    if (spent > MOST_WORK)
      throw new InvalidRequest('The formula takes too much work. Use shorter periods or windows, or split it.');
    return spent > LIGHT_WORK ? turnIfDue() : undefined;
  };
}
