import { licenceOf, SUCCESSORS } from '../../catalog/fred/limits.js';
import { callWith } from '../../resolve/calls.js';
import type { Resolution, TargetOf } from '../../resolve/resolution.js';
import { PlainseriesError } from '../../result/errors.js';
import type { Note } from '../../result/result.js';
import { firstDay, periodOf } from '../../series/calendar.js';
import type { History } from '../../series/derive.js';
import { isPercentage, isPercentChange } from '../../series/transform.js';
import type { Frequency } from '../../series/types.js';
import { aggregateOfUnits, kindOfUnits } from '../../series/units.js';
import { fredAbout, fredHistory } from '../../sources/fred/index.js';
import type { About } from '../../sources/fred/shapes.js';
import type { ToolContext } from '../context.js';
import { fredOutline, type Outline } from '../outline.js';
import { type Loaded, type Loading, staleNotes } from './loaded.js';

/** FRED's own title and units outrank the catalog's. */
export function confirmedOutline(target: TargetOf<'fred'>, about: About): Outline {
  const { description, kind } = fredOutline(target);
  const { title, units, adjusted, frequency = description.frequency } = about;
  return {
    description: { ...description, title, units, frequency, seasonally_adjusted: adjusted },
    kind: target.entry ? kind : kindOfUnits(units),
  };
}

/** A lone row does not show its frequency. */
const dated = (history: History, frequency: Frequency | undefined): History =>
  history.dates.length === 1 && frequency
    ? { ...history, frequency, dates: history.dates.map((date) => periodOf(firstDay(date), frequency)) }
    : history;

export async function loadFred(
  { target, transform, window, call }: Resolution<TargetOf<'fred'>>,
  context: ToolContext,
): Promise<Loading> {
  const { id, entry, vintage } = target;
  const { downloader, settings, today } = context;
  const [fetched, about] = await Promise.all([
    downloader.get(fredHistory(id, vintage, settings.fredApiKey)),
    downloader.get({ ...fredAbout(id, vintage, settings.fredApiKey), optional: true }).catch((error: unknown) => {
      if (!(error instanceof PlainseriesError)) throw error;
    }),
  ]);
  const outline = about ? confirmedOutline(target, about.value) : fredOutline(target);
  const history = dated(fetched.value, outline.description.frequency);
  const notes: Note[] = staleNotes(fetched, context.now);
  const isRescalable =
    vintage !== undefined && !settings.fredApiKey && !isPercentage(outline.kind) && !isPercentChange(transform);
  if (!about)
    notes.push({
      code: 'units_unconfirmed',
      text: `FRED did not confirm the title and units of ${id}. Check them at the link.`,
    });
  else if (isRescalable)
    notes.push({
      code: 'units_unconfirmed',
      text: "The units are today's. An old vintage may have another scale or base year.",
    });

  const present = periodOf(vintage ?? today, history.frequency);
  const [first = '', last = ''] = [history.dates[0], history.dates.at(-1)];
  const isProjected = entry?.projected || (firstDay(last) > (vintage ?? today) && history.frequency !== 'daily');
  const licence = licenceOf(id);
  const item: Loaded = {
    ...outline,
    history,
    aggregate: entry ? (entry.aggregate ?? 'average') : aggregateOfUnits(outline.description.units),
    fields: { retrieved_at: fetched.retrievedAt, vintage, forecast_from: isProjected ? present : undefined },
    unconfirmed: !about || isRescalable,
    harmonised: /consumer price/i.test(outline.description.title)
      ? /harmoni[sz]ed/i.test(outline.description.title)
      : undefined,
    startsBecause: licence?.reason,
  };
  const successor = SUCCESSORS.get(id);
  if (successor)
    notes.push({
      code: 'outdated',
      text: `${id} is no longer updated. Use ${successor}, whose definition may differ.`,
    });
  const longer = window.start && window.start < firstDay(first) ? licence?.longer : undefined;
  const next = [
    ...(successor ? [callWith('economic_series', successor, call.arguments)] : []),
    ...(longer ? [callWith('price_history', longer, window)] : []),
  ];
  return { items: [item], notes, next };
}
