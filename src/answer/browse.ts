// `find_series` with a `limit`: what there is, and not only what the words mean.

import { catalogHits, type Hit, LIST_HITS } from '../match/browse.js';
import { isDomestic } from '../match/scopes.js';
import { type Request, readRequest } from '../request/request.js';
import { rewrite } from '../request/rewrite.js';
import type { DataToolName, FindSeriesArguments } from '../result/calls.js';
import { NotFound, Unavailable } from '../result/errors.js';
import type { Answer, Match, Note, SeriesDescription } from '../result/result.js';
import { SOURCE_NAMES } from '../result/sources.js';
import { groupBy } from '../series/group-by.js';
import { SERIES_SOURCES } from '../sources/index.js';
import type { ToolContext } from './context.js';
import { KEY_SEARCHES_FRED } from './lookup.js';
import { describeOutline, outlinesOf } from './outline.js';
import { compact } from './trim.js';

const MOST_CALLS = 3;

const LISTING = new Set<string>(
  SERIES_SOURCES.flatMap(({ search, policy }) => (search ? SOURCE_NAMES[policy.name].label : [])),
);

type Found = Answer<SeriesDescription>;

const matchOf = ({ id, title, source, publisher, units, frequency }: SeriesDescription): Match =>
  compact({ id, title, source, publisher, units, frequency });

const matchesOf = ({ target }: Hit): Match[] =>
  outlinesOf(target)
    .slice(0, 1)
    .map((outline) => matchOf(describeOutline(outline)));

/** The World Bank's and FRED's ids each name one series. Another source's may be a flow of several. */
const keyOf = ({ id, source, title }: Match): string => (LISTING.has(source) ? id : `${id} ${title}`);

const distinct = (matches: Match[]): Match[] => [...groupBy(matches, keyOf).values()].map(([first]) => first as Match);

/** The sources' own lists. One that cannot be had is said so, since the matches are then fewer. */
async function listHits(request: Request, only: DataToolName | undefined, context: ToolContext) {
  const notes: Note[] = [];
  const periods = request.spans.filter(({ role }) => role === 'period');
  const { text } = rewrite(request, (at) => !periods.some(({ from, to }) => at >= from && at < to));
  const tools = (Object.keys(LIST_HITS) as (keyof typeof LIST_HITS)[]).filter((tool) => !only || tool === only);
  const searches = tools.map(async (tool) => {
    const [list] = SERIES_SOURCES.flatMap((source) => source.search?.[tool] ?? []);
    try {
      return LIST_HITS[tool](((await list?.(text, context)) ?? []) as never, request);
    } catch (error) {
      if (!(error instanceof Unavailable)) throw error;
      notes.push({ code: 'truncated', text: `A source's own list could not be searched: ${error.message}` });
      return [];
    }
  });
  return { hits: (await Promise.all(searches)).flat(), notes };
}

/** `find` gives what the words mean, which leads the list. Its refusal stands only if nothing holds the words. */
export async function browse(
  { query, tool, limit }: FindSeriesArguments & { limit: number },
  context: ToolContext,
  find: () => Promise<Found>,
): Promise<Found> {
  const request = readRequest(query, context.today);
  const meant = await find().catch((error: unknown) => {
    if (error instanceof NotFound) return error;
    throw error;
  });
  const found = meant instanceof NotFound ? undefined : meant;
  const own = catalogHits(request, tool);
  const listOf = (hits: Hit[]): Match[] =>
    distinct([...(found?.series ?? []).map(matchOf), ...hits.flatMap(matchesOf)]);
  const listed =
    context.catalogsOnly || listOf(own).length >= limit
      ? { hits: [], notes: [] }
      : await listHits(request, tool, context);
  const hits = [...own, ...listed.hits];
  const all = listOf(hits);
  if (all.length === 0) throw meant;
  const matches = all.slice(0, limit);
  const more: Note[] =
    all.length > limit
      ? [{ code: 'truncated', text: `${all.length - limit} more hold the words. Raise \`limit\`, or add a word.` }]
      : [];
  const lacksKey = all.length < limit && !context.settings.fredApiKey && (!tool || isDomestic({ tool }));
  const count = `${matches.length} series ${matches.length === 1 ? 'is' : 'are'} listed for "${query}".`;
  const message = [
    found ? `The words mean ${found.message}` : 'The words name no single series.',
    count,
    lacksKey ? KEY_SEARCHES_FRED : [],
  ];
  return {
    reading: meant.reading,
    series: [],
    ...found,
    status: 'ok',
    message: message.flat().join(' '),
    matches,
    notes: [...(found?.notes ?? []), ...listed.notes, ...more],
    next:
      found?.next ??
      [...new Map(hits.map(({ call }) => [JSON.stringify(call), call])).values()].slice(0, Math.min(limit, MOST_CALLS)),
  };
}
