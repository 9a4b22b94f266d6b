// Where the words fit an entry, but what is asked of it depends on how it is published.
import type { Offering } from '../catalog/offering.js';
import { hasTag } from '../request/tags.js';
import { type Parse, termsOf } from './parse.js';

/** "2005-10" is October for a series with months, and otherwise six years. */
export function asYearsIfAnnual(parse: Parse, offerings: Offering[]): Parse {
  const { orYears } = parse.facts;
  if (!orYears || offerings.some(({ frequency }) => frequency === 'monthly')) return parse;
  const inner = { start: `${orYears.start.slice(0, 4)}-12-31`, end: `${orYears.end.slice(0, 4)}-01-01` };
  return { ...parse, facts: { ...parse.facts, window: orYears, inner, grain: 'annual' } };
}

/** "The change in GDP" and "how much prices rose" may reach a growth rate, but ask for the move of what grows. */
export const isOfWhatGrows = (parse: Parse): boolean =>
  parse.hints.change?.ofLevel === true &&
  (hasTag(parse.tags, 'whole') ||
    parse.tags.some((tag) => tag.kind === 'summary' && tag.name === 'cagr') ||
    !termsOf(parse).some((term) => /^(?:inflation|growth|rate)$/.test(term)));

/** "Spent the most" and "how much" are of an amount, where "highest" may as well be of a share. */
export const asksHowMuch = ({ request, hints }: Parse): boolean =>
  !hints.change && /\b(?:most|least|more|less|how much)\b(?! recent)/i.test(request.text);

/** "The largest economy" and "what will GDP be" ask for its size, where "GDP forecast" asks for its growth. */
export function asksSize(parse: Parse): boolean {
  const { facts, request, hints, tags } = parse;
  if (hints.change || !/^(?:total,)?(?:gdp|economy)(?:,level|,size|,total)?$/.test(termsOf(parse).join())) return false;
  const isFuture = (facts.window?.start ?? '') > request.today;
  return (
    hasTag(tags, 'extreme', 'rank') ||
    termsOf(parse).includes('total') ||
    (isFuture && !facts.forecast) ||
    /\bwill\b.*\bbe\b/i.test(request.text)
  );
}
