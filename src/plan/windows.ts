// Windows pushed down to the leaves.

import type { Evaluated, Evaluation } from '../formula/check.js';
import { EVERYTHING, earlierBy, type Need } from '../formula/definition.js';
import type { Expression } from '../formula/expression.js';
import { daysForNewest } from '../formula/functions/cuts.js';
import { ALL_TIME, type Type, type Window } from '../formula/value.js';
import { dayName, grainOf, nameOfSpan, periodAt, type Span, spanOf } from '../series/days.js';
import { daysToHold, ONE_STEP } from '../series/lags.js';
import { FREQUENCIES, type Frequency } from '../series/types.js';

/** With no period given, a series lists so many values. */
export const DEFAULT_COUNT = 24;
/** Of two series that meet, one may be this far behind the other. */
const DAYS_BEHIND = 400;

/** What a formula asks of one leaf, before anything is known of its series. */
export interface Asked {
  /** The nearest cut around each use of it. */
  windows: Window[];
  /** Its places are set against each other. */
  compared: boolean;
  /** Those that it is grouped by. */
  frequencies: Frequency[];
}

/** By the key of each leaf, and of each call that may imply one. */
export function askedOf(results: Expression[]): Map<number, Asked> {
  const all = new Map<number, Asked>();
  function visit(expression: Expression, window: Window, outer: Omit<Asked, 'windows'>): void {
    const { windows = [], frequencies = [], compared = false } = all.get(expression.key) ?? {};
    all.set(expression.key, {
      windows: [...windows, window],
      frequencies: [...frequencies, ...outer.frequencies],
      compared: compared || outer.compared,
    });
    if (expression.type !== 'call') return;
    const { operands, definition, settings } = expression;
    const periods = definition.vintage ? [] : [settings.period ?? [], settings.until ?? []].flat();
    const inner = {
      compared: outer.compared || definition.comparesPlaces === true,
      frequencies: [...outer.frequencies, ...FREQUENCIES.filter((one) => one === (settings.to ?? settings.group))],
    };
    for (const operand of operands)
      for (const own of [settings.window ?? window, ...periods.map((span) => ({ ...span, single: true }))])
        visit(operand, own, inner);
  }
  for (const result of results) visit(result, ALL_TIME, { compared: false, frequencies: [] });
  return all;
}

/** The period that holds all the windows, and the finest unit in which any of them was written. */
export function periodAsked({ windows }: Asked): { window: { start?: string; end?: string }; grain?: Frequency } {
  const [start, end] = [Math.min(...windows.map((one) => one.start)), Math.max(...windows.map((one) => one.end))];
  const ends = windows.flatMap((window) => (window.single ? window : [window.first ?? [], window.last ?? []].flat()));
  const grains = ends.map((span) => grainOf(nameOfSpan(span) ?? dayName(span.start)));
  return {
    window: {
      start: Number.isFinite(start) ? dayName(start) : undefined,
      end: Number.isFinite(end) ? dayName(end) : undefined,
    },
    grain: FREQUENCIES.find((one) => grains.includes(one)),
  };
}

/** The days to load, and whether the scale of the values will show. */
export interface Reach extends Need {
  scaled: boolean;
}

function joined(a: Need, b: Need, today: number): Need {
  const end = Math.max(a.end, b.end);
  if (a.newest && b.newest && a.end === b.end) return { ...a, newest: Math.max(a.newest, b.newest) };
  const startOf = ({ start, end: until, newest }: Need): number =>
    newest ? Math.min(until, today) - newest - DAYS_BEHIND : start;
  return { start: Math.min(startOf(a), startOf(b)), end };
}

/** An end that nothing has set is the window's. One that is set may lie beyond it, as a growth rate's base does. */
function shownOf(need: Reach, window: Window): Reach {
  const end = Number.isFinite(need.end) ? need.end : window.end;
  if (Number.isFinite(need.start) || !Number.isFinite(window.start)) return { ...need, end };
  return { start: window.start - (need.newest ?? 0), end, scaled: need.scaled };
}

/** The most rows that a cut inside a part counts back. */
const rowsIn = (part: Expression): number =>
  part.type === 'call' ? Math.max(-(part.settings.rows?.[0] ?? 0), ...part.operands.map(rowsIn)) : 0;

/** By the key of each leaf, and of each call that implies one or replays its operand. `types` is the formula's type check. */
export function reachesOf(results: Expression[], types: Evaluation, today: number): Map<number, Reach> {
  const all = new Map<number, Reach>();
  function add(key: number, reach: Reach): void {
    const known = all.get(key);
    all.set(key, known ? { ...joined(known, reach, today), scaled: known.scaled || reach.scaled } : reach);
  }
  /** `back` is how many days the calls around a part look back. A cut by rows sets its own dates, and adds them. */
  function visit(expression: Expression, wanted: Reach, back: number): void {
    const made = types.get(expression.key);
    if (expression.type !== 'call' || !made) {
      add(expression.key, wanted);
      return;
    }
    const { definition, settings, operands } = expression;
    const given = made.operands.map(({ type }) => type);
    const { shape, frequency, window } = made.value.type;
    const need = shownOf(wanted, window);
    if (definition.replays) add(expression.key, need);
    const own = definition.reach?.(need, settings, given) ?? (shape === 'series' ? need : EVERYTHING);
    const base = definition.base?.(settings, given);
    const reach = base ? joined(own, base, today) : settings.rows ? earlierBy(own, back) : own;
    const toMeet = given.length > 1 ? daysToHold(ONE_STEP, frequency) : 0;
    const looksBack = definition.reach?.({ ...EVERYTHING, newest: 1 }, settings, given).newest ?? toMeet;
    const scaled = need.scaled && !definition.scaleFree;
    const series = given.filter((type) => type.shape === 'series');
    function needOf(type: Type): Reach {
      // A number is the same whatever dates are wanted of the result.
      if (type.shape !== 'series') return { ...EVERYTHING, scaled };
      if (series.length < 2) return { ...reach, scaled };
      if (type.window.single && shape === 'series' && !window.single) return { ...EVERYTHING, scaled };
      if (reach.newest) return { ...reach, scaled, newest: reach.newest + DAYS_BEHIND };
      if (frequency === type.frequency) return { ...reach, scaled };
      const { start, end } = shownOf({ ...reach, scaled }, shape === 'series' ? window : type.window);
      const spanAt = (day: number): Span =>
        Number.isFinite(day) ? spanOf(periodAt(day, frequency), frequency) : ALL_TIME;
      return { start: spanAt(start).start, end: spanAt(end).end, scaled };
    }
    for (const [at, operand] of operands.entries()) visit(operand, needOf(given[at] as Type), back + looksBack);
    const implied = given[operands.length];
    if (implied) add(expression.key, needOf(implied));
  }
  for (const result of results) {
    const { frequency, window } = (types.get(result.key) as Evaluated).value.type;
    const isOpen = !Number.isFinite(window.start) && !Number.isFinite(window.end);
    const newest = isOpen ? daysForNewest(Math.max(DEFAULT_COUNT, rowsIn(result)), frequency) : undefined;
    visit(result, { ...EVERYTHING, newest, scaled: true }, 0);
  }
  return all;
}
