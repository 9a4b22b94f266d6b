import { listOfAreas } from '../request/places/areas.js';
import { labelOf } from '../result/label.js';
import type { Note, NoteCode } from '../result/result.js';
import { firstDay, lastDay, periodOf } from '../series/calendar.js';
import { type Recipe, usableSpan } from '../series/derive.js';
import { type Gap, gapsIn, isOutdated, skipsBetween } from '../series/gaps.js';
import { isCoarser, opening, PERIOD_NAMES, periodHolding, shift } from '../series/periods.js';
import { within } from '../series/select.js';
import { ALL_HISTORY } from './figures/all-history.js';
import type { LoadedSeries } from './load/loaded.js';
import type { Plan } from './shape.js';

const MOST_GAPS = 4;

/** One series on its way into an answer. `dates` are those returned: at least one. */
export interface Served {
  item: LoadedSeries;
  recipe: Recipe;
  plan: Plan;
  dates: string[];
}

type Caveat = (served: Served, today: string) => [NoteCode, string] | false | undefined;

const spoken = (gaps: Gap[]): string =>
  gaps
    .slice(-MOST_GAPS)
    .map(({ from, to }) => (from === to ? from : `${from} to ${to}`))
    .join(', ') + (gaps.length > MOST_GAPS ? ` and ${gaps.length - MOST_GAPS} earlier gaps` : '');

const coarser: Caveat = ({ item: { history }, plan: { frequency, window } }) => {
  const period = window.start && periodOf(window.start, history.frequency);
  const isPartOfOne =
    period &&
    window.end &&
    window.end <= lastDay(period) &&
    (window.start !== firstDay(period) || window.end !== lastDay(period));
  const isCoarse = frequency ? isCoarser(history.frequency, frequency) : isPartOfOne;
  return isCoarse ? ['coarser_than_asked', `The source has only ${history.frequency} values for this.`] : undefined;
};

/** The period that holds the newest value, if more values are still to come in it. */
function unfinished({ item: { history }, recipe }: Served): string | undefined {
  const newest = firstDay(history.dates.at(-1) as string);
  return usableSpan(history, { ...recipe, partial: false }).end < newest
    ? periodHolding(newest, recipe.frequency)
    : undefined;
}

const aggregated: Caveat = (served) => {
  const { item, recipe, plan } = served;
  if (recipe.frequency === item.history.frequency) return undefined;
  const how = { average: 'the average', sum: 'the sum', end: 'the last' }[recipe.aggregate];
  const open = !recipe.partial && unfinished(served);
  const left =
    open && !(plan.window.end && plan.window.end < opening(open, recipe.frequency))
      ? ` ${open} is unfinished, and left out.`
      : '';
  return [
    'assumed',
    `Each ${PERIOD_NAMES[recipe.frequency]} is ${how} of its ${item.history.frequency} values.${left}`,
  ];
};

const provisional: Caveat = (served, today) => {
  const { item, recipe, dates } = served;
  const last = dates.at(-1) as string;
  if (!item.market) return undefined;
  const { openSession } = item.market;
  if (openSession && periodHolding(openSession, recipe.frequency) === last)
    return ['provisional', `Trading is still going on, so the value for ${last} will change.`];
  const { end } = served.plan.window;
  if (end && end < lastDay(last) && recipe.frequency !== item.history.frequency)
    return ['provisional', `The value for ${last} is the last one up to ${end}.`];
  const isOpen = unfinished(served) === last || (recipe.frequency !== 'daily' && lastDay(last) > today);
  return isOpen && ['provisional', `${last} is unfinished: its value is that of ${item.history.dates.at(-1)}.`];
};

const gaps: Caveat = ({ item: { history }, recipe, dates }) => {
  const missing = gapsIn(dates, recipe.frequency);
  if (missing.length > 0) return ['gap', `No value for ${spoken(missing)}.`];
  if (recipe.frequency === history.frequency) return undefined;
  const used = within(history, history.frequency, {
    start: opening(dates[0] as string, recipe.frequency),
    end: lastDay(dates.at(-1) as string),
  });
  const skipped = gapsIn(used.dates, history.frequency);
  return skipped.length > 0 && ['gap', `The source has no value for ${spoken(skipped)}; the others are used.`];
};

const lateStart: Caveat = ({ item, recipe: { frequency }, plan: { window, last }, dates: [first = ''] }) => {
  const isLate =
    window.start &&
    window.start !== ALL_HISTORY &&
    !last &&
    skipsBetween(shift(periodOf(window.start, frequency), frequency, -1), first, frequency);
  return isLate
    ? ['gap', `The values start at ${first}, later than asked.${item.startsBecause ? ` ${item.startsBecause}` : ''}`]
    : undefined;
};

/** Judged by the last observation, and only where the request reaches past it. */
const stopped: Caveat = ({ item: { history, fields }, plan: { window } }, today) => {
  const last = history.dates.at(-1) as string;
  const present = fields.vintage ?? today;
  const isWanted =
    !window.end ||
    skipsBetween(last, shift(periodOf(window.end, history.frequency), history.frequency, 1), history.frequency);
  return (
    isWanted &&
    isOutdated(last, history.frequency, present) && [
      'outdated',
      `The newest value is for ${last}: the series has stopped or is far behind.`,
    ]
  );
};

const CAVEATS = [coarser, aggregated, provisional, gaps, lateStart, stopped];

/** What a careful analyst would add. A caveat that holds for only some of the series names them. */
export function caveatsOf(all: Served[], today: string): Note[] {
  const found = new Map<string, { note: Note; items: LoadedSeries[] }>();
  for (const served of all) {
    for (const [code, text] of CAVEATS.map((caveat) => caveat(served, today)).filter((one) => Array.isArray(one))) {
      if (!found.has(text)) found.set(text, { note: { code, text }, items: [] });
      found.get(text)?.items.push(served.item);
    }
  }
  const isOneSubject = new Set(all.map(({ item }) => item.description.id)).size === 1;
  function namesOf(items: LoadedSeries[]): string {
    const described = items.map(({ description }) => description);
    if (isOneSubject) return listOfAreas(described.flatMap(({ area }) => area ?? []));
    return described.map(labelOf).join(', ');
  }
  return [...found.values()].map(({ note, items }) =>
    items.length === all.length ? note : { ...note, text: `${namesOf(items)}: ${note.text}` },
  );
}
