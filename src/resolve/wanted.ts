import { isCounting, traitsOf } from '../figures/index.js';
import type { Carried, FigureKind, Period, PlainFigure } from '../figures/types.js';
import type { Facts } from '../request/facts.js';
import type { FigureFacts, Quantity } from '../request/figure-facts.js';
import { BAD_WHEN_HIGH } from '../request/lexicon/english/grammar.js';
import { InvalidRequest } from '../result/errors.js';
import { daysBetween } from '../series/periods.js';
import { isScaleWord, type ScaleWord } from '../series/scales.js';
import type { Aggregate, Frequency, Transform } from '../series/types.js';
import { type Parse, termsOf } from './parse.js';

/** A ranking of places by the figure. */
export interface Ranking {
  order: 'highest' | 'lowest';
  /** How many to list, from `from` on; the first is 1. */
  count: number;
  from: number;
  /** The places whose position is asked for, in place of a list. */
  of?: string[];
}

type Options = 'threshold' | 'lag' | 'smoothing' | 'unit' | 'per' | 'field' | 'by' | 'falls';

/** The figures that a request asks for. `move` is a change or a percent change, whichever suits the series. */
export interface Wanted extends Pick<FigureFacts, Options> {
  kinds: (FigureKind | 'move')[];
  /** Each gets figures of its own. */
  periods: Period[];
  /** A figure was asked for, and not only the series. */
  named: boolean;
  /** The figure is made from the series as published, although the words imply a transform for the values listed. */
  ofLevels?: boolean;
  /** A series that is itself a growth rate is to be compounded. */
  compounds?: boolean;
  /** The words name a rate of change, such as inflation, so a movement is of that rate. */
  ofRate?: boolean;
  /** "Average annual growth": of a growth rate, the plain mean. */
  averaged?: boolean;
  /** "Total": the sum, where the series adds up. */
  total?: boolean;
  /** "How many", "in dollars": a change as an amount, and not in percent. */
  asAmount?: boolean;
  /** "Grew", "return": a change in percent, whatever the series. */
  relative?: boolean;
  /** "The biggest move" is by size, up or down. */
  absolute?: boolean;
  /** "Best" and "worst" judge a level by its changes. */
  judged?: boolean;
  /** The word for the scale in which the figure is to be given. */
  scale?: ScaleWord;
  /** The figure is taken over the places, and not over time: "average GDP of the G7 in 2020". */
  overPlaces?: boolean;
  ranking?: Ranking;
  /** A percent change has the later period for its base. */
  backwards?: boolean;
  /** A number in the words, to set the figure against. That of a movement has no sign. */
  claimed?: Quantity & { unsigned?: boolean };
  /** A sum of money, or so many of the thing priced. */
  amount?: number;
  carried?: Carried;
  forecast?: boolean;
  /** Dividends are counted in. */
  adjusted?: boolean;
  /** As asked for outright. A figure is then made from values at that frequency. */
  frequency?: Frequency;
  aggregate?: Aggregate;
  /** Conventions by which the words were read, for `assumed` notes. */
  assumptions: string[];
}

interface Given {
  figure?: PlainFigure;
  transform?: Transform;
  frequency?: Frequency;
  today: string;
}

const hasSpan = ({ start, end, last, ago }: Period): boolean => Boolean(start || end || last || ago);

export function extremesOf({ extremes = [], falls }: Facts, terms: string[]): ('max' | 'min')[] {
  const isBad = terms.some((term) => BAD_WHEN_HIGH.includes(term));
  return extremes.map((extreme) => {
    const isHigh = { highest: !falls, lowest: Boolean(falls), best: !isBad, worst: isBad && !falls }[extreme];
    return isHigh ? 'max' : 'min';
  });
}

/** What is asked of a series that is set against a number. */
function occasionOf(facts: Facts, period: Period): FigureKind {
  const { statistics = [], occurrence, when, ever, threshold } = facts;
  const counted = statistics.includes('streak') ? 'streak' : statistics.find((kind) => kind === 'count');
  if (counted) return counted;
  if (occurrence === 'last') return 'last_time';
  if (occurrence === 'first' || when) return 'first_time';
  // A yes-or-no question is settled by the value, or over a span of time by the extreme.
  if (facts.mean) return 'mean';
  if (facts.always) return threshold?.side === 'below' ? 'max' : 'min';
  if (!ever && (!hasSpan(period) || (period.single && !facts.inTime))) return 'value';
  return threshold?.side === 'below' ? 'min' : 'max';
}

