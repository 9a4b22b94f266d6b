import { plainFigures } from '../../figures/arguments.js';
import { saved } from '../../request/saved.js';
import { choice } from './fields.js';

export const figure = choice(saved('plain figures', plainFigures)()).optional();
