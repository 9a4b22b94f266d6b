import { about, subjectAskedAbout } from '../../answer/about.js';
import { dayAsked } from '../../answer/as-of.js';
import { answerQuestion } from '../../answer/question.js';
import { readReleaseQuestion } from '../../answer/releases/route.js';
import { isFormula } from '../../formula/parse.js';
import { readRequest } from '../../request/request.js';
import { InvalidRequest } from '../../result/errors.js';
import type { Handler } from '../declarations/declaration.js';
import { calculate } from './calculate.js';

export const ask: Handler<'ask'> = async (args, context) => {
  if (isFormula(args.question)) return calculate({ formula: args.question, as_of: args.as_of }, context);
  const described = args.as_of === undefined && subjectAskedAbout(args.question);
  if (described) return about(described, context);
  const request = readRequest(args.question, dayAsked(args.as_of, context.today));
  const aboutDates = await readReleaseQuestion(request);
  if (!aboutDates) return answerQuestion(request, args.as_of, context);
  if (args.as_of !== undefined)
    throw new InvalidRequest(
      'Release calendars have no vintages. Leave `as_of` out, and name a period in the question.',
    );
  return (await import('../../answer/releases/index.js')).answerReleases(aboutDates, context);
};
