// What a stretch of words can mean, beyond a place or a period. `read/` composes these into a formula.
import type { Length } from '../series/lags.js';
import type { Frequency } from '../series/types.js';

/** A number as it was written: "$20k" is 20,000, and scaled. */
export interface Quantity {
  value: number;
  /** It had a word such as "million", so it is not in the series' own scale. */
  scaled?: true;
  inPercent?: true;
}

/** `rate` is "growth rate", `growth` the bare noun, and `added` counts from a period's start to its end. */
export type Manner = 'rate' | 'growth' | 'grew' | 'rose' | 'change' | 'added' | 'return';
export type Relation = '>' | '>=' | '<' | '<=' | '!=' | 'reach';
export type Operator =
  | 'minus'
  | 'plus'
  | 'times'
  | 'over'
  | 'share'
  | 'ratio'
  | 'spread'
  | 'difference'
  | 'sum'
  | 'multiple'
  | 'correlation'
  | 'beta';

interface Meanings {
  /** "Changed" is `eitherWay`. One that `judges` `falls` if it is for the worse. "Doubled" is by 100 `percent`. */
  move: {
    manner: Manner;
    percent?: number;
    rises?: true;
    falls?: true;
    bySize?: true;
    eitherWay?: true;
    judges?: true;
    plural?: boolean;
  };
  /**
   * What each value is set against: the period before, or with a `length` one further back.
   * "In a month" is `inOne`, and "from the previous month" `onEarlier`.
   */
  basis: { unit: Frequency; length?: Length; yearly?: true; inOne?: true; onEarlier?: true };
  /** "Than 3 months ago". */
  ago: { length: Length };
  annualized: object;
  /** "Cumulative". */
  whole: object;
  /** "Per year". */
  per: { unit: Frequency };
  smoothing: { length: Length };
  scaling: { transform: 'log' | 'rebase' };
  /** By its function's name. */
  summary: { name: string };
  /** "Best" and "worst" depend on the subject. `inTime` is among dates, and never among places. */
  extreme: { end: 'highest' | 'lowest' | 'best' | 'worst'; inTime?: true; count?: number; nth?: number };
  /** "Which year", "how many months": the unit in which dates are compared or counted. */
  step: { unit: Frequency };
  group: { group: string };
  when: object;
  ever: object;
  always: object;
  order: { which: 'first' | 'last' };
  /** Of periods or places, or of separate `spells`. As a `share`, in percent of them all. */
  tally: { spells?: true; share?: true };
  streak: { longest?: true; present?: true };
  /** With no `level`, the newest value. An `event` happens, where a state lasts. */
  threshold: { relation: Relation; level?: Quantity; event?: true };
  claim: { level: Quantity };
  /** `points` is any change as an amount. The others are as `convert` takes them. */
  measure: { unit: string };
  /** As `first` reported, as it is `now`, or the `revision` between them. The bare word `revised` may mean either. */
  release: { which: 'first' | 'now' | 'revision' | 'revised' };
  rank: object;
  /** With `each`, every place has a figure of its own. "Which states" `picks` among them. */
  places: { sort: 'countries' | 'states' | 'others'; count?: number; each?: true; picks?: true };
  /** One that `judges` says how well something did. One `ofSize` makes "economy" its GDP. "Up" only `moves`. */
  comparative: { sign: 1 | -1; judges?: true; ofSize?: true; ofPace?: true; moves?: true };
  /** "How high": a verb after it says how the level was reached, and asks for no change. */
  reached: { mayBeNow?: true };
  /** A verb that says nothing beside a figure: "reached its peak". */
  verb: object;
  /** Words that are only ever part of a name: "top 1%". */
  name: object;

  // Cues leave their words to the subject, whose name may hold them.
  operator: { name: Operator; reversed?: true };
  side: { relation: Relation; event?: true };
  than: object;
  howMuch: { inPercent?: true };
  which: object;
  /** In the `perfect` tense, it may ask whether something ever happened. */
  yesOrNo: { perfect?: true };
  versus: { judges?: true };
  /** The values are wanted one by one: "history", "chart". */
  listing: object;

  // These are only parts of the others.
  /** `ofLength`: it begins a length of time, as in "the 10 year". */
  number: Quantity & { digits?: string; ofLength?: boolean };
  ordinal: { nth: number };
  time: { unit: Frequency; plural?: boolean };
  length: { length: Length };
  frequency: { unit: Frequency };
  moving: object;
  goes: { falls?: true };
}

export type TagKind = keyof Meanings;
export type TagOf<Kind extends TagKind> = { kind: Kind } & Meanings[Kind];
export type Tag = { [Kind in TagKind]: TagOf<Kind> }[TagKind];

export const CUES = new Set<TagKind>(['operator', 'side', 'than', 'howMuch', 'which', 'yesOrNo', 'versus', 'listing']);
export const PARTS = new Set<TagKind>(['number', 'ordinal', 'time', 'length', 'frequency', 'moving', 'goes']);

export const tagsOf = <Kind extends TagKind>(tags: readonly Tag[], kind: Kind): TagOf<Kind>[] =>
  tags.filter((tag) => tag.kind === kind) as TagOf<Kind>[];

export const tagOf = <Kind extends TagKind>(tags: readonly Tag[], kind: Kind): TagOf<Kind> | undefined =>
  tags.find((tag) => tag.kind === kind) as TagOf<Kind> | undefined;

export const hasTag = (tags: readonly Tag[], ...kinds: TagKind[]): boolean =>
  tags.some(({ kind }) => kinds.includes(kind));

/** What some words mean. */
export interface Sense {
  tags: Tag[];
  /** Terms that they add to the subject: "cheapest" is of a price. */
  adds?: string[];
  /** The subject, should no other words name one: "richest". */
  subject?: string[];
  /** They go back to the subject if an entry merely allows them. Other words need a name that holds them. */
  yielding?: true;
  /** They need each day's value, where a source has several frequencies. */
  daily?: true;
  /** They are never part of a name. */
  firm?: true;
  assumption?: string;
}

export type Meant = Tag | Tag[] | Sense;

/** As "rose" or "change" is. "Growth" and "growth rate" name a series instead. */
export const isVerbOfMove = (tag: Tag): boolean =>
  tag.kind === 'move' && tag.manner !== 'rate' && tag.manner !== 'growth';