/** A yearly rate over the whole period, and not a series of yearly rates. */
function isCompound(facts: Facts, period: Period, given: Given): boolean {
  const { statistics = [], moves, mean, perYear, annualized, step, lag, extremes, implies, grows, frequency } = facts;
  if (statistics.includes('cagr')) return true;
  if (step || lag || extremes || statistics.length > 0 || period.single || facts.unit === 'points') return false;
  if (annualized && !mean) return hasSpan(period) && !given.frequency;
  const isRelative =
    grows || implies === 'growth' || implies === 'pct_change' || implies === 'cumulative' || facts.unit === 'percent';
  return Boolean(
    moves && isRelative && !facts.periodic && (perYear || (mean && (!frequency || frequency === 'annual'))),
  );
}

/** Whether a word of movement asks for one change from the period's start to its end. */
function isEndToEnd(facts: Facts, period: Period, given: Given): boolean {
  const { moves, periodic, step, smoothing, implies, cumulative } = facts;
  // "Annual returns" are one for each year.
  const isEach = given.frequency && !cumulative && !(period.single && facts.grain === given.frequency);
  if (!moves || smoothing || given.transform || isEach) return false;
  if (period.ago || period.fromExtreme || cumulative) return true;
  // "Rose year over year in March" is that month's growth.
  if ((step || facts.transform === 'yoy' || facts.annualized) && (period.single || !hasSpan(period))) return false;
  if (periodic && facts.grows) return false;
  if (!hasSpan(period)) return !periodic && implies !== 'growth' && implies !== 'cumulative';
  // "Grew in 2020" is that year's growth, and "grew this year" is since the year began.
  const isUnderWay = !facts.forecast && (period.start ?? '') <= given.today && given.today <= (period.end ?? '');
  return !(period.single && facts.grows && !periodic) || isUnderWay;
}

const SHORTEST_ERA_DAYS = 45;

/** A decade, a season or an episode is one period, and its last month does not stand for it. */
function isEra({ window, last, smoothing, forecast, field }: Facts, period: Period, given: Given): boolean {
  const isLong = window?.start && window.end && daysBetween(window.start, window.end) >= SHORTEST_ERA_DAYS;
  const isRange = period.single || period.inner || period.trailing || period.edge;
  return Boolean(isLong && !isRange && !given.frequency && !last && !smoothing && !forecast && !field);
}

function kindsOf(facts: Facts, terms: string[], period: Period, given: Given): Wanted['kinds'] {
  const { statistics = [], mean, moves } = facts;
  if (moves && !facts.grows && terms.length === 0) throw new InvalidRequest('Say what it is that rose or fell.');
  if (facts.threshold?.value === 0 && moves && !facts.grows && terms.includes('inflation')) {
    throw new InvalidRequest('Rises and falls of inflation are not counted. Give a level, such as "months below 2%".');
  }
  if (facts.threshold)
    return facts.extremes && !facts.occurrence && statistics.length === 0
      ? extremesOf(facts, terms)
      : [occasionOf(facts, period)];
  if (statistics.some(isCounting)) {
    throw new InvalidRequest('Say what is to be counted, such as "months above 5%" or "quarters of negative growth".');
  }
  if ((facts.when || facts.occurrence) && !facts.extremes) {
    throw new InvalidRequest(
      'Say which occasion is meant, such as "when was it highest" or "when was it last above 5%".',
    );
  }
  if (isCompound(facts, period, given)) return ['cagr'];
  // "How far did it fall from its peak in 2022" is to the bottom.
  if (facts.falls && period.fromExtreme?.sign === 1 && period.end && !period.fromExtreme.to) return ['drawdown'];
  // The total of some changes is one change.
  const stated = statistics.filter((kind) => !(kind === 'sum' && moves));
  // "Which year had the lowest average" compares each year's mean.
  const isOfEach = facts.by && facts.extremes && !moves;
  const kinds = [
    ...((mean && !isOfEach && !(facts.latest && !hasSpan(period))) || (facts.perYear && moves)
      ? ['mean' as const]
      : []),
    ...stated,
    ...extremesOf(facts, terms),
  ];
  // "The average, dropping the highest year" is none of these.
  if (kinds.length > 1 && moves && mean)
    throw new InvalidRequest(
      'The words ask for an average and for the extreme of a change at once. Ask for one of them.',
    );
  if (kinds.length > 0) return kinds;
  if (isEndToEnd(facts, period, given)) return ['move'];
  return [isEra(facts, period, given) && !terms.includes('total') ? 'mean' : 'value'];
}

