import { areaOf } from '../../request/places/areas.js';
import { COUNTRIES } from '../../request/places/countries.js';
import type { Resolution, TargetOf } from '../../resolve/resolution.js';
import { kindOfUnits } from '../../series/units.js';
import { fetchIndicator, partsOfName } from '../../sources/worldbank/index.js';
import type { ToolContext } from '../context.js';
import { indicatorOutline, type Outline } from '../outline.js';
import { type Loaded, type Loading, staleNotes } from './loaded.js';

/** The World Bank's own name for an indicator, and the units in it, outrank the catalog's. */
export function namedOutline(target: TargetOf<'worldbank'>, name: string | undefined, area?: string): Outline {
  const outline = indicatorOutline(target, area);
  if (!name) return outline;
  const units = partsOfName(name).units ?? target.entry?.units ?? 'see the title';
  return {
    description: { ...outline.description, title: name, units },
    kind: target.entry ? outline.kind : kindOfUnits(units),
  };
}

const iso2Of = (code: string): string => areaOf(code)?.iso2 ?? '';

export async function loadWorldBank(
  resolution: Resolution<TargetOf<'worldbank'>>,
  { downloader, now }: ToolContext,
): Promise<Loading> {
  const { target } = resolution;
  const isEveryCountry = target.areas.length === 0;
  const areas = isEveryCountry ? COUNTRIES.filter(({ iso2 }) => iso2).map(({ code }) => code) : target.areas;
  const fetched = await fetchIndicator(target.id, isEveryCountry ? undefined : areas.map(iso2Of), downloader);
  const items = areas.map(
    (area): Loaded => ({
      ...namedOutline(target, fetched.value.name, area),
      history: { frequency: 'annual', dates: [], values: [], ...fetched.value.byPlace.get(iso2Of(area)) },
      aggregate: 'average',
      fields: { retrieved_at: fetched.retrievedAt },
    }),
  );
  return { items, notes: staleNotes(fetched, now), next: [] };
}
