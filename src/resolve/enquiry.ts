import type { Request } from '../request/request.js';
import type { DataCall } from '../result/calls.js';
import { InvalidRequest } from '../result/errors.js';
import { asUnlistedId, unlistedIds } from './ids.js';
import { candidates, firstUnderstanding } from './pick.js';
import type { Resolution } from './resolution.js';
import { isTraded } from './scopes.js';
import { type Attempt, putTo, resolutionIn } from './settle.js';
import { explainRetired } from './unservable.js';

/** What a request, or a part of one, means to one call of a data tool, if anything. */
export type Resolver = (request: Request) => Resolution | undefined;

/** One call's dealings with the catalogs. Whichever step asks, no words are put to a catalog twice. */
export interface Enquiry {
  /** The request as put to each tool that might serve it, likeliest first. */
  attemptsAt(request: Request): Attempt[];
  resolve: Resolver;
}

function remembering(attempts: (request: Request) => Attempt[]): Enquiry['attemptsAt'] {
  const made = new Map<string, Attempt[]>();
  return (request) => {
    if (!made.has(request.text)) made.set(request.text, attempts(request));
    return made.get(request.text) as Attempt[];
  };
}

/** A ticker that no catalog holds passes only in capitals. */
function asTicker({ text }: Request, attempts: Attempt[]): Resolution | undefined {
  const traded = /\b[A-Z]{2,5}\b/.test(text) && attempts.find(({ call }) => isTraded(call));
  const guessed = traded ? asUnlistedId(traded) : undefined;
  return guessed && /^[A-Z]{2,5}$/.test(unlistedIds(guessed).join()) ? guessed : undefined;
}

/** For words that name no tool. Its resolver throws `InvalidRequest` if the tool that has them cannot serve them as asked. */
export function openEnquiry(others: object = {}): Enquiry {
  const attemptsAt = remembering((request) => candidates(request, others));
  function resolve(request: Request): Resolution | undefined {
    const attempts = attemptsAt(request);
    const outcome = firstUnderstanding(attempts)?.outcome() as Resolution | InvalidRequest | undefined;
    if (outcome instanceof InvalidRequest) throw outcome;
    if (!outcome) return asTicker(request, attempts);
    return unlistedIds(outcome).some((id) => explainRetired(outcome.call, id)) ? undefined : outcome;
  }
  return { attemptsAt, resolve };
}

/** For a call to one tool, which is tried first. Gold has no place, whatever `countries` says of the rest. */
export function enquiryOf(own: Attempt): Enquiry {
  const { tool, arguments: args }: DataCall = own.call;
  const attemptsAt = remembering((request) => [
    request === own.requests[0] && own.requests.length === 1 ? own : putTo(tool, request, args),
    ...candidates(request, args).filter(({ call }) => call.tool !== tool || isAnother(call)),
  ]);
  // A call to the same tool differs if a place was filled in.
  const isAnother = (call: DataCall): boolean => 'countries' in call.arguments !== 'countries' in args;
  function resolve(request: Request): Resolution | undefined {
    const placeless = 'countries' in args ? [putTo('price_history', request)] : [];
    const found = [...attemptsAt(request), ...placeless].find(resolutionIn);
    return found && resolutionIn(found);
  }
  return { attemptsAt, resolve };
}
