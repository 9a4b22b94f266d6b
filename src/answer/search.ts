import type { FredEntry, Instrument, WorldEntry } from '../catalog/entry.js';
import { exchangeOf } from '../catalog/markets/exchanges.js';
import { amongFredHits, amongIndicators, amongListings, type Searched } from '../resolve/listings.js';
import type { Resolution } from '../resolve/resolution.js';
import type { Shelf } from '../resolve/shelf.js';
import { distinctiveWords } from '../resolve/tools/market-shelf.js';
import { worldShelfOf } from '../resolve/tools/world-economy.js';
import type { DataCall } from '../result/calls.js';
import { type NotFound, PlainseriesError, Unavailable } from '../result/errors.js';
import { aggregateOfUnits, kindOfUnits } from '../series/units.js';
import { fredSearch } from '../sources/fred/api.js';
import type { About } from '../sources/fred/shapes.js';
import { allIndicators, type Indicator, partsOfName } from '../sources/worldbank/index.js';
import { type Listing, yahooSearch } from '../sources/yahoo/search.js';
import type { ToolContext } from './context.js';

const fredEntry = (about: About): FredEntry => ({
  ...about,
  frequency: about.frequency ?? 'daily',
  kind: kindOfUnits(about.units),
  aggregate: aggregateOfUnits(about.units),
});

function worldEntry({ id, name }: Indicator): WorldEntry {
  const { title, units = 'see the title' } = partsOfName(name);
  const kind = kindOfUnits(units);
  const names = `${title.replace(/[;|]/g, ' ')}${kind === 'change' ? ' growth' : ''}`;
  return { id, title: name, names, units, kind, ...(kind === 'change' && { applied: 'yoy' }) };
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
const indicatorShelves = new WeakMap<Indicator[], Shelf<WorldEntry>>();

async function search(
  call: DataCall,
  subject: string,
  { downloader, settings, today }: ToolContext,
): Promise<Searched> {
  if (call.tool === 'world_economy') {
    const { value } = await downloader.get(allIndicators());
    const shelf = indicatorShelves.get(value) ?? worldShelfOf(value.map(worldEntry));
    indicatorShelves.set(value, shelf);
    return amongIndicators(call, shelf, today);
  }
  if (call.tool === 'economic_series' && settings.fredApiKey) {
    return amongFredHits(
      call,
      (await downloader.get(fredSearch(subject, settings.fredApiKey))).value.map(fredEntry),
      today,
    );
  }
  const company = call.tool === 'price_history' && distinctiveWords(subject);
  return company
    ? amongListings(call, (await downloader.get(yahooSearch(company))).value.map(instrument), today)
    : { offers: [] };
}

/** Overturns a refusal if the source has exactly one match. Otherwise it stands, with the hits or with why there are none. */
export async function searchSource(call: DataCall, refusal: NotFound, context: ToolContext): Promise<Resolution> {
  const subject = refusal.reading
    .filter(({ role }) => role === 'subject' || role === 'unmatched')
    .map(({ words }) => words);
  if (subject.length === 0) throw refusal;
  const searched = await search(call, subject.join(' '), context).catch((error: unknown) => {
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
