import { styleOf, type Theme } from '../render/chart/themes.js';
import { periodAt } from '../render/chart/time.js';
import { type Chart, type Dot, dotsOf, type Line } from '../render/chart/types.js';
import { rounded } from '../render/numbers.js';
import { FREQUENCIES } from '../series/types.js';
import { element } from './dom.js';

export const linesOf = ({ panels }: Chart): Line[] => panels.flatMap(({ lines }) => lines);

/** The colour and marker of a line. */
export function swatch({ slot }: Line, { lineCount }: Chart, theme: Theme): HTMLElement {
  const { color, marker } = styleOf(slot, lineCount, theme);
  const made = element('span', { className: 'swatch' });
  made.style.color = color;
  if (marker) made.dataset.marker = marker;
  return made;
}

/** The value of the period that holds a time: beside a daily line, a monthly one shows its month. */
function dotAt(line: Line, time: number): Dot<number> | undefined {
  const periods = FREQUENCIES.map((frequency) => periodAt(time, frequency));
  return dotsOf(line).find(([, , date]) => periods.includes(date));
}

function describe(line: Line, dot: Dot<number>, showsDate: boolean): (Node | string)[] {
  const [, value, date] = dot;
  const remarks = [showsDate && date, !line.actual.includes(dot) && 'projected'].filter(Boolean).join(', ');
  const number = element('b', {}, rounded(value, line.units));
  return [`${line.name}: `, number, ` ${line.units}${remarks && ` (${remarks})`}`];
}

/** Each line's value at a time, with its units. */
export function tooltipOf(lines: Line[], time: number, chart: Chart, theme: Theme): HTMLElement {
  const found = lines.flatMap((line) => {
    const dot = dotAt(line, time);
    return dot ? { line, dot } : [];
  });
  const [date = ''] = found.map(({ dot }) => dot[2]).sort((a, b) => b.length - a.length);
  const rows = found.map(({ line, dot }) => {
    const key = chart.form === 'lines' ? swatch(line, chart, theme) : '';
    return element('div', {}, key, ...describe(line, dot, dot[2] !== date));
  });
  return element('div', { role: 'tooltip' }, element('b', {}, date), ...rows.flatMap((row) => [' ', row]));
}
