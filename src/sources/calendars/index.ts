import type { CalendarName } from '../../catalog/releases.js';
import { BEA_CALENDAR } from './bea.js';
import { BLS_CALENDAR } from './bls.js';
import type { Calendar } from './calendar.js';
import { FOMC_CALENDAR } from './fomc.js';

export const CALENDARS: Record<CalendarName, Calendar> = { bls: BLS_CALENDAR, bea: BEA_CALENDAR, fed: FOMC_CALENDAR };
