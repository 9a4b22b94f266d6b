// What a formula's leaf means, and the leaf that means exactly that.
import type { Leaf, LeafOptions } from '../formula/definition.js';
import { formulaOf } from '../formula/leaf.js';
import { call, type Formula, text } from '../formula/tree.js';
import { excerpt } from '../request/excerpt.js';
import type { Facts } from '../request/facts.js';
import { isState } from '../request/places/area.js';
import { nameOfArea } from '../request/places/areas.js';
import { STATES } from '../request/places/states.js';
import { holds } from '../request/range.js';
import { type Request, readRequest } from '../request/request.js';
import type { DataToolName } from '../result/calls.js';
import { InvalidRequest } from '../result/errors.js';
import { NAMED_SOURCES, SOURCE_NAMES, type SourceId } from '../result/sources.js';
import type { Transform } from '../series/types.js';
import { callWith } from './calls.js';
import { type Enquiry, openEnquiry } from './enquiry.js';
import { pick } from './pick.js';
import type { Resolution } from './resolution.js';
import { isDomestic, isTraded } from './scopes.js';
import { type Attempt, putTo } from './settle.js';
import { usTarget } from './targets.js';
import { isOutlookId } from './tools/economic-outlook.js';
import { fredEntryOf } from './tools/economic-series.js';
import { spoken } from './tools/symbols.js';
import { isWorldId } from './tools/world-economy.js';

/** One measure, in one place or in several. */
export interface Match {
  /** By id, so that it can mean nothing else. */
  leaf: Leaf;
  /** More than one where each place has a series of its own, as states do. */
  resolutions: [Resolution, ...Resolution[]];
  several: boolean;
}

const EVERY_COUNTRY = 'all';

/** An id that the catalog holds needs no reading. */
export function listedSeries({ words, bare }: Leaf, today: string): Resolution | undefined {
  const entry = bare ? fredEntryOf(words) : undefined;
  return (
    entry && {
      target: usTarget(entry.id, entry, today),
      window: {},
      wanted: { kinds: ['value'], periods: [{}], named: false, assumptions: [] },
      reading: [],
      notes: [],
      next: [],
      call: callWith('economic_series', words),
    }
  );
}

function sourceNamed(name: string): SourceId {
  const typed = name.toLowerCase().replaceAll(/^the |\W/g, '');
  const [id] =
    NAMED_SOURCES.find(([key, { label }]) => key === typed || label.toLowerCase().replaceAll(' ', '') === typed) ?? [];
  if (id) return id as SourceId;
  throw new InvalidRequest(
    `There is no source ${JSON.stringify(name)}. Give one such as "IMF", "OECD" or "World Bank".`,
  );
}

/** Another catalog may have an id for a word, so the options say whose id it is. */
function toolOf({ words, options: { places, forecast, source } }: Leaf): DataToolName | undefined {
  if (forecast && isOutlookId(words)) return 'economic_outlook';
  if (places && !forecast && isWorldId(words)) return 'world_economy';
  return source && SOURCE_NAMES[sourceNamed(source)] === SOURCE_NAMES.fred ? 'economic_series' : undefined;
}

const spelt = (place: string): string => (isState(place) ? `state of ${nameOfArea(place)}` : place);

export interface Inquiry {
  attempt: Attempt;
  picked?: Enquiry;
}

