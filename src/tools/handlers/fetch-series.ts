import { answer } from '../../answer/answer.js';
import { lookUp } from '../../answer/lookup.js';
import { questionOf } from '../../resolve/question/question.js';
import { readCall } from '../../resolve/settle.js';
import type { DataCall, DataToolName } from '../../result/calls.js';
import type { Handler } from '../declarations/declaration.js';

/** The four data tools differ in how they resolve and load. What they do with the values is the same. */
export const fetching =
  <Name extends DataToolName>(tool: Name): Handler<Name> =>
  async (args, context) =>
    answer(
      questionOf(await lookUp(readCall({ tool, arguments: args } as DataCall, context.today), context)),
      context,
      false,
    );
