import { styleOf, type Theme } from '../render/chart/themes.js';
import { periodAt } from '../render/chart/time.js';
import type { Chart } from '../render/chart/types.js';
import { isProjected } from '../render/describe.js';
import { rounded } from '../render/numbers.js';
import { element } from './dom.js';
import type { Reading } from './readings.js';

/** The colour and marker of a line. */
export function swatch(slot: number, { lineCount }: Chart, theme: Theme): HTMLElement {
  const { color, marker } = styleOf(slot, lineCount, theme);
  const made = element('span', { className: 'swatch' });
  made.style.color = color;
  if (marker) made.dataset.marker = marker;
  return made;
}

function describe({ line: { name, series }, date, value }: Reading, heading: string): (Node | string)[] {
  const dated = series.frequency === 'weekly' ? `week to ${date}` : date;
  const remarks = [date !== heading && dated, isProjected(series, date) && 'projected'].filter(Boolean).join(', ');
  const number = element('b', {}, rounded(value, series.units));
  return [`${name}: `, number, ` ${series.units}${remarks && ` (${remarks})`}`];
}

/** Values with their units, under the date pointed at. One of another period has its own date. */
export function tooltipOf(readings: Reading[], time: number | undefined, chart: Chart, theme: Theme): HTMLElement {
  const heading = time === undefined ? (readings[0]?.date ?? '') : periodAt(time, chart.frequency);
  const rows = readings.map((reading) => {
    const key = chart.form === 'lines' ? swatch(reading.line.slot, chart, theme) : '';
    return element('div', {}, key, ...describe(reading, heading));
  });
  return element('div', { role: 'tooltip' }, element('b', {}, heading), ...rows.flatMap((row) => [' ', row]));
}
