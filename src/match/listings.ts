import type { FredEntry, Instrument, Naming, WorldEntry } from '../catalog/entry.js';
import type { Request } from '../request/request.js';
import type { Call, DataCall, DataToolName } from '../result/calls.js';
import { find, nearMisses } from './find.js';
import type { Identified } from './identify.js';
import { rewordedCall } from './offer.js';
import type { Parse } from './parse.js';
import { isRefusal, type Refusal } from './refusal.js';
import type { Resolution } from './resolution.js';
import { isOfWorld, isTraded } from './scopes.js';
import type { Searchable } from './searchable.js';
import { nationalSearchableOf, resolvedSeries } from './tools/economic-series.js';
import { inPhrases, rephrased } from './tools/market-phrases.js';
import { distinctiveWords, marketSearchableOf } from './tools/market-searchable.js';
import { resolvedPrice, withPriceOptions } from './tools/price-history.js';
import { spoken } from './tools/symbols.js';
import { resolvedIndicator, worldSearchableOf } from './tools/world-economy.js';

const MOST_OFFERS = 5;

/** What a source's own search comes to: the single hit that matches both ways, or hits to offer. */
export type Searched = { resolution: Resolution } | { offers: { call: DataCall; label: string }[] };

function among<Entry extends Naming & { id: string; title: string }>(
  call: DataCall,
  request: Request,
  searchable: Searchable<Entry>,
  resolved: (found: Identified<Entry>) => Resolution | Refusal,
): Searched {
  const byId = ({ id }: Entry, parse: Parse): DataCall =>
    rewordedCall({ ...call, parse, subject: isTraded(call) ? spoken(id) : id, placeless: !isOfWorld(call) });
  const found = find(request, searchable);
  if (!('entry' in found)) {
    const hits = found.tied.length > 0 ? found.tied : nearMisses(found.parse, searchable);
    return {
      offers: hits
        .slice(0, MOST_OFFERS)
        .map((hit) => ({ call: byId(hit, found.parse), label: `${hit.id} (${hit.title})` })),
    };
  }
  const outcome = resolved({ ...found, id: found.entry.id });
  if (isRefusal(outcome)) return { offers: [] };
  const text = `The catalog lacks these words. Of the source's own list, only "${found.entry.title}" matches them all.`;
  return {
    resolution: {
      ...outcome,
      notes: [{ code: 'assumed', text }, ...outcome.notes],
      call: byId(found.entry, found.parse),
    },
  };
}

type Among<Tool extends DataToolName, Hit> = (call: Call<Tool>, hits: Hit[], request: Request) => Searched;

const amongSeries: Among<'economic_series', FredEntry> = (call, hits, request) =>
  among(call, request, nationalSearchableOf(hits), (found) => resolvedSeries(call, found, []));

/** The hits are a source's whole list, which is indexed once. */
const indexed = new WeakMap<WorldEntry[], Searchable<WorldEntry>>();

const amongIndicators: Among<'world_economy', WorldEntry> = (call, hits, request) => {
  const searchable = indexed.get(hits) ?? worldSearchableOf(hits);
  indexed.set(hits, searchable);
  return among(call, request, searchable, (found) => resolvedIndicator(call, found));
};

const amongListings: Among<'price_history', Instrument> = (call, hits, request) => {
  const searchable = marketSearchableOf(hits.map((hit) => ({ ...hit, names: distinctiveWords(inPhrases(hit.title)) })));
  return among(call, rephrased(withPriceOptions(request)), searchable, (found) => resolvedPrice(call, found, []));
};

const AMONG = { economic_series: amongSeries, world_economy: amongIndicators, price_history: amongListings };

/** A company is sought by its name alone. */
export const wordsToSearch = (call: DataCall, subject: string): string =>
  isTraded(call) ? distinctiveWords(subject) : subject;

/** Matches a call against a source's hits, which are entries of the kind that the call's own catalog holds. */
export const amongHits = (call: DataCall, hits: Naming[], request: Request): Searched =>
  (AMONG[call.tool as keyof typeof AMONG] as Among<DataToolName, Naming>)(call, hits, request);
