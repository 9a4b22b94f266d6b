import asciichart from 'asciichart';
import type { Series } from '../../result/result.js';
import { firstDay } from '../../series/calendar.js';
import type { Screen } from './screen.js';
import { labelOf } from './table.js';

const HEIGHT = 8;
const WIDEST = 72;
const FEWEST_POINTS = 4;
const LABEL_WIDTH = 9;
const COLORS = [asciichart.cyan, asciichart.yellow, asciichart.magenta, asciichart.green];

/** One value for each column, placed by date. Of several in a column, the biggest move shows, so spikes survive. */
function fitted({ dates, values }: Series, width: number): number[] {
  const times = dates.map((date) => Date.parse(firstDay(date)));
  const [start, end] = [times[0] as number, times.at(-1) as number];
  const points: number[] = [];
  let row = 0;
  for (let column = 0; column < width; column++) {
    const before = values[Math.max(row - 1, 0)] as number;
    const until = start + ((end - start) * column) / (width - 2);
    let point = before;
    for (; (times[row] ?? Number.POSITIVE_INFINITY) <= until; row++) {
      const value = values[row] as number;
      if (Math.abs(value - before) > Math.abs(point - before)) point = value;
    }
    points.push(point);
  }
  return points;
}

/** The first series, and in colour up to three more that have its units and span. */
export function chart(all: Series[], { columns, colors }: Screen): string[] {
  const [first] = all;
  const width = Math.min(WIDEST, columns - LABEL_WIDTH - 4);
  if (!first || first.dates.length < FEWEST_POINTS || width < 24) return [];
  const span = ({ dates }: Series): string[] => [dates[0] ?? '', dates.at(-1) ?? ''];
  const drawn = all
    .filter((series) => series.units === first.units && span(series).join() === span(first).join())
    .slice(0, colors.isColorSupported ? COLORS.length : 1);
  const lines = drawn.map((series) => fitted(series, width));
  const [low, high] = [Math.min(...lines.flat()), Math.max(...lines.flat())];
  if (low === high) return [];

  const notation = Math.max(-low, high) >= 1e6 ? 'compact' : 'standard';
  const labels = new Intl.NumberFormat('en-US', {
    notation,
    maximumSignificantDigits: 4,
    maximumFractionDigits: high - low < 0.1 ? 6 : 3,
    roundingPriority: 'lessPrecision',
  });
  const palette = colors.isColorSupported ? COLORS : [];
  const plot = asciichart.plot(lines, {
    height: HEIGHT,
    colors: palette,
    format: (value) => labels.format(value).padStart(LABEL_WIDTH),
  });
  const [from = '', to = ''] = span(first);
  const margin = ' '.repeat(LABEL_WIDTH + 1);
  const legend = drawn.map(
    (series, at) => `${palette[at] ?? ''}──${palette[at] ? asciichart.reset : ''} ${labelOf(series, all)}`,
  );
  return [
    ...plot.split('\n').map((line) => line.trimEnd()),
    colors.dim(`${margin}${from}${to.padStart(width - from.length)}`),
    ...(all.length > 1 ? [`${margin}${legend.join('  ')}`] : []),
  ];
}
