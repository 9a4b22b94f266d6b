import type { FredEntry, Instrument, WorldEntry } from '../catalog/entry.js';
import { exchangeOf } from '../catalog/markets/exchanges.js';
import type { Request } from '../request/request.js';
import { amongFredHits, amongIndicators, amongListings, type Searched } from '../resolve/listings.js';
import type { Resolution } from '../resolve/resolution.js';
import type { Searchable } from '../resolve/searchable.js';
import type { Attempt } from '../resolve/settle.js';
import { distinctiveWords } from '../resolve/tools/market-searchable.js';
import { worldSearchableOf } from '../resolve/tools/world-economy.js';
import type { DataCall } from '../result/calls.js';
import { type NotFound, PlainseriesError, Unavailable } from '../result/errors.js';
import { parseUnit } from '../series/parse-unit.js';
import { aggregateOfUnit } from '../series/unit.js';
import { fredSearch } from '../sources/fred/api.js';
import type { About } from '../sources/fred/shapes.js';
import { allIndicators, type Indicator, partsOfName } from '../sources/worldbank/index.js';
import { type Listing, yahooSearch } from '../sources/yahoo/search.js';
import type { ToolContext } from './context.js';

function fredEntry({ units, ...about }: About): FredEntry {
  const unit = parseUnit(units);
  return { ...about, frequency: about.frequency ?? 'daily', unit, aggregate: aggregateOfUnit(unit) };
}

function worldEntry({ id, name }: Indicator): WorldEntry {
  const { title, units = 'see the title' } = partsOfName(name);
  const unit = parseUnit(units);
  const isGrowth = unit.kind === 'change';
  const names = `${title.replace(/[;|]/g, ' ')}${isGrowth ? ' growth' : ''}`;
  return { id, title: name, names, unit: isGrowth ? { ...unit, applied: 'yoy' } : unit };
}

/** A search names no currency. The prices' own reply does. */
const instrument = ({ symbol, name }: Listing): Instrument => ({
  id: symbol,
  title: name,
  type: 'stock',
  currency: '',
  also: exchangeOf(symbol).words,
});

/** Indexed once for each copy of the list. */
const searchableIndicators = new WeakMap<Indicator[], Searchable<WorldEntry>>();

type Search<Call = DataCall> = (
  call: Call,
  subject: string,
  request: Request,
  context: ToolContext,
) => Promise<Searched>;

const NOTHING: Searched = { offers: [] };

/** The sources that have a list of their own to search. */
const SEARCHES: { [Call in DataCall as Call['tool']]: Search<Call> } = {
  async world_economy(call, _, request, { downloader }) {
    const { value } = await downloader.get(allIndicators());
    const searchable = searchableIndicators.get(value) ?? worldSearchableOf(value.map(worldEntry));
    searchableIndicators.set(value, searchable);
    return amongIndicators(call, searchable, request);
  },
  async economic_series(call, subject, request, { downloader, settings: { fredApiKey } }) {
    if (!fredApiKey) return NOTHING;
    return amongFredHits(call, (await downloader.get(fredSearch(subject, fredApiKey))).value.map(fredEntry), request);
  },
  async price_history(call, subject, request, { downloader }) {
    const company = distinctiveWords(subject);
    if (!company) return NOTHING;
    return amongListings(call, (await downloader.get(yahooSearch(company))).value.map(instrument), request);
  },
  economic_outlook: () => Promise.resolve(NOTHING),
};

/** Overturns a refusal if the source has exactly one match. Otherwise it stands, with the hits or with why there are none. */
export async function searchSource(
  { call, requests: [request] }: Attempt,
  refusal: NotFound,
  context: ToolContext,
): Promise<Resolution> {
  const subject = refusal.reading
    .filter(({ role }) => role === 'subject' || role === 'unmatched')
    .map(({ words }) => words);
  if (subject.length === 0) throw refusal;
  const search = SEARCHES[call.tool] as Search;
  const searched = await search(call, subject.join(' '), request, context).catch((error: unknown) => {
    if (!(error instanceof Unavailable))
      throw error instanceof PlainseriesError ? error.copy({ reading: refusal.reading }) : error;
    throw refusal.copy({ message: `${refusal.message} The source's own list could not be searched: ${error.message}` });
  });
  if ('resolution' in searched) return searched.resolution;
  if (searched.offers.length === 0) throw refusal;
  throw refusal.copy({
    message: `${refusal.message} Nearest in the source's own list: ${searched.offers.map(({ label }) => label).join('; ')}.`,
    next: [...refusal.next, ...searched.offers.map((offer) => offer.call)],
  });
}
