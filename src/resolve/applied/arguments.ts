import type {
  EconomicOutlookArguments,
  EconomicSeriesArguments,
  PriceHistoryArguments,
  WorldEconomyArguments,
} from '../../result/calls.js';
import { type Checks, gives, isOf } from './outcome.js';
import { showsFrequency } from './series.js';

type Arguments = EconomicSeriesArguments & WorldEconomyArguments & EconomicOutlookArguments & PriceHistoryArguments;

/** The facts in them are checked one by one. */
const words = (): boolean => true;

/** How each argument of a data tool shows in the answer. */
export const ARGUMENT_CHECKS: Checks<Arguments> = {
  series: words,
  indicator: words,
  measures: words,
  symbol: words,
  countries: (countries, { target, wanted }) =>
    countries.length === 0 || wanted.ranking !== undefined || target.wish.places.length > 0,
  start: (_, { window }) => window.start !== undefined,
  end: (_, { window }) => window.end !== undefined,
  last: (count, { last }) => last === count,
  // A growth rate may be published as the very transform.
  transform: (asked, outcome) => outcome.transform === asked || (!outcome.transform && isOf(outcome, 'change')),
  frequency: showsFrequency,
  aggregate: (asked, { aggregate }) => aggregate === asked,
  // In a ranking, an extreme is the order of the places.
  figure: (kind, outcome) =>
    gives(outcome, kind) || outcome.wanted.ranking?.order === (kind === 'max' ? 'highest' : 'lowest'),
  as_of: (_, { target }) => target.wish.vintage !== undefined,
  currency: (_, { target }) => target.wish.currency !== undefined,
  adjusted: (value, { target }) => target.wish.adjusted === value,
  ohlc: (value, { target }) => target.wish.ohlc === value,
};
