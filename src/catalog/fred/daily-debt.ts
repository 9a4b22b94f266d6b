import type { FredEntry } from '../entry.js';
import { DOLLARS } from '../units.js';

/** An amount in the Treasury's "Debt to the Penny", and the FRED series that gives the same debt by quarter. */
export interface DailyDebt {
  field: string;
  quarterly: string;
}

export const DAILY_DEBT = new Map<string, DailyDebt>([
  ['DEBTPENNY', { field: 'tot_pub_debt_out_amt', quarterly: 'GFDEBTN' }],
  ['DEBTPENNYPUBLIC', { field: 'debt_held_public_amt', quarterly: 'FYGFDPUN' }],
]);

const DAILY = { frequency: 'daily', unit: DOLLARS } as const;

/** The extra field that gives a quarterly debt series its daily twin. */
export const withDailyDebt = (id: string): Pick<FredEntry, 'twins'> => ({
  twins: [...DAILY_DEBT].filter(([, { quarterly }]) => quarterly === id).map(([daily]) => ({ ...DAILY, id: daily })),
});
