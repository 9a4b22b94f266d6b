import type { Wanted } from '../../resolve/wanted.js';
import { groupBy } from '../../series/group-by.js';
import type { Finding } from '../figures/findings.js';
import { type Across, comparable } from './common.js';
import { ranked } from './ranked.js';
import { addsUp, summedUp, totalChange } from './totals.js';

function inOnePeriod(findings: Finding[], wanted: Wanted, total: number): Across | undefined {
  const [asked] = wanted.kinds;
  if (wanted.ranking) return ranked(findings, wanted.ranking, total);
  if (wanted.overPlaces && asked && asked !== 'move') return summedUp(findings, asked, total);
  const isOneMeasure = new Set(findings.map(({ item }) => item.description.id)).size === 1;
  const isWhole = total > 1 && findings.length === total && comparable(findings).length === total;
  if (!wanted.total || !isOneMeasure || !isWhole || !findings.every(addsUp)) return undefined;
  const [{ kind }] = findings as [Finding];
  return kind === 'value' ? summedUp(findings, 'sum', total) : totalChange(findings);
}

/** The ranking or the total that is asked of `total` places, for each period. Nothing, if each stands alone. */
export function acrossPlaces(findings: Finding[], wanted: Wanted, total: number): Across | undefined {
  const byPeriod = groupBy(findings, ({ period }) => (wanted.periods.length > 1 ? period.start : '') ?? '');
  const all = [...byPeriod.values()].map((group) => inOnePeriod(group, wanted, total));
  if (all.length === 0 || !all.every((one) => one !== undefined)) return undefined;
  return {
    findings: all.flatMap((one) => one.findings),
    message: all.map(({ message }) => message).join(' '),
    notes: all.flatMap(({ notes }) => notes),
  };
}
