// What is read is applied: a fact or an argument that does not show in the resolution refuses the request.
import { excerpt } from '../../request/excerpt.js';
import type { Facts, Span } from '../../request/facts.js';
import { listOf } from '../../request/names.js';
import { holds } from '../../request/range.js';
import { typedText } from '../../request/request.js';
import type { DataCall } from '../../result/calls.js';
import { callWith } from '../calls.js';
import type { Parse } from '../parse.js';
import type { Refusal } from '../refusal.js';
import type { Resolution } from '../resolution.js';
import { scopeOf } from '../scopes.js';
import { declined } from '../unsettled.js';
import { ARGUMENT_CHECKS } from './arguments.js';
import { FIGURE_CHECKS } from './figure.js';
import { type Checks, type Outcome, outcomeOf } from './outcome.js';
import { SERIES_CHECKS } from './series.js';

const FACT_CHECKS: Checks<Facts> = { ...SERIES_CHECKS, ...FIGURE_CHECKS };

/** The fields that do not show. One without a row never does. */
function unshown(asked: object, checks: object, outcome: Outcome): string[] {
  return Object.keys(asked).filter((key) => {
    const value = Reflect.get(asked, key);
    return value !== undefined && !Reflect.get(checks, key)?.(value, outcome);
  });
}

/** The call without some of its words and arguments. */
function without(call: DataCall, parses: Parse[], spans: Span[], names: string[]): DataCall {
  const words = parses.map(
    ({ request, spans: own }) =>
      excerpt(request, (at) => !own.some((span) => spans.includes(span) && holds(span, at))).text,
  );
  const others = Object.fromEntries(Object.entries(call.arguments).filter(([name]) => !names.includes(name)));
  return callWith(call.tool, scopeOf(call).listsSubjects ? words.filter(Boolean) : words.join(), others);
}

/** The resolution, if it applies all that was asked. `parses` has the words of each of the call's subjects. */
export function ifApplied(parses: Parse[], resolution: Resolution): Resolution | Refusal {
  const { call } = resolution;
  const outcomes = parses.map((parse) => outcomeOf(parse, resolution));
  const left = parses.flatMap((parse, at) =>
    parse.spans
      .filter(({ facts }) => unshown(facts, FACT_CHECKS, outcomes[at] as Outcome).length > 0)
      .map((span) => ({ parse, span })),
  );
  const names = unshown(call.arguments, ARGUMENT_CHECKS, outcomes[0] as Outcome);
  if (left.length === 0 && names.length === 0) return resolution;
  const quoted = [
    ...left.map(({ parse, span }) => `"${typedText(parse.request, span)}"`),
    ...names.map((name) => `\`${name}\``),
  ];
  const spans = left.map(({ span }) => span);
  return declined(
    left[0] ?? { parse: parses[0] as Parse },
    `${listOf([...new Set(quoted)])} cannot be applied together with the rest of the request.`,
    [without(call, parses, spans, names)],
  );
}
