import { OECD_OUTLOOK_AREAS } from '../../catalog/world/coverage.js';
import type { Download } from '../../net/types.js';
import type { Note } from '../../result/result.js';
import { hasGap } from '../../series/gaps.js';
import { check } from '../reading.js';
import { type Row, valuesOf } from '../sdmx.js';
import type { Load, Published } from '../source.js';
import { data } from './data.js';
import { OUTLOOK_FLOW } from './policy.js';

const OWN_CODES: Record<string, string> = { EMU: 'EA17', OED: 'OECD', WLD: 'W' };
const codeOf = (area: string): string => OWN_CODES[area] ?? area;

/** Every edition projects these for every place that has them. */
const HEADLINES = /^(?:GDPV_ANNPCT|CPIH?_YTYPCT|UNR)$/;

type Projected = Omit<Published, 'offering' | 'area'> & { place?: string; isWhole: boolean };

/**
 * Nothing in a reply marks a projection. Two editions come a year, and number 115 was the first of 2024. The first
 * of a year reaches the next, and the second one year more.
 */
function projected(rows: Row[], columns: Row): Projected {
  const number = Number(/Economic Outlook (?:No\.? ?)?(\d{3})\b/.exec(columns.STRUCTURE_NAME ?? '')?.[1]);
  check(number, 'an Outlook without its edition, so projections cannot be told from data');
  const year = 2024 + Math.floor((number - 115) / 2);
  const horizon = String(year + (number % 2 === 0 ? 2 : 1));
  const { dates, values } = valuesOf(rows, 'annual');
  const recent = dates.filter((date) => Number(date) >= year - 2);
  const isWhole = (dates.at(-1) ?? '') >= horizon && !hasGap(recent, 'annual');
  const notes: Note[] = isWhole
    ? []
    : [{ code: 'gap', text: `The reply lacks some of the projections to ${horizon}.` }];
  return {
    dates,
    values,
    frequency: 'annual',
    place: columns.REF_AREA,
    id: columns.MEASURE,
    title: columns.Measure || undefined,
    unitsIfUnknown: columns['Unit of measure'] || undefined,
    currency: /^[A-Z]{3}$/.test(columns.CURRENCY ?? '') ? columns.CURRENCY : undefined,
    forecast: {
      edition: `Economic Outlook ${number}`,
      year: String(year),
      from: String(year),
      due: `${year + 1}-07-01`,
    },
    isWhole,
    notes,
  };
}

/** Rows come in no order, so a reply that was cut between two of them shows only by what it lacks. */
export function outlook(measures: string[], areas: string[]): Download<Projected[]> {
  const download = data(OUTLOOK_FLOW, { REF_AREA: areas.map(codeOf), MEASURE: measures, FREQ: ['A'] }, projected);
  return {
    ...download,
    read(reply) {
      const series = download.read(reply);
      const short = series.filter(({ isWhole }) => !isWhole);
      check(
        short.length === 0 || (short.length < series.length && !short.some(({ id = '' }) => HEADLINES.test(id))),
        'an Outlook without its projections',
      );
      return series;
    },
  };
}

/** An offering's `key` is the measure's harmonised twin. */
export const loadOutlook: Load = async (offerings, places, { downloader, asked, offered }) => {
  const ours = offered.filter(({ source }) => source === 'oecd');
  const measures = new Set(ours.flatMap(({ id, key }) => [id, key ?? id]));
  const areas = places.map(({ code }) => code);
  const named = new Set([...areas, ...asked.map(({ code }) => code).filter((code) => OECD_OUTLOOK_AREAS.has(code))]);
  const fetched = await downloader.get(outlook([...measures], [...named]));
  const value = offerings.flatMap((offering) =>
    areas.flatMap((area) => {
      const under = (code?: string) => fetched.value.find(({ place, id }) => place === codeOf(area) && id === code);
      const series = under(offering.id) ?? under(offering.key);
      const harmonised = offering.key ? series?.id === offering.key : undefined;
      return series ? [{ ...series, offering, area, harmonised }] : [];
    }),
  );
  return { ...fetched, value };
};
