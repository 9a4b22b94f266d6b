import { COUNTRIES } from '../../places/countries.js';
import type { Language } from '../language.js';
import { simplify } from './characters.js';
import { WORDS } from './words.js';

const DIGITS = '零一二三四五六七八九';
const NUMBER = '(\\d+|[一二两三四五六七八九十]{1,3})';
const UNIT = '(年|个月|个季度|周|天)';
const UNITS: Record<string, string> = { 年: 'year', 个月: 'month', 个季度: 'quarter', 周: 'week', 天: 'day' };
const DATE = '(\\d{4})年?(?:(\\d\\d?)月份?(?:(\\d\\d?)[日号])?|第?([1-4一二三四])季度?)?';

function numberOf(text = ''): number {
  if (/^\d/.test(text)) return Number(text);
  const [tens = '', ones] = text.replace('两', '二').split('十');
  return ones === undefined ? DIGITS.indexOf(tens) : 10 * DIGITS.indexOf(tens || '一') + DIGITS.indexOf(ones || '零');
}

function dateOf(year?: string, month?: string, day?: string, quarter?: string): string {
  return quarter ? `${year} Q${numberOf(quarter)}` : [year, month, day].filter(Boolean).join('-');
}

/** Countries by the runtime's own names, in the mainland's usage and then in Taiwan's. */
function countries(): [string, string][] {
  return ['zh-Hant', 'zh-Hans'].flatMap((locale) => {
    const names = new Intl.DisplayNames(locale, { type: 'region', fallback: 'none' });
    return COUNTRIES.flatMap(({ iso2 = 'TW', name }): [string, string][] => {
      const local = name === 'Channel Islands' ? undefined : names.of(iso2);
      return local ? [[name, local.normalize('NFKC')]] : [];
    });
  });
}

export const CHINESE: Language = {
  script: /\p{sc=Han}/u,
  fold: simplify,
  words: () => [...countries(), ...Object.entries(WORDS)],
  patterns: [
    [`(?:自从|自|从)?${DATE}(?:以来|至今|起|开始)`, (...date) => `since ${dateOf(...date)}`],
    [`从?${DATE}[至到~-]${DATE}`, (...dates) => `${dateOf(...dates.slice(0, 4))} to ${dateOf(...dates.slice(4))}`],
    [`(?=\\d{4}年)${DATE}`, dateOf],
    [`(?:过去|最近|近)${NUMBER}${UNIT}来?`, (count, unit) => `last ${numberOf(count)} ${UNITS[unit]}`],
    [`未来${NUMBER}${UNIT}`, (count, unit) => `next ${numberOf(count)} ${UNITS[unit]}`],
    [`(?<!\\d)(?!\\d{4})${NUMBER}(年|个月)期?`, (count, unit) => `${numberOf(count)} ${UNITS[unit]}`],
  ],
};
