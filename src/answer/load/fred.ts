import { DAILY_DEBT } from '../../catalog/fred/daily-debt.js';
import { licenceOf, SUCCESSORS } from '../../catalog/fred/limits.js';
import { OWN_UNITS } from '../../catalog/fred/own-units.js';
import type { Fetched } from '../../net/types.js';
import { callWith } from '../../resolve/calls.js';
import type { Resolution, TargetOf } from '../../resolve/resolution.js';
import { PlainseriesError } from '../../result/errors.js';
import type { Note } from '../../result/result.js';
import { firstDay, periodOf } from '../../series/calendar.js';
import type { History } from '../../series/derive.js';
import { parseUnit } from '../../series/parse-unit.js';
import { isPercentage, isPercentChange } from '../../series/transform.js';
import type { Kind, Transform } from '../../series/types.js';
import { aggregateOfUnit, remade } from '../../series/unit.js';
import { fredAbout } from '../../sources/fred/index.js';
import type { About, Rows } from '../../sources/fred/shapes.js';
import type { ToolContext } from '../context.js';
import { fredOutline, type SeriesOutline } from '../outline.js';
import { loadDebt } from './debt.js';
import { fredOrPublisher } from './fred-history.js';
import { withoutFutureRows } from './future-rows.js';
import { type LoadedSeries, type LoadOutcome, staleNotes } from './loaded.js';
import type { Published } from './publisher.js';

/** FRED's own title and units outrank the catalog's. */
export function confirmedOutline(target: TargetOf<'fred'>, about: About): SeriesOutline {
  const { description, unit } = fredOutline(target);
  const { title, units, adjusted, frequency = description.frequency } = about;
  return {
    description: { ...description, title, frequency, seasonally_adjusted: adjusted },
    unit: parseUnit(units, target.entry && unit),
  };
}

/** FRED has moved series from billions to millions, and rebased others. No such change shows in a percentage. */
const dependsOnScale = (kind: Kind, transform: Transform | undefined): boolean =>
  !isPercentage(kind) && !isPercentChange(transform);

/** What differs between FRED's copy of a series and its publisher's. */
interface Copy extends Pick<LoadedSeries, 'unconfirmed' | 'startsBecause' | 'cut'> {
  outline: SeriesOutline;
  fetched: Fetched<History>;
  notes: Note[];
}

/** The title and units cost a second request, so they are asked for only where the catalog's could mislead. */
async function fredCopy(
  rows: Fetched<Rows>,
  { target, transform }: Resolution<TargetOf<'fred'>>,
  { downloader, settings }: ToolContext,
): Promise<Copy> {
  const { id, entry, vintage } = target;
  const needsAbout = !entry || dependsOnScale(entry.unit.kind, transform);
  const about =
    needsAbout &&
    (await downloader
      .get({ ...fredAbout(id, vintage, settings.fredApiKey), optional: true })
      .catch((error: unknown) => {
        if (!(error instanceof PlainseriesError)) throw error;
      }));
  const outline = about ? confirmedOutline(target, about.value) : fredOutline(target);
  const hasOlderUnits = vintage !== undefined && !settings.fredApiKey && dependsOnScale(outline.unit.kind, transform);
  const doubt =
    needsAbout && !about
      ? `FRED did not confirm the title and units of ${id}. Check them at the link.`
      : hasOlderUnits && "The units are today's. An old vintage may have another scale or base year.";
  return {
    outline,
    fetched: { ...rows, value: rows.value.at(outline.description.frequency ?? rows.value.frequency) },
    notes: doubt ? [{ code: 'units_unconfirmed', text: doubt }] : [],
    unconfirmed: Boolean(doubt),
    startsBecause: licenceOf(id)?.reason,
  };
}

function publisherCopy({ twin, fetched, startsBecause }: Published, because: string, target: TargetOf<'fred'>): Copy {
  const { description, unit } = fredOutline(target);
  const { source, url, notice } = twin;
  const text = `${because}, so ${target.id} comes from its publisher (${source}).${notice ? ` ${notice}` : ''}`;
  return {
    outline: { description: { ...description, source, url }, unit },
    fetched,
    notes: [{ code: 'other_source', text }],
    startsBecause,
    cut: true,
  };
}

export async function loadFred(resolution: Resolution<TargetOf<'fred'>>, context: ToolContext): Promise<LoadOutcome> {
  const { target, window, call } = resolution;
  const { id, entry, vintage } = target;
  const debt = DAILY_DEBT.get(id);
  if (debt) return loadDebt(debt, resolution, context);

  const obtained = await fredOrPublisher(resolution, context);
  const { outline, fetched, notes, ...limits } =
    'fetched' in obtained
      ? await fredCopy(obtained.fetched, resolution, context)
      : publisherCopy(obtained.instead, obtained.because, target);
  const present = vintage ?? context.today;
  const { history, notes: futureNotes } = withoutFutureRows(fetched.value, present);
  const [first = '', last = ''] = [history.dates[0], history.dates.at(-1)];
  const isProjected = entry?.projected || (firstDay(last) > present && history.frequency !== 'daily');
  const { title } = outline.description;
  const item: LoadedSeries = {
    ...outline,
    ...limits,
    history,
    unit: remade(outline.unit, {}, { theirs: OWN_UNITS.get(id) }),
    aggregate: entry ? (entry.aggregate ?? 'average') : aggregateOfUnit(outline.unit),
    fields: {
      retrieved_at: fetched.retrievedAt,
      vintage,
      forecast_from: isProjected ? periodOf(present, history.frequency) : undefined,
    },
    harmonised: /consumer price|\bCPI\b/i.test(title) ? /harmoni[sz]ed/i.test(title) : undefined,
  };
  const successor = SUCCESSORS.get(id);
  const replaced: Note[] = successor
    ? [{ code: 'outdated', text: `${id} is no longer updated. Use ${successor}, whose definition may differ.` }]
    : [];
  const longer = window.start && window.start < firstDay(first) ? licenceOf(id)?.longer : undefined;
  return {
    items: [item],
    notes: [...staleNotes(fetched, context.now), ...notes, ...futureNotes, ...replaced],
    next: [
      ...(successor ? [callWith('economic_series', successor, call.arguments)] : []),
      ...(longer ? [callWith('price_history', longer, window)] : []),
    ],
  };
}
