// One day's high or low is that of its trading, where a longer period's is a close.

import { isTraded } from '../match/scopes.js';
import { isTranslated } from '../request/translate.js';
import type { Resolved } from './question.js';
import { cuesWith, isTag, says } from './tagged.js';

const FIELDS = { 'extreme:highest': 'high', 'extreme:lowest': 'low' };
/** "The highest" alone may choose among subjects. */
const OF_A_DAY = /\b(?:high|low|(?:high|low)est (?:\S+ ){0,2}(?:price|trade))\b/i;
/** These set the day against others. */
const OF_CLOSES = /收盘|新[高低]|\b(?:closing (?:high|low)|(?:high|low)est clos\w+|(?:new|its|a) (?:high|low))\b/i;

/** A subject for each end of the day that is asked for. Otherwise the subject as it is. */
export function byEndOfDay(resolved: Resolved): Resolved[] {
  const { call, parse, target, window, derive } = resolved;
  const { facts, tags, request } = parse;
  const isOneDay = window.start ? window.start === window.end : !window.end && says(request, 'thisDay');
  const fields = tags
    .filter(({ kind }) => kind !== 'verb')
    .map((tag) => Object.entries(FIELDS).find(([name]) => isTag(tag, name))?.[1]);
  const isOfDay = (OF_A_DAY.test(request.text) || isTranslated(request.text)) && !OF_CLOSES.test(request.text);
  const isOther = cuesWith(request, 'yesOrNo', 'which').length > 0;
  const isAsked = isOneDay && isOfDay && !isOther && fields.length > 0 && fields.every(Boolean);
  if (!isAsked || !isTraded(call) || facts.field || derive) return [resolved];
  return [...fields, ...(/(?:and|,) clos/i.test(request.text) ? [undefined] : [])].map((field) => ({
    ...resolved,
    target: { ...target, criteria: { ...target.criteria, ohlc: field !== undefined } },
    parse: { ...parse, tags: [], facts: { ...facts, field } },
  }));
}
