import { listOfAreas } from '../../request/places/areas.js';
import type { Resolution, TargetOf } from '../../resolve/resolution.js';
import type { Note } from '../../result/result.js';
import type { History } from '../../series/derive.js';
import { kindOfUnits, UNKNOWN_UNITS } from '../../series/units.js';
import { outlook, outlookArea } from '../../sources/oecd/outlook.js';
import { fetchRecent } from '../../sources/oecd/recent.js';
import type { ToolContext } from '../context.js';
import { outlookOutline, recentOutline } from '../outline.js';
import { type Loaded, type Loading, staleNotes } from './loaded.js';

const nothing = (frequency: History['frequency'] = 'annual'): History => ({ frequency, dates: [], values: [] });

function harmonisedNotes(items: Loaded[]): Note[] {
  const areas = new Set(items.flatMap(({ harmonised, description }) => (harmonised && description.area) || []));
  return areas.size > 0
    ? [{ code: 'assumed', text: `Prices are the harmonised index (HICP) for ${listOfAreas([...areas])}.` }]
    : [];
}

export async function loadRecent(
  { target, window }: Resolution<TargetOf<'oecd'>>,
  { downloader, now }: ToolContext,
): Promise<Loading> {
  const fetched = await fetchRecent(target.id, target.areas, window, downloader);
  const items = target.areas.map((area): Loaded => {
    const { description, kind } = recentOutline(target, area);
    const series = fetched.value.get(area);
    const adjustment = series?.columns.ADJUSTMENT;
    return {
      description: {
        ...description,
        url: series?.url ?? description.url,
        seasonally_adjusted: adjustment === 'Y' || (adjustment === 'N' ? false : undefined),
      },
      kind,
      history: series ?? nothing(description.frequency),
      aggregate: 'average',
      fields: { retrieved_at: fetched.retrievedAt },
      harmonised: series && target.id.startsWith('CPI') ? series.columns.METHODOLOGY === 'HICP' : undefined,
    };
  });
  return { items, notes: [...staleNotes(fetched, now), ...harmonisedNotes(items)], next: [] };
}

export async function loadOutlook(
  { target }: Resolution<TargetOf<'outlook'>>,
  { downloader, now, today }: ToolContext,
): Promise<Loading> {
  const codes = new Set(target.measures.flatMap(({ id, entry }) => [id, entry?.harmonised ?? id]));
  const fetched = await downloader.get(outlook([...codes], target.areas));
  const { series: all, edition } = fetched.value;
  const items = target.areas.flatMap((area) =>
    target.measures.map((measure): Loaded => {
      const { id, entry } = measure;
      const under = (code: string | undefined) =>
        all.find(({ columns }) => columns.REF_AREA === outlookArea(area) && columns.MEASURE === code);
      const series = under(id) ?? under(entry?.harmonised);
      const { MEASURE: code = id, Measure: label, CURRENCY: currency, 'Unit of measure': unit } = series?.columns ?? {};
      const outline = outlookOutline(measure, area);
      const stated = entry?.units ?? (unit || UNKNOWN_UNITS);
      const units = /^[A-Z]{3}$/.test(currency ?? '') ? stated.replace('local currency', currency as string) : stated;
      return {
        ...outline,
        description: { ...outline.description, id: code, title: label || outline.description.title, units },
        kind: entry ? outline.kind : kindOfUnits(units),
        history: series ?? nothing(),
        aggregate: 'average',
        fields: { retrieved_at: fetched.retrievedAt, edition: edition?.name, forecast_from: edition?.year },
        harmonised: series && entry?.harmonised ? code !== id : undefined,
      };
    }),
  );
  const notes = [...staleNotes(fetched, now), ...harmonisedNotes(items)];
  // Each year's first edition is out by July.
  if (edition && today >= `${Number(edition.year) + 1}-07`)
    notes.push({ code: 'outdated', text: `${edition.name} dates from ${edition.year}; a newer one is due.` });
  if (target.areas.includes('EMU'))
    notes.push({ code: 'assumed', text: "The Outlook's euro area holds only the members that belong to the OECD." });
  if (target.areas.includes('IND'))
    notes.push({ code: 'not_comparable', text: "India's years are fiscal years, from April." });
  return { items, notes, next: [] };
}
