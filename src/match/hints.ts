// What the figure that is asked for says about which series is meant.
import type { Facts, Span } from '../request/facts.js';
import { isWithinUS } from '../request/places/area.js';
import { cueTagsOf, type Request } from '../request/request.js';
import { hasTag, type Tag, tagOf, tagsOf } from '../request/tags.js';
import { textOf } from '../request/word.js';
import { periodOf } from '../series/calendar.js';
import { isCoarser } from '../series/periods.js';
import type { Frequency, Transform, Window } from '../series/types.js';
import type { Term } from '../words/index.js';

export interface Hints {
  /** Some change is asked for, so a series of growth rates may be meant. */
  change?: {
    /** As the words name it outright. */
    transform?: Transform;
    /** The words give it a length of several periods: "6-month change". */
    isLong: boolean;
    /** It is of the thing itself between two dates, and not of a series of its growth. */
    ofLevel: boolean;
    /** Where a name is only a convention, "GDP grew" and "the change in GDP in 2020" are of real GDP. */
    isReal: boolean;
  };
  /** The period over which a change is asked for: monthly for "m/m". */
  step?: Frequency;
  averaged: boolean;
  /** A median is asked for, of one place and of no more than a year. */
  typical: boolean;
  /** `asked`: the words speak of a list or a position. `possible`: a superlative may compare places or dates. */
  ranking?: 'asked' | 'possible';
  everyState: boolean;
}

const OF_LEVELS = ['cagr', 'drawdown', 'volatility'];

const isOneYear = ({ window = {}, listed = [window as Required<Window>], inner }: Facts): boolean =>
  !inner && listed.every(({ start, end }) => end !== undefined && start?.slice(0, 4) === end.slice(0, 4));

function changeIn(tags: Tag[], facts: Facts): Hints['change'] {
  const [moves, basis, isAnnualized] = [tagsOf(tags, 'move'), tagOf(tags, 'basis'), hasTag(tags, 'annualized')];
  const names = tagsOf(tags, 'summary').map(({ name }) => name);
  const isOfLevel = names.some((name) => OF_LEVELS.includes(name)) || facts.turning !== undefined;
  const isOfOne = facts.places.length < 2 && !facts.subject;
  const compares = tagsOf(tags, 'comparative').some(({ ofSize }) => facts.compared || (isOfOne && !ofSize));
  const isMove = compares || hasTag(tags, 'move', 'ago', 'whole');
  const spansYears = facts.window !== undefined && !isOneYear(facts);
  // One period's GDP "at an annual rate" is its level.
  if (!isMove && !basis && !isOfLevel && !(isAnnualized && spansYears)) return undefined;
  const isAmount = tagsOf(tags, 'measure').some(({ unit }) => unit === 'dollars');
  const grows = !isAmount && moves.some(({ manner }) => manner === 'grew');
  const isPeriodic = basis !== undefined || moves.some(({ manner }) => manner === 'rate' || manner === 'growth');
  const onPeriod = isAnnualized ? 'annualized' : basis && 'pct_change';
  const stated = basis?.unit === 'annual' ? 'yoy' : onPeriod;
  const isOfDates = (isOfLevel && !names.includes('cagr')) || hasTag(tags, 'order', 'tally', 'streak');
  return {
    transform: isOfLevel ? undefined : stated,
    isLong: (basis?.length?.count ?? 1) > 1,
    ofLevel: (isOfLevel || (isMove && !isPeriodic)) && (!grows || spansYears),
    isReal:
      grows ||
      (!isAmount && moves.some(({ falls }) => falls)) ||
      isOfDates ||
      (!spansYears && names.every((name) => name === 'mean')),
  };
}

