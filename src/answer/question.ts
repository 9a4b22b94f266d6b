import { callWith, wordsOfCall } from '../resolve/calls.js';
import type { Subject } from '../resolve/question/question.js';
import type { Resolution } from '../resolve/resolution.js';
import { resolve } from '../resolve/resolve.js';
import type { AskArguments, DataCall } from '../result/calls.js';
import { InvalidRequest } from '../result/errors.js';
import type { Answer } from '../result/result.js';
import { answer } from './answer.js';
import type { ToolContext } from './context.js';
import { lookUpQuestion } from './lookup.js';

/** Where "as of" goes in each tool's call: FRED keeps vintages, and prices are not revised. */
const AS_OF: Partial<Record<DataCall['tool'], string>> = { economic_series: 'as_of', price_history: 'end' };

/** The same request, as it would have been answered on an earlier day. */
export function asOf(resolution: Resolution, day: string | number | undefined, today: string): Resolution {
  if (day === undefined) return resolution;
  const { call, window, wanted } = resolution;
  const name = AS_OF[call.tool];
  if (!name)
    throw new InvalidRequest(
      `Only US series and prices can be had as of a date, and "${wordsOfCall(call)}" is neither. Leave \`as_of\` out.`,
    );
  const then = resolve(
    callWith(
      call.tool,
      name === 'end' ? Reflect.get(resolution.target, 'id').replace(/^(?=[A-Z-]+$)/, '$') : wordsOfCall(call),
      { ...(name !== 'end' && call.arguments), [name]: day },
    ),
    today,
    true,
  );
  if (name !== 'end') return { ...resolution, target: then.target };
  const end = [window.end ?? [], then.window.end ?? []].flat().sort()[0];
  const periods = wanted.periods.map((period) =>
    period.end && end && period.end <= end ? period : { ...period, end, trailing: period.trailing || period.single },
  );
  return {
    ...resolution,
    window: { ...window, end },
    last: resolution.last ?? (window.start ? undefined : 24),
    wanted: { ...wanted, periods },
  };
}

export async function answerQuestion({ question: words, as_of }: AskArguments, context: ToolContext): Promise<Answer> {
  const question = await lookUpQuestion(words, context);
  const subjects = question.subjects.map((subject) => subject.map((one) => asOf(one, as_of, context.today)) as Subject);
  return answer({ ...question, subjects }, context, true);
}
