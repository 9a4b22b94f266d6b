import { NAMED_SOURCES } from '../../result/sources.js';
import { type Recogniser, rule } from './rule.js';

/** For the tools that have several sources. Elsewhere a source's name stays unmatched, and so redirects. */
export const SOURCE_NAMES: Recogniser[] = NAMED_SOURCES.flatMap(([source, { words, forecastWords }]) => [
  ...(words ? [rule('filler', words, { source })] : []),
  ...(forecastWords ? [rule('filler', forecastWords, { source, forecast: true })] : []),
]);
