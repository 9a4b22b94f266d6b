// What a careful analyst would add.

import { leavesOf } from '../formula/expression.js';
import { usedBy } from '../formula/own.js';
import type { Figure, Series } from '../formula/value.js';
import { ALL_HISTORY } from '../plan/all-history.js';
import { isState } from '../request/places/area.js';
import { listOfAreas } from '../request/places/areas.js';
import { labelOf } from '../result/label.js';
import type { Note, NoteCode } from '../result/result.js';
import { dateOf, dayName, groupAt, periodAt, periodNumber, type Span, spanOf, spanOfDate } from '../series/days.js';
import { isOutdated } from '../series/gaps.js';
import { groupBy } from '../series/group-by.js';
import { coarsest, isDated } from '../series/periods.js';
import { coverageOf, dateAt, gapsIn, type Rows, rowsFrom, within } from '../series/rows.js';
import { spokenDate } from '../series/spoken-dates.js';
import { comparabilityNotes } from './comparable.js';
import type { Run } from './evaluated.js';
import { fiscalNotes } from './fiscal.js';
import type { LoadedSeries } from './load/loaded.js';
import { partAt } from './sentence/names.js';

const MOST_GAPS = 4;
const MOST_APART = 2;
const BEHIND = ': the series has stopped or is far behind.';

/** A series that an answer shows or reads. `rows` are those in question: at least one. */
export interface Served {
  series: Series;
  rows: Rows;
}

/** `items` are the published series that it is made from. */
type Caveat = (served: Served & { items: LoadedSeries[] }, today: string) => [NoteCode, string][];

const given = (code: NoteCode, text: string | false | undefined): [NoteCode, string][] => (text ? [[code, text]] : []);

export function itemsBehind(run: Run, { origin, area }: Series): LoadedSeries[] {
  const inputs = leavesOf(partAt(run, origin).expression).flatMap(({ key }) => run.inputs.get(key) ?? []);
  return [
    ...new Set(
      inputs.flatMap(({ items, match }) =>
        match.several && area ? items.filter((item) => item.description.area === area) : items,
      ),
    ),
  ];
}

const daysIn = ({ periods, frequency }: Rows): Span => ({
  start: spanOf(periods[0] as number, frequency).start,
  end: spanOf(periods.at(-1) as number, frequency).end,
});

const flawed: Caveat = ({ series, rows }) => {
  const { window } = series.type;
  const shown = daysIn(rows);
  const [start, end] = [
    Number.isFinite(window.start) ? window.start : shown.start,
    Number.isFinite(window.end) ? window.end : Infinity,
  ];
  return series.flaws.flatMap(({ code, text, days }) =>
    !days || days.some((day) => day >= Math.min(start, shown.start) && day <= end) ? [[code, text]] : [],
  );
};

const coarser: Caveat = ({ series: { type }, rows: { frequency } }) => {
  const { start, end } = type.window;
  const period = Number.isFinite(start) && !isDated(frequency) && spanOf(periodAt(start, frequency), frequency);
  const isPartOfOne = period && end <= period.end && (start !== period.start || end !== period.end);
  return given('coarser_than_asked', isPartOfOne && `The source has only ${frequency} values for this.`);
};

const open: Caveat = ({ items, rows }, today) => {
  const last = dateAt(rows, -1);
  const isTrading = items.some(
    ({ market }) =>
      market?.openSession && dateOf(groupAt(periodNumber(market.openSession), rows.frequency), rows.frequency) === last,
  );
  if (isTrading) return given('provisional', `Trading is still going on, so the value for ${last} will change.`);
  const isUnfinished =
    items.some(({ market, history }) => market && history.frequency === rows.frequency) &&
    dayName(daysIn(rows).end) > today;
  return given('provisional', isUnfinished && `${last} is unfinished.`);
};

const spoken = (gaps: ReturnType<typeof gapsIn>): string =>
  gaps
    .slice(-MOST_GAPS)
    .map(({ from, to }) => (from === to ? from : `${from} to ${to}`))
    .join(', ') + (gaps.length > MOST_GAPS ? ` and ${gaps.length - MOST_GAPS} earlier gaps` : '');

const gaps: Caveat = ({ series, rows, items }) => {
  if (series.type.sparse) return [];
  const missing = gapsIn(rows);
  if (missing.length > 0) return given('gap', `No value for ${spoken(missing)}.`);
  const finer = items.filter(({ history }) => history.frequency !== rows.frequency);
  const skipped = finer.flatMap(({ history }) => gapsIn(within(rowsFrom(history, history.frequency), daysIn(rows))));
  return given('gap', skipped.length > 0 && `The source has no value for ${spoken(skipped)}; the others are used.`);
};

