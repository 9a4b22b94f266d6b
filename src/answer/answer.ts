// A compiled question as a result. Unlike a formula's, it lists the series behind its figures.

import type { Expression } from '../formula/expression.js';
import { met } from '../formula/meet.js';
import { usedBy } from '../formula/own.js';
import { printProgram } from '../formula/print.js';
import type { Formula } from '../formula/tree.js';
import { sizeOf } from '../formula/units.js';
import { type Figure, isBounded, isSeries, type Series } from '../formula/value.js';
import { DEFAULT_COUNT } from '../plan/windows.js';
import { nextOf } from '../read/calls/next.js';
import type { Compiled } from '../read/compile.js';
import { NoData, PlainseriesError } from '../result/errors.js';
import type { Answer, Note } from '../result/result.js';
import { spanOfDate } from '../series/days.js';
import { groupBy } from '../series/group-by.js';
import { daysOf, type Rows, slice, within } from '../series/rows.js';
import { isPercentage } from '../series/transform.js';
import { isInPoints } from '../series/unit-after.js';
import { distinctNotes, inputNotes, servedBehind } from './calculate.js';
import { figureNotes, missingNotes, type Served, seriesNotes } from './caveats.js';
import type { ToolContext } from './context.js';
import type { Run } from './evaluated.js';
import { listingOf, servedOf } from './listing.js';
import { outcomeOf, resultFigure } from './outcomes.js';
import { run } from './run.js';
import { lastPartOf } from './sentence/details.js';
import { messageOf } from './sentence/message.js';
import { partAt } from './sentence/names.js';
import { statedOf, valueIn } from './sentence/terms.js';
import { compact } from './trim.js';

/** 2.93 is about 3, but 3.6 is not about 4. */
const ROUNDING = 0.05;
const FEWEST_MEMBERS = 0.9;

export interface Listing {
  /** List what the figures are made from, and beside a figure only its newest values. */
  brief?: boolean;
  /** Keep the dates that all the series have. */
  aligned?: boolean;
}

/** A claim holds if the figure rounds to it. One in other units than the figure's is left to the reader. */
function verdictOn(
  { value, type, ends }: Figure,
  { value: claimed, inPercent, falls }: NonNullable<Compiled['against']>,
): string[] {
  const isPoints = ends && isInPoints(type.unit);
  // A fall of 19% is no gain of 19%, and the first sentence has said which it was.
  if (
    isPoints ||
    isPercentage(type.unit.kind) !== (inPercent === true || (claimed === 0 && isPercentage(type.unit.kind))) ||
    (ends && value < 0 !== Boolean(falls))
  )
    return [];
  const size = (ends ? Math.abs(value) : value) * sizeOf(type.unit);
  const digits = claimed.toExponential().replace(/e.*|\D/g, '').length;
  const isRounded =
    size !== claimed && Number(size.toPrecision(digits)) === claimed && Math.abs(size / claimed - 1) < ROUNDING;
  const relation = `${size > claimed ? 'is above' : size < claimed ? 'is below' : 'is exactly'}${isRounded ? ', and rounds to,' : ''}`;
  return [
    `${ends ? 'Its size' : 'That'} ${relation} ${claimed === 0 ? 'zero' : valueIn(type, claimed / sizeOf(type.unit), true)}.`,
  ];
}

/** Series that were cut differently from one are listed once, over all their windows. */
function merged(all: Series[]): Series[] {
  const sameRows = groupBy(
    all,
    ({ rows, type, area }) =>
      `${type.id} ${area} ${rows.frequency} ${rows.periods.length} ${rows.values.at(-1)} ${rows.values[0]}`,
  );
  return [...sameRows.values()].map((same) => {
    const [first] = same as [Series];
    const windows = same.map(({ type }) => type.window);
    const window = {
      start: Math.min(...windows.map(({ start }) => start)),
      end: Math.max(...windows.map(({ end }) => end)),
    };
    return same.length > 1 ? { ...first, type: { ...first.type, window } } : first;
  });
}

/** A ranking lists its leaders alone, in their order, and for the period in which they were compared. */
function ranked(all: Series[], figures: Figure[]): Served[] {
  return figures.flatMap(({ area, kind, date, companions: [own] = [] }) => {
    const series = all.find((one) => one.area === area);
    const isOfOne = (own?.kind ?? kind) === 'value' && date;
    const rows = series && within(series.rows, isOfOne ? spanOfDate(date) : series.type.window);
    return series && rows?.periods.length ? [{ series, rows }] : [];
  });
}

/** On the dates that they all have. */
function onSameDates(all: Series[], count: number): Served[] {
  const [first] = all;
  if (!first) return [];
  const { window } = first.type;
  const isOpen = !isBounded(window);
  return met(all).flatMap((common, at): Served[] => {
    const [series, shown] = [all[at] as Series, within(common, window)];
    const rows: Rows = isOpen ? slice(shown, Math.max(0, shown.periods.length - count)) : shown;
    const type = { ...series.type, frequency: rows.frequency };
    return rows.periods.length > 0 ? [{ series: { ...series, type }, rows }] : [];
  });
}

/** The rows reach back to the first value that a change was made from. */
function reaching({ series, rows }: Served, figures: Figure[]): Served {
  const starts = figures
    .filter(({ inputs: [own], area }) => area === series.area && own?.rows.values.buffer === series.rows.values.buffer)
    .map((one) => usedBy(one).start);
  return {
    series,
    rows: within(series.rows, { start: Math.min(daysOf(rows).start, ...starts), end: daysOf(rows).end }),
  };
}