/** "Months in a row that jobs were added" counts the changes above zero, and "days it fell more than 2%" those below −2. */
function withThreshold(facts: Facts): Facts {
  const { statistics = [], threshold, moves, periodic, falls } = facts;
  const isOccasion = facts.occurrence || facts.when || statistics.some(isCounting);
  if (isOccasion && facts.compared)
    throw new InvalidRequest(
      'Occasions are found against a number, and not against another period. Give the level, such as "months above 4%".',
    );
  // "Did it rise more than 50% since 2020" is of the one change, and not of its best day.
  const isOfOneChange = moves && !periodic && !isOccasion && !facts.ever && !facts.extremes && facts.window?.start;
  if (isOfOneChange && threshold?.inPercent && threshold.side !== 'reach' && threshold.value !== undefined)
    return { ...facts, threshold: undefined, claimed: { value: threshold.value, inPercent: true } };
  if (threshold?.value && falls && threshold.side === 'above')
    return { ...facts, threshold: { ...threshold, side: 'below', value: -threshold.value } };
  // "When did it last fall 5%" is of a change of −5 or less.
  if (facts.claimed && isOccasion && !facts.extremes && !threshold && (moves || !statistics.some(isCounting))) {
    const side = falls ? 'below' : moves ? 'above' : 'reach';
    const value = falls ? -facts.claimed.value : facts.claimed.value;
    return { ...facts, threshold: { ...facts.claimed, value, side, inclusive: true } };
  }
  const counts = facts.occurrence || statistics.some(isCounting);
  return counts && !threshold && (moves || periodic)
    ? { ...facts, threshold: { side: falls ? 'below' : 'above', value: 0 } }
    : facts;
}

export function wantedOf(parse: Parse, periods: Period[], given: Given): Wanted {
  const terms = termsOf(parse);
  const typed = parse.terms.map(({ start }) => parse.request.words[start]?.word);
  // An index of total returns takes those words for its name, and they still ask for its return.
  const isReturn = terms.includes('return') && periods[0]?.start !== undefined;
  const facts = withThreshold(isReturn ? { ...parse.facts, moves: true } : parse.facts);
  const inWords = kindsOf(facts, terms, periods[0] as Period, given);
  const agrees =
    inWords[0] === 'value' || inWords[0] === given.figure || (inWords[0] === 'move' && traitsOf(given.figure).movement);
  if (given.figure && !agrees)
    throw new InvalidRequest(
      `The words ask for ${inWords.join(' and ').replace('move', 'a change')}, but \`figure\` is ${given.figure}. Give one of them.`,
    );
  const kinds = given.figure ? [given.figure] : inWords;
  const bySize = parse.request.words.some(({ word }) => /^(?:move|moved|swing)$/.test(word));
  if (bySize && facts.extremes?.includes('lowest'))
    throw new InvalidRequest('The smallest move is not computed. Ask for the biggest move, rise or fall.');
  const { threshold, lag, smoothing, per, field, falls, periodic, grows, cumulative, statistics } = facts;
  const total = typed.includes('total') || statistics?.includes('sum');
  const isMove = traitsOf(kinds[0]).movement === true;
  // "How much did inflation fall" is of the rate, and "cumulative inflation" of prices.
  const compounds =
    isMove &&
    (kinds[0] === 'cagr' || Boolean(cumulative) || (!periodic && (Boolean(grows) || !terms.includes('inflation'))));
  const isOfRate = (periodic || terms.includes('inflation')) && !compounds;
  const scale = terms.find(isScaleWord);
  return {
    kinds,
    periods,
    named: kinds[0] !== 'value' || Boolean(threshold),
    ofLevels: (isMove || (facts.fromExtreme && kinds[0] === 'drawdown')) && !isOfRate && !given.transform,
    compounds,
    ofRate: isOfRate,
    averaged: facts.mean,
    forecast: facts.forecast,
    adjusted: facts.adjusted,
    total,
    asAmount: Boolean(scale) || terms.includes('count'),
    relative: grows || (cumulative && terms.includes('inflation')),
    judged: facts.extremes?.some((extreme) => extreme === 'best' || extreme === 'worst'),
    unit: facts.unit ?? (terms.includes('percent') ? 'percent' : undefined),
    by: facts.by ?? (facts.perYear && kinds[0] === 'mean' ? 'annual' : undefined),
    assumptions: [facts.assumption ?? []].flat(),
    threshold: threshold && {
      ...threshold,
      present: (facts.present && !facts.extremes) || (kinds[0] === 'streak' && facts.occurrence === 'last'),
      spells: facts.spells && !facts.moves && !facts.step,
      vague: facts.when && !facts.occurrence && !facts.ever && !periods[0]?.start,
    },
    absolute: bySize && !falls && !facts.extremes?.some((one) => one !== 'highest'),
    backwards: facts.backwards,
    claimed: facts.claimed && { ...facts.claimed, unsigned: facts.moves },
    lag,
    smoothing,
    per,
    field,
    falls,
    scale,
  };
}
