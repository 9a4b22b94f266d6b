import { areaServing, type Offering } from '../../catalog/offering.js';
import type { Downloader, Fetched } from '../../net/types.js';
import { bestOf, fitOf, standIns, stillToTry } from '../../plan/fit.js';
import type { Need } from '../../plan/needs.js';
import { areaOf } from '../../request/places/areas.js';
import type { Wish } from '../../resolve/resolution.js';
import { Unavailable } from '../../result/errors.js';
import { groupBy } from '../../series/group-by.js';
import type { Window } from '../../series/types.js';
import { SOURCES } from '../../sources/index.js';
import type { Place, Published } from '../../sources/source.js';
import { asOffered } from './as-offered.js';

/** What came of one need. */
export interface Outcome {
  series?: Published;
  fetched?: Fetched<unknown>;
  /** Why the preferred offering could not be read, whether or not another stood in. */
  failure?: Unavailable;
}

export interface Search {
  wish: Wish;
  /** All the days that the figure reads. */
  span: Window;
  offered: Offering[];
  /** No source is asked, so whichever offering is stored will do. */
  offline: boolean;
  downloader: Downloader;
}

const placeOf = (code: string): Place => ({ code, iso2: areaOf(code)?.iso2 });
const distinct = <Item>(items: Item[]): Item[] => [...new Set(items)];

/** Asks one source for each need's first offering. */
async function deliver(needs: Need[], { wish, span, offered, downloader }: Search): Promise<Outcome[]> {
  const offerings = distinct(needs.map(({ offerings: [first] }) => first));
  const areas = needs.map(({ place, offerings: [first] }) => areaServing(first, place, wish.window) as string);
  const { load } = await SOURCES[(offerings[0] as Offering).source].adapter();
  try {
    const errand = { downloader, today: wish.today, asked: wish.places.map(placeOf), offered };
    const fetched = await load(offerings, distinct(areas).map(placeOf), errand);
    const byArea = groupBy(fetched.value, ({ area }) => area);
    return needs.map(({ offerings: [first] }, at) => {
      const own = (byArea.get(areas[at] as string) ?? []).filter(({ offering }) => offering === first);
      const offered = own.map((one) => asOffered(one, wish));
      const series = bestOf(offered, wish, span);
      return { series, fetched, failure: fitOf(series, wish) === 'good' ? undefined : fetched.failure };
    });
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
    return needs.map(() => ({ failure: error }));
  }
}

/** Goes on with other offerings, and keeps for each need whichever series fits better. */
async function tryOthers(needs: Need[], outcomes: Outcome[], search: Search): Promise<Outcome[]> {
  const { wish, span } = search;
  const later = needs.map((need, at): Need | undefined => {
    const { series, failure } = outcomes[at] as Outcome;
    const setback = search.offline ? 'unstored' : 'failed';
    const [first, ...others] = stillToTry(need.offerings, failure ? setback : fitOf(series, wish), wish);
    return first && { ...need, offerings: [first, ...others] };
  });
  const pending = later.filter((need) => need !== undefined);
  const found = await obtain(pending, search);
  return outcomes.map((outcome, at) => {
    const other = found.get(later[at] as Need);
    const both = [outcome.series ?? [], other?.series ?? []].flat();
    const isBetter = other?.series?.dates.length && bestOf(both, wish, span) === other.series;
    return isBetter ? { ...other, failure: outcome.failure } : outcome;
  });
}

/** A silent source must leave time for those that can stand in for it. */
async function obtainTogether(needs: Need[], search: Search): Promise<Outcome[]> {
  const hasStandIn = needs.some(({ offerings }) => standIns(offerings).length > 0);
  const hurried: Downloader = { get: (download) => search.downloader.get(download, { share: 0.5 }) };
  return tryOthers(needs, await deliver(needs, hasStandIn ? { ...search, downloader: hurried } : search), search);
}

/** Needs whose first offerings are of one source and frequency are asked for together. */
export async function obtain(needs: Need[], search: Search): Promise<Map<Need, Outcome>> {
  const groups = groupBy(
    needs,
    ({ offerings: [{ source, frequency, statistic }] }) => `${source} ${frequency} ${statistic}`,
  );
  const outcomes = new Map<Need, Outcome>();
  await Promise.all(
    [...groups.values()].map(async (group) => {
      for (const [at, outcome] of (await obtainTogether(group, search)).entries())
        outcomes.set(group[at] as Need, outcome);
    }),
  );
  return outcomes;
}
