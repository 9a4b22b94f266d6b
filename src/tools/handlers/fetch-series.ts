import { answerOf } from '../../answer/answer.js';
import { lookUpCall } from '../../answer/lookup.js';
import { compile } from '../../read/compile.js';
import type { DataCall, DataToolName, SeriesArguments } from '../../result/calls.js';
import type { Handler } from '../declarations/declaration.js';

/** A data tool is a scope on the catalogs. Its words and arguments compile as a question's do. */
export const fetching =
  <Name extends DataToolName>(tool: Name): Handler<Name> =>
  async (args, context) => {
    const { transform, figure } = args as SeriesArguments;
    return answerOf(
      compile(await lookUpCall({ tool, arguments: args } as DataCall, context), { transform, figure }),
      context,
    );
  };
