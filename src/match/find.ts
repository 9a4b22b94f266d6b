import type { Naming } from '../catalog/entry.js';
import type { Span } from '../request/facts.js';
import { numbered, type Request } from '../request/request.js';
import { hasTag, tagsOf } from '../request/tags.js';
import { isMaturity } from '../request/terms/maturities.js';
import { matchWords, suggest, type Term } from '../words/index.js';
import { isNeighbour } from './distinctions.js';
import { type Parse, parse, termsOf } from './parse.js';
import type { Searchable } from './searchable.js';
import type { Title } from './titles.js';

export interface Found<Entry> {
  entry: Entry;
  assumed: boolean;
  parse: Parse;
}

/** Entries that fit equally well, or none. */
export interface NoMatch<Entry> {
  tied: Entry[];
  /** Those that hold the words, and are known not to be what they ask for. */
  neighbours?: Entry[];
  parse: Parse;
}

const MOST_GIVEN_BACK = 3;
/** A request with more spans than this is a list of places, not a name that holds one. */
const MOST_SPANS = 7;

/** Sets of spans to read as part of the subject after all, the most literal reading first. */
function givingsBack(spans: Span[], most: number): Span[][] {
  let sets: Span[][] = [[]];
  if (spans.length > MOST_SPANS) return sets;
  for (const span of spans) sets = sets.flatMap((set) => (set.length < most ? [set, [...set, span]] : [set]));
  return sets.sort((a, b) => b.length - a.length);
}

/** Terms that a request offers to names: `growth` for any change, its code for a place, and `rate` for a percentage. */
function offeredBy({ facts, terms, hints }: Parse): string[] {
  const places = facts.places.length === 1 ? facts.places.flatMap(({ codes }) => codes) : [];
  const isShare = terms.some(({ word }) => word === 'percent' || word === 'share');
  return [...(hints.change ? ['growth'] : isShare ? ['rate'] : []), ...places];
}

function acceptsFor<Entry extends Naming>(searchable: Searchable<Entry>, parsed: Parse): (entry: Entry) => boolean {
  const terms = termsOf(parsed);
  // "How many doctors per 1,000 people" asks for a ratio after all.
  const isRatio = terms.some((term) => term.startsWith('per:'));
  const kinds = terms.filter((term) => searchable.catalog.vocabulary.isKind(term) && !(isRatio && term === 'count'));
  return (entry) => searchable.accepts(entry, kinds, parsed);
}

/** A name that holds "top 10" needs no "%" too. */
const isSignInName = ({ words }: Request, { word, start }: Term): boolean =>
  word === 'percent' && /^\d/.test(words[start - 1]?.word ?? '');

/**
 * A recogniser may have taken words of a name: "Michigan sentiment", "weekly hours", "Russell 2000". So each span is
 * tried as part of the subject, and stays there only if the name that matches holds its words.
 */
