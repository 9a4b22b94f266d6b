import type { FigureKind, Length, Period, Threshold } from '../figures/types.js';
import type { Frequency } from '../series/types.js';

/** A number as it was written: "$20k" is 20,000, scaled and in money. */
export interface Quantity {
  value: number;
  /** It had a word such as "million", so it is not in the series' own scale. */
  scaled?: true;
  inPercent?: true;
}

/** What the recognisers took that says which figure is wanted, and in what unit. */
export interface FigureFacts {
  /** Kinds that are named outright. */
  statistics?: FigureKind[];
  /** The terms of the subject, should no other words name one: "richest". */
  subject?: string[];
  /** Terms that these words add to the subject: "cheapest" is of a price. */
  adds?: string[];
  /** "How much gold does it have" asks for no price. */
  held?: true;
  /** These words are never part of a name. */
  firm?: true;
  /** "Average", with no frequency beside it. */
  mean?: true;
  /** In the order given: "high and low" has two. "Best" and "worst" depend on the subject. */
  extremes?: ('highest' | 'lowest' | 'best' | 'worst')[];
  /** The extreme is among dates, and not among places: "peak". */
  inTime?: true;
  /** "Which year", "how many months": the unit in which dates are compared or counted. */
  by?: Frequency;
  /** "When", "on which date". */
  when?: true;
  /** "Ever", "on record". */
  ever?: true;
  /** "How long has it been": the run that goes on now. */
  present?: true;
  /** "How many times". */
  spells?: true;
  /** "Stayed", "throughout": every value must pass. */
  always?: true;
  occurrence?: 'first' | 'last';
  threshold?: Pick<Threshold, 'side' | 'inclusive' | 'present' | 'spells' | 'vague'> & Partial<Quantity>;
  /** A number that the question claims. It is no date and no name, and the figure settles it. */
  claimed?: Quantity;

  /** "Rose", "change", "return": a movement, which with a period is one from its start to its end. */
  moves?: true;
  /** The transform that a movement implies for the series. */
  implies?: 'growth' | 'movement' | 'pct_change' | 'cumulative' | 'yoy';
  falls?: true;
  /** "Grew", which for an economy means real growth. */
  grows?: true;
  cumulative?: true;
  /** "Added" or "return": the change from the period's start to its end. */
  endToEnd?: true;
  /** The transform is one of each period on an earlier one: "year over year", "growth rate". */
  periodic?: true;
  /** "Per year". */
  perYear?: true;
  /** "Than a year ago". */
  ago?: Length;
  fromExtreme?: Period['fromExtreme'];
  /** "3-month change". */
  lag?: Length;
  /** A moving average. With no unit it counts observations. */
  smoothing?: Partial<Length> & { count: number };

  unit?: 'percent' | 'points' | 'basis points' | 'cents';
  /** For a price: the quantity that it is to be for. */
  per?: string;
  /** What to headline in place of the close. */
  field?: 'dividends' | 'volume' | 'open';

  /** How many places a ranking is to list. */
  top?: number;
  /** "Third largest". */
  nth?: number;
  /** "Where does … rank". */
  ranked?: true;
  /** The request speaks of countries in general, or of states. */
  everyCountry?: true;
  everyState?: true;
}
