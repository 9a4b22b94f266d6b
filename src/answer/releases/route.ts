import { mayAskForReleases } from '../../resolve/releases/hint.js';
import type { ReleaseQuestion } from '../../resolve/releases/question.js';
import type { Answer, SeriesDescription } from '../../result/result.js';
import { once } from '../../words/once.js';

const reader = once(() => import('../../resolve/releases/question.js'));

/** Nothing for a question that is not about release dates. For most of those, nothing more is loaded. */
export const readReleaseQuestion = async (question: string, today: string): Promise<ReleaseQuestion | undefined> =>
  mayAskForReleases(question) ? (await reader()).releaseQuestion(question, today) : undefined;

/** How a question about release dates is read, without fetching any. Nothing for another question. */
export async function describeReleases(
  question: string,
  today: string,
): Promise<Answer<SeriesDescription> | undefined> {
  const read = await readReleaseQuestion(question, today);
  if (!read) return undefined;
  const { releases, wantsEverything, window, reading } = read;
  return {
    status: 'ok',
    message: `Dates of ${wantsEverything ? 'US releases' : releases.map(({ title }) => title).join('; ')}, from ask.`,
    ...(window && { window }),
    reading,
    series: [],
    notes: [],
    next: [{ tool: 'ask', arguments: { question } }],
  };
}
