// What chooses among series must show in the one that is chosen.

import { excerpt } from '../request/excerpt.js';
import type { Facts } from '../request/facts.js';
import { holds } from '../request/range.js';
import { typedText } from '../request/request.js';
import type { DataCall } from '../result/calls.js';
import { callWith } from './calls.js';
import { entriesOf, idOf } from './entries.js';
import { declined } from './no-match.js';
import type { Refusal } from './refusal.js';
import type { Resolution } from './resolution.js';
import { scopeOf } from './scopes.js';

const isByCountry = ({ call }: Resolution): boolean => scopeOf(call).places === 'countries';

const CHECKS: { [Key in keyof Facts]?: (value: NonNullable<Facts[Key]>, resolution: Resolution) => boolean } = {
  // An entry matches only if it is of the place, and a currency pair names its own.
  places: (_, resolution) =>
    isByCountry(resolution) || entriesOf(resolution).length > 0 || idOf(resolution)?.endsWith('=X') === true,
  forecast: (_, resolution) =>
    resolution.target.criteria.forecast === true || entriesOf(resolution).every((entry) => 'projected' in entry),
  seasonallyAdjusted: (isAdjusted, resolution) =>
    isByCountry(resolution) ||
    entriesOf(resolution).some((entry) => 'adjusted' in entry && entry.adjusted === isAdjusted),
  pricesOf: ({ start }, resolution) =>
    entriesOf(resolution).some(
      (entry) => start && 'unit' in entry && entry.unit.priceBase?.period?.startsWith(start.slice(0, 4)),
    ),
  // A value that is published for the whole period is no value at its end.
  aggregate: (aggregate, resolution) =>
    aggregate !== 'end' || !isByCountry(resolution) || resolution.target.criteria.frequency !== 'annual',
  source: (source, { target }) => target.criteria.source === source,
};

export function ifHonoured(resolution: Resolution & { call: DataCall }): Resolution | Refusal {
  const { parse, call } = resolution;
  const left = parse.spans.filter(({ facts }) =>
    Object.entries(facts).some(
      ([key, value]) => value !== undefined && CHECKS[key as keyof Facts]?.(value as never, resolution) === false,
    ),
  );
  if (left.length === 0) return resolution;
  const rest = excerpt(parse.request, (at) => !left.some((span) => holds(span, at)));
  const quoted = left.map((span) => `"${typedText(parse.request, span)}"`).join(' and ');
  return declined({ parse }, `${quoted} cannot be applied together with the rest of the request.`, [
    callWith(call.tool, rest.text, call.arguments),
  ]);
}