/** A leaf as put to the catalogs: once, or for states once for each. `period` is what the cuts around it ask for. */
export function inquiriesOf(leaf: Leaf, period: Partial<Facts>, today: string): Inquiry[] {
  const {
    places = [],
    source,
    frequency = period.frequency,
    forecast,
    latest,
    adjusted,
    ohlc,
    field,
    currency,
  } = leaf.options;
  const isEvery = places.join().toLowerCase() === EVERY_COUNTRY;
  const beside: Partial<Facts> = {
    ...period,
    frequency,
    source: source && sourceNamed(source),
    forecast: forecast || undefined,
    latest: latest || undefined,
    everyCountry: isEvery || undefined,
  };
  const request = { ...readRequest(leaf.words, today), beside };
  const tool = toolOf(leaf);
  function inquiry(words: Request, countries: string[]): Inquiry {
    const others = {
      ...(countries.length > 0 && { countries: countries.map(spelt) }),
      adjusted,
      currency,
      ohlc: ohlc || (field && field !== 'dividends') || undefined,
    };
    if (tool) return { attempt: putTo(tool, words, others) };
    const picked = openEnquiry(others);
    return { attempt: pick(picked.attemptsAt(words)), picked };
  }
  const placing = request.spans.filter(({ facts }) => facts.everyState || facts.places);
  const named = [
    ...places,
    ...placing.flatMap(
      ({ facts }) => facts.places?.flatMap(({ codes, homonym }) => (homonym ? codes.filter(isState) : codes)) ?? [],
    ),
  ];
  const each = placing.some(({ facts }) => facts.everyState) ? STATES.map(({ code }) => code) : named;
  const isByState = each.length > 1 && each.every((code) => isState(code) || code === 'USA');
  if (!isByState) return [inquiry(request, isEvery ? [] : places)];
  const measure = excerpt(
    request,
    (at) => !placing.some((span) => holds(span, at)) && request.words[at]?.word !== 'and',
  );
  return each.map((state) => inquiry(measure, [state]));
}

function leafOf([resolution, ...others]: Match['resolutions'], { aggregate, field }: LeafOptions): Leaf {
  const { concepts, areas, wish } = resolution.target;
  const { id, entry } = concepts[0] as (typeof concepts)[number];
  const kept = { aggregate, field };
  if (others.length > 0) {
    const places = [resolution, ...others].flatMap(({ target }) => target.areas);
    const own = [resolution, ...others].find(({ target }) => target.areas.some(isState)) ?? resolution;
    const words = (own.target.concepts[0]?.entry?.title ?? id).replace(
      ` in ${nameOfArea(own.target.areas.join())}`,
      '',
    );
    return places.length < STATES.length
      ? { words, options: { ...kept, places } }
      : { words: `${words} by state`, options: kept };
  }
  if (isTraded(resolution.call))
    return {
      words: spoken(id),
      options: { ...kept, currency: wish.currency, adjusted: wish.adjusted, ohlc: wish.ohlc && !field },
    };
  if (isDomestic(resolution.call))
    return entry || id.length > 5
      ? { words: id, options: kept, bare: true }
      : { words: id, options: { ...kept, source: SOURCE_NAMES.fred.label } };
  const source = wish.source && SOURCE_NAMES[wish.source].label;
  const places = areas.length > 0 ? wish.places : [EVERY_COUNTRY];
  return {
    words: id,
    options: {
      ...kept,
      places,
      source,
      forecast: wish.forecast,
      latest: wish.frequency === 'daily' && !wish.window.start && !wish.window.end,
    },
  };
}

export function matchOf(resolutions: Match['resolutions'], options: LeafOptions = {}): Match {
  const { areas, wish } = resolutions[0].target;
  const several = resolutions.length > 1 || areas.length !== 1 || wish.places.length > 1;
  return { leaf: leafOf(resolutions, options), resolutions, several };
}

const TRANSFORMS: Record<Transform, (x: Formula) => Formula> = {
  level: (x) => x,
  change: (x) => call('diff', [x]),
  pct_change: (x) => call('pct', [x]),
  yoy: (x) => call('yoy', [x]),
  yoy_change: (x) => call('diff', [x, text('1y')]),
  annualized: (x) => call('annualized', [x]),
  log: (x) => call('log', [x]),
  rebase: (x) => call('rebase', [x]),
};

export const transformed = (x: Formula, transform: Transform = 'level'): Formula => TRANSFORMS[transform](x);

export const formulaOfMatch = ({ leaf }: Match): Formula => formulaOf(leaf);