function findAmongSpans<Entry extends Naming>(
  request: Request,
  searchable: Searchable<Entry>,
  title?: Title<Entry>,
): Found<Entry> | NoMatch<Entry> {
  const { catalog } = searchable;
  const tokens = numbered(request.words);
  const ownTerms = new Map(
    request.spans.map((span) => [
      span,
      catalog.vocabulary.read(tokens.slice(span.from, span.to)).map(({ word }) => word),
    ]),
  );
  // A bare length may be part of a name, as in "3-month volatility index". "Last 3 months" never is.
  const lengths = catalog.vocabulary.read(tokens).filter(({ word }) => isMaturity(word)).length;
  const isBareLength = ({ from }: Span): boolean => lengths < 2 && /^\d/.test(request.words[from]?.word ?? '');
  // In a title, "20 Yrs. & over" and "Median" are no period and no figure, if the entry holds them. A date stays one.
  const isOfTitle = (span: Span): boolean =>
    title !== undefined &&
    !span.facts.places &&
    !request.words.slice(span.from, span.to).some(({ word }) => /^\d{4}$/.test(word)) &&
    (lengths < 2 || !span.facts.trailing || span.to < request.words.length);
  // In "the longest inversion" and "when it last hit 100", both parts ask for the figure.
  const said = request.spans.flatMap(({ tags = [] }) => tags);
  const isOccasion = hasTag(said, 'threshold', 'claim') && hasTag(said, 'when', 'order', 'tally', 'streak');
  // In "average trimmed mean inflation", the name has its own mean.
  const isSecondMean = (span: Span): boolean =>
    !title &&
    hasTag(span.tags ?? [], 'summary') &&
    request.spans.some(
      (other) => other !== span && ownTerms.get(span)?.every((term) => ownTerms.get(other)?.includes(term)),
    );
  const isLiteral = (span: Span): boolean =>
    !isSecondMean(span) &&
    !(isOccasion && !title && hasTag(span.tags ?? [], 'threshold', 'order')) &&
    (isOfTitle(span) || ((!span.facts.trailing || isBareLength(span)) && !span.facts.firm)) &&
    ownTerms.get(span)?.some((term) => !catalog.vocabulary.isKind(term)) === true;
  // With a period and no other figure, "average" asks for one, unless a name holds it.
  const isOfTime =
    request.spans.some(({ facts }) => facts.window) || request.words.some(({ word }) => word === 'inflation');
  const hasFigure = request.spans.some(
    ({ tags = [] }) =>
      hasTag(tags, 'extreme') || tagsOf(tags, 'move').some(({ manner }) => manner !== 'growth' && manner !== 'rate'),
  );
  const yields = ({ yielding, tags = [] }: Span): boolean =>
    yielding === true && !(hasTag(tags, 'summary') && isOfTime && !hasFigure);
  let noMatch: NoMatch<Entry> | undefined;
  for (const given of givingsBack(request.spans.filter(isLiteral), title ? MOST_SPANS : MOST_GIVEN_BACK)) {
    const parsed = parse(
      request,
      request.spans.filter((span) => !given.includes(span)),
      catalog.vocabulary,
    );
    const accepts = acceptsFor(searchable, parsed);
    const needed = parsed.terms
      .filter(({ start, end }) =>
        given.some((span) => !yields(span) && !isOfTitle(span) && start < span.to && end > span.from),
      )
      .filter((term) => !isSignInName(request, term));
    const neighbours = new Set<Entry>();
    const isMeant = (entry: Entry, name: string[]): boolean => {
      if (title?.fits(entry, name) !== false && !isNeighbour({ entry, name, parse: parsed, catalog })) return true;
      neighbours.add(entry);
      return false;
    };
    const matching = (optional: string[]) =>
      matchWords(termsOf(parsed), catalog, {
        optional: [...optional, ...(title?.optional ?? [])],
        accept: (entry, name) =>
          needed.every(({ word }) => name.includes(word)) && accepts(entry) && isMeant(entry, name),
      });
    const offered = offeredBy(parsed);
    const level = parsed.hints.change?.ofLevel ? matching(offered.filter((term) => term !== 'growth')) : undefined;
    // "Grew in dollars" is of the money itself.
    const isAmount = tagsOf(parsed.tags, 'measure').some(({ unit }) => unit === 'points' || unit === 'dollars');
    const keepsLevel = level?.status === 'match' && !(level.assumed && parsed.hints.change?.isReal && !isAmount);
    const match = keepsLevel ? level : matching(level ? [...offered, 'growth'] : offered);
    if (match.status === 'match') return { entry: match.entry, assumed: match.assumed, parse: parsed };
    if (match.status === 'ambiguous') return { tied: match.choices, parse: parsed };
    noMatch = { tied: [], neighbours: [...neighbours], parse: parsed };
  }
  return noMatch as NoMatch<Entry>;
}

export function find<Entry extends Naming>(
  request: Request,
  searchable: Searchable<Entry>,
): Found<Entry> | NoMatch<Entry> {
  const title = searchable.titleOf?.(request);
  return findAmongSpans(title?.request ?? request, searchable, title);
}

/** Entries that hold all of the subject, though it lacks a defining term of each. */
export const nearMisses = <Entry extends Naming>(parsed: Parse, searchable: Searchable<Entry>): Entry[] =>
  suggest(termsOf(parsed), searchable.catalog).filter(acceptsFor(searchable, parsed));
