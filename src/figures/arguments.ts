// Start-up reads this. So the build puts the list itself in this module's place, and no kind's code is loaded.
import { FIGURES, type FigureKind, type PlainFigure } from './index.js';

export const PLAIN_FIGURES = (Object.keys(FIGURES) as FigureKind[]).filter(
  (kind) => FIGURES[kind].argument,
) as PlainFigure[];
