import type { Entry } from '../catalog/entry.js';
import type { KindWord } from '../request/lexicon/english/grammar.js';
import { tagsOf } from '../request/tags.js';
import { isCoarser } from '../series/periods.js';
import { isPercentage, isPercentChange } from '../series/transform.js';
import { FREQUENCIES, type Frequency } from '../series/types.js';
import { isInDollars, labelOf, type Unit } from '../series/unit.js';
import { createCatalog, type Postings, type Vocabulary } from '../words/index.js';
import type { Hints } from './hints.js';
import type { Parse } from './parse.js';
import type { Searchable } from './searchable.js';

const always = (): boolean => true;
const isAmount = ({ kind }: Unit): boolean => !isPercentage(kind);
const isProportion = ({ kind }: Unit): boolean => kind === 'rate' || kind === 'ratio';

/** What each kind word asks of the numbers. `grows` is true when a growth rate will be computed from them. */
const HONOURS: Record<KindWord, (unit: Unit, grows: boolean) => boolean> = {
  rate: ({ kind }, grows) => grows || isPercentage(kind) || kind === 'ratio' || kind === 'price',
  percent: ({ kind }, grows) => grows || isPercentage(kind),
  share: isProportion,
  ratio: isProportion,
  index: ({ kind }) => kind === 'index',
  level: ({ kind }) => kind !== 'change',
  count: ({ kind }) => kind === 'count',
  usd: ({ currency, perCurrency }) => isInDollars(currency) || isInDollars(perCurrency),
  nominal: ({ priceBase }) => !priceBase,
  people: always,
  total: always,
  growth: always,
  thousand: isAmount,
  million: isAmount,
  billion: isAmount,
  trillion: isAmount,
};

/** For a series that is already a growth rate: whether it is the one that the words ask for. In a year, all are the same. */
function isApplied({ applied }: Unit, { change, step }: Hints, frequency: Frequency): boolean {
  if (change?.ofLevel) return applied === 'yoy';
  // One month's change is not that of a quarter, or of six months.
  if (applied !== 'yoy' && frequency === 'monthly' && (change?.isLong || step === 'quarterly')) return false;
  return !change?.transform || change.transform === applied || (frequency === 'annual' && isPercentChange(applied));
}

const NAMES_INDEX = /^(?:index|cpi|ppi|pce|inflation|caseshiller|fhfa|consumer|producer|import|export|level)$/;

/** "Average income" and "median home price" are among people and houses. Neither a total nor an index gives one over time. */
function isOverTimeInstead({ kind }: Unit, { facts, hints, terms, request }: Parse): boolean {
  const isMedian = hints.typical && !hints.change;
  const isMean = hints.averaged && !facts.grain && !terms.some(({ word }) => word === 'capita');
  if (kind === 'money' || kind === 'count') return (isMedian && kind === 'money') || isMean;
  const asksPrice =
    terms.some(({ word }) => word === 'price' || word === 'rent') && !terms.some(({ word }) => NAMES_INDEX.test(word));
  const isMiddle = request.spans.some(
    ({ facts, tags = [] }) =>
      facts.aggregate === 'average' || tagsOf(tags, 'summary').some(({ name }) => name === 'mean' || name === 'median'),
  );
  return kind === 'index' && asksPrice && isMiddle && !hints.change;
}

/** The words of a unit by which a request may ask for it. A base year and an annual rate are read as facts instead. */
function wordsOf({ kind, priceBase, words }: Unit): string {
  if (kind === 'change' || kind === 'index') return '';
  return labelOf({ words: { ...words, tail: '', ...(priceBase?.period && { prices: `${priceBase.method ?? ''} ` }) } });
}

/** The terms that an entry holds beyond its own words: those of its unit, and "hour" for "per hour". */
function impliedTerms(vocabulary: Vocabulary): (entry: Entry, named: ReadonlySet<string>) => string[] {
  const ofUnits = new Map<string, string[]>();
  return (entry, named) => {
    const { kind } = entry.unit;
    const words = wordsOf(entry.unit);
    const ofUnit = ofUnits.get(words) ?? vocabulary.terms(words).filter((term) => !vocabulary.isKind(term));
    ofUnits.set(words, ofUnit);
    const terms = [...named, ...ofUnit];
    const denominators = terms.filter((term) => term.startsWith('per:')).map((term) => term.slice('per:'.length));
    const closes = Reflect.get(entry, 'frequency') === 'daily' ? ['close', 'closing'] : [];
    return [...terms, ...denominators, ...closes, ...(kind === 'price' ? ['price', 'cost'] : [])];
  };
}

/** The forms in which an entry can serve a request, or nothing if it cannot. With no form given, it is annual. */
type Forms<One> = (entry: One, parse: Parse, kinds: string[], held: ReadonlySet<string>) => Form[] | undefined;
type Form = { frequency: Frequency };

/** A catalog in which an entry answers only if its numbers are, or can be made, of the sort asked for. */
export function statistics<One extends Entry>(
  entries: One[],
  vocabulary: Vocabulary,
  postings: Postings | undefined,
  formsOf: Forms<One>,
): Searchable<One> {
  const catalog = createCatalog(entries, vocabulary, { allowed: impliedTerms(vocabulary), postings });
  function accepts(entry: One, kinds: string[], parse: Parse): boolean {
    // The entry's author vouches for any kind word that it holds.
    const [{ unit }, { facts, hints }, held] = [entry, parse, catalog.termsOf(entry)];
    const forms = formsOf(entry, parse, kinds, held);
    const finest = FREQUENCIES.find((one) => forms?.some(({ frequency }) => frequency === one)) ?? 'annual';
    const grows = hints.change !== undefined || (unit.kind === 'index' && held.has('inflation'));
    if (!forms || (facts.held && unit.kind === 'price') || isOverTimeInstead(unit, parse)) return false;
    if (hints.step && isCoarser(finest, hints.step)) return false;
    if (unit.kind === 'change' && !isApplied(unit, hints, finest)) return false;
    if (kinds.includes('nominal') && held.has('real')) return false;
    return kinds.every((kind) => held.has(kind) || HONOURS[kind as KindWord](unit, grows));
  }
  return { catalog, accepts };
}
