import { excerpt } from '../../request/excerpt.js';
import { holds, type Range } from '../../request/range.js';
import { numbered, type Request } from '../../request/request.js';
import { baseVocabulary } from '../../request/vocabulary.js';
import { isPercentage } from '../../series/transform.js';
import { callWith } from '../calls.js';
import type { Resolver } from '../enquiry.js';
import { entriesOf } from '../entries.js';
import { isDomestic } from '../scopes.js';
import { resolutionOf } from '../settle.js';
import type { Question } from './question.js';

/** "Real gold price", "wages in 2024 dollars": a US amount over the CPI, or a US rate less inflation. */
export function inRealTerms(request: Request, resolve: Resolver): Question | undefined {
  const { words, spans, today } = request;
  const based = spans.filter(({ facts }) => facts.constantPrices);
  const taken: Range[] = [
    ...baseVocabulary()
      .read(numbered(words))
      .flatMap(({ word, start, end }) => (word === 'real' ? { from: start, to: end } : [])),
    ...based.map(({ from, to }) => ({ from, to: to + (words[to]?.word === 'us' ? 2 : 1) })),
  ];
  // "Real and nominal GDP" lists two series.
  if (taken.length === 0 || words.some(({ word }) => word === 'nominal')) return undefined;
  const nominal = resolve(excerpt(request, (at) => !taken.some((range) => holds(range, at))));
  const [entry] = nominal ? entriesOf(nominal) : [];
  if (!nominal || !entry) return undefined;
  const inDollars =
    'currency' in entry
      ? entry.currency === 'USD' && nominal.target.wish.currency === undefined
      : isDomestic(nominal.call) && !entry.unit.priceBase;
  const isRate = 'unit' in entry && isPercentage(entry.unit.kind);
  if (
    !inDollars ||
    (isRate && !/\b(?:rate|yield)\b/i.test(entry.title)) ||
    (isRate && /unemploy|particip|saving|vacan|delinq/i.test(entry.title))
  )
    return undefined;
  const prices = resolutionOf(callWith('economic_series', 'CPIAUCSL', isRate ? { transform: 'yoy' } : {}), today);
  const said = taken.map(({ from, to }) => ({
    words: request.text.slice(words[from]?.start, words[to - 1]?.end),
    role: 'unit' as const,
  }));
  return (
    prices && {
      subjects: [[nominal], [{ ...prices, window: nominal.window }]],
      operation: isRate ? 'difference' : 'deflate',
      pricesOf: based.find(({ facts }) => facts.pricesOf)?.facts.pricesOf,
      reading: [...said, ...nominal.reading],
    }
  );
}
