import { FIGURES, traitsOf } from '../../figures/index.js';
import { nameOfWindow } from '../../figures/rows.js';
import { Lacking } from '../../figures/types.js';
import type { Question } from '../../resolve/question/question.js';
import type { Resolution } from '../../resolve/resolution.js';
import { scopeOf } from '../../resolve/scopes.js';
import type { Wanted } from '../../resolve/wanted.js';
import { InvalidRequest, NoData } from '../../result/errors.js';
import { periodOf } from '../../series/calendar.js';
import { coarsest, isCoarser } from '../../series/periods.js';
import { newest, within } from '../../series/select.js';
import { FREQUENCIES, type Frequency, type Window } from '../../series/types.js';
import { deflated } from '../../series/unit-after.js';
import type { ToolContext } from '../context.js';
import { ALL_HISTORY } from '../figures/all-history.js';
import { type Part, prepared } from '../figures/prepare.js';
import { reachOf } from '../figures/reach.js';
import { planOfFigure } from '../figures/sample.js';
import type { LoadedSeries } from '../load/loaded.js';
import { type Parts, partsOf } from '../loading.js';
import { outlinesOf } from '../outline.js';
import { type Said, saidOf } from '../subject.js';
import { combined, inputsOf, ofComputed } from './combine.js';
import { correlations } from './correlate.js';
import { type Meeting, meet } from './meet.js';

/** Prices are fetched only as far back as needed, which depends on the slowest series beside them. */
export const slowestOf = (resolutions: Resolution[], asked: Frequency = 'daily'): Frequency =>
  coarsest([
    asked,
    ...resolutions.flatMap(({ target }) =>
      outlinesOf(target).map(({ description }) => description.frequency ?? 'annual'),
    ),
  ]);

/** A deflated series is in the prices of its last period. This puts it in those of another, or of the newest. */
function inPricesOf(real: LoadedSeries, { parts }: Meeting, window: Window = {}): LoadedSeries {
  const [amount, prices] = parts as [Meeting['parts'][number], Meeting['parts'][number]];
  const { history, unit, aggregate } = prices.item;
  const sample = { observations: history, frequency: history.frequency, kind: unit.kind, aggregate };
  try {
    const base = FIGURES.value.compute(sample, { period: { ...window, single: true } });
    const factor = base.value / (prices.values.at(-1) as number);
    return {
      ...real,
      unit: deflated(amount.item.unit, window.start ? periodOf(window.start, 'annual') : (base.date as string)),
      history: { ...real.history, values: real.history.values.map((value) => value * factor) },
    };
  } catch (error) {
    throw error instanceof Lacking ? new NoData('The price index has no values for the year of those prices.') : error;
  }
}

/** One period's difference or ratio is that of the two figures which each has for it. An unfinished one has none. */
function inOwnFigures(
  operands: Part[],
  { kinds: [kind], periods: [period, another], frequency: asked }: Wanted,
): Meeting | undefined {
  const frequency = FREQUENCIES.find(
    (one) => period?.start && isCoarser(one, 'weekly') && nameOfWindow(period) === periodOf(period.start, one),
  );
  const isPlain = kind && traitsOf(kind).ofComputed && !traitsOf(kind).movement && !asked && !another && !period?.edge;
  if (!period?.single || !frequency || !isPlain || operands.some(({ item }) => item.market)) return undefined;
  try {
    return meet(operands, { window: period, frequency });
  } catch (error) {
    if (error instanceof NoData) return undefined;
    throw error;
  }
}

/** The figure of a difference, a ratio or a real value, or a correlation. The inputs follow the computed series. */
export async function saidOfArithmetic(
  question: Required<Pick<Question, 'operation'>> & Question,
  context: ToolContext,
): Promise<Said & Pick<Parts, 'next'>> {
  const { operation } = question;
  const resolutions = question.subjects.flat();
  const [lead] = resolutions as [Resolution];
  const { wanted } = lead;
  if (
    operation !== 'deflate' &&
    resolutions.some(({ window }) => window.start !== lead.window.start || window.end !== lead.window.end)
  ) {
    throw new InvalidRequest('Series are combined on common dates, so give one period for all of them.');
  }
  const isWhole = operation === 'correlation' && !lead.window.start && !lead.last;
  const reach = isWhole ? { window: { ...lead.window, start: ALL_HISTORY } } : reachOf(lead, context.today);
  const fetched = {
    window: operation === 'deflate' ? { start: reach.window.start } : reach.window,
    last: Number.POSITIVE_INFINITY,
  };
  const isUnbounded = !fetched.window.start && !fetched.window.end;
  const loaded = await partsOf(resolutions, context, {
    ...fetched,
    frequency: slowestOf(resolutions, lead.frequency),
    ...(isUnbounded && { last: (lead.last ?? 24) + 24 }),
  });
  const operands = loaded.parts.map((part): Part => {
    if (operation === 'deflate') return { item: part.item, plan: { window: {} } };
    const ready = prepared(part, wanted);
    // A rise in "inflation minus unemployment" is read from the one's growth rate and from the other's level.
    const ofLevels = operation !== 'correlation' && part.plan.wanted.ofLevels;
    return { item: ready.field.item, plan: planOfFigure(ready, { ...wanted, ofLevels }) };
  });
  const frequency = wanted.frequency ?? wanted.by;
  if (operation === 'correlation') {
    const meeting = meet(operands, { window: isWhole ? reach.window : lead.window, last: lead.last, frequency });
    const inputs = inputsOf(meeting, context.today);
    return {
      findings: correlations(meeting, wanted, context.today),
      series: inputs.series,
      notes: [...loaded.notes, ...inputs.notes],
      next: [],
    };
  }
  // Real growth needs the year before the window too.
  const window =
    operation === 'deflate' && lead.transform && !wanted.ofLevels
      ? { start: ALL_HISTORY, end: lead.window.end }
      : reach.window;
  const plain = { window, last: reach.last, frequency };
  const meeting = (operation === 'deflate' ? undefined : inOwnFigures(operands, wanted)) ?? meet(operands, plain);
  const { item, notes } = combined(meeting, inputsOf(meeting, context.today).series, operation);
  const isReal = operation === 'deflate';
  const plan = { window: lead.window, last: lead.last, transform: isReal ? lead.transform : undefined };
  const own = isReal ? wanted : ofComputed(wanted, operation);
  const part = { item: isReal ? inPricesOf(item, meeting, question.pricesOf) : item, plan };
  const said = saidOf(
    [part],
    { ...lead, wanted: own, notes: loaded.notes },
    { ofFigure: true, isForecast: scopeOf(lead.call).projected === true },
    context,
  );
  const { dates } = said.series[0] ?? { dates: [] };
  const parts = meeting.parts.map((one) => ({
    ...one,
    plan: { ...one.plan, window: lead.window },
    ...newest(within(one, meeting.frequency, lead.window.end ? { end: lead.window.end } : {}), dates.length),
  }));
  const inputs = inputsOf({ ...meeting, parts }, context.today);
  return {
    ...said,
    series: [...said.series, ...inputs.series],
    notes: [...loaded.notes, ...notes, ...said.notes, ...inputs.notes],
    next: [],
  };
}