/** A group's mean or total that lacks many of its members is not the group's. */
function requireMembers({ matches, program, reading }: Compiled, [first]: Figure[]): void {
  const had =
    first && !first.area && !first.ends && /^(?:mean|median|sum)$/.test(first.kind) ? first.companions?.length : 0;
  const asked = Math.max(...[...matches.values()].map(({ leaf }) => leaf.options.places?.length ?? 0));
  if (!had || had >= asked * FEWEST_MEMBERS) return;
  throw new NoData(
    `Only ${had} of the ${asked} places have a value of their own for that period. The formula in \`next\` gives the figure for those.`,
    { reading, next: [{ tool: 'calculate', arguments: { formula: printProgram(program) } }] },
  );
}

/** Words count a price's days. Where its source sent longer bars, the same count would be of those. */
function requireDays(done: Run, part: Expression): void {
  if (part.type !== 'call') return;
  const { n } = part.settings;
  const [operand] = part.operands;
  const type = operand?.type === 'leaf' ? partAt(done, operand.key).value.type : undefined;
  if (n && !n.unit && n.count > 1 && type?.traded && type.frequency !== 'daily')
    throw new NoData(`The source gave only ${type.frequency} values, so there is no figure over ${n.count} days.`);
  for (const one of part.operands) requireDays(done, one);
}

async function ran(compiled: Compiled, listed: Formula[], context: ToolContext): Promise<Run> {
  try {
    const done = await run(compiled, context, listed);
    for (const result of done.results) requireDays(done, result);
    return done;
  } catch (error) {
    if (!(error instanceof PlainseriesError)) throw error;
    throw error.copy({
      reading: compiled.reading,
      notes: distinctNotes([...compiled.notes, ...error.notes]),
      next: nextOf([...error.next, ...compiled.next], context.today),
    });
  }
}

export async function answerOf(
  compiled: Compiled,
  context: ToolContext,
  { brief, aligned }: Listing = {},
): Promise<Answer> {
  const { operands = [], named, last, against } = compiled;
  const own = brief && !compiled.isOfRates ? compiled.series : compiled.changes;
  const done = await ran(compiled, [...own, ...operands], context);
  const outcomes = done.results.map((expression) => {
    try {
      return outcomeOf(done, expression);
    } catch (error) {
      if (!(error instanceof PlainseriesError)) throw error;
      return error.copy({
        reading: compiled.reading,
        notes: distinctNotes([...compiled.notes, ...error.notes]),
        next: nextOf(error.next, context.today),
      });
    }
  });
  // Of several measures or periods, one that has no figure is left out.
  const stated = outcomes.flatMap((one) => (one instanceof PlainseriesError ? [] : one));
  if (stated.length === 0 || (outcomes[0] instanceof PlainseriesError && operands.length > 0)) throw outcomes[0];
  const lacking = outcomes.flatMap((one): Note[] =>
    one instanceof PlainseriesError ? [{ code: 'gap', text: one.message.replace(/ The request means .*/, '') }] : [],
  );
  const figures = stated.flatMap((outcome) => outcome.figures);
  requireMembers(compiled, figures);
  const all = merged(
    done.beside
      .flatMap(({ key }) => partAt(done, key).value.items.filter(isSeries))
      .map((series) => series.tested ?? series),
  );
  const count = named && !last ? Number.POSITIVE_INFINITY : (last ?? DEFAULT_COUNT);
  const isRanking = figures.some(({ among }) => among);
  const whole = isRanking
    ? ranked(all, figures)
    : operands.length > 0 || aligned
      ? onSameDates(all, count)
      : all.flatMap((series) => servedOf(series, count));
  const served = brief && !isRanking ? whole.map((one) => reaching(one, figures)) : whole;
  const isCut =
    brief &&
    !context.wholeWindow &&
    !compiled.isOfRates &&
    (named || figures.every(({ inputs: [one] }) => one?.type.window.single));
  const listing = listingOf(done, served, {
    last: isCut ? DEFAULT_COUNT : last && last + Number(brief === true && named),
    capped: context.capObservations,
  });
  const hasMore = isCut && served.some(({ rows }) => rows.periods.length > DEFAULT_COUNT);
  const [only] = figures.length === 1 ? figures : [];
  const lastPart = only && lastPartOf(statedOf(done, only, done.results[0] as Run['results'][number]));
  return compact({
    status: 'ok',
    message: messageOf(done, stated, only && against ? verdictOn(only, against) : []),
    formula: printProgram(
      compiled.program.filter(
        ({ name, formula }) => name || stated.some(({ expression }) => expression.written === formula),
      ),
    ),
    window: compiled.window,
    figures: [
      ...figures,
      ...figures.flatMap(({ companions = [], release }) => (release ? { ...release.now, label: 'now' } : companions)),
      ...(lastPart ? [lastPart] : []),
    ].map((figure) => resultFigure(figure)),
    reading: compiled.reading,
    series: listing.series,
    notes: distinctNotes([
      ...inputNotes(done, compiled.notes),
      ...lacking,
      ...stated.flatMap(({ missing, figures: [first] }) => missingNotes(missing, first)),
      ...figureNotes(figures),
      ...seriesNotes(done, named ? [...servedBehind(figures), ...(isCut || isRanking ? [] : served)] : served, aligned),
      ...(hasMore
        ? [
            {
              code: 'truncated',
              text: `Only the newest ${DEFAULT_COUNT} values are listed; the figures cover the whole period.`,
            } as const,
          ]
        : listing.notes),
    ]),
    next: nextOf([...[...done.inputs.values()].flatMap(({ next }) => next), ...compiled.next], context.today),
  });
}
