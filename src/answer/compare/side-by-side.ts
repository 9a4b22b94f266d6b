import type { Resolution } from '../../resolve/resolution.js';
import type { Wanted } from '../../resolve/wanted.js';
import type { Note, Series } from '../../result/result.js';
import { firstDay, lastDay } from '../../series/calendar.js';
import type { Operation } from '../../series/types.js';
import { labelOf } from '../../series/unit.js';
import type { ToolContext } from '../context.js';
import { findingsOf } from '../figures/findings.js';
import { type Part, prepared } from '../figures/prepare.js';
import { inUnitAsked } from '../figures/stated.js';
import { type Plan, returnedUnit, summarised } from '../shape.js';
import { type Said, saidOf } from '../subject.js';
import { compact } from '../trim.js';
import { combined, inputsOf, ofComputed } from './combine.js';
import { correlations } from './correlate.js';
import { type Meeting, meet } from './meet.js';
import { isComputation } from './operations.js';

/** One request's series that have values. */
export interface Request {
  resolution: Resolution;
  parts: Part[];
  notes: Note[];
}

/** Each request on its own dates. */
export function apart(requests: Request[], plan: Plan, context: ToolContext): Said[] {
  return requests.map(({ resolution, parts, notes }) => {
    const own = parts.map(({ item, plan: asked }) => ({ item, plan: { ...asked, ...compact(plan) } }));
    return saidOf(own, { ...resolution, notes }, { ofFigure: false, isForecast: false }, context);
  });
}

/** Unless one period's figure or another is asked for, series side by side are read at their last common date. */
function atLastCommon(wanted: Wanted, { parts, frequency }: Meeting): Wanted {
  const [period = {}] = wanted.periods;
  if (wanted.named || period.single) return wanted;
  const { dates } = parts[0] as Meeting['parts'][number];
  return {
    ...wanted,
    frequency,
    periods: [{ start: period.start ?? firstDay(dates[0] as string), end: lastDay(dates.at(-1) as string) }],
  };
}

/** The requests on their common dates, with the operation applied. */
export function met(requests: Request[], plan: Plan, operation: Operation, { today }: ToolContext): Said {
  const parts = requests.flatMap(({ resolution: { wanted }, parts }) =>
    parts.map((part) => ({ ...prepared(part, wanted), wanted })),
  );
  const meeting = meet(operation === 'align' ? parts : parts.map(({ field }) => field), plan);
  const { series, notes } = inputsOf(meeting, today);
  const [{ wanted }] = parts as [(typeof parts)[number]];
  const setting = { today, isForecast: false };
  if (operation === 'correlation') return { findings: correlations(meeting, wanted, today), series, notes };
  if (!isComputation(operation)) {
    const findings = parts.flatMap(({ field, wanted }) => {
      const own =
        operation === 'rebase' && !wanted.named
          ? { ...wanted, periods: wanted.periods.map((one) => ({ ...one, single: false })) }
          : wanted;
      return findingsOf(
        { item: field.item, plan: { ...field.plan, frequency: meeting.frequency } },
        atLastCommon(own, meeting),
        setting,
      );
    });
    const shown = meeting.parts.map((part, at) =>
      inUnitAsked(series[at] as Series, returnedUnit(part), parts[at]?.wanted ?? wanted),
    );
    return { findings, series: shown, notes };
  }
  const { item, notes: own } = combined(meeting, series, operation);
  // A movement in the words has already been applied to each input.
  const kinds: Wanted['kinds'] = wanted.ofLevels && parts[0]?.plan.transform ? ['value'] : wanted.kinds;
  const plain = { ...ofComputed(wanted, operation), kinds, ofLevels: false };
  const computed = {
    ...item.description,
    units: labelOf(item.unit),
    ...summarised(item.history, item.fields.forecast_from),
    ...item.fields,
  };
  return {
    findings: findingsOf({ item, plan: { window: {} } }, plain, setting),
    series: [inUnitAsked(computed, item.unit, wanted), ...series],
    notes: [...notes, ...own],
  };
}
