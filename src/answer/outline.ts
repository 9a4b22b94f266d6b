import type { Entry, Publication } from '../catalog/entry.js';
import { areaServing, type Offering } from '../catalog/offering.js';
import { isFlow } from '../catalog/world/flows.js';
import { type Need, needsOf } from '../plan/needs.js';
import type { PlacedTarget, Resolution, Target, TargetOf, Wish } from '../resolve/resolution.js';
import type { SeriesDescription } from '../result/result.js';
import { parseUnit } from '../series/parse-unit.js';
import { coarsest } from '../series/periods.js';
import { suitedTo } from '../series/transform.js';
import type { Aggregate, Frequency, Transform } from '../series/types.js';
import { labelOf, UNKNOWN, type Unit } from '../series/unit.js';
import { unitAfter, withLocalCurrency } from '../series/unit-after.js';
import { SOURCES } from '../sources/index.js';
import { fredLink } from '../sources/links.js';
import type { Published } from '../sources/source.js';
import { marketOutline } from './market-outline.js';

/** A series as it is published. */
export interface SeriesOutline {
  description: Omit<SeriesDescription, 'units'>;
  unit: Unit;
  /** How its values make a longer period's, where the catalog says. */
  aggregate?: Aggregate;
  /** For a tool whose subjects each have their own. */
  transform?: Transform;
}

function outline(
  id: string,
  entry: (Entry & Pick<Publication, 'aggregate'>) | undefined,
  rest: Pick<SeriesDescription, 'source'> & Partial<SeriesDescription>,
): SeriesOutline {
  return {
    description: { id, title: entry?.title ?? id, name: entry?.title, ...rest },
    unit: entry?.unit ?? UNKNOWN,
    aggregate: entry?.aggregate,
  };
}

export const fredOutline = ({ id, entry, area, vintage }: TargetOf<'fred'>): SeriesOutline =>
  outline(id, entry, {
    source: 'FRED',
    area,
    frequency: entry?.frequency,
    seasonally_adjusted: entry?.adjusted,
    url: fredLink(id, vintage),
    ...entry?.publisher,
  });

/** Over a quarter or a year, even a rate that is set is averaged, as the BIS's months are. */
function aggregateOf({ aggregate }: Offering, entry: Entry | undefined, { frequency }: Wish): Aggregate {
  if (aggregate === 'end') return frequency === 'monthly' ? 'end' : 'average';
  return aggregate ?? (entry && isFlow(entry) ? 'sum' : 'average');
}

/** What the source says outranks the offering, and that the concept. */
export function offeredOutline(
  { subject, place, offerings }: Need,
  wish: Wish,
  said: Partial<Published> = {},
): SeriesOutline & { aggregate: Aggregate } {
  const { entry, transform } = subject;
  const { offering = offerings[0] } = said;
  const source = SOURCES[offering.source];
  const name = offering.title ?? entry?.title;
  const known = offering.unit ?? entry?.unit;
  const text = said.units ?? (known ? undefined : said.unitsIfUnknown);
  return {
    description: {
      id: said.id ?? offering.id,
      title: said.title ?? name ?? offering.id,
      name,
      source: source.label,
      area: areaServing(offering, place, wish.window),
      frequency: offering.frequency,
      seasonally_adjusted: said.adjusted ?? offering.adjusted,
      url: said.url ?? source.link(offering),
    },
    unit: withLocalCurrency(text ? parseUnit(text, known) : (known ?? UNKNOWN), said.currency),
    aggregate: aggregateOf(offering, entry, wish),
    transform,
  };
}

/** By each place's preferred offering. A ranking of every country has one outline, without a place. */
export function offeredOutlines(target: PlacedTarget, said?: Partial<Published>): SeriesOutline[] {
  const all = needsOf(target).map((need) => offeredOutline(need, target.wish, said));
  const outlines =
    target.areas.length > 0
      ? all
      : all.map((one) => ({ ...one, description: { ...one.description, area: undefined } }));
  return [...new Map(outlines.map((one) => [`${one.description.id} ${one.description.area}`, one])).values()];
}

/** What the catalogs say of a target, one for each subject and place. */
export function outlinesOf(target: Target): SeriesOutline[] {
  switch (target.provider) {
    case 'fred':
      return [fredOutline(target)];
    case 'market':
      return [marketOutline(target)];
    default:
      return offeredOutlines(target);
  }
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
