import type { FredEntry } from '../../src/catalog/entry.js';
import { FRED_ENTRIES, publications } from '../../src/catalog/fred/index.js';
import { seriesOfPlaces } from '../../src/catalog/fred/local/index.js';
import { isTitledAs } from '../../src/catalog/fred/local/title.js';
import { localAreaOf } from '../../src/request/places/areas.js';
import { allCounties } from '../../src/request/places/counties.js';
import { allMetros } from '../../src/request/places/metros.js';
import { STATES } from '../../src/request/places/states.js';
import { parseUnit } from '../../src/series/parse-unit.js';
import { daysBetween } from '../../src/series/periods.js';
import { isPercentage } from '../../src/series/transform.js';
import { labelOf } from '../../src/series/unit.js';
import { firstProblem, table, type Verdict } from './reference.js';

type Row = Record<'id' | 'title' | 'frequency' | 'observation_end' | 'as_of', string> & {
  units: string | null;
  seasonal_adjustment?: string;
};

/** From a series' last period to the day of the record. Annual surveys come out two years late. */
const ALIVE_DAYS = { daily: 120, weekly: 120, monthly: 270, quarterly: 450, annual: 1500 };

/** FRED has moved series from billions to millions since the table was made. These are thought to be among them. */
const RESCALED = new Set(
  `WRESBAL WTREGEN WCURCIR WREPO WRESCRT TOTALSL TOTALNS REVOLSL REVOLNS NONREVSL NONREVNS FLTOTALSL
  CMDEBT HHMSDODNS HCCSDODNS BCNSDODNS TBSDODNS FGSDODNS SLGSDODNS TCMDO TNWBSHNO OEHRENWBSHNO TABSHNO TFAABSHNO TLBSHNO
  CDCABSHNO TSDABSHNO DABSHNO HOOREVLMHMV TABSNNCB TNWMVBSNNCB CBLBSNNCB NCBCDCA`.split(/\s+/),
);

function judge(entry: FredEntry, row: Row | undefined): Pick<Verdict, 'wrong' | 'unconfirmed'> {
  if (!row) return { unconfirmed: 'not in the table' };
  // Some rows have a frequency and an adjustment, but no units.
  const [ours, theirs] = [entry.unit, row.units ? parseUnit(row.units) : entry.unit];
  const { kind } = theirs;
  const adjusted = row.seasonal_adjustment && !row.seasonal_adjustment.startsWith('Not');
  const isRescaled = RESCALED.has(entry.id) && ours.scale !== theirs.scale;
  const isUnlike =
    (ours.scale !== theirs.scale && !isRescaled) ||
    (isPercentage(ours.kind) ? kind === 'index' || kind === 'money' : isPercentage(kind)) ||
    (kind === 'money' && !theirs.priceBase !== !ours.priceBase);
  const place = localAreaOf(entry.area ?? '');
  // Titles of the price indices give no postal code.
  const titled = place && !/XR|^CUU/.test(entry.id) && { name: place.short, state: place.states[0] as string };
  const wrong = firstProblem(
    !!titled && !isTitledAs(row.title, titled) && `is "${row.title}"`,
    /discontinued/i.test(row.title) && 'is discontinued',
    // A small county's series may stop for want of sales, which its answer then says.
    !/^US-\d/.test(entry.area ?? '') &&
      daysBetween(row.observation_end, row.as_of) > ALIVE_DAYS[entry.frequency] &&
      `ended in ${row.observation_end}`,
    !row.frequency.toLowerCase().startsWith(entry.frequency) && `is ${row.frequency}`,
    !!row.seasonal_adjustment && adjusted !== entry.adjusted && `is ${row.seasonal_adjustment}`,
    isUnlike && `is in ${row.units}, not ${labelOf(ours)}`,
  );
  return { wrong, unconfirmed: isRescaled || !row.units ? 'its units' : undefined };
}

export function checkFred(folder: string): Record<string, Verdict[]> {
  const rows = table<Row>(folder, 'fred/series-metadata.jsonl', 'id');
  const verdicts = (entries: FredEntry[]): Verdict[] =>
    entries
      .flatMap(publications)
      .filter(({ publisher }) => !publisher)
      .map((entry) => ({ id: entry.id, title: entry.title, ...judge(entry, rows.get(entry.id)) }));
  return {
    'FRED, national, with twins': verdicts(FRED_ENTRIES),
    'FRED, states': verdicts(seriesOfPlaces(STATES)),
    'FRED, metro areas': verdicts(seriesOfPlaces(allMetros())),
    'FRED, counties': verdicts(seriesOfPlaces(allCounties())),
  };
}
