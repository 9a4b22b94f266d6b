import type { WorldEntry } from '../../catalog/entry.js';
import type { Download, Downloader, Fetched, Reply } from '../../net/types.js';
import { NotFound, Unavailable } from '../../result/errors.js';
import { groupBy } from '../../series/group-by.js';
import { parseUnit } from '../../series/parse-unit.js';
import type { Observations } from '../../series/types.js';
import { check, checkNotAhead, dataOf, eachOffering, HOUR, madeFrom, observationsOf } from '../reading.js';
import type { Access, Described, Place } from '../source.js';
import { POLICY } from './policy.js';

const BASE = 'https://api.worldbank.org/v2';
const PAGE_ROWS = 20_000;
const MOST_PAGES = 20;
/** With more places than this, one request for all serves them, and any other long list, from the cache. */
const MOST_LISTED = 60;

interface Indicator {
  id: string;
  /** It holds the units, in brackets. */
  name: string;
}

interface Row {
  indicator: { id: string; value: string };
  country: { id: string };
  date: string;
  value: number | null;
}

interface Page {
  pages: number;
  name?: string;
  /** By the two-character code: the other is empty for income groups. */
  byPlace: Map<string, Observations>;
}

/** Errors come with status 200. */
function pageOf<Item>(
  reply: Reply,
  id: string,
): [{ page: number; pages: number; total: number; per_page: number }, Item[]] {
  const [meta, items] = JSON.parse(dataOf(reply));
  const errors: string[] = meta.message?.map((error: { id: string }) => error.id) ?? [];
  if (errors.includes('175')) throw new NotFound(`The World Bank has archived or deleted ${id}.`);
  if (errors.includes('120'))
    throw new NotFound(`The World Bank does not know the indicator ${id}, or one of the places.`);
  check(errors.length === 0 && Number.isInteger(Number(meta.pages)), 'an error instead of data');
  return [meta, items ?? []];
}

/** The governance indicators are served only when their own database is named. */
const databaseOf = (id: string): string => (id.startsWith('GOV_WGI_') ? '&source=3' : '');

/** No date range is sent: the service ignores one that lies outside the data, and any window is then served from the cache. */
function dataPage(id: string, places: Place[] | undefined, page: number): Download<Page> {
  const query = `format=json&per_page=${PAGE_ROWS}&page=${page}${databaseOf(id)}`;
  const urlFor = (codes: string[] | undefined): string =>
    `${BASE}/country/${codes?.toSorted().join(';') ?? 'all'}/indicator/${encodeURIComponent(id)}?${query}`;
  const codes = places?.map(({ iso2 = '' }) => iso2);
  return {
    source: POLICY,
    // The firewall takes some lists of two-letter codes for shell commands.
    url: urlFor(places?.map(({ code }) => code)),
    formerUrls: codes && [urlFor(codes)],
    read(reply) {
      const [{ pages, total, per_page: size, ...meta }, rows] = pageOf<Row>(reply, id);
      check(
        total === 0 || (meta.page === page && rows.length === Math.min(size, total - (page - 1) * size)),
        'only part of the data',
      );
      check(
        rows.every((row) => row.indicator.id === id && (!codes || codes.includes(row.country.id))),
        'another indicator or country than the one asked for',
      );
      check(
        rows.every(({ date, value }) => /^\d{4}(?:[QM]\d+)?$/.test(date) && (value === null || Number.isFinite(value))),
        'a value or a year that is not one',
      );
      const annual = rows.filter(({ date }) => date.length === 4);
      checkNotAhead({ dates: annual.flatMap(({ date, value }) => (value === null ? [] : date)).sort() });
      check(new Set(annual.map((row) => row.country.id + row.date)).size === annual.length, 'two values for one date');
      return {
        pages,
        name: rows[0] && String(rows[0].indicator.value),
        byPlace: new Map(
          [...groupBy(annual, ({ country }) => country.id)].map(([iso2, own]) => [
            iso2,
            observationsOf(own.map(({ date, value }) => [date, value ?? undefined])),
          ]),
        ),
      };
    },
    isEmpty: ({ byPlace }: Page) => byPlace.size === 0,
    lifetimeMs: () => 24 * HOUR,
  };
}

const joined = (...parts: Observations[]): Observations =>
  observationsOf([
    ...new Map(parts.flatMap(({ dates, values }) => dates.map((year, at) => [year, values[at]] as const))),
  ]);

