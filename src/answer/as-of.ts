import type { Period } from '../figures/types.js';
import { dateArgument } from '../request/window.js';
import { wordsOfCall } from '../resolve/calls.js';
import type { Resolution } from '../resolve/resolution.js';
import { isDomestic, isTraded } from '../resolve/scopes.js';
import { vintageOf } from '../resolve/wish.js';
import { InvalidRequest } from '../result/errors.js';
import { overlap } from '../series/select.js';
import { DEFAULT_COUNT } from './shape.js';

type Day = string | number | undefined;

/** The day from which a question's relative dates are counted. */
export const dayAsked = (day: Day, today: string): string =>
  overlap(dateArgument('as_of', day, today) ?? {}, { end: today }).end ?? today;

/** Prices are not revised, so all that changes is where they end. */
function until(resolution: Resolution, day: string): Resolution {
  const { window, wanted, last } = resolution;
  const { end = day } = overlap(window, { end: day });
  const cut = (period: Period): Period =>
    period.end && period.end <= end ? period : { ...period, end, trailing: period.trailing || period.single };
  const { carried, named, periods } = wanted;
  return {
    ...resolution,
    window: { ...window, end },
    // A figure with no period reads all history, which `last` would cut short.
    last: last ?? (window.start || named ? undefined : DEFAULT_COUNT),
    wanted: {
      ...wanted,
      periods: periods.map(cut),
      carried: carried && { ...carried, from: cut(carried.from), to: cut(carried.to) },
    },
  };
}

/** The same request, as it would have been answered on an earlier day. */
export function asOf(resolution: Resolution, day: Day, today: string): Resolution {
  if (day === undefined) return resolution;
  const { call, target } = resolution;
  if (isTraded(call)) return until(resolution, dayAsked(day, today));
  if (!isDomestic(call))
    throw new InvalidRequest(
      `Only US series and prices can be had as of a date, and "${wordsOfCall(call)}" is neither. Leave \`as_of\` out.`,
    );
  const wish = { ...target.wish, vintage: vintageOf(target.wish.vintage, day, today) };
  return { ...resolution, target: { ...target, wish } };
}
