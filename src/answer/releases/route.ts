import type { Request } from '../../request/request.js';
import { mayAskForReleases } from '../../resolve/releases/hint.js';
import type { ReleaseQuestion } from '../../resolve/releases/question.js';
import { once } from '../../words/once.js';

const reader = once(() => import('../../resolve/releases/question.js'));

/** Nothing for a question that is not about release dates. For most of those, nothing more is loaded. */
export const readReleaseQuestion = async (request: Request): Promise<ReleaseQuestion | undefined> =>
  mayAskForReleases(request.text) ? (await reader()).releaseQuestion(request) : undefined;
