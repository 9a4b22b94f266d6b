import { FIRST_YEAR } from '../request/dates/period.js';

/** The start of a window that holds everything. */
export const ALL_HISTORY = `${FIRST_YEAR}-01-01`;
