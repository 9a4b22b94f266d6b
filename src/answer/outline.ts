import { areaServing, NOWHERE, type Offering } from '../catalog/offering.js';
import type { Criteria, Target } from '../match/resolution.js';
import { type Need, needsOf } from '../plan/needs.js';
import { aggregateOf } from '../plan/types.js';
import type { SeriesDescription } from '../result/result.js';
import { SOURCE_NAMES } from '../result/sources.js';
import { parseUnit } from '../series/parse-unit.js';
import type { Aggregate } from '../series/types.js';
import { labelOf, remade, UNKNOWN, type Unit } from '../series/unit.js';
import { withLocalCurrency } from '../series/unit-after.js';
import { SOURCES } from '../sources/index.js';
import type { Described } from '../sources/source.js';

/** A series as it is published. */
export interface SeriesOutline {
  description: Omit<SeriesDescription, 'units'>;
  unit: Unit;
  /** How its values make a longer period's, where the catalog says. */
  aggregate?: Aggregate;
}

/** Every country of a ranking has the same words for the same unit. */
const lastParsed = new WeakMap<Unit, { text: string; unit: Unit }>();

function parsed(text: string, known: Unit | undefined): Unit {
  if (!known) return parseUnit(text);
  let last = lastParsed.get(known);
  if (last?.text !== text) {
    last = { text, unit: parseUnit(text, known) };
    lastParsed.set(known, last);
  }
  return last.unit;
}

function unitOf(said: Described, known: Unit | undefined): Unit {
  const text = said.units ?? (known ? undefined : said.unitsIfUnknown);
  const unit = said.unit ?? withLocalCurrency(text ? parsed(text, known) : (known ?? UNKNOWN), said.currency);
  return said.ownUnits ? remade(unit, {}, { theirs: said.ownUnits }) : unit;
}

/** What the source says outranks the offering, and that the concept. */
export function outlineOf(
  need: Need,
  criteria: Criteria,
  said: Described & { offering?: Offering } = {},
): SeriesOutline & { aggregate: Aggregate } {
  const { concept, place, offerings } = need;
  const { offering = offerings[0] } = said;
  const { id, source, traded } = offering;
  const entry = concept.entry && 'unit' in concept.entry ? concept.entry : undefined;
  const title = offering.title ?? entry?.title;
  const unit = unitOf(said, offering.unit ?? entry?.unit);
  return {
    description: {
      id: said.id ?? id,
      title: said.title ?? title ?? id,
      name: said.name ?? (concept.entry && title),
      source: SOURCE_NAMES[source].label,
      publisher: offering.publisher,
      area: place === NOWHERE ? undefined : areaServing(offering, place, criteria.window),
      frequency: said.frequency ?? (offering.unlisted ? undefined : offering.frequency),
      seasonally_adjusted: said.adjusted ?? offering.adjusted,
      currency: traded && (said.currency ?? traded.quotedIn),
      url: said.url ?? SOURCES[source].link(offering, criteria.vintage),
    },
    unit,
    aggregate: aggregateOf(offering, need, unit, criteria),
  };
}

export const describeOutline = ({ description, unit }: SeriesOutline): SeriesDescription => ({
  ...description,
  units: labelOf(unit),
});

/** One for each concept and place, by its preferred offering. A ranking of every country has one, without a place. */
export function outlinesOf(target: Target, said?: Described): SeriesOutline[] {
  const all = needsOf(target).map((need) => outlineOf(need, target.criteria, said));
  const outlines =
    target.areas.length > 0
      ? all
      : all.map((one) => ({ ...one, description: { ...one.description, area: undefined } }));
  return [...new Map(outlines.map((one) => [`${one.description.id} ${one.description.area}`, one])).values()];
}
