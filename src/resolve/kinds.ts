import type { Entry } from '../catalog/entry.js';
import type { Facts } from '../request/facts.js';
import type { KindWord } from '../request/lexicon/english/grammar.js';
import { isCoarser } from '../series/periods.js';
import { isPercentage } from '../series/transform.js';
import type { Frequency } from '../series/types.js';
import { isReal } from '../series/units.js';
import type { Vocabulary } from '../words/index.js';
import { askedChange, isApplied } from './transform.js';

type Measured = Pick<Entry, 'kind' | 'units'>;

const always = (): boolean => true;
const isAmount = ({ kind }: Measured): boolean => !isPercentage(kind);
const isProportion = ({ kind }: Measured): boolean => kind === 'rate' || kind === 'ratio';

/** What each kind word asks of the numbers. `grows` is true when a growth rate will be computed from them. */
const HONOURS: Record<KindWord, (entry: Measured, grows: boolean) => boolean> = {
  rate: ({ kind }, grows) => grows || isPercentage(kind) || kind === 'ratio' || kind === 'price',
  percent: ({ kind }, grows) => grows || isPercentage(kind),
  share: isProportion,
  ratio: isProportion,
  index: ({ kind }) => kind === 'index',
  level: ({ kind }) => kind !== 'change',
  count: ({ kind }) => kind === 'count',
  usd: ({ units }) => /dollar|US\$|USD/i.test(units),
  nominal: ({ units }) => !isReal(units) && !/\breal\b/.test(units),
  people: always,
  total: always,
  growth: always,
  thousand: isAmount,
  million: isAmount,
  billion: isAmount,
  trillion: isAmount,
};

/**
 * Whether an entry's numbers are, or can be made, of the sort asked for. `held` is what the entry is named by or
 * allows: its author vouches for any kind word there.
 */
export function isOfKind(
  entry: Entry,
  held: ReadonlySet<string>,
  kinds: string[],
  facts: Facts,
  frequency: Frequency,
): boolean {
  const grows = askedChange(facts) || (entry.kind === 'index' && held.has('inflation'));
  if (facts.held && entry.kind === 'price') return false;
  if (facts.step && isCoarser(frequency, facts.step)) return false;
  if (entry.kind === 'change' && !isApplied(entry, facts, frequency)) return false;
  // The average of a total is not what "average income" asks for.
  if (facts.mean && !facts.grain && (entry.kind === 'money' || entry.kind === 'count')) return false;
  if (kinds.includes('nominal') && held.has('real')) return false;
  return kinds.every((kind) => held.has(kind) || HONOURS[kind as KindWord](entry, grows));
}

/** The terms that an entry holds beyond its own words: those of its units, and "hour" for "per hour". */
export function impliedTerms(vocabulary: Vocabulary): (entry: Entry, named: ReadonlySet<string>) => string[] {
  const ofUnits = new Map<string, string[]>();
  return (entry, named) => {
    const { units, kind } = entry;
    if (!ofUnits.has(units)) {
      const terms = vocabulary.terms(units.replace(/,? (?:at an )?annual rate|\d{4}\S*|percent change.*/g, ''));
      ofUnits.set(
        units,
        terms.filter((term) => !vocabulary.isKind(term)),
      );
    }
    const terms = [...named, ...(ofUnits.get(units) ?? [])];
    const denominators = terms.filter((term) => term.startsWith('per:')).map((term) => term.slice('per:'.length));
    const closes = Reflect.get(entry, 'frequency') === 'daily' ? ['close', 'closing'] : [];
    return [...terms, ...denominators, ...closes, ...(kind === 'price' ? ['price', 'cost'] : [])];
  };
}
