import { licenceOf, SUCCESSORS } from '../../catalog/fred/limits.js';
import { checkPlace } from '../../catalog/fred/local/title.js';
import type { Offering } from '../../catalog/offering.js';
import type { Download } from '../../net/types.js';
import { PlainseriesError, Unavailable } from '../../result/errors.js';
import type { Note } from '../../result/result.js';
import { firstDay } from '../../series/calendar.js';
import { parseUnit } from '../../series/parse-unit.js';
import { isPercentage, isPercentChange } from '../../series/transform.js';
import type { Frequency, Transform } from '../../series/types.js';
import type { Unit } from '../../series/unit.js';
import { check, checkNoRowsLost } from '../reading.js';
import type { Access, Described, LoadRequest, Published } from '../source.js';
import { eachUsSeries } from '../us-series.js';
import { keyedAbout, keyedHistory } from './api.js';
import type { About, Rows } from './shapes.js';
import { keylessHistory } from './site.js';

export const fredHistory = (id: string, vintage: string | undefined, key: string | undefined): Download<Rows> =>
  key ? keyedHistory(id, vintage, key) : keylessHistory(id, vintage);

/** A series of the catalog is known to be regular. Of any other, a long step may be its own. */
function historyFor({ id, unlisted }: Offering, { vintage, settings }: LoadRequest): Download<Rows> {
  const download = fredHistory(id, vintage, settings.fredApiKey);
  if (unlisted || vintage) return download;
  return {
    ...download,
    read(reply) {
      const rows = download.read(reply);
      check(rows.days.length > 0, 'a reply with no data in it');
      checkNoRowsLost(rows.days);
      return rows;
    },
  };
}

const fredAbout = async (id: string, vintage: string | undefined, key: string | undefined): Promise<Download<About>> =>
  key ? keyedAbout(id, vintage, key) : (await import('./page.js')).keylessAbout(id);

export const describe = async (id: string, { downloader, settings }: Access): Promise<Described> =>
  (await downloader.get(await fredAbout(id, undefined, settings.fredApiKey))).value;

/** FRED has moved series from billions to millions, and rebased others. No such change shows in a percentage. */
const dependsOnScale = ({ kind }: Unit, transform: Transform | undefined): boolean =>
  !isPercentage(kind) && !isPercentChange(transform);

/** The title and units cost a second request, so they are asked for only where the catalog's could mislead. */
async function checkUnits(
  { id, unit, titled }: Offering,
  { downloader, settings: { fredApiKey }, vintage, transform }: LoadRequest,
): Promise<{ about?: About; doubt?: string }> {
  if (unit && !titled && !dependsOnScale(unit, transform)) return {};
  try {
    const { value: about } = await downloader.get({ ...(await fredAbout(id, vintage, fredApiKey)), optional: true });
    const mayDiffer = vintage && !fredApiKey && dependsOnScale(parseUnit(about.units, unit), transform);
    const doubt = "The units are today's. An old vintage may have another scale or base year.";
    return mayDiffer ? { about, doubt } : { about };
  } catch (error) {
    if (!(error instanceof PlainseriesError)) throw error;
    return { doubt: `FRED did not confirm the title and units of ${id}. Check them at the link.` };
  }
}

/** Offline, a series that this one continues may be stored where it is not. */
function withForerunners(error: unknown, id: string, { settings, offer }: LoadRequest): never {
  if (!(error instanceof Unavailable && settings.offline)) throw error;
  const former = [...SUCCESSORS].filter(([, successor]) => successor === id);
  throw error.copy({ next: former.map(([old]) => offer('economic_series', old)) });
}

/** Few calls ask for first releases, so the code for them loads only then. */
const archiveOf =
  (id: string, frequency: Frequency): Published['archive'] =>
  (from, access) => {
    const [wanted, key] = [{ id, frequency, from }, access.settings.fredApiKey];
    const opened = key
      ? import('./real-time.js').then(({ keyedArchive }) => keyedArchive(wanted, access, key))
      : import('./alfred.js').then(({ keylessArchive }) => keylessArchive(wanted, access));
    return {
      firstDays: async (dates) => (await opened).firstDays(dates),
      asOn: async (days) => (await opened).asOn(days),
    };
  };

export const load = eachUsSeries(async (offering, loadRequest) => {
  const { id, unlisted } = offering;
  const { downloader, window, offer } = loadRequest;
  const rows = await downloader
    .get(historyFor(offering, loadRequest))
    .catch((error: unknown) => withForerunners(error, id, loadRequest));
  const { about, doubt } = await checkUnits(offering, loadRequest);
  checkPlace(offering, about);
  const history = rows.value.at(about?.frequency ?? (unlisted ? rows.value : offering).frequency);
  const [licence, successor] = [licenceOf(id), SUCCESSORS.get(id)];
  const notes: Note[] = doubt ? [{ code: 'units_unconfirmed', text: doubt }] : [];
  if (successor)
    notes.push({
      code: 'outdated',
      text: `${id} is no longer updated. Use ${successor}, whose definition may differ.`,
    });
  const longer = window.start && window.start < firstDay(history.dates[0] ?? '') && licence?.longer;
  return {
    ...rows,
    value: history,
    said: {
      ...about,
      archive: archiveOf(id, history.frequency),
      unconfirmed: Boolean(doubt),
      startsBecause: licence?.reason,
    },
    notes,
    next: [
      ...(successor ? [offer('economic_series', successor)] : []),
      ...(longer ? [offer('price_history', longer, window)] : []),
    ],
  };
});
