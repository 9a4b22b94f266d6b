// The cues that join two or more subjects.
import type { Span } from '../request/facts.js';
import { holds, wordsIn } from '../request/range.js';
import { cuesOf, type Request } from '../request/request.js';
import { hasTag, type Operator, type Relation, type Tag, tagOf } from '../request/tags.js';

/** `chain` is a run of signs, `excess` the percent by which the first exceeds the second, and `list` leaves them side by side. */
type OperationName = 'chain' | 'share' | 'excess' | 'correlation' | 'beta' | 'crossing' | 'list';

export interface Operation {
  name: OperationName;
  /** For a chain: those between its subjects. One stands for all. */
  signs?: Operator[];
  /** For a crossing. */
  side?: Extract<Tag, { kind: 'side' }>;
  /** The words that say so. Those between two subjects also part them. */
  taken: Set<number>;
  /** Where it is named by a noun, such as "the ratio of". What stands before that is asked of the result. */
  noun?: number;
  /** It sets one subject against the other, so that with a movement each has its own. */
  compares?: boolean;
  /** The second subject comes first: "subtract A from B". */
  reversed?: boolean;
  /** "The difference between" may be a question about words. */
  vague?: boolean;
}

interface Form extends Omit<Operation, 'taken' | 'noun' | 'side'> {
  /** The cues that it needs, and with `?` those that it takes if they are there. `pivot` is "than", "above" or the like. */
  cues: string;
  /** The words, one of which may stand between its subjects. */
  link?: string;
  isNoun?: true;
}

const SIGNS = ['minus', 'plus', 'times', 'over'];

/** The first that fits decides. */
const FORMS: Form[] = [
  { cues: 'correlation', link: 'with to', name: 'correlation', isNoun: true },
  { cues: 'beta versus?', link: 'with to on', name: 'beta', isNoun: true },
  { cues: 'multiple comparative? pivot?', link: 'as of', name: 'chain', signs: ['over'], compares: true },
  { cues: 'minus<', link: 'from', name: 'chain', signs: ['minus'], reversed: true },
  { cues: 'share<', link: 'is was are were did doe do', name: 'share', reversed: true },
  { cues: 'sign spread? difference? ratio?', link: 'by', name: 'chain' },
  { cues: 'ratio versus?', link: 'to over', name: 'chain', signs: ['over'], isNoun: true },
  { cues: 'share', name: 'share' },
  { cues: 'percent pivot comparative? howMuch?', name: 'excess', compares: true },
  { cues: 'spread versus?', link: 'over to', name: 'chain', signs: ['minus'], isNoun: true },
  { cues: 'difference', name: 'chain', signs: ['minus'], isNoun: true, compares: true, vague: true },
  { cues: 'howMuch pivot comparative?', name: 'chain', signs: ['minus'], compares: true },
  { cues: 'occasion pivot comparative?', name: 'crossing' },
  { cues: 'pivot comparative?', name: 'list' },
  { cues: 'versus', name: 'list' },
];

/** The names by which a form may ask for a span. */
function namesOf({ tags = [] }: Span): string[] {
  return tags.flatMap((tag): string[] => {
    if (tag.kind === 'operator')
      return tag.reversed ? [`${tag.name}<`] : [tag.name, ...(SIGNS.includes(tag.name) ? ['sign'] : [])];
    if (tag.kind === 'howMuch') return tag.inPercent ? ['percent'] : ['howMuch'];
    if (tag.kind === 'measure') return tag.unit === 'points' || tag.unit === 'bp' ? ['howMuch'] : [];
    if (tag.kind === 'than' || tag.kind === 'side') return ['pivot'];
    return hasTag([tag], 'when', 'order', 'tally', 'streak') ? ['occasion'] : [tag.kind];
  });
}

/** These stay, for the rules that need them. */
const KEPT = ['occasion', 'howMuch'];

function relationOf(pivot: Span | undefined, comparative: Span | undefined): Operation['side'] {
  const side = tagOf(pivot?.tags ?? [], 'side');
  const relation: Relation = (tagOf(comparative?.tags ?? [], 'comparative')?.sign ?? 1) > 0 ? '>' : '<';
  // One series reaches another by passing it.
  return side ? { ...side, relation: side.relation === 'reach' ? '>' : side.relation } : { kind: 'side', relation };
}

export function operationIn(request: Request): Operation | undefined {
  const { words, spans, text } = request;
  const isFree = (at: number): boolean =>
    !spans.some((span) => holds(span, at) && span.role !== 'transform' && span.role !== 'filler');
  const all = [...cuesOf(request).filter(({ from }) => isFree(from)), ...spans].sort((a, b) => a.from - b.from);
  const named = (name: string): Span[] => all.filter((span) => namesOf(span).includes(name.replace('?', '')));
  const form = FORMS.find(({ cues }) => cues.split(' ').every((name) => name.endsWith('?') || named(name).length > 0));
  if (!form) return /\p{L} - \p{L}/u.test(text) ? { name: 'chain', signs: ['minus'], taken: new Set() } : undefined;
  const { cues, link = '', isNoun, ...operation } = form;
  // A comparative that also names a figure ("more volatile") keeps its words.
  const used = cues
    .split(' ')
    .flatMap((name) => (KEPT.includes(name) ? [] : named(name)))
    .filter(({ tags = [], facts }) => tags.length === 1 && !facts.adds && !facts.subject);
  const taken = new Set(used.flatMap(wordsIn));
  const [first] = used;
  const isLinked =
    !first ||
    isNoun ||
    operation.reversed ||
    words[first.from]?.word === 'divide' ||
    (first.from === 0 && named('pivot').length === 0) ||
    cues.startsWith('multiple');
  const after = (first?.to ?? 0) + 1;
  const linking = words.findIndex(
    ({ word }, at) => at >= after && link.split(' ').includes(word) && !spans.some((span) => holds(span, at)),
  );
  if (isLinked && linking > 0 && !(cues.startsWith('multiple') && named('pivot').length > 0)) taken.add(linking);
  const signs = operation.signs ?? named('sign').flatMap(({ tags = [] }) => tagOf(tags, 'operator')?.name ?? []);
  return {
    ...operation,
    signs,
    taken,
    noun: isNoun ? first?.from : undefined,
    side: relationOf(named('pivot')[0], named('comparative')[0]),
  };
}

/** Between two places, "gap" is no output gap, and "what percent of" no growth rate. */
export function setsApart(request: Request): boolean {
  const [one, other, third] = request.spans.filter(({ facts }) => facts.places);
  if (!one || !other || third || one.facts.places?.[0]?.codes.join() === other.facts.places?.[0]?.codes.join())
    return false;
  return cuesOf(request).some((cue) => {
    const { name, reversed } = tagOf(cue.tags ?? [], 'operator') ?? {};
    const next = request.words[cue.to]?.word;
    const leadsToOther = cue.from >= one.to && cue.to + Number(next === 'the') === other.from;
    const isNamed = /^(?:output|poverty|gender|wage|pay)$/.test(request.words[cue.from - 1]?.word ?? '');
    return name === 'spread'
      ? next === 'between' && !isNamed
      : (name === 'share' && reversed) || ((name === 'share' || name === 'over') && leadsToOther);
  });
}
