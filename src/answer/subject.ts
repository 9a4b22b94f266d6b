import type { Resolution } from '../resolve/resolution.js';
import { NoData } from '../result/errors.js';
import type { Note, Series } from '../result/result.js';
import { coarsest } from '../series/periods.js';
import { caveatsOf } from './caveats.js';
import { comparabilityNotes } from './comparable.js';
import type { ToolContext } from './context.js';
import { messageAsPut, onBaseAsked } from './figures/as-put.js';
import { type Finding, findingsOf } from './figures/findings.js';
import { figureNotes } from './figures/notes.js';
import { type Part, prepared } from './figures/prepare.js';
import { inUnitAsked } from './figures/stated.js';
import { listed } from './listed.js';
import { missingNotes, noValues } from './no-values.js';
import { inCommonPeriods } from './places/common.js';
import { acrossPlaces } from './places/index.js';
import { returnedUnit, seriesOf } from './shape.js';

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
  const wanted = ranking || overPlaces ? inCommonPeriods(parts, each) : each;
  const found = new Map(
    parts.map((part) => [part, findingsOf(part.field, wanted, { today, isForecast }).map(onBaseAsked)]),
  );
  const all = [...found.values()].flat();
  const nothing = (): NoData =>
    noValues(
      { items: parts.map(({ item }) => item), notes: resolution.notes, next: resolution.next },
      parts[0]?.plan ?? resolution,
    );
  const summary = acrossPlaces(all, resolution.wanted, parts.length);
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
    message: summary?.message ?? messageAsPut(findings),
    series: served.map((one) => inUnitAsked(seriesOf(one), returnedUnit(one), wanted)),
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
