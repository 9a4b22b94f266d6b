import type { Instrument } from '../../catalog/entry.js';
import type { Word } from '../../request/word.js';
import { split } from '../../words/index.js';
import type { Identified } from '../identify.js';
import { termsOf } from '../parse.js';

const SAYS_TRADED = /^(?:stock|share|equity|coin|ticker|close|closing|adr|(?:a|h|us|tw)share)$/;

/** Whether the words that found a company or a coin ask for a thing of that name, or for the whole company's worth. */
export function meansSomethingElse({ id, entry, parse }: Identified<Instrument>): boolean {
  const terms = termsOf(parse);
  if (!entry || !/^(?:stock|crypto)$/.test(entry.type)) return false;
  // The market value of its equity is its capitalisation.
  if (terms.includes('value') && terms.includes('equity')) return true;
  if (terms.includes(id) || terms.some((term) => SAYS_TRADED.test(term))) return false;
  const { words, text } = parse.request;
  const spelt = `${entry.title} ${entry.names}`.toLowerCase().replace(/['’]/g, '');
  const named = split(spelt);
  // "Price of apples". Coins are counted: "5 bitcoins".
  const isPlural = ({ word, typed }: Word): boolean =>
    /^[a-z]+s$/.test(typed) && typed !== word && !spelt.includes(typed) && !word.endsWith('coin');
  if (words.some((word) => named.includes(word.word) && isPlural(word))) return true;
  if (entry.type === 'crypto') return false;
  // "Zoom pricing" is what it charges.
  if (/\bpricing\b/i.test(text)) return true;
  // "How much is a Tesla", and not "a Tesla chart".
  const isName = (at: number): boolean => named.includes(words[at]?.word ?? '');
  const endsPhrase = (at: number): boolean =>
    isName(at)
      ? endsPhrase(at + 1)
      : !words[at] || parse.spans.some(({ from, role }) => from === at && (role === 'period' || role === 'place'));
  const isCounted = words.some(
    ({ word }, at) => /^an?$/.test(word) && !isName(at) && isName(at + 1) && endsPhrase(at + 1),
  );
  // With a sum of money in it, "worth" is of an investment.
  return isCounted || terms.includes('cost') || (terms.includes('worth') && !/\d/.test(text));
}
