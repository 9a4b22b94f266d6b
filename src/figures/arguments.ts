import { FIGURES, type FigureKind, type PlainFigure } from './index.js';

export const plainFigures = (): PlainFigure[] =>
  (Object.keys(FIGURES) as FigureKind[]).filter((kind) => FIGURES[kind].argument) as PlainFigure[];
