import type { Facts } from '../../request/facts.js';
import type { FigureFacts } from '../../request/figure-facts.js';
import { pairedWithPlaces } from '../../request/question/parted-places.js';
import { isCoarser } from '../../series/periods.js';
import type { Aggregate, Frequency } from '../../series/types.js';
import { idOf } from '../entries.js';
import { type Checks, gives, givesMove, isByCountry, isIn, listsChanges, type Outcome, qualifies } from './outcome.js';

const isForecast = ({ target }: Outcome): boolean => target.wish.forecast === true;

/** Forecasts are all annual. */
export const showsFrequency = (frequency: Frequency, outcome: Outcome): boolean =>
  frequency === (isForecast(outcome) ? 'annual' : outcome.frequency);

/** A change between two named periods has its ends already. */
const showsLast = (count: number, outcome: Outcome): boolean =>
  outcome.last === count && !(givesMove(outcome) && outcome.wanted.periods.some(({ inner }) => inner));

/** A value that is published for the whole period is no value at its end. */
function showsAggregate(aggregate: Aggregate, outcome: Outcome): boolean {
  const { target, frequency = 'annual' } = outcome;
  if (aggregate !== 'end') return aggregate === outcome.aggregate || isForecast(outcome);
  if (!isByCountry(outcome)) return aggregate === outcome.aggregate;
  return isCoarser(frequency, target.wish.frequency ?? 'annual');
}

function showsTransform(asked: NonNullable<Facts['transform']>, outcome: Outcome): boolean {
  const { transform } = outcome;
  // Volatility is of log returns.
  if (gives(outcome, 'volatility') && asked !== 'yoy' && asked !== 'rebase') return true;
  if (asked === 'log' || asked === 'rebase') return transform === asked;
  // "The biggest one-day fall" is no drawdown.
  return listsChanges(outcome) || (asked === 'growth' && givesMove(outcome));
}

/** Every answer runs to the newest value that its period has. "In 2020 and now" asks for one beyond it. */
function showsLatest(_: true, { request, window, wanted }: Outcome): boolean {
  const [one, other] = [
    request.spans.find(({ facts }) => facts.latest),
    request.spans.find(({ facts }) => facts.window),
  ].sort((a, b) => (a?.from ?? 0) - (b?.from ?? 0));
  if (!one || !other || (window.end ?? request.today) >= request.today || wanted.periods.length > 1) return true;
  return one.to >= other.from || request.words[one.to]?.word !== 'and';
}

/** How each fact about the series and its period shows in the answer. */
export const SERIES_CHECKS: Checks<Omit<Facts, keyof FigureFacts>> = {
  places: (places, outcome) =>
    isByCountry(outcome)
      ? (outcome.target.areas.length === 0 || outcome.target.wish.places.length > 0) &&
        !pairedWithPlaces(outcome.request)
      : // An entry matches only if it is of the place, and a currency pair names its own.
        places.length === 0 || outcome.entries.length > 0 || idOf(outcome)?.endsWith('=X') === true,
  window: ({ start, end }, { window, facts }) =>
    // "The all-time high as of June 2020" only ends there.
    (!start || window.start !== undefined || facts.ever === true) && (!end || window.end !== undefined),
  grain: qualifies('window'),
  inner: qualifies('window'),
  trailing: qualifies('window'),
  orYears: qualifies('window'),
  compared: qualifies('listed'),
  laterFirst: qualifies('listed'),
  eachMoves: (_, { wanted }) => wanted.periods.length === 2,
  inclusive: qualifies('window'),
  before: qualifies('window'),
  backwards: (_, { wanted }) => wanted.backwards === true,
  // Each has a figure, or else the two are the ends of one change.
  listed: (listed, outcome) =>
    outcome.wanted.periods.length >= listed.length ||
    (givesMove(outcome) && (listed.length === 2 || outcome.wanted.periods[0]?.trailing === true)),
  last: (count, outcome) => showsLast(count, outcome) || outcome.wanted.periods.every(({ edge }) => edge),
  edge: (edge, outcome) => edge === 'end' || gives(outcome, 'value'),
  latest: showsLatest,
  assumption: (text, { wanted }) => wanted.assumptions.some((one) => one.includes(text)),
  // Prices are never revised, so for them the day ends the period.
  asOf: (day, outcome) => day === (outcome.target.wish.vintage ?? outcome.window.end),
  forecast: (_, outcome) =>
    isForecast(outcome) || outcome.entries.every((entry) => 'projected' in entry && entry.projected),

  transform: showsTransform,
  // A change on the year is at an annual rate as it is.
  annualized: (_, outcome) =>
    gives(outcome, 'cagr') ||
    gives(outcome, 'volatility') ||
    outcome.transform === 'annualized' ||
    outcome.transform === 'yoy' ||
    isIn(outcome, ({ annualRate, applied }) => annualRate || applied === 'annualized' || applied === 'yoy'),
  step: (step, outcome) => showsFrequency(step, outcome) && (listsChanges(outcome) || gives(outcome, 'volatility')),
  frequency: showsFrequency,
  aggregate: showsAggregate,
  seasonallyAdjusted: (isAdjusted, outcome) =>
    isByCountry(outcome) || outcome.entries.some((entry) => 'adjusted' in entry && entry.adjusted === isAdjusted),
  constantPrices: (_, { terms }) => terms.some(({ word }) => word === 'real'),
  pricesOf: ({ start }, outcome) =>
    start !== undefined && isIn(outcome, ({ priceBase }) => priceBase?.period?.startsWith(start.slice(0, 4))),

  currency: (code, { target }) => target.wish.currency === code,
  adjusted: (value, { target }) => target.wish.adjusted === value,
  ohlc: (value, { target }) => target.wish.ohlc === value,
  source: (source, { target }) => target.wish.source === source,
  // It has refused the request before now.
  problem: () => false,
};
