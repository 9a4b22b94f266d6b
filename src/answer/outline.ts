import type { Entry } from '../catalog/entry.js';
import { RECENT_FREQUENCY } from '../catalog/world/index.js';
import type { Resolution, Target, TargetOf } from '../resolve/resolution.js';
import type { SeriesDescription } from '../result/result.js';
import { coarsest } from '../series/periods.js';
import { suitedTo } from '../series/transform.js';
import type { Frequency, Kind, Transform } from '../series/types.js';
import { UNKNOWN_UNITS, unitsAfter } from '../series/units.js';
import { explorerLink, fredLink, OECD_LINK, OUTLOOK_FLOW, worldBankLink } from '../sources/links.js';
import { marketOutline } from './market-outline.js';

/** A series as it is published. */
export interface Outline {
  description: SeriesDescription;
  kind: Kind;
  /** For a tool whose subjects each have their own. */
  transform?: Transform;
}

function outline(
  id: string,
  entry: Entry | undefined,
  rest: Pick<SeriesDescription, 'source'> & Partial<SeriesDescription>,
): Outline {
  return {
    description: { id, title: entry?.title ?? id, name: entry?.title, units: entry?.units ?? UNKNOWN_UNITS, ...rest },
    kind: entry?.kind ?? 'quantity',
  };
}

export const fredOutline = ({ id, entry, area, vintage }: TargetOf<'fred'>): Outline =>
  outline(id, entry, {
    source: 'FRED',
    area,
    frequency: entry?.frequency,
    seasonally_adjusted: entry?.adjusted,
    url: fredLink(id, vintage),
  });

export const indicatorOutline = ({ id, entry }: TargetOf<'worldbank'>, area?: string): Outline =>
  outline(id, entry, { source: 'World Bank', area, frequency: 'annual', url: worldBankLink(id) });

export function recentOutline({ id, entry }: TargetOf<'oecd'>, area: string): Outline {
  // The entry may be the World Bank's twin, whose title names its own method.
  return outline(
    id,
    { ...entry, title: entry.title.replace(/ \(.*\)$/, '') },
    { source: 'OECD', area, frequency: RECENT_FREQUENCY[id], url: OECD_LINK },
  );
}

export const outlookOutline = (
  { id, entry, transform }: TargetOf<'outlook'>['measures'][number],
  area: string,
): Outline => ({
  ...outline(id, entry, { source: 'OECD', area, frequency: 'annual', url: explorerLink(OUTLOOK_FLOW) }),
  transform,
});

/** What the catalogs say of a target, one for each subject and place. */
export function outlinesOf(target: Target): Outline[] {
  switch (target.provider) {
    case 'fred':
      return [fredOutline(target)];
    case 'market':
      return [marketOutline(target)];
    case 'worldbank':
      return target.ranking ? [indicatorOutline(target)] : target.areas.map((area) => indicatorOutline(target, area));
    case 'oecd':
      return target.areas.map((area) => recentOutline(target, area));
    case 'outlook':
      return target.areas.flatMap((area) => target.measures.map((measure) => outlookOutline(measure, area)));
  }
}

/** The transform that is applied to one of a request's series, if any is. */
export function transformOf({ kind, transform }: Outline, asked: Pick<Resolution, 'transform'>): Transform | undefined {
  const suited = suitedTo(kind, transform ?? asked.transform);
  return suited === 'level' ? undefined : suited;
}

/** The series as it is returned. `base` is the period that a rebased one sets to 100. */
export function describeAs(
  { description, kind }: Outline,
  transform: Transform | undefined,
  asked?: Frequency,
  base?: string,
): SeriesDescription {
  const known = [description.frequency ?? [], asked ?? []].flat();
  const frequency = known.length > 0 ? coarsest(known) : undefined;
  return {
    ...description,
    units: unitsAfter(transform, { units: description.units, kind, frequency }, base),
    frequency,
    transform,
  };
}
