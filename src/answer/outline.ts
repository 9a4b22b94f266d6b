import type { Entry } from '../catalog/entry.js';
import { areaServing, NOWHERE, type Offering } from '../catalog/offering.js';
import { isFlow } from '../catalog/world/flows.js';
import { type Need, needsOf } from '../plan/needs.js';
import type { Resolution, Target, Wish } from '../resolve/resolution.js';
import type { SeriesDescription } from '../result/result.js';
import { SOURCE_NAMES } from '../result/sources.js';
import { parseUnit } from '../series/parse-unit.js';
import { coarsest } from '../series/periods.js';
import { suitedTo } from '../series/transform.js';
import type { Aggregate, Frequency, Transform } from '../series/types.js';
import { aggregateOfUnit, labelOf, remade, UNKNOWN, type Unit } from '../series/unit.js';
import { unitAfter, withLocalCurrency } from '../series/unit-after.js';
import { SOURCES } from '../sources/index.js';
import type { Described } from '../sources/source.js';

/** A series as it is published. */
export interface SeriesOutline {
  description: Omit<SeriesDescription, 'units'>;
  unit: Unit;
  /** How its values make a longer period's, where the catalog says. */
  aggregate?: Aggregate;
  /** For a tool whose subjects each have their own. */
  transform?: Transform;
}

/** Over a quarter or a year, even a rate that is set is averaged, as the BIS's months are. */
function aggregateOf({ aggregate, isSet }: Offering, entry: Entry | undefined, { frequency }: Wish): Aggregate {
  if (isSet) return frequency === 'monthly' ? 'end' : 'average';
  return aggregate ?? (entry && isFlow(entry) ? 'sum' : 'average');
}

function unitOf(said: Described, known: Unit | undefined): Unit {
  const text = said.units ?? (known ? undefined : said.unitsIfUnknown);
  const unit = said.unit ?? withLocalCurrency(text ? parseUnit(text, known) : (known ?? UNKNOWN), said.currency);
  return said.ownUnits ? remade(unit, {}, { theirs: said.ownUnits }) : unit;
}

/** What the source says outranks the offering, and that the concept. */
export function outlineOf(
  { concept, place, offerings }: Need,
  wish: Wish,
  said: Described & { offering?: Offering } = {},
): SeriesOutline & { aggregate: Aggregate } {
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
      area: place === NOWHERE ? undefined : areaServing(offering, place, wish.window),
      frequency: said.frequency ?? (offering.unlisted ? undefined : offering.frequency),
      seasonally_adjusted: said.adjusted ?? offering.adjusted,
      currency: traded && (said.currency ?? traded.quotedIn),
      url: said.url ?? SOURCES[source].link(offering, wish.vintage),
    },
    unit,
    aggregate: offering.unlisted ? aggregateOfUnit(unit) : aggregateOf(offering, entry, wish),
    transform: concept.transform,
  };
}

/** One for each concept and place, by its preferred offering. A ranking of every country has one, without a place. */
export function outlinesOf(target: Target, said?: Described): SeriesOutline[] {
  const all = needsOf(target).map((need) => outlineOf(need, target.wish, said));
  const outlines =
    target.areas.length > 0
      ? all
      : all.map((one) => ({ ...one, description: { ...one.description, area: undefined } }));
  return [...new Map(outlines.map((one) => [`${one.description.id} ${one.description.area}`, one])).values()];
}

/** The transform that is applied to one of a request's series, if any is. */
export function transformOf(
  { unit, transform }: SeriesOutline,
  asked: Pick<Resolution, 'transform'>,
): Transform | undefined {
  const suited = suitedTo(unit.kind, transform ?? asked.transform);
  return suited === 'level' ? undefined : suited;
}

/** The series as it is returned. */
export function describeAs(
  { description, unit }: SeriesOutline,
  transform: Transform | undefined,
  asked?: Frequency,
): SeriesDescription {
  const known = [description.frequency ?? [], asked ?? []].flat();
  const frequency = known.length > 0 ? coarsest(known) : undefined;
  return {
    ...description,
    units: labelOf(unitAfter(unit, transform, { frequency })),
    frequency,
    transform,
  };
}
