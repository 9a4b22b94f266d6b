// A leaf's series: its type before it is loaded, and its value after.
import type { Leaf } from '../formula/definition.js';
import { seriesOf } from '../formula/own.js';
import { ALL_TIME, type Series, type Type, type Value } from '../formula/value.js';
import { vintageOf } from '../match/criteria.js';
import type { Match } from '../match/leaf.js';
import type { Resolution } from '../match/resolution.js';
import { isDomestic, isTraded } from '../match/scopes.js';
import { ALL_HISTORY } from '../plan/all-history.js';
import { typeWith } from '../plan/types.js';
import { type Asked, periodAsked, type Reach } from '../plan/windows.js';
import { countryOf } from '../request/places/area.js';
import type { Call } from '../result/calls.js';
import { InvalidRequest, NoData } from '../result/errors.js';
import type { Note } from '../result/result.js';
import { dayName, nameOfSpan, periodNumber, spanOfDate } from '../series/days.js';
import { daysToHold } from '../series/lags.js';
import { type Rows, rowsFrom, within } from '../series/rows.js';
import { FREQUENCIES } from '../series/types.js';
import type { ToolContext } from './context.js';
import { withMeaningOnFailure } from './failures.js';
import { load } from './load/index.js';
import type { LoadedSeries } from './load/loaded.js';
import { outlinesOf, type SeriesOutline } from './outline.js';

/** One leaf. Before it is loaded, its items are what the catalog says. */
export interface Input<Item extends SeriesOutline = LoadedSeries> {
  leaf: Leaf;
  match: Match;
  /** The first day that a cut asks for. */
  start?: string;
  items: Item[];
  notes: Note[];
  next: Call[];
}

export function typeOf(item: SeriesOutline & Partial<LoadedSeries>, match: Match): Type {
  const { id, area, currency, frequency = 'daily' } = item.description;
  const projected = item.fields?.forecast_from;
  return typeWith(match, {
    unit: item.unit,
    frequency: item.history?.frequency ?? frequency,
    aggregate: item.aggregate ?? 'average',
    id,
    currency,
    home: area && countryOf(area),
    unconfirmed: item.unconfirmed,
    projectedFrom: projected ? spanOfDate(projected).start : undefined,
  });
}

/** What the cuts around a leaf ask for chooses among its sources. */
export function asAsked(match: Match, { vintage }: Leaf, asked: Asked, today: string): Match {
  const { window, grain } = periodAsked(asked);
  const resolutions = match.resolutions.map((resolution): Resolution => {
    const { target, call } = resolution;
    if (isTraded(call)) return resolution;
    if (isDomestic(call) || target.concepts.some(({ offerings }) => offerings[0]?.filed))
      return {
        ...resolution,
        target: { ...target, criteria: { ...target.criteria, vintage: vintageOf(vintage, undefined, today) } },
      };
    if (vintage)
      throw new InvalidRequest(
        `Only US series, company accounts and prices can be had as of a date, and ${match.leaf.words} is none of them. Leave \`as_of\` out.`,
      );
    const alike = target.areas.length === 0 || (asked.compared && match.several);
    const finest =
      FREQUENCIES.find((one) => asked.frequencies.includes(one)) ??
      (match.leaf.options.latest && !alike ? 'daily' : grain);
    return {
      ...resolution,
      target: {
        ...target,
        criteria: { ...target.criteria, window, alike, frequency: target.criteria.forecast ? undefined : finest },
      },
    };
  });
  return { ...match, resolutions: resolutions as Match['resolutions'] };
}

export const outlined = (leaf: Leaf, match: Match, asked: Asked): Input<SeriesOutline> => ({
  leaf,
  match,
  start: periodAsked(asked).window.start,
  items: match.resolutions.flatMap(({ target }) => outlinesOf(target)),
  notes: [],
  next: [],
});

