import { RETIRED_IDS, UNSERVABLE } from '../catalog/unservable.js';
import type { Request } from '../request/request.js';
import { vocabularyFor } from '../request/vocabulary.js';
import type { DataCall } from '../result/calls.js';
import { createCatalog } from '../words/index.js';
import { once } from '../words/once.js';
import { callWith, wordsOfCall } from './calls.js';
import { companyTopicOf } from './company-topics.js';
import { find } from './find.js';
import type { Offer } from './offer.js';

interface Explanation {
  reason: string;
  offers: Offer[];
}

const searchable = once(() => ({
  catalog: createCatalog(UNSERVABLE, vocabularyFor({ filler: 'price' })),
  accepts: () => true,
}));

/** Why something often asked for cannot be served, and the nearest honest alternatives. */
export function explainUnservable(call: DataCall, request: Request): Explanation | undefined {
  const found = find(request, searchable());
  if (!('entry' in found)) {
    const topic = companyTopicOf(request);
    return topic && { reason: topic.reason, offers: topic.symbol ? [callWith('price_history', topic.symbol)] : [] };
  }
  const offers = found.entry.instead.map((one) => ({
    tool: one.tool,
    arguments: { ...one.arguments, ...call.arguments },
    parse: found.parse,
    subject: wordsOfCall(one),
  }));
  return { reason: found.entry.reason, offers };
}

/** For an id that its source has removed or archived. */
export function explainRetired(call: DataCall, id: string): Explanation | undefined {
  const retired = RETIRED_IDS.find(({ ids }) => ids.test(id));
  return (
    retired && {
      reason: `${id} ${retired.reason}`,
      offers: retired.instead.map((one) => callWith(one.tool, wordsOfCall(one), call.arguments)),
    }
  );
}
