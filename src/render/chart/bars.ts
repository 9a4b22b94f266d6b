import { rounded } from '../numbers.js';
import { widthOf, wrapped } from './lettering.js';
import type { Plotter } from './plot.js';
import { type Dot, dotsOf } from './types.js';

const BAR = 16;
const GAP = 8;
const NAME_ROW = 15;
/** Names wider than this share of the chart go above their bars, where they have all of it. */
const NAMES_SHARE = 0.36;

/** One value each has no line to draw: a ranking is bars. Each is labelled, so there is no scale. */
export const plotBars: Plotter = ({ heading, lines }, _chart, width, theme) => {
  const dots = lines.map((line) => dotsOf(line)[0] as Dot<number>);
  const dates = [...new Set(dots.map(([, , date]) => date))];
  const singlesOut = lines.length > 1 && lines.some(({ isSingledOut }) => isSingledOut);
  const bars = lines.map((line, at) => {
    const [, value, date] = dots[at] as Dot<number>;
    const label = `${rounded(value, line.units)}${line.projected.length > 0 ? ' projected' : ''}`;
    return {
      line,
      value,
      label,
      name: dates.length > 1 && !line.name.includes(date) ? `${line.name} (${date})` : line.name,
    };
  });
  const widest = (texts: string[]): number => Math.max(0, ...texts.map((text) => widthOf(text) + GAP));
  const roomFor = (isNegative: boolean): number =>
    widest(bars.filter(({ value }) => value < 0 === isNegative).map(({ label }) => label));
  // The heading names a bar that is alone in its panel.
  const names = bars.map(({ name }) => (bars.length > 1 ? wrapped(name, width, 2) : []));
  const namesWidth = widest(names.flat());
  const isStacked = namesWidth > width * NAMES_SHARE;
  const nameRows = isStacked ? Math.max(...names.map((rows) => rows.length)) : 0;
  const left = roomFor(true) + (isStacked ? 0 : namesWidth);
  const values = bars.map(({ value }) => value);
  const [min, max] = [Math.min(0, ...values), Math.max(0, ...values)];
  const namesHeight = nameRows * NAME_ROW;
  const above = { verticalAlign: 'bottom' as const, padding: [0, 0, (BAR - namesHeight) / 2 + 1, 0] };
  return {
    heading: dates.length > 1 || !dates[0] ? heading : `${heading}, ${dates[0]}`,
    height: bars.length * (BAR + GAP + namesHeight + (isStacked ? 4 : 0)),
    left,
    right: roomFor(false),
    below: 2 * GAP,
    keyed: [],
    xAxis: { type: 'value', show: false, min, max: max === min ? 1 : max },
    yAxis: {
      type: 'category',
      inverse: true,
      data: names.map((rows) => rows.join('\n')),
      axisLabel: {
        color: theme.text,
        interval: 0,
        align: 'left',
        margin: left,
        lineHeight: NAME_ROW,
        ...(isStacked && above),
      },
      axisLine: { show: !isStacked, lineStyle: { color: theme.muted } },
      axisTick: { show: false },
      splitLine: { show: isStacked && min < 0, lineStyle: { color: theme.rule } },
    },
    series: [
      // A series of zeros keeps the room above each bar for its name.
      ...(isStacked ? [{ type: 'bar' as const, barWidth: namesHeight, barGap: 0, data: values.map(() => 0) }] : []),
      {
        type: 'bar',
        barWidth: BAR,
        barMinHeight: 1,
        data: bars.map(({ line, value, label }) => {
          const color = theme.palette[singlesOut && line.isSingledOut ? 1 : 0];
          const outlined = { color: 'transparent', borderColor: color, borderType: 'dashed' } as const;
          return {
            value,
            itemStyle: line.projected.length > 0 ? outlined : { color },
            label: { show: true, position: value < 0 ? 'left' : 'right', color: theme.text, formatter: () => label },
          };
        }),
      },
    ],
  };
};
