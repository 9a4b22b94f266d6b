import { mayAskForReleases } from '../../match/releases/hint.js';
import type { ReleaseQuestion } from '../../match/releases/question.js';
import type { Request } from '../../request/request.js';
import { once } from '../../words/once.js';

const reader = once(() => import('../../match/releases/question.js'));

/** Nothing for a question that is not about release dates. For most of those, nothing more is loaded. */
export const readReleaseQuestion = async (request: Request): Promise<ReleaseQuestion | undefined> =>
  mayAskForReleases(request.text) ? (await reader()).releaseQuestion(request) : undefined;