/** "Which G7 country", "the fastest growing economy" and "economies with…" choose among countries, as "which country" does. */
function choosesCountry({ words }: Request, spans: Span[], { places: [place, another] }: Facts): boolean {
  const isGroup = place && !place.homonym && place.codes.length > 1;
  const isRegion = !place || isGroup || place.members || place.codes.join() === 'WLD';
  if (another || !isRegion || place?.codes.some(isWithinUS)) return false;
  const economy = words.findIndex(({ typed }) => /^econom(?:y|ies)$/i.test(typed));
  return [economy, isGroup ? (spans.find(({ facts }) => facts.places)?.from ?? -1) : -1].some((at) => {
    const before = textOf(words, 0, Math.max(at, 0));
    const lead = at - Number(/(?:growing|shrinking|performing)$/.test(before));
    const isSuperlative = spans.some(
      ({ to, tags = [] }) => to === lead && hasTag(tags, 'extreme') && !hasTag(tags, 'step'),
    );
    const opens = at === 0 && /^economies$/i.test(words[0]?.typed ?? '');
    return opens || (isSuperlative && economy >= at) || /\b(?:which|what)(?: of the)?$/.test(before);
  });
}

/** "Highest since 2000" and "peak" compare dates. "Highest in 2022" and "top 5" compare places. */
function rankingIn(tags: Tag[], facts: Facts, request: Request): Hints['ranking'] {
  const [{ window, places, everyCountry }, { today }] = [facts, request];
  const orders = tagsOf(tags, 'extreme').filter(({ inTime }) => !inTime);
  const isOfDates = hasTag(tags, 'step', 'when', 'ever') || tagsOf(tags, 'basis').some(({ unit }) => unit !== 'annual');
  const isCounted = orders.some(({ count, nth }) => count ?? nth) && !isOfDates;
  const isAmongNamed = orders.length > 0 && hasTag(cueTagsOf(request), 'which') && places.length > 1;
  // "The smallest rise in the G7 since 2020" is one member's.
  const isOfMembers =
    orders.length > 0 &&
    !isOfDates &&
    hasTag(tags, 'move') &&
    !hasTag(tags, 'basis') &&
    places.some(({ codes, homonym }) => codes[1] && !homonym);
  if (
    everyCountry ||
    isCounted ||
    isAmongNamed ||
    isOfMembers ||
    hasTag(tags, 'rank') ||
    tagOf(tags, 'places')?.sort === 'countries'
  )
    return 'asked';
  const spansYears = window !== undefined && window.start?.slice(0, 4) !== (window.end ?? today).slice(0, 4);
  return orders.length > 0 && !isOfDates && !spansYears ? 'possible' : undefined;
}

export function hintsOf(tags: Tag[], facts: Facts, request: Request, spans: Span[]): Hints {
  const { unit } = tagOf(tags, 'basis') ?? {};
  const everyState = tagOf(tags, 'places')?.sort === 'states';
  const ofCountries = choosesCountry(request, spans, facts) ? 'asked' : rankingIn(tags, facts, request);
  const ranking = everyState ? undefined : ofCountries;
  const isOnePlace = !everyState && !ranking && facts.places.flatMap(({ codes }) => codes).length < 2;
  const isOfOne = isOnePlace && (!facts.window || isOneYear(facts));
  return {
    change: changeIn(tags, facts),
    step: unit === 'annual' ? undefined : unit,
    averaged: tagsOf(tags, 'summary').some(({ name }) => name === 'mean'),
    typical: isOfOne && tagsOf(tags, 'summary').some(({ name }) => name === 'median'),
    ranking,
    everyState,
  };
}

/** Where one value is asked for, "annual" or "monthly" can only say over how long it grew. */
export function frequencyAsBasis(facts: Facts, tags: Tag[], terms: Term[]): Tag | undefined {
  const { frequency, adjective, aggregate, window, grain, latest, inner, listed } = facts;
  const isInflation = terms.some(({ word }) => word === 'inflation');
  const isRate = isInflation || tagsOf(tags, 'move').some(({ manner }) => manner !== 'return');
  if (!frequency || !adjective || aggregate || !isRate || hasTag(tags, 'basis', 'annualized', 'summary', 'extreme'))
    return undefined;
  const { start, end } = window ?? {};
  const isOneStep = end && grain && grain !== 'annual' && periodOf(start ?? end, grain) === periodOf(end, grain);
  const isOnePeriod = isOneStep && !inner && !listed && !isCoarser(grain, frequency);
  const isOneValue = window ? isOnePeriod : latest || (frequency === 'annual' && isInflation);
  return isOneValue ? { kind: 'basis', unit: frequency } : undefined;
}
