import type { AnyResult } from '../../render/describe.js';
import { namedFigures } from '../../render/figures.js';
import { rounded } from '../../render/numbers.js';
import { groupBy } from '../../series/group-by.js';
import type { Screen } from './screen.js';
import { aligned } from './table.js';

const WIDEST = 40;

/** Each list of figures as a table. On a terminal, a row has a bar too. */
export function figureLists(result: AnyResult, { terminal, columns, colors }: Screen): string[][] {
  const lists = groupBy(namedFigures(result), ({ measure, units }) => [measure, units].filter(Boolean).join(': '));
  return [...lists].flatMap(([heading, figures]) => {
    if (figures.length < 2) return [];
    const rows = aligned(
      figures.map(({ item, when, value, units }) => [
        item || when,
        item && item !== when ? when : '',
        terminal ? rounded(value, units) : String(value),
      ]),
    );
    const room = terminal ? Math.max(0, Math.min(WIDEST, columns - (rows[0]?.length ?? 0) - 2)) : 0;
    const ends = [0, ...figures.map(({ value }) => value)];
    const [low, high] = [Math.min(...ends), Math.max(...ends)];
    const columnOf = (value: number): number => Math.round((room * (value - low)) / (high - low || 1));
    const lines = figures.map(({ value }, at) => {
      const [from, to] = [columnOf(Math.min(0, value)), columnOf(Math.max(0, value))];
      return to > from ? `${rows[at]} ${' '.repeat(from)}${colors.cyan('█'.repeat(to - from))}` : (rows[at] as string);
    });
    return [[colors.bold(heading), ...lines]];
  });
}