/** One indicator's whole history by two-character code. */
export async function fetchIndicator(
  id: string,
  places: Place[],
  downloader: Downloader,
): Promise<Fetched<{ name?: string; byPlace: Map<string, Observations> }>> {
  const listed = places.length <= MOST_LISTED ? places : undefined;
  const first = await downloader.get(dataPage(id, listed, 1));
  if (first.value.pages > MOST_PAGES)
    throw new Unavailable(`The World Bank split its reply into over ${MOST_PAGES} pages. Ask for fewer places.`);
  const others = await Promise.all(
    Array.from({ length: first.value.pages - 1 }, (_, at) => downloader.get(dataPage(id, listed, at + 2))),
  );
  const pages = [first, ...others];
  const byPlace = new Map<string, Observations>();
  for (const { value } of pages) {
    for (const [iso2, own] of value.byPlace) {
      // A place's years may run on over the end of a page.
      const before = byPlace.get(iso2);
      byPlace.set(iso2, before ? joined(before, own) : own);
    }
  }
  return madeFrom(pages, { name: first.value.name, byPlace });
}

function indicators(path: string, id: string): Download<Indicator[]> {
  return {
    source: POLICY,
    url: `${BASE}/${path}`,
    read(reply) {
      const [{ total }, items] = pageOf<Indicator>(reply, id);
      check(
        items.length === Number(total) &&
          items.every((item) => typeof item.id === 'string' && typeof item.name === 'string'),
        'only part of the list',
      );
      return items.map((item) => ({ id: item.id, name: item.name.trim() }));
    },
    lifetimeMs: () => 7 * 24 * HOUR,
  };
}

const SPELLED_OUT: [RegExp, string][] = [
  [/^annual %(?: growth)?$/, 'percent change from a year earlier'],
  [/%/, 'percent'],
  [/US\$/, 'US dollars'],
  [/international \$/, 'international dollars'],
  [/LCU/, 'local currency'],
];

const REMARK = /estimate$|^[A-Z+ -]+$|^ages /;

/** "GDP (current US$)" is a title and its units. */
function partsOfName(name: string): { title: string; units?: string } {
  const brackets = [...name.matchAll(/\(([^()]*)\)/g)].map(([, text]) => text as string);
  // Other brackets hold remarks and abbreviations: "(cumulative)", "(2021 PPP)", "(IDP)".
  const units =
    brackets.findLast((text) => /[%$=]|LCU|\bper\b/.test(text)) ?? brackets.findLast((text) => !REMARK.test(text));
  return {
    title: name.replace(/\s*\([^()]*\)/g, ''),
    units: units && SPELLED_OUT.reduce((text, [short, long]) => text.replace(short, long), units),
  };
}

/** The World Bank's own name for an indicator, and the units in it, outrank the catalog's. */
const named = (name: string | undefined): Described =>
  name ? { title: name, units: partsOfName(name).units, unitsIfUnknown: 'see the title' } : {};

export async function describe(id: string, { downloader }: Access): Promise<Described> {
  const { value } = await downloader.get(
    indicators(`indicator/${encodeURIComponent(id)}?format=json${databaseOf(id)}`, id),
  );
  const name = value.find((indicator) => indicator.id === id)?.name;
  if (!name) throw new NotFound(`The World Bank does not know the indicator ${id}.`);
  return named(name);
}

function entryOf({ id, name }: Indicator): WorldEntry {
  const { title, units = 'see the title' } = partsOfName(name);
  const unit = parseUnit(units);
  const isGrowth = unit.kind === 'change';
  const names = `${title.replace(/[;|]/g, ' ')}${isGrowth ? ' growth' : ''}`;
  return { id, title: name, names, unit: isGrowth ? { ...unit, applied: 'yoy' } : unit };
}

/** The same array for each copy of the list, so that it is indexed once. */
const entries = new WeakMap<Indicator[], WorldEntry[]>();

/** The service has no search, so this is its whole list. */
export async function search(_: string, { downloader }: Access): Promise<WorldEntry[]> {
  const all = indicators(`indicator?source=2&format=json&per_page=${PAGE_ROWS}`, '');
  const { value } = await downloader.get({ ...all, optional: true });
  if (!entries.has(value)) entries.set(value, value.map(entryOf));
  return entries.get(value) as WorldEntry[];
}

export const load = eachOffering(async (offering, places, { downloader, asked }) => {
  const all = new Map([...places, ...asked.filter(({ iso2 }) => iso2)].map((place) => [place.code, place]));
  const fetched = await fetchIndicator(offering.id, [...all.values()], downloader);
  const about = { ...named(fetched.value.name), offering, frequency: 'annual' as const, dates: [], values: [] };
  const value = places.map(({ code, iso2 = '' }) => ({ ...about, ...fetched.value.byPlace.get(iso2), area: code }));
  return { ...fetched, value };
});
