import { sentencesOf } from '../render/chart/captions.js';
import type { AnyResult } from '../render/describe.js';

const SETTING = /\b(?:PLAINSERIES_[A-Z_]+|FRED_API_KEY|HTTPS?_PROXY)\b/;
const LAST_CLAUSE = /(?:[,;:] | \()[^,;:(]*$/;

/** Parts what happened from what to do about it in the settings. The opening sentence keeps its earlier clauses. */
function parted(text: string): { told: string; advice: string[] } {
  const advice: string[] = [];
  const told = sentencesOf(text).flatMap((sentence, at) => {
    const setting = sentence.search(SETTING);
    if (setting < 0) return sentence;
    const cut = at === 0 ? sentence.slice(0, setting).search(LAST_CLAUSE) : -1;
    advice.push(sentence.slice(Math.max(0, cut)).replace(/^\W+/, ''));
    return cut > 0
      ? `${sentence.slice(0, cut)}.`
      : at === 0
        ? "This server's settings keep a source from answering."
        : [];
  });
  return { told: told.join(' '), advice };
}

function withoutClosingAdvice(text: string): string {
  const [last = '', earlier] = sentencesOf(text).reverse();
  return earlier && SETTING.test(last) && !last.includes('"') ? text.slice(0, -last.length).trimEnd() : text;
}

/** A result for a reader who cannot change the server's settings, and the advice for whoever can. */
export function withoutAdvice(result: AnyResult): { result: AnyResult; advice: string[] } {
  // Any other message may quote the question, which must stay out of the log.
  const message =
    result.status === 'unavailable'
      ? parted(result.message)
      : { told: withoutClosingAdvice(result.message), advice: [] };
  const notes = (result.notes ?? []).map(({ code, text }) => ({ code, ...parted(text) }));
  return {
    result: { ...result, message: message.told, notes: notes.map(({ code, told }) => ({ code, text: told })) },
    advice: [message, ...notes].flatMap(({ advice }) => advice),
  };
}
