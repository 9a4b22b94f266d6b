import type { Window } from '../../series/types.js';
import type { FredEntry, Publication } from '../entry.js';
import { BILLION_DOLLARS, CHAINED_DOLLARS, inScale } from '../units.js';

/** A series that measures the same thing before the usual one begins. */
interface Earlier extends Partial<Publication> {
  id: string;
  /** The first day for which the usual series serves. */
  before: string;
  /** What it is, to follow "so this is". */
  what: string;
}

/** By the usual series' id. CPIAUCSL starts in 1947, and so has a change on the year from 1948. */
const EARLIER: Record<string, Earlier> = {
  CPIAUCSL: { id: 'CPIAUCNS', before: '1948-01-01', adjusted: false, what: 'the index without seasonal adjustment' },
  UNRATE: {
    id: 'M0892AUSM156SNBR',
    before: '1948-01-01',
    what: 'the NBER’s historical estimate, which runs from 1929 to 1942',
  },
  GDP: {
    id: 'GDPA',
    before: '1947-01-01',
    frequency: 'annual',
    adjusted: false,
    unit: BILLION_DOLLARS,
    what: 'the annual series',
  },
  GDPC1: {
    id: 'GDPCA',
    before: '1947-01-01',
    frequency: 'annual',
    adjusted: false,
    unit: inScale('billion', CHAINED_DOLLARS),
    what: 'the annual series',
  },
  GFDEBTN: {
    id: 'FYGFD',
    before: '1966-01-01',
    frequency: 'annual',
    unit: BILLION_DOLLARS,
    what: 'gross federal debt at the end of each fiscal year',
  },
  DGS10: { id: 'GS10', before: '1962-01-01', frequency: 'monthly', what: 'the monthly average' },
  GASREGW: {
    id: 'APU000074714',
    before: '1990-08-01',
    frequency: 'monthly',
    what: 'the BLS’s average price of regular unleaded in cities',
  },
};

/** For a window that ends before an entry begins: the series that covers it, and the note that says so. */
export function earlierThan(entry: FredEntry, { end }: Window): { entry: FredEntry; assumption: string } | undefined {
  const earlier = EARLIER[entry.id];
  if (!earlier || !end || end >= earlier.before) return undefined;
  const { before, what, ...publication } = earlier;
  return {
    entry: { ...entry, ...publication, twins: undefined, growth: undefined },
    assumption: `${entry.id} serves from ${before.slice(0, 4)} on, so this is ${what}.`,
  };
}

/** The budget's own totals by fiscal year. The national accounts do not net out what it does, and so are larger. */
export const IN_THE_BUDGET: Record<string, string> = { FGEXPND: 'FYONET', FGRECPT: 'FYFR', A091RC1Q027SBEA: 'FYOINT' };

/** Finer twins that begin long after their entry, which serves for any period before. */
export const TWIN_STARTS: Record<string, string> = {
  DEBTPENNY: '1993-04-01',
  DEBTPENNYPUBLIC: '1997-09-30',
  MTSDS133FMS: '1980-10-01',
  MTSO133FMS: '1980-10-01',
  MTSR133FMS: '1980-10-01',
  BOPTEXP: '1992-01-01',
  BOPTIMP: '1992-01-01',
};
