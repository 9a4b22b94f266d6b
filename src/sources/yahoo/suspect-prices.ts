import type { Note } from '../../result/result.js';
import { addDays, firstDay, lastDay } from '../../series/calendar.js';
import type { Window } from '../../series/types.js';
import type { Chart } from './chart.js';

/** Something that cannot be right, and the dates whose prices it puts in doubt. An open end is left out. */
interface Fault extends Window {
  text: string;
}

/** A large move from one bar to the next. `size` is the log of their ratio. */
interface Step {
  row: number;
  size: number;
}

const MOST_NOTES = 2;
/** Below three for two, a split looks like any bad day. */
const SMALLEST_SPLIT = Math.log(1.45);
const SMALLEST_STEP = 0.7 * SMALLEST_SPLIT;
/** Yahoo's prices may take up a split this many days before or after its listed date. */
const SPLIT_DAYS = 14;
const SPIKE = Math.log(5);
const SPIKE_BARS = 5;
/** No commodity has moved this much within Yahoo's record. */
const FUTURES_RANGE = Math.log(40);

function stepsOf({ values }: Chart): Step[] {
  return values.flatMap((value, row) => {
    const size = Math.log(value / (values[row - 1] as number));
    return Number.isFinite(size) && Math.abs(size) >= SMALLEST_STEP ? { row, size } : [];
  });
}

/** Cents for dollars, or fils for dinars. A real collapse lands near a power of ten only by chance. */
function isRescaling({ frequency }: Chart, { size }: Step): boolean {
  const powers = Math.abs(size) / Math.LN10;
  return powers > 1.5 && Math.abs(powers - Math.round(powers)) < (frequency === 'daily' ? 0.1 : 0.2);
}

function splitNear({ dates, splits }: Chart, { row, size }: Step): Chart['splits'][number] | undefined {
  const [from, to] = [
    addDays(firstDay(dates[row - 1] as string), -SPLIT_DAYS),
    addDays(lastDay(dates[row] as string), SPLIT_DAYS),
  ];
  return splits.find(({ date, value }) => {
    const ratio = Math.abs(Math.log(value));
    return date >= from && date <= to && ratio >= SMALLEST_SPLIT && Math.abs(Math.abs(size) - ratio) < 0.3 * ratio;
  });
}

const undoes = (step: Step, next: Step): boolean =>
  next.row - step.row <= SPIKE_BARS && Math.abs(step.size + next.size) < Math.min(0.25, Math.abs(step.size) / 5);

function stepFaults(chart: Chart): Fault[] {
  const { dates, values } = chart;
  const steps = stepsOf(chart);
  const faults: Fault[] = [];
  for (let at = 0; at < steps.length; at++) {
    const [step, next] = [steps[at] as Step, steps[at + 1]];
    const { row } = step;
    const moves = `from ${values[row - 1]} (${dates[row - 1]}) to ${values[row]} (${dates[row]})`;
    const split = splitNear(chart, step);
    const rescales = isRescaling(chart, step);
    const cause = split ? `, about the size of the split of ${split.date}` : '';
    if (next && undoes(step, next) && (split || Math.abs(step.size) >= SPIKE)) {
      const text = `The price jumps ${moves}${cause}, and back on ${dates[next.row]}. The values between are likely wrong.`;
      faults.push({ start: firstDay(dates[row] as string), end: lastDay(dates[next.row] as string), text });
      at++;
    } else if (split) {
      const text = `The price steps ${moves}${cause}. The earlier prices are likely not adjusted for it, or are adjusted twice.`;
      faults.push({ end: lastDay(dates[row] as string), text });
    } else if (rescales) {
      faults.push({ text: `The price steps a hundredfold or more, ${moves}. One side is likely in cents or pence.` });
    }
  }
  return faults;
}

/** Futures have traded below zero, and an index near zero is a yield. */
function signFaults({ dates, values, type }: Chart): Fault[] {
  if (type === 'index' && values.some((value) => value > 0 && value < 1)) return [];
  return values.flatMap((value, row) => {
    const date = dates[row] as string;
    const text = `The price for ${date} is ${value}, which cannot be right.`;
    return value === 0 || (value < 0 && type !== 'future') ? { start: firstDay(date), end: lastDay(date), text } : [];
  });
}

/** The whole of a past window may be in cents, which only today's quote shows. */
function quoteFaults({ type, values, dates, quote }: Chart): Fault[] {
  const last = values.at(-1);
  const isApart = type === 'future' && quote && last && Math.abs(Math.log(last / quote)) > FUTURES_RANGE;
  const text = `The price was ${last} (${dates.at(-1)}), but today's quote is ${quote}. One of them is likely in cents.`;
  return isApart ? [{ text }] : [];
}

/** Each dividend scales all earlier closes, so one that is wrong spoils everything before it. */
function adjustmentFaults({ dates, values, adjustedValues = [] }: Chart): Fault[] {
  const factors = adjustedValues.map((value, row) => value / (values[row] as number));
  const row = factors.findLastIndex((factor, at) => factor <= 0 || factor > 2 * (factors[at + 1] as number));
  if (row < 0) return [];
  const text =
    `The close adjusted for dividends is ${adjustedValues[row]} for ${dates[row]}, against a close of ` +
    `${values[row]}. The adjustment up to then cannot be right: ask without \`adjusted\`.`;
  return [{ end: lastDay(dates[row] as string), text }];
}

/** Flags what bears on the days used, though the evidence may lie outside them. Nothing is repaired. */
export function suspectNotes(chart: Chart, { start = '', end = '9' }: Window, adjusted: boolean): Note[] {
  const faults = [
    ...(adjusted ? adjustmentFaults(chart) : []),
    ...signFaults(chart),
    ...stepFaults(chart),
    ...quoteFaults(chart),
  ].filter((fault) => (fault.start ?? '') <= end && (fault.end ?? '9') >= start);
  const texts = faults.slice(0, MOST_NOTES).map(({ text }) => text);
  if (faults.length > MOST_NOTES) texts.push(`${faults.length - MOST_NOTES} more prices or steps are as doubtful.`);
  if (chart.postdated) texts.push('Yahoo Finance also gave a price dated in the future, which is left out.');
  return texts.length > 0 ? [{ code: 'suspect_value', text: texts.join(' ') }] : [];
}
