import { FIGURE_ARGUMENTS } from '../../result/calls.js';
import { choice } from './fields.js';

export const figure = choice(FIGURE_ARGUMENTS).optional();
