import { call, operate } from '../formula/tree.js';
import { measuresIn } from '../match/accounts/item.js';
import { ROUND_LEVEL } from '../request/lexicon/english/calendar.js';
import { anyHolds } from '../request/range.js';
import type { Request } from '../request/request.js';
import { baseVocabulary } from '../request/vocabulary.js';
import { InvalidRequest } from '../result/errors.js';
import { addDays } from '../series/calendar.js';
import type { Clause } from './clause.js';
import { destinationIn } from './destination.js';
import { is } from './patterns.js';
import { cutTo, figureIn } from './periods.js';
import { isJoin } from './pieces.js';
import { makeSeries } from './rules/series.js';
import { refusalWith } from './scope.js';
import { cuesWith, lineOf, placesIn, says, spansWith, wordAt } from './tagged.js';

type Guard = (clauses: [Clause, ...Clause[]], request: Request) => void;

/** Questions that seem to be of the series named, but are of others that they leave to be found. */
const ofUnnamed: Guard = ([first, another], request) => {
  const isAmong = /^(?:what|which)$/.test(wordAt(request, 0)) && first.parse.terms[0]?.start === 1;
  const isWhere = wordAt(request, 0) === 'where' && is(first, '!ever');
  if ((isAmong || isWhere) && !another && is(first, 'move extreme !ranking !several !step !when !basis'))
    throw new InvalidRequest('Only countries and US states are ranked. Name the series to compare.');
  // Only one place has the series that was found.
  const isOfMany = /^(?:economies|which economies|which central banks)\b/i.test(request.text);
  if (isOfMany && !another && is(first, '!ranking !several') && placesIn(request).length === 0)
    throw new InvalidRequest('Countries cannot be picked by that. Name them, or a measure that each of them has.');
  if (another && first.ranking && says(request, 'their', 'its', 'those', 'these'))
    throw new InvalidRequest('Ask for the ranking first, and then name its places for the other figure.');
};

/** An index says how far prices have moved in each place, and not where they are higher. */
export const pricesAmongPlaces: Guard = (all, request) => {
  const [first] = all;
  const areCompared =
    placesIn(request).length > 1 &&
    (spansWith({ spans: request.findings }, 'comparative', 'than', 'side').length > 0 || is(first, 'versus !range'));
  const isOfPrices =
    says(request, 'price', 'cost', 'value', 'rent', 'expensive', 'cheapest', 'cheaper') &&
    !says(request, 'index', 'level', 'inflation');
  const isStill = (clause: Clause): boolean => !clause.parse.hints.change || is(clause, 'comparative !move !compared');
  const isLevel = all.every((clause) => is(clause, 'index|publishedGrowth !traded') && isStill(clause));
  if ((first.ranking || areCompared) && isOfPrices && isLevel)
    throw new InvalidRequest(
      'A price index says how prices have moved in each place, and not where they are higher. ' +
        'Ask where they rose most, or for the "price level index" of countries or the "median listing price" of states.',
    );
};

/** Periods that stand apart are a list only if something joins them. In "how much of 2008's was lost by 2013", nothing does. */
const unjoinedPeriods: Guard = ([{ facts, parse }]) => {
  const dated = parse.spans.filter((span) => span.facts.window);
  if (!facts.listed || says(parse.request, 'compare') || dated.some((span) => span.facts.listed)) return;
  const between = parse.request.words.slice(dated[0]?.to, (dated.at(-1)?.from ?? 0) + 1);
  if (
    between.length > 1 &&
    !between.some(
      ({ word, gap }) => /^(?:and|&|or|vs|versus|than|then|also|compared?)$/.test(word) || /[,;.?/、]/.test(gap),
    )
  )
    throw new InvalidRequest(
      'The words do not say how their two periods go together. Write "from A to B", or "A and B".',
    );
};

/** What a company's item "beat", with nothing else named, is an estimate. */
const againstEstimates: Guard = ([first, another], request) => {
  if (
    !another &&
    says(request, 'beat') &&
    is(first, '!listed !summary !ago !threshold !claim') &&
    measuresIn(request)[0]
  )
    throw new InvalidRequest("Analysts' estimates are not served. Ask for the figure as it was filed.");
};

/** Births and deaths change a population too. */
const peopleMoving: Guard = ([first], request) => {
  const isOfMoving = /\b(?:many|number of|most) (?:\w+ ){1,2}(?:moved?|moving|c[ao]me|coming|went|go) /.test(
    `${lineOf(request)} `,
  );
  if (isOfMoving && is(first, 'counted "population"'))
    throw new InvalidRequest(
      'Arrivals and departures are not served, and a population does not count them. A country\'s "net migration" is the one less the other.',
    );
};

/** Now and then, side by side, do not say when a past level was reached, nor which places are past it. */
const pastLevel: Guard = ([first], request) => {
  const { facts, parts: [then] = [], parse, scope } = first;
  if (is(first, 'threshold !traded !index') && ROUND_LEVEL.test(lineOf(request)))
    throw new InvalidRequest('That level may be a year\'s or a number. Write "its 2000 level", or the number alone.');
  const base = parse.spans.findLast((span) => span.facts.compared);
  if (!then || !facts.compared || !/level|value|where|what/.test(lineOf(request, base?.from, base?.to))) return;
  if (is(first, '!occasion !ever !ranking|extreme')) return;
  const { x } = makeSeries({ ...first, tags: [] });
  const isUnder = says(request, 'below', 'under', 'lower', 'fall', 'fell', 'fallen', 'dropped');
  const later = is(first, 'ranking')
    ? call('last', [x.formula])
    : cutTo(x.formula, { start: addDays(then.end ?? '', 1), grain: then.grain });
  const condition = operate(isUnder ? '<=' : '>=', later, figureIn(x.formula, then));
  throw refusalWith(
    scope,
    'A past level is only set against one other period. The formula in `next` tests it throughout.',
    [is(first, 'ranking') ? call('where', [later, condition]) : call('spells', [condition])],
  );
};

