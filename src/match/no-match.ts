import type { Naming } from '../catalog/entry.js';
import type { DataCall } from '../result/calls.js';
import { type NoMatch, nearMisses } from './find.js';
import type { Offer } from './offer.js';
import type { Refusal } from './refusal.js';
import type { Searchable } from './searchable.js';

const MOST_CHOICES = 6;

/** The refusal for words that settle on no entry: a choice if there is one, else the nearest entry. */
export function refusalOfNoMatch<Entry extends Naming & { title: string }>(
  call: DataCall,
  { tied, neighbours = [], parse }: NoMatch<Entry>,
  searchable: Searchable<Entry>,
  what: string,
): Refusal {
  const words = parse.request.text;
  const entries = [tied, neighbours].find(({ length }) => length > 0) ?? nearMisses(parse, searchable);
  const offers = entries.slice(0, MOST_CHOICES).map(({ title }) => ({ ...call, parse, subject: title }));
  if (entries.length < 2 || entries === neighbours)
    return { refused: 'not_found', message: `No ${what} matches "${words}".`, offers, parse, unmatched: true };
  const more = entries.length > MOST_CHOICES ? ', or say more' : '';
  return {
    refused: 'ambiguous',
    message: `"${words}" could mean more than one ${what}. Choose one${more}.`,
    offers,
    parse,
    understood: true,
    unmatched: tied.length === 0,
  };
}

/** The refusal for a subject that is understood, but that this tool cannot serve as asked. */
export function declined({ parse }: Pick<Refusal, 'parse'>, message: string, offers: Offer[] = []): Refusal {
  return {
    refused: offers.length > 1 ? 'ambiguous' : 'not_found',
    message,
    offers,
    parse,
    understood: true,
  };
}
