import { currenciesIn, currencyOf, currencyOfArea, type Mention } from './currencies.js';
import { numbersAmong } from './recognisers/numbers.js';
import type { Request } from './request.js';
import { hasTag } from './tags.js';

/** A number of something: "$8,000", "250 euros", "10 ounces". Only a sum of money has `codes`. */
export interface Amount extends Mention {
  value: number;
}

const SIGN = /^[$€£¥]$/;
const YEAR = /^(?:1[89]|20)\d\d$/;

function amountAt(
  { words, spans }: Request,
  mentions: Mention[],
  from: number,
  to: number,
  value: number,
): Amount | [] {
  const { typed: before = '', word: lead = '' } = words[from - 1] ?? {};
  const mayBeYear = !SIGN.test(before) && YEAR.test(words[from]?.typed ?? '');
  const named = mentions.find((one) => one.to === from);
  const ahead = SIGN.test(before) || currencyOf(before.toUpperCase()) ? named : undefined;
  // The sign of "1990 $100" is the next number's, and that of "100$" its own.
  const after = mentions.find(
    (one) => one.from === to && (!SIGN.test(words[to]?.typed ?? '') || words[to]?.gap === ''),
  );
  // "In 2024 dollars" names a year.
  const isOfRate = words[to]?.typed === 'dollar' && words.some(({ word }) => word === 'rate');
  const isYear = mayBeYear && (from > 0 || isOfRate) && !/^(?:convert|is|much|are|for|exchange)$/.test(lead);
  const isTaken = spans.some(
    (span) => span.from <= from && span.to >= to && (hasTag(span.tags ?? [], 'threshold') || (!ahead && !after)),
  );
  if (isYear || isTaken || (named && !ahead)) return [];
  if (!ahead && words[to]?.word === 'cent') return { from, to: to + 1, value: value / 100, codes: ['USD'] };
  // The name in "$100 Canadian dollars" says whose the sign is.
  const isSigns = (code: string) =>
    before === '$' ? /(?:dollar|peso)$/.test(currencyOf(code)?.name ?? '') : ahead?.codes.includes(code);
  // So does the place in "$100 Canadian".
  const place = spans.find((span) => span.from === to && span.facts.places);
  const local = currencyOfArea(place?.facts.places?.[0]?.codes.join() ?? '') ?? '';
  if (place && !after && SIGN.test(before) && isSigns(local))
    return { from: from - 1, to: place.to, value, codes: [local] };
  const name = !ahead || (SIGN.test(before) && after?.codes.some(isSigns)) ? after : undefined;
  return { from: ahead?.from ?? from, to: name?.to ?? to, value, codes: (name ?? ahead)?.codes ?? [] };
}

/** The first sum of money in a request, or else its first other number that no recogniser took. */
export function amountIn(request: Request): Amount | undefined {
  const mentions = currenciesIn(request.words);
  const amounts = numbersAmong(request).flatMap(({ from, to, value: number }) =>
    number.inPercent ? [] : amountAt(request, mentions, from, to, number.value),
  );
  const article = request.words.findIndex(({ word }, at) => word === 'a' && request.words[at + 1]?.typed === 'dollar');
  const one = article < 0 ? undefined : { from: article, to: article + 2, value: 1, codes: ['USD'] };
  return amounts.find(({ codes }) => codes.length > 0) ?? one ?? amounts[0];
}