const OF_OUTPUT = 'gdp|economy|output|ppp|purchasing|power';
/** The words that pick places by a measure of their own, and that measure's terms. */
const PICKED_BY: [RegExp, RegExp][] = [
  [/\b(?:richest|wealthiest|poorest)\b/, RegExp(`^(?:${OF_OUTPUT}|capita|income|gni|wealth)$`)],
  [/\b(?:largest|biggest|smallest|(?:of|in|among) the top)(?: \d+)? economy\b/, RegExp(`^(?:${OF_OUTPUT})$`)],
  [
    /\b(?:largest|biggest|smallest)(?: \d+)? (?:country|nation|state)\b/,
    RegExp(`^(?:${OF_OUTPUT}|population|area|land|surface)$`),
  ],
];

/** In "inflation in the largest economies" the superlative is not of inflation, as it is in "the largest by population". */
const ofAnotherMeasure: Guard = (all, request) => {
  const places = placesIn(request);
  const line = request.words
    .flatMap(({ word }, at) => (anyHolds(places, at) && !/^(?:economy|country)$/.test(word) ? [] : word))
    .join(' ');
  const [, own] = PICKED_BY.find(([words]) => words.test(line)) ?? [];
  if (!own || /\b(?:by|term of|(?:economy|country) for) \D/.test(line)) return;
  const isOther = (term: string): boolean => !own.test(term) && (term === 'capita' || !baseVocabulary().isKind(term));
  if (
    all.some(
      (clause) => (clause.ranking || says(request, 'economy')) && (clause.terms.some(isOther) || is(clause, 'move')),
    )
  )
    throw new InvalidRequest(
      'The words pick places by one measure and ask about another. Ask for the ranking first and then name its places, ' +
        'or write a formula: top(where("GDP per capita by country", "population by country" > 50mn), 10).',
    );
};

/** "How has its rank changed" is not its rank by the change. */
const ofMovingRank: Guard = ([first], request) => {
  const isByChange = says(request, 'where') || wordAt(request, 0) === 'rank';
  if (first.ranking?.of && is(first, 'rank move !growthNoun') && !isByChange)
    throw new InvalidRequest('Ask for the position in each period, as in "India\'s GDP rank in 2000 and 2020".');
};

/** With no period in which to have done well, an economy may be judged in several ways. */
const ofBestEconomy: Guard = ([first], request) => {
  if (is(first, 'ranking "economy" !move') && /\b(?:best|worst|strongest|weakest) economy\b/.test(lineOf(request)))
    throw new InvalidRequest('Say by what the economies are judged: "GDP", "GDP growth" or "GDP per capita".');
};

/** "Does it swing more" and "does it fall in September" ask what usually happens, which no one move shows. */
const ofHabit: Guard = ([first], request) => {
  const isOfAnyYear =
    is(first, '!dated !latest') ||
    (first.period.grain === 'monthly' && is(first, 'single') && !/\d{4}|this|last/.test(request.text));
  if (
    /^doe?$/.test(wordAt(request, 0)) &&
    isOfAnyYear &&
    is(first, 'traded move !move:return !ofEach !ago !turning !basis !ever !threshold')
  )
    throw new InvalidRequest(
      'That asks what usually happens. Ask for the volatility, or for the average return by calendar month.',
    );
};

/** Two averages do not say whether the one was above the other "throughout". */
const aboveThroughout: Guard = (all, request) => {
  const isOfTwo = all.length === 2 && cuesWith(request, 'side').length > 0 && cuesWith(request, 'yesOrNo').length > 0;
  if (isOfTwo && all.some((one) => is(one, 'always !each')) && all.every(({ tags }) => tags.length === 0))
    throw new InvalidRequest('Ask on how many dates the one was above the other, or write min(("A" - "B")[2023]).');
};

/** A list shares its move among its subjects, but not the "to" after it. */
const sharedDestination: Guard = (all, request) => {
  if (all.length > 1 && all.some((clause) => is(clause, 'growthVerb !threshold !claim')) && destinationIn(request))
    throw new InvalidRequest('Ask what each of them reached by itself, or write a formula: max("gold"[2022]).');
};

/** "Ohio, I mean Michigan" is no list. */
const corrected: Guard = ([first, another], request) => {
  if ((another || is(first, 'several|listed')) && /\S i meant? \S/.test(lineOf(request)))
    throw new InvalidRequest('The words correct themselves. Ask again with only what is meant.');
};

/** "Inflation when gas prices peaked" names two subjects, though their words also make one name. */
const whenAnother: Guard = ([first], request) => {
  if (!is(first, 'extreme|threshold')) return;
  const at = request.words.findIndex(
    ({ word, gap }, from) => word === 'when' && gap === ' ' && !isJoin(request, from - 1),
  );
  const starts = first.parse.terms.flatMap(({ word, start }) => (baseVocabulary().isKind(word) ? [] : start));
  if (starts.some((start) => start < at) && starts.some((start) => start > at))
    throw new InvalidRequest('Ask first when that was, and then for the other series at that date.');
};

export const GUARDS = [
  whenAnother,
  corrected,
  sharedDestination,
  aboveThroughout,
  ofHabit,
  againstEstimates,
  peopleMoving,
  pastLevel,
  ofUnnamed,
  ofAnotherMeasure,
  ofMovingRank,
  ofBestEconomy,
  pricesAmongPlaces,
  unjoinedPeriods,
];
