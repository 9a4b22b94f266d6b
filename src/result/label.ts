import type { SeriesDescription, SourceLabel } from './result.js';

/** Their ids are each of one place. The others use one id for every country. */
const PLACED_IDS: SourceLabel[] = ['FRED'];

/** The shortest words that tell a series from any other. */
export const labelOf = ({ id, area, source }: Pick<SeriesDescription, 'id' | 'area' | 'source'>): string =>
  area && !PLACED_IDS.includes(source) ? `${id} ${area}` : id;
