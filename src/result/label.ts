import type { SeriesDescription } from './result.js';
import { NAMED_SOURCES } from './sources.js';

const PLACED_IDS = NAMED_SOURCES.flatMap(([, { label, placedIds }]) => (placedIds ? label : []));

/** The shortest words that tell a series from any other. */
export const labelOf = ({ id, area, source }: Pick<SeriesDescription, 'id' | 'area' | 'source'>): string =>
  area && !PLACED_IDS.includes(source) ? `${id} ${area}` : id;

/** "BLS, via FRED". */
export const creditOf = ({ source, publisher }: { source: string; publisher?: string }): string =>
  publisher ? `${publisher}, via ${source}` : source;
