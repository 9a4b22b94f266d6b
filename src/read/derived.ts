// Subjects that are made from published series: in real terms, per head, or by a formula of the catalog.
import { FORMULA_ENTRIES, type FormulaEntry } from '../catalog/formulas.js';
import { expressionsOf, leavesOf } from '../formula/expression.js';
import { parseFormula } from '../formula/parse.js';
import { amount, call, type Formula, name, operate, period, rewritten } from '../formula/tree.js';
import { callWith } from '../match/calls.js';
import { entriesOf } from '../match/entries.js';
import { find } from '../match/find.js';
import { listedSeries } from '../match/leaf.js';
import type { Resolver } from '../match/matcher.js';
import { assumed, merge } from '../match/merge.js';
import { readingOf } from '../match/parse.js';
import type { Resolution } from '../match/resolution.js';
import { isDomestic, isOfWorld } from '../match/scopes.js';
import { resolutionOf } from '../match/settle.js';
import { amountIn } from '../request/amount.js';
import { excerpt } from '../request/excerpt.js';
import { holds, type Range } from '../request/range.js';
import { numbered, type Request, typedText } from '../request/request.js';
import { baseVocabulary, vocabularyFor } from '../request/vocabulary.js';
import type { Reading } from '../result/result.js';
import { isPercentage } from '../series/transform.js';
import { createCatalog } from '../words/index.js';
import { once } from '../words/once.js';
import { nameOfPeriod } from './periods.js';
import type { Resolved, Subject } from './question.js';
import { leafFor } from './scope.js';

const stretchesOf = ({ words }: Request, term: string): Range[] =>
  baseVocabulary()
    .read(numbered(words))
    .flatMap(({ word, start, end }) => (word === term ? { from: start, to: end } : []));

function without(
  request: Request,
  taken: Range[],
  resolve: Resolver,
): { resolution: Resolution; reading: Reading[] } | undefined {
  const resolution =
    taken.length > 0 ? resolve(excerpt(request, (at) => !taken.some((range) => holds(range, at)))) : undefined;
  return (
    resolution && {
      resolution,
      reading: [
        ...taken.map((range): Reading => ({ words: typedText(request, range), role: 'unit' })),
        ...resolution.reading,
      ],
    }
  );
}

/** "Real gold price", "wages in 2024 dollars": a US amount over the CPI, or a US rate of interest less inflation. */
function inRealTerms(request: Request, resolve: Resolver): Resolved | undefined {
  const { words, spans } = request;
  // "Real and nominal GDP" lists two series.
  if (words.some(({ word }) => word === 'nominal')) return undefined;
  const based = spans.filter(({ facts }) => facts.constantPrices);
  const taken = [
    ...stretchesOf(request, 'real'),
    ...based.map(({ from, to }) => ({ from, to: to + (words[to]?.word === 'us' ? 2 : 1) })),
  ];
  const { resolution, reading = [] } = without(request, taken, resolve) ?? {};
  const [entry] = resolution ? entriesOf(resolution) : [];
  if (!resolution || !entry) return undefined;
  const inDollars =
    'currency' in entry
      ? entry.currency === 'USD' && !resolution.target.criteria.currency
      : (isDomestic(resolution.call) || (resolution.leaf && !resolution.madeOf && entry.unit.currency === 'USD')) &&
        !entry.unit.priceBase;
  const isRate = 'unit' in entry && isPercentage(entry.unit.kind);
  const isInterest =
    /\b(?:rate|yield)\b/i.test(entry.title) && !/unemploy|particip|saving|vacan|delinq/i.test(entry.title);
  if (!inDollars || (isRate && !isInterest)) return undefined;
  const year = nameOfPeriod(based.find(({ facts }) => facts.pricesOf)?.facts.pricesOf ?? {});
  const derive = (x: Formula): Formula =>
    isRate ? operate('-', x, call('yoy', [name('CPIAUCSL')])) : call('real', [x, ...(year ? [period(year)] : [])]);
  return { ...resolution, reading, derive };
}

/** An amount of a country's, over its population. */
function perHead(request: Request, resolve: Resolver): Resolved | undefined {
  const { resolution, reading = [] } = without(request, stretchesOf(request, 'capita'), resolve) ?? {};
  const [entry] = resolution ? entriesOf(resolution) : [];
  if (!resolution || !entry || !('unit' in entry) || entry.unit.per || !['money', 'quantity'].includes(entry.unit.kind))
    return undefined;
  const { areas } = resolution.target;
  const isNational = isDomestic(resolution.call) && areas.join() === 'USA';
  const people = isNational
    ? listedSeries({ words: 'POPTHM', options: {}, bare: true }, request.today)
    : isOfWorld(resolution.call) &&
      resolutionOf(callWith('world_economy', 'SP.POP.TOTL', { countries: areas }), request.today);
  if (!people) return undefined;
  const { criteria } = resolution.target;
  const counted = isNational
    ? people
    : {
        ...people,
        target: { ...people.target, areas, criteria: { ...people.target.criteria, places: criteria.places } },
      };
  return { ...resolution, reading, derive: (x, scope) => operate('/', x, leafFor(scope, [counted])) };
}

const formulas = once(() => ({
  catalog: createCatalog(FORMULA_ENTRIES, vocabularyFor({})),
  accepts: (_: FormulaEntry, __: string[], { facts }: Resolution['parse']) =>
    !facts.forecast && facts.places.every(({ codes }) => codes.join() === 'USA'),
}));

export function byFormula(request: Request): Subject | undefined {
  const sum = amountIn(request);
  const principal = sum?.codes.includes('USD') ? sum : undefined;
  const found = find(principal ? excerpt(request, (at) => !holds(principal, at)) : request, formulas());
  if (!('entry' in found) || (principal && !found.entry.principal)) return undefined;
  const { entry, parse } = found;
  const loan = principal?.value ?? entry.principal;
  const notes = assumed(`${entry.definition}${loan ? ` The loan is $${loan.toLocaleString('en-US')}.` : ''}`);
  return parseFormula(entry.formula).map(({ formula: written }): Resolved => {
    const formula = rewritten(written, (part) =>
      part.type === 'name' && part.name === 'principal' ? amount(loan ?? 0) : part,
    );
    const [first] = expressionsOf([{ formula }]).flatMap(leavesOf);
    const base = listedSeries(first?.leaf ?? { words: '', options: {} }, request.today) as Resolution;
    const derive: Resolved['derive'] = (_, { steps }) => {
      if (entry.step && !steps.some((step) => step.name === entry.step)) steps.push({ name: entry.step, formula });
      return entry.step ? name(entry.step) : formula;
    };
    return { ...base, ...merge(parse, {}), reading: readingOf(parse), notes, derive };
  }) as Subject;
}

export function derivedSubject(request: Request, resolve: Resolver): Subject | undefined {
  const derived = inRealTerms(request, resolve) ?? perHead(request, resolve);
  return derived ? [derived] : byFormula(request);
}