/** Prices are not revised, so as of a day they only end there. */
const lastDayOf = ({ leaf, match }: Input<SeriesOutline>): number =>
  leaf.vintage && isTraded(match.resolutions[0].call) ? periodNumber(leaf.vintage) : ALL_TIME.end;

function extentOf(input: Input<SeriesOutline>, reach: Reach): Pick<Resolution, 'window' | 'last'> {
  const end = Math.min(reach.end, lastDayOf(input));
  const { frequency } = input.items[0]?.description ?? {};
  const until = Number.isFinite(end) ? dayName(end) : undefined;
  // How far back an id that no catalog holds must be read is not known.
  if (!frequency) return { window: { start: ALL_HISTORY, end: until } };
  if (reach.newest && !until)
    return { window: {}, last: Math.ceil((100 * reach.newest) / daysToHold({ count: 100 }, frequency)) };
  const start = reach.newest && isTraded(input.match.resolutions[0].call) ? end - reach.newest : reach.start;
  return {
    window: {
      start: start > periodNumber(ALL_HISTORY) ? dayName(start) : reach.newest ? undefined : ALL_HISTORY,
      end: until,
    },
  };
}

export async function loaded(input: Input<SeriesOutline>, reach: Reach, context: ToolContext): Promise<Input> {
  // A source need not confirm a scale that no result will show.
  const extent = {
    last: undefined,
    ...extentOf(input, reach),
    frequency: undefined,
    transform: reach.scaled ? undefined : ('pct_change' as const),
  };
  const all = await Promise.all(
    input.match.resolutions.map((resolution) =>
      withMeaningOnFailure(resolution, () =>
        load({ ...resolution, ...extent, asked: input.start, notes: [], next: [] }, context),
      ),
    ),
  );
  return {
    ...input,
    items: all.flatMap(({ items }) => items),
    notes: all.flatMap(({ notes }) => notes),
    next: all.flatMap(({ next }) => next),
  };
}

function rowsOfField({ history, market, description }: LoadedSeries, field: string): Rows {
  const { dividends = [], bars } = market ?? {};
  const [dates, values] =
    field === 'dividends'
      ? [dividends.map(({ date }) => date), dividends.map(({ value }) => value)]
      : [history.dates, bars?.[field as keyof typeof bars] ?? []];
  if (!values.some((value) => value > 0))
    throw new NoData(`The source lists no ${field} for ${description.id} in that period.`);
  return rowsFrom({ dates, values }, history.frequency);
}

export function valueOfInput(input: Input, origin: number): Value {
  const { match, items: all } = input;
  const { field } = match.leaf.options;
  const present = all.filter(({ history }) => history.dates.length > 0);
  const items = (match.several && present.length > 0 ? present : all).map((item): Series => {
    const [closes, span] = [rowsFrom(item.history, item.history.frequency), { ...ALL_TIME, end: lastDayOf(input) }];
    const series = seriesOf(typeOf(item, match), within(field ? rowsOfField(item, field) : closes, span), {
      area: item.description.area,
      incomplete: item.cut && (item.startsBecause ?? ''),
    });
    // A year's own figure is the one that was filed: quarters' EPS need not add up to it.
    const own: Series['own'] = (part, whole) =>
      item.fiscal?.periods[nameOfSpan(part) ?? '']?.value ?? series.own(part, whole);
    return {
      ...series,
      own: item.fiscal && !match.leaf.options.aggregate ? own : series.own,
      origin,
      archive: item.archive,
      calendar: field === 'dividends' ? closes : undefined,
    };
  });
  const named = match.resolutions.flatMap(({ target }) =>
    target.criteria.places.filter((place) => !target.areas.includes(place)),
  );
  const empty = all.flatMap((item) => (present.includes(item) ? [] : (item.description.area ?? [])));
  const [first] = items;
  if (!first) throw new NoData('No source has values for that.', input);
  return { type: first.type, items, missing: match.several ? [...named, ...empty] : [] };
}
