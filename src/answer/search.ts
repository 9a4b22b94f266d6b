import type { WorldEntry } from '../catalog/entry.js';
import { withTicker } from '../match/accounts/filers.js';
import { measuresIn } from '../match/accounts/item.js';
import { amongHits, type Searched, wordsToSearch } from '../match/listings.js';
import type { Matcher } from '../match/matcher.js';
import { byOfficialName } from '../match/official-names.js';
import type { Resolution } from '../match/resolution.js';
import type { Attempt } from '../match/settle.js';
import { resolve } from '../read/calls/resolve.js';
import type { Request } from '../request/request.js';
import { type NotFound, PlainseriesError, Unavailable } from '../result/errors.js';
import { SERIES_SOURCES } from '../sources/index.js';
import type { Listed } from '../sources/source.js';
import type { ToolContext } from './context.js';

const listFor = (tool: string) => SERIES_SOURCES.flatMap((source) => source.search?.[tool as keyof Listed] ?? [])[0];

/** In the list of the source that extends the call's catalog, if one does. */
async function search(
  { call, requests: [request] }: Attempt,
  subject: string,
  context: ToolContext,
): Promise<Searched> {
  const list = listFor(call.tool);
  const words = wordsToSearch(call, subject);
  const hits = list && words ? await list(words, context) : [];
  return hits.length > 0 ? amongHits(call, hits, request) : { offers: [] };
}

/** Overturns a refusal if the source has exactly one match. Otherwise it stands, with the hits or with why there are none. */
export async function searchSource(attempt: Attempt, refusal: NotFound, context: ToolContext): Promise<Resolution> {
  const subject = refusal.reading
    .filter(({ role }) => role === 'subject' || role === 'unmatched')
    .map(({ words }) => words);
  if (subject.length === 0) throw refusal;
  const searched = await search(attempt, subject.join(' '), context).catch((error: unknown) => {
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

/** What a call means if it holds one of the World Bank's own names. Nothing, too, if their list cannot be had. */
export async function searchNames(
  attempt: Attempt,
  context: ToolContext,
  picked?: Matcher,
): Promise<Resolution | undefined> {
  const list = await listFor('world_economy')?.('', context).catch((error: unknown) => {
    if (!(error instanceof Unavailable)) throw error;
  });
  const renamed = list && byOfficialName(attempt, list as WorldEntry[], picked);
  if (!renamed) return undefined;
  const resolution = resolve(renamed.attempt, picked);
  const reading = resolution.reading.map((one) => ({
    ...one,
    words: one.words.replace(renamed.id, () => renamed.typed),
  }));
  return { ...resolution, reading };
}

/** A company's accounts, by its name in the list of those that file them. Nothing, too, if that list cannot be had. */
export async function searchFilers(
  request: Request,
  context: ToolContext,
  picked: Matcher,
): Promise<Resolution | undefined> {
  const list = measuresIn(request).length > 0 ? SERIES_SOURCES.find(({ filers }) => filers)?.filers : undefined;
  const filers = await list?.(context).catch((error: unknown) => {
    if (!(error instanceof Unavailable)) throw error;
  });
  const renamed = filers && withTicker(request, filers);
  return renamed ? picked.accounts(renamed) : undefined;
}
