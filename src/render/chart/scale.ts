import { parseUnit } from '../../series/parse-unit.js';
import { isPercentage } from '../../series/transform.js';
import { dotsOf, type Line } from './types.js';

/** The share of a panel's range that a mark's label needs. */
const LABEL_ROOM = 0.1;

/** Many lines of very different sizes would lie on top of each other, at the foot of an even scale. */
const LOG = { fewestLines: 7, leastRatio: 20, mostTicks: 12 };

/** A panel's vertical axis. It is chosen here, not by ECharts, so that labels can be placed before anything is drawn. */
export interface Scale {
  type: 'value' | 'log';
  /** Round values, lowest first. The outer two are its bounds. */
  ticks: number[];
}

const tidy = (value: number): number => Number(value.toPrecision(14)) || 0;

const counting = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);

function logTicks(low: number, high: number): number[] {
  const powers = counting(Math.floor(Math.log10(low)), Math.ceil(Math.log10(high)));
  const choices = [[1, 2, 5], [1, 3], [1]].map((steps) => {
    const all = powers.flatMap((power) => steps.map((step) => tidy(step * 10 ** power)));
    return all.filter((_, at) => (all[at + 1] ?? high) > low && (all[at - 1] ?? low) < high);
  });
  return choices.find(({ length }) => length <= LOG.mostTicks) ?? (choices.at(-1) as number[]);
}

function evenTicks(low: number, high: number, steps: number): number[] {
  const size = 10 ** Math.floor(Math.log10((high - low) / steps));
  const step = size * ([1, 2, 5].find((times) => (high - low) / (size * times) <= steps * 1.4) ?? 10);
  return counting(Math.floor(tidy(low / step)), Math.ceil(tidy(high / step))).map((count) => tidy(count * step));
}

function wantsLog(lines: Line[]): boolean {
  const ends = lines.flatMap((line) => dotsOf(line).at(-1)?.[1] ?? []);
  const isWide = Math.max(...ends) >= LOG.leastRatio * Math.min(...ends);
  return isWide && lines.length >= LOG.fewestLines && !isPercentage(parseUnit(lines[0]?.units ?? '').kind);
}

/** Holds the lines and their marks, in about `steps` steps. */
export function scaleOf(lines: Line[], steps: number): Scale {
  const values = lines.flatMap(dotsOf).map(([, value]) => value);
  const [least, most] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [0, 1];
  if (least > 0 && wantsLog(lines)) return { type: 'log', ticks: logTicks(least, most) };
  const range = most - least || Math.abs(most) / 10 || 1;
  const labelled = lines
    .flatMap(({ marks }) => marks)
    .flatMap((mark) =>
      mark.shape === 'band' || (mark.shape === 'dot' && mark.isNewest)
        ? []
        : mark.value + range * LABEL_ROOM * (mark.below ? -1 : 1),
    );
  const flat = most === least ? range : 0;
  // What is never negative gets no negative scale.
  const low = Math.max(Math.min(least - flat, ...labelled), least >= 0 ? 0 : Number.NEGATIVE_INFINITY);
  return { type: 'value', ticks: evenTicks(low, Math.max(most + flat, ...labelled), steps) };
}

const unchanged = (value: number): number => value;

/** Turns a value into its distance below the top of a panel, and back. */
export function rulerOf({ type, ticks }: Scale, height: number) {
  const [there, back] = type === 'log' ? [Math.log, Math.exp] : [unchanged, unchanged];
  const [foot, top] = [there(ticks[0] as number), there(ticks.at(-1) as number)];
  return {
    depthOf: (value: number): number => (height * (top - there(value))) / (top - foot),
    valueAt: (depth: number): number => back(top - (depth / height) * (top - foot)),
  };
}

/** Pushes each of some sorted places on until it is `apart` from the one before. */
function pushed(places: number[], apart: number, first = Number.NEGATIVE_INFINITY): number[] {
  let limit = first;
  return places.map((place) => {
    limit = Math.max(place, limit) + apart;
    return limit - apart;
  });
}

const mirrored = (places: number[]): number[] => places.map((place) => -place).reverse();

/** Moves labels apart from the depths that they want, as much up as down, in the same order and within a height. */
export function spread(wanted: number[], apart: number, height: number): number[] {
  const order = [...wanted.keys()].sort((a, b) => (wanted[a] as number) - (wanted[b] as number));
  const sorted = order.map((at) => wanted[at] as number);
  const up = mirrored(pushed(mirrored(sorted), apart));
  const centred = pushed(sorted, apart).map((down, at) => (down + (up[at] as number)) / 2);
  const within = mirrored(pushed(mirrored(pushed(centred, apart, 0)), apart, -height));
  return wanted.map((_, at) => within[order.indexOf(at)] as number);
}
