import { InvalidRequest } from '../../result/errors.js';
import type { Chart } from './types.js';

/** What the PNG's font has no glyph for. It holds Western European letters, and common punctuation. */
const LACKING = /[^ -~\xa0-ÿıŒœ–—‘’‚“”„•…′″‹›€™↑↓−]/gu;

/** Signs and letters that are no accented form of one that the font has. */
const SPELT: Record<string, string> = {
  '≥': '>=',
  '≤': '<=',
  '≈': '~',
  '→': '->',
  '‐': '-',
  Ł: 'L',
  ł: 'l',
  Đ: 'D',
  đ: 'd',
};

const UNDRAWN = '[?]';

const simplified = (text: string): string =>
  text.normalize().replace(LACKING, (letter) => SPELT[letter] ?? letter.normalize('NFKD').replace(/\p{M}/gu, ''));

const lacking = (text: string): string[] => simplified(text).match(LACKING) ?? [];

/** A user's own title is refused rather than changed. */
export function checkTitleForPng(title = ''): void {
  const letters = [...new Set(lacking(title.replace(/[\p{Cc}\p{Cf}\p{Cs}\s\ufffe\uffff]/gu, ' ')))];
  if (letters.length === 0) return;
  throw new InvalidRequest(
    `A PNG's font has no "${letters.slice(0, 8).join('')}". For this title, draw an SVG or an HTML page, ` +
      `which use the reader's fonts; the page can save a PNG.`,
  );
}

/** The chart in letters that the font has: accents are dropped, and other scripts leave a mark, never a blank. */
export function inFont(chart: Chart): Chart {
  const title = lacking(chart.title).length > 0 ? chart.subjects : chart.title;
  const lettered = (text: string): string =>
    simplified(text)
      .replace(LACKING, UNDRAWN)
      .replace(/(?:\[\?\])+/g, UNDRAWN);
  return JSON.parse(JSON.stringify({ ...chart, title }), (_key, value: unknown) =>
    typeof value === 'string' ? lettered(value) : value,
  );
}

/** Widths in ems, rounded up from the PNG's font, which is wider than the Arial that most readers of an SVG have. */
const WIDTHS: [RegExp, number][] = [
  [/[ .,:;'!|iIjl·]/, 0.28],
  [/[ftr()/[\]1]/, 0.41],
  [/[mwMW%@—…]/, 0.94],
  [/[A-Z]/, 0.7],
  [/[\d$+=]/, 0.64],
  [/[ -ԯ]/, 0.59],
];

/** How wide text is, where no browser can measure it. */
export function measureText(text: string, font = ''): { width: number } {
  const size = Number(/([\d.]+)px/.exec(font)?.[1] ?? 12) * (/\b600\b/.test(font) ? 1.04 : 1);
  const ems = Array.from(text, (letter) => WIDTHS.find(([pattern]) => pattern.test(letter))?.[1] ?? 1);
  return { width: size * ems.reduce((sum, em) => sum + em, 0) };
}
