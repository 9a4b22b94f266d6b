import { joined } from '../../request/excerpt.js';
import { type Request, readRequest } from '../../request/request.js';
import { baseVocabulary } from '../../request/vocabulary.js';
import { Ambiguous } from '../../result/errors.js';
import { tokenize } from '../../words/index.js';
import type { Resolver } from '../enquiry.js';
import { idOf } from '../entries.js';
import type { Resolution } from '../resolution.js';
import { CATALOGS } from '../settle.js';

const MOST_TRIED = 8;

/**
 * Talk that was set aside may still choose the series: "I'm tracking PCE. What is inflation?"
 * Throws `Ambiguous` if one of its words, added to the question, names another.
 */
export function requireIdleAsides(request: Request, whole: Resolution, resolve: Resolver): void {
  const { asides, today } = request;
  if (asides.length === 0) return;
  const known = CATALOGS[whole.call.tool]().postings();
  const vocabulary = baseVocabulary();
  // A question that names its subject closely has chosen already.
  const subject = whole.reading.flatMap(({ role, words }) => (role === 'subject' ? vocabulary.terms(words) : []));
  if (subject.filter((term) => !vocabulary.isKind(term) && term !== 'price').length > 1) return;
  // "Hey Google" and a label such as "Country:" say nothing.
  const remarks = asides.filter((aside) => tokenize(aside).length > 2);
  const words = remarks.flatMap((aside) =>
    vocabulary
      .read(tokenize(aside))
      .filter(({ word }) => known.has(word) && !vocabulary.isKind(word))
      .map(({ start, end }) => aside.slice(start, end)),
  );
  for (const word of words.slice(0, MOST_TRIED)) {
    const other = resolve(joined(readRequest(word, today), request));
    if (!other || idOf(other) === idOf(whole)) continue;
    const next = [whole.call, other.call];
    throw new Ambiguous(`"${word}" stands outside the question, but would make it another series. Choose one.`, {
      reading: whole.reading,
      next,
    });
  }
}
