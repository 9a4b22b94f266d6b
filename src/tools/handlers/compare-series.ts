import { answerComparison } from '../../answer/compare/index.js';
import type { Handler } from '../declarations/declaration.js';

export const compareSeries: Handler<'compare_series'> = answerComparison;
