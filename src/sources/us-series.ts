import { OWN_UNITS } from '../catalog/fred/own-units.js';
import type { Offering } from '../catalog/offering.js';
import type { Fetched } from '../net/types.js';
import type { Note } from '../result/result.js';
import { addDays, firstDay, periodOf } from '../series/calendar.js';
import { skipsBetween } from '../series/gaps.js';
import type { History } from '../series/types.js';
import { eachOffering } from './reading.js';
import type { Delivery, Load, LoadRequest, Published } from './source.js';

/** An administered rate is listed for the days that it is known to hold, and the user's clock may be a day behind. */
const DAYS_AHEAD = 7;

/**
 * Leaves out rows that cannot have been observed yet. Projections stay: they run on from the rows before them,
 * and no daily series has any.
 */
function withoutFutureRows(history: History, present: string): { history: History; notes: Note[] } {
  const { dates, values, frequency } = history;
  const limit = addDays(present, DAYS_AHEAD);
  let end = dates.findLastIndex((date) => firstDay(date) <= limit) + 1;
  const runsOn = (): boolean => end === 0 || !skipsBetween(dates[end - 1] as string, dates[end] as string, frequency);
  while (end < dates.length && frequency !== 'daily' && runsOn()) end++;
  if (end === dates.length) return { history, notes: [] };
  return {
    history: { frequency, dates: dates.slice(0, end), values: values.slice(0, end) },
    notes: [
      {
        code: 'suspect_value',
        text: `The source has values dated in the future, from ${dates[end]}. They are left out.`,
      },
    ],
  };
}

/** What a source has of one US series. */
type Obtained = Fetched<History> & Pick<Delivery, 'notes' | 'next'> & { said: Partial<Published> };

/** For a source of US series, each of which is of one place. They mean the same whoever serves them. */
export const eachUsSeries = (obtain: (offering: Offering, loadRequest: LoadRequest) => Promise<Obtained>): Load =>
  eachOffering(async (offering, places, loadRequest) => {
    const { said, notes = [], ...fetched } = await obtain(offering, loadRequest);
    const present = loadRequest.vintage ?? loadRequest.today;
    const { history, notes: ofFuture } = withoutFutureRows(fetched.value, present);
    const { frequency, dates, values } = history;
    const isProjected = offering.projected || (firstDay(dates.at(-1) ?? '') > present && frequency !== 'daily');
    const title = said.title ?? offering.title ?? '';
    const series = {
      ...said,
      offering,
      frequency,
      dates,
      values,
      ownUnits: OWN_UNITS.get(offering.id),
      projectedFrom: isProjected ? periodOf(present, frequency) : undefined,
      harmonised: /consumer price|\bCPI\b/i.test(title) ? /harmoni[sz]ed/i.test(title) : undefined,
    };
    return { ...fetched, value: places.map(({ code }) => ({ ...series, area: code })), notes: [...notes, ...ofFuture] };
  });
