// Words that would pass beside an item, though they ask for something else.
import type { AccountItem } from '../../catalog/accounts.js';
import { FILLER_NOUNS } from '../../request/lexicon/english/grammar.js';
import { hasTag, tagsOf } from '../../request/tags.js';
import { textOf, type Word } from '../../request/word.js';
import { InvalidRequest } from '../../result/errors.js';
import type { Parse } from '../parse.js';

/** `line` is all the words, and `parse` is of those beside the item. */
type Test = (line: string, parse: Parse, items: AccountItem[]) => unknown;

const ASKING = '(?:you|please|and|to|did|doe|has|the) ';

const LINE_OF_BUSINESS = RegExp(`\\b(?!${ASKING})\\S+ (?:${FILLER_NOUNS.join('|')}) (?:revenue|sale|income|profit)\\b`);

const MISREADINGS: [Test, string][] = [
  [(line) => /\bsale today$/.test(line), 'Accounts go by quarters and years, and have no figure for a day.'],
  [
    (line) => LINE_OF_BUSINESS.test(line),
    "Only the whole company's accounts are served, and not one line of its business.",
  ],
  [
    (_, { tags }) => tagsOf(tags, 'move').some(({ manner }) => manner === 'return'),
    'An item of the accounts has no return. Ask for its growth, for buybacks and dividends, or for the return on closing equity or assets (ROE, ROA).',
  ],
  [
    (_, { tags }) => hasTag(tags, 'annualized') && !hasTag(tags, 'move', 'basis', 'summary'),
    'Accounts are not given at an annual rate. Ask for "TTM", or multiply a quarter in a formula: 4 * "Apple revenue"[2024-Q1].',
  ],
  [
    (line, _, items) =>
      items.every(({ kind }) => kind === 'balance') && /\b(?:generated?|ma[dk]e|earn(?:ed)?)\b/.test(line),
    'That item is a balance on one day. For what a period brought in, ask for operating cash flow, free cash flow or the change in the balance.',
  ],
  [
    (line) => /\b(?:fraction|proportion|portion|how much of)\b/.test(line),
    'One period\'s share of another is a formula: 100 * "Apple revenue"[2024-Q4] / "Apple revenue"[2024].',
  ],
  [
    (line) =>
      /\bcurrent (?:portion|part)\b.* (?:debt|borrowing)|\bcurrent (?:debt|borrowing) (?:in |for )?\d{4}/.test(line),
    'The part of debt that is due within a year is not served. Total debt and long-term debt are.',
  ],
];

/** Throws `InvalidRequest`. */
export function refuseMisreading(words: Word[], parse: Parse, items: AccountItem[]): void {
  const [, reason] = MISREADINGS.find(([fits]) => fits(textOf(words), parse, items)) ?? [];
  if (reason) throw new InvalidRequest(reason);
}
