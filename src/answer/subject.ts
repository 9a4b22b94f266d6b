import type { Resolution } from '../resolve/resolution.js';
import type { Wanted } from '../resolve/wanted.js';
import { NoData } from '../result/errors.js';
import type { Note, Series } from '../result/result.js';
import { firstDay, lastDay } from '../series/calendar.js';
import { coarsest } from '../series/periods.js';
import type { Window } from '../series/types.js';
import { caveatsOf } from './caveats.js';
import { comparabilityNotes } from './comparable.js';
import type { ToolContext } from './context.js';
import { type Across, addsUp, inCommonPeriod, ranked, summedUp } from './figures/across.js';
import { type Finding, findingsOf } from './figures/findings.js';
import { type Part, prepared } from './figures/prepare.js';
import { planOfFigure } from './figures/sample.js';
import { inUnitAsked } from './figures/stated.js';
import { missingNotes, noValues } from './no-values.js';
import { transformOf } from './outline.js';
import { spokenDate } from './say/dates.js';
import { recipeFor, seriesOf, valuesFor } from './shape.js';

/** What is said of one subject, in all its places. */
export interface Said {
  findings: Finding[];
  /** In the place of the usual sentence. */
  message?: string;
  series: Series[];
  notes: Note[];
}

export interface Manner {
  /** List the values from which the figure is made, and not those that the words alone imply. */
  ofFigure: boolean;
  isForecast: boolean;
}

type Prepared = ReturnType<typeof prepared>;

function across(findings: Finding[], wanted: Wanted, total: number): Across | undefined {
  const [kind] = wanted.kinds;
  if (wanted.ranking) return ranked(findings, wanted.ranking, total);
  if (wanted.overPlaces && (kind === 'mean' || kind === 'median' || kind === 'sum'))
    return summedUp(findings, kind, total);
  const isOneMeasure = new Set(findings.map(({ item }) => item.description.id)).size === 1;
  const isTotal =
    wanted.total &&
    kind === 'value' &&
    total > 1 &&
    isOneMeasure &&
    findings.length === total &&
    findings.every(addsUp);
  return isTotal && new Set(findings.map(({ date }) => date)).size === 1 ? summedUp(findings, 'sum', total) : undefined;
}

/** The window reaches back to the first value that a figure was made from. */
function reaching(window: Window, findings: Finding[]): Window {
  const used = findings
    .flatMap(({ start, date, kind }) => (kind === 'value' ? date : start)?.split('/')[0] ?? [])
    .map(firstDay);
  const isWhole = window.start && findings.some(({ kind, period }) => kind !== 'value' || period.start === period.end);
  return isWhole ? { ...window, start: [window.start as string, ...used].sort()[0] } : window;
}

function listed(part: Prepared, wanted: Wanted, findings: Finding[], ofFigure: boolean) {
  const { item } = ofFigure && wanted.ofLevels ? { item: { ...part.item, transform: undefined } } : part;
  const [only] = wanted.ranking ? wanted.periods : [];
  const asked = { ...part.plan, window: only?.single ? { start: only.start, end: only.end } : part.plan.window };
  const own = ofFigure ? planOfFigure({ item, plan: asked }, wanted) : asked;
  const plan = ofFigure
    ? {
        ...own,
        window: reaching(own.window, findings),
        last: own.last && own.last + Number(findings.some(({ ends }) => ends)),
      }
    : own;
  const recipe = recipeFor(item, plan);
  // The caveats are judged by the period as asked.
  return { item, recipe, plan: { ...plan, window: asked.window }, ...valuesFor(item, recipe, plan) };
}

function figureNotes(findings: Finding[], wanted: Wanted): Note[] {
  const notes = wanted.assumptions.map((text): Note => ({ code: 'assumed', text }));
  for (const { unfinished, end, date = '', period, kind } of findings) {
    if (unfinished)
      notes.push({
        code: 'provisional',
        text: `The period is unfinished in the data: the figure runs to ${end ?? date}.`,
      });
    if (kind === 'value' && period.start && period.start === period.end && lastDay(date) < period.start) {
      notes.push({
        code: 'assumed',
        text: `There is no value for ${spokenDate(period.start)}, so this is the last before it.`,
      });
    }
  }
  const lacking =
    wanted.periods.length > 1
      ? wanted.periods.filter(({ start }) => !findings.some(({ period }) => period.start === start))
      : [];
  return [
    ...notes,
    ...lacking.map(({ start, end }): Note => ({ code: 'gap', text: `No figure from ${start} to ${end}.` })),
  ];
}

/** The figures, values and caveats of one subject. Throws `NoData` if it has none. */
export function saidOf(
  loaded: Part[],
  resolution: Pick<Resolution, 'wanted' | 'window' | 'next'> & { notes: Note[] },
  { ofFigure, isForecast }: Manner,
  { today }: ToolContext,
): Said {
  const parts = loaded.map((part) => prepared(part, resolution.wanted));
  const { ranking, overPlaces } = resolution.wanted;
  const each = overPlaces ? { ...resolution.wanted, kinds: ['value' as const] } : resolution.wanted;
  const wanted = ranking || overPlaces ? inCommonPeriod(parts, each) : each;
  const found = new Map(parts.map((part) => [part, findingsOf(part.field, wanted, { today, isForecast })]));
  const all = [...found.values()].flat();
  const nothing = (): NoData =>
    noValues(
      { items: parts.map(({ item }) => item), notes: resolution.notes, next: resolution.next },
      parts[0]?.plan ?? resolution,
    );
  const summary = all.length > 0 ? across(all, resolution.wanted, parts.length) : undefined;
  const findings = summary?.findings ?? all;
  const partOf = ({ item }: Finding): Prepared => parts.find(({ field }) => field.item === item) as Prepared;
  const shown = ranking ? [...new Set(findings.map(partOf))] : parts;
  const lists = shown.map((part) => listed(part, wanted, found.get(part) ?? [], ofFigure));
  const served = lists.filter(({ dates }) => dates.length > 0);
  if (served.length === 0) throw nothing();
  if (findings.length === 0)
    throw new NoData(
      `The source's values for that period (${served[0]?.dates[0]} to ${served[0]?.dates.at(-1)}) are not enough for this figure.`,
    );
  return {
    findings,
    message: summary?.message,
    series: served.map((one) =>
      inUnitAsked(seriesOf(one.item, one, transformOf(one.item, one.plan), one.recipe), wanted),
    ),
    notes: [
      ...(summary?.notes ?? []),
      ...missingNotes(shown.filter((part) => found.get(part)?.length === 0).map(({ item }) => item)),
      ...figureNotes(findings, wanted),
      ...caveatsOf(served, today),
      ...comparabilityNotes(
        served.map(({ item }) => item),
        coarsest(served.map(({ recipe }) => recipe.frequency)),
      ),
    ],
  };
}
