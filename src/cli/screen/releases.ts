import type { Release } from '../../result/result.js';
import type { Screen } from './screen.js';

/** A line for each date, then each calendar once. */
export function releaseLines(releases: Release[], { colors }: Screen): string[] {
  const width = Math.max(0, ...releases.map(({ time = '' }) => time.length));
  const lines = releases.map(({ date, time = '', name }) =>
    [date, time.padEnd(width), name].filter(Boolean).join('  '),
  );
  const sources = new Set(releases.map(({ source, url }) => `Source: ${source} ${url}`));
  return [...lines, ...[...sources].map(colors.dim)];
}
