import { SCALE_WORD, SCALES } from '../../series/scales.js';
import type { Frequency } from '../../series/types.js';
import type { Quantity } from '../figure-facts.js';
import { NUMBER_WORDS } from '../lexicon/english/grammar.js';

const { thousand, million, billion, trillion } = SCALES;
const SHORT = { k: thousand, mn: million, mm: million, m: million, bn: billion, b: billion, tn: trillion, t: trillion };
const MULTIPLES: Record<string, number> = { hundred: 100, ...SCALES, ...SHORT };

/** Patterns for a `Line`. They capture nothing. */
export const COUNT = `(?:\\d{1,3}|${Object.keys(NUMBER_WORDS).join('|')})`;
const SCALE = `(?:${Object.keys(MULTIPLES).join('|')})`;
export const NUMBER = `(?:(?:\\d+(?: \\.\\d+)?|zero|${COUNT}|a(?= hundred| ${SCALE_WORD}))(?: ${SCALE}){0,2})`;
export const PERCENT = '(?:percent|pct|per cent|percentage)';
export const BASIS_POINTS = '(?:basis point|bps?)';

export const countOf = (text: string): number => NUMBER_WORDS[text] ?? Number(text);

/** Reads a `NUMBER`, with any percent or basis points after it. */
export function quantityOf(text: string): Quantity {
  const [digits = '', ...others] = text.replace(' .', '.').split(' ');
  const scale = others.reduce((product, word) => product * (MULTIPLES[word] ?? 1), 1);
  const inBasisPoints = new RegExp(BASIS_POINTS).test(text);
  const number = { zero: 0, a: 1 }[digits] ?? countOf(digits);
  return {
    value: (number * scale) / (inBasisPoints ? 100 : 1),
    ...(scale > 1 && { scaled: true }),
    ...((inBasisPoints || new RegExp(PERCENT).test(text)) && { inPercent: true }),
  };
}

export const TIME_UNIT =
  '(?:year|yrs?|y|quarter|qtr|q|month|mos?|mth|m|week|wks?|w|(?:trading |business )?day|d|session)';

const FREQUENCIES: Record<string, Frequency> = { y: 'annual', q: 'quarterly', m: 'monthly', w: 'weekly' };

/** The frequency of a `TIME_UNIT`. */
export const frequencyOf = (unit: string): Frequency => FREQUENCIES[unit[0] as string] ?? 'daily';
