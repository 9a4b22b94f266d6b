import { eachOffering } from '../reading.js';
import { loadYields } from './curves.js';
import { loadDebt } from './debt.js';
import { yieldsOf } from './maturities.js';

export const load = eachOffering((offering, ...rest) =>
  (yieldsOf(offering).length > 0 ? loadYields : loadDebt)([offering], ...rest),
);
