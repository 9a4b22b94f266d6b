import { answerQuestion } from '../../answer/question.js';
import type { Handler } from '../declarations/declaration.js';

export const ask: Handler<'ask'> = (args, context) => answerQuestion(args, context);
