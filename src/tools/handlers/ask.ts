import { answerQuestion } from '../../answer/question.js';
import { readReleaseQuestion } from '../../answer/releases/route.js';
import { InvalidRequest } from '../../result/errors.js';
import type { Handler } from '../declarations/declaration.js';

export const ask: Handler<'ask'> = async (args, context) => {
  const aboutDates = await readReleaseQuestion(args.question, context.today);
  if (!aboutDates) return answerQuestion(args, context);
  if (args.as_of !== undefined)
    throw new InvalidRequest(
      'Release calendars have no vintages. Leave `as_of` out, and name a period in the question.',
    );
  return (await import('../../answer/releases/index.js')).answerReleases(aboutDates, context);
};
