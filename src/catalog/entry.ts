import type { Call } from '../result/calls.js';
import type { Aggregate, Frequency, Kind, Transform } from '../series/types.js';

/** How requests refer to something. docs/matching.md explains how to write these. */
export interface Naming {
  /**
   * The defining terms: names parted by `;`, with `a|b` for a choice of words and `_` to join a choice of several
   * (`food cpi|inflation|consumer_prices`). A request must hold every word of one name, in any order.
   */
  names: string;
  /** Names that mean this entry only by convention. They lose to any other entry's `names`. */
  assumes?: string;
  /** The note for a request that used one of `assumes`: what was chosen, and how to ask for the alternative. */
  assumption?: string;
  /** Words that a request may add without changing its meaning. Those of the names and the title need no repeating. */
  also?: string;
}

export interface Entry extends Naming {
  id: string;
  /** Also a name, so no two entries of a catalog share one. */
  title: string;
  kind: Kind;
  units: string;
  /** For the kind `change`: the transform that the source has already applied. */
  applied?: Transform;
}

/** How a FRED series is published. */
export interface Publication {
  id: string;
  frequency: Frequency;
  /** Whether it is seasonally adjusted. */
  adjusted: boolean;
  units: string;
  /** Default `average`, which suits levels and annual rates. Flows are summed. */
  aggregate?: Aggregate;
}

export interface FredEntry extends Entry, Publication {
  /** The same concept at a finer frequency or with the other seasonal adjustment, given by what differs. */
  twins?: (Partial<Publication> & { id: string })[];
  /** What the bare word "growth" means, when not `yoy`. */
  growth?: Transform;
  /** For an exchange rate: base then quote. `EURUSD` is dollars per euro. */
  pair?: string;
  /** Its dates run into the future. */
  projected?: true;
}

/** One FRED series for each state and DC. `{ST}` in an id stands for the postal code, `{FIPS}` for the two digits. */
export type StateFamily = FredEntry;

/** Monthly and quarterly measures from the OECD. */
export type RecentMeasure = 'CPI' | 'CPI_CORE' | 'UNE_LF_M' | 'IRSTCI' | 'IR3TIB' | 'IRLT' | 'B1GQ_GY' | 'B1GQ_G1';

export interface WorldEntry extends Entry {
  /** The OECD measure that serves the same concept by month or quarter. If it equals `id`, only the OECD has it. */
  recent?: RecentMeasure;
}

export interface OutlookEntry extends Entry {
  /** The code under which the euro members and the UK have this measure instead. */
  harmonised?: string;
}

export type InstrumentType = 'future' | 'index' | 'crypto' | 'fund' | 'stock' | 'currency';

export interface Instrument extends Naming {
  /** The Yahoo-style symbol. */
  id: string;
  title: string;
  type: InstrumentType;
  /** The major currency in which it is quoted. The source's reply outranks it. */
  currency: string;
  /** For a future: what one quoted price buys (`troy ounce`). */
  per?: string;
  /** Its home country or region, which a request may name. */
  area?: string;
  /** A related FRED series, to offer when the price source fails. */
  related?: string;
}

/** Something often asked for that no source here has. */
export interface Unservable extends Naming {
  /** Why not, and how the alternatives differ. */
  reason: string;
  instead: Call[];
}