const lateStart: Caveat = ({ series: { type, calendar, rows: all }, items: [item] }) => {
  const rows = within(calendar ?? all, type.window);
  const isLate =
    rows.periods.length > 0 &&
    type.window.start > periodNumber(ALL_HISTORY) &&
    (calendar || !type.sparse) &&
    coverageOf(rows, type.window).late;
  return given(
    'gap',
    isLate &&
      `The values start at ${dateAt(rows, 0)}, later than asked.${item?.startsBecause ? ` ${item.startsBecause}` : ''}`,
  );
};

/** Judged by the last observation, and only where the request reaches past it. */
const stopped: Caveat = ({ series: { type }, items }, today) =>
  items.flatMap(({ history: { dates, frequency }, fields, description }) => {
    const last = dates.at(-1);
    const isWanted = last && type.window.end > spanOfDate(last).end + (isDated(frequency) ? 13 : 0);
    const which = items.length > 1 ? ` of ${labelOf(description)}` : '';
    const isBehind = isWanted && isOutdated(last, frequency, fields.vintage ?? today);
    return given('outdated', isBehind && `The newest value${which} is for ${last}${BEHIND}`);
  });

const CAVEATS = [flawed, coarser, open, gaps, lateStart, stopped];

/** Of many series that are behind, each with a date of its own, one note says so. */
function withBehindJoined(notes: Note[]): Note[] {
  const behind = notes.filter(({ text }) => text.endsWith(BEHIND));
  if (behind.length <= MOST_APART) return notes;
  const each = behind.map(({ text }) => text.slice(0, -BEHIND.length)).join('. ');
  const text = `These series have stopped or are far behind. ${each}.`;
  return [...notes.filter((note) => !behind.includes(note)), { code: 'outdated', text }];
}

/** A caveat that holds for only some of the series names them. */
export function seriesNotes(run: Run, all: Served[], areSideBySide = false): Note[] {
  const served = all.map((one) => ({ ...one, items: itemsBehind(run, one.series) }));
  const found = served.flatMap((one) =>
    CAVEATS.flatMap((caveat) => caveat(one, dayName(run.today))).map(([code, text]) => ({
      code,
      text,
      items: one.items,
    })),
  );
  const everyItem = new Set(served.flatMap(({ items }) => items));
  const isOneSubject = new Set([...everyItem].map(({ description }) => description.id)).size === 1;
  const notes = [...groupBy(found, ({ text }) => text).values()].map((same): Note => {
    const { code, text } = same[0] as Note;
    const described = [...new Set(same.flatMap(({ items }) => items))].map(({ description }) => description);
    if (described.length === everyItem.size) return { code, text };
    const names = isOneSubject
      ? listOfAreas(described.flatMap(({ area }) => area ?? []))
      : [...new Set(described.map(labelOf))].join(', ');
    return { code, text: names ? `${names}: ${text}` : text };
  });
  const frequency = coarsest(all.map(({ rows }) => rows.frequency));
  const together = served
    .filter(({ items }) => items.length > 1 || run.results.length === 1 || areSideBySide)
    .flatMap(({ items }) => items);
  return [...withBehindJoined(notes), ...comparabilityNotes([...new Set(together)], frequency), ...fiscalNotes(run)];
}

/** The periods that some figures could not cover. */
export const figureNotes = (figures: Figure[]): Note[] =>
  figures.flatMap((figure): Note[] => {
    const { window } = figure.inputs[0]?.type ?? {};
    if (figure.unfinished && !figure.label)
      return [
        {
          code: 'provisional',
          text: `The period is unfinished in the data: the figure runs to ${figure.end ?? figure.date ?? dayName(usedBy(figure).end)}.`,
        },
      ];
    const isEarlier =
      figure.kind === 'value' && window && window.start === window.end && usedBy(figure).end < window.start;
    return isEarlier
      ? [
          {
            code: 'assumed',
            text: `There is no value for ${spokenDate(dayName(window.start))}, so this is the last before it.`,
          },
        ]
      : [];
  });

export function missingNotes(missing: string[], { among }: Partial<Figure> = {}): Note[] {
  const areas = [...new Set(missing)];
  const [sort, ranked] = [
    areas.some(isState) ? 'states' : 'countries and territories',
    among ? ', and are not ranked' : '',
  ];
  const count = among ? `${areas.length} of ${areas.length + among} ${sort}` : `${areas.length} ${sort}`;
  const text =
    areas.length > 12
      ? `${count} lack values for the period${ranked}: ${listOfAreas(areas)}.`
      : `No values for ${listOfAreas(areas)} in this period${among ? ', so not ranked' : ''}.`;
  return areas.length > 0 ? [{ code: 'missing_area', text }] : [];
}
