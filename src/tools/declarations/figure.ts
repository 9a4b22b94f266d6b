import { PLAIN_FIGURES } from '../../figures/types.js';
import { choice } from './fields.js';

export const figure = choice(PLAIN_FIGURES).optional();
