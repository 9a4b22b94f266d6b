import { format } from 'echarts/core';

export const FONT_FAMILY = 'Arial, Helvetica, Inter, sans-serif';

export const widthOf = (text: string, size = 12, weight = 400): number =>
  format.getTextRect(text, `${weight} ${size}px ${FONT_FAMILY}`).width;

/** Breaks text into lines: between words, and inside one only if it is wider than a line. What is left over becomes "…". */
export function wrapped(text: string, width: number, mostLines: number, size = 12, weight = 400): string[] {
  const fits = (line: string): boolean => widthOf(line.trimEnd(), size, weight) <= width;
  const pieces = (text.match(/\S+\s*/g) ?? []).flatMap((word) => (fits(word) ? word : Array.from(word)));
  const lines = [''];
  for (const piece of pieces) {
    const line = lines.pop() as string;
    if (fits(line + piece)) lines.push(line + piece);
    else if (lines.length + 1 < mostLines) lines.push(line.trimEnd(), piece);
    else return [...lines, `${Array.from(line).slice(0, -2).join('')}…`];
  }
  return lines;
}
