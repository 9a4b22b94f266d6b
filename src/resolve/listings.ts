import type { FredEntry, Instrument, Naming, WorldEntry } from '../catalog/entry.js';
import type { Request } from '../request/request.js';
import type { Call, DataCall } from '../result/calls.js';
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
import { resolvedIndicator } from './tools/world-economy.js';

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

export function amongFredHits(call: Call<'economic_series'>, hits: FredEntry[], request: Request): Searched {
  return among(call, request, nationalSearchableOf(hits), (found) => {
    const outcome = resolvedSeries(call, found, []);
    // FRED's list holds other places too, and only the title says which.
    return isRefusal(outcome)
      ? outcome
      : ({ ...outcome, target: { ...outcome.target, area: undefined } } as Resolution);
  });
}

export const amongIndicators = (
  call: Call<'world_economy'>,
  searchable: Searchable<WorldEntry>,
  request: Request,
): Searched => among(call, request, searchable, (found) => resolvedIndicator(call, found));

export function amongListings(call: Call<'price_history'>, hits: Instrument[], request: Request): Searched {
  const searchable = marketSearchableOf(hits.map((hit) => ({ ...hit, names: distinctiveWords(inPhrases(hit.title)) })));
  return among(call, rephrased(withPriceOptions(request)), searchable, (found) => resolvedPrice(call, found, []));
}
