import { measureName } from '../../request/names.js';
import type { Wanted } from '../../resolve/wanted.js';
import { InvalidRequest, NoData } from '../../result/errors.js';
import { growthName } from '../../series/names.js';
import { isPercentChange } from '../../series/transform.js';
import { type Finding, findingsOf } from '../figures/findings.js';
import type { Part } from '../figures/prepare.js';
import { transformOf } from '../outline.js';
import { rescaled } from '../shape.js';
import type { Meeting } from './meet.js';

/** Each series on the meeting's dates, with its transform already applied. */
function asMet({ parts, frequency }: Meeting): Part[] {
  return parts.map(({ item, plan, dates, values }) => {
    const transform = transformOf(item, plan);
    const measure = measureName(item.description, item.market !== undefined);
    const description = {
      ...item.description,
      name: transform && !item.market ? growthName(measure) : item.description.name,
    };
    const history = { ...rescaled({ dates, values }, transform), frequency };
    const kind =
      isPercentChange(transform) || transform === 'change' || transform === 'yoy_change' ? 'change' : item.unit.kind;
    return {
      item: { ...item, description, history, unit: { ...item.unit, kind }, transform: undefined },
      plan: { window: {} },
    };
  });
}

/** The first series' correlation with each of the others. */
export function correlations(meeting: Meeting, wanted: Wanted, today: string): Finding[] {
  const [first, ...others] = asMet(meeting) as [Part, ...Part[]];
  if (others.length === 0) throw new InvalidRequest('A correlation takes at least two series.');
  const over = (kind: 'mean' | 'correlation'): Wanted => ({
    kinds: [kind],
    periods: [{ start: '1000-01-01' }],
    named: true,
    assumptions: wanted.assumptions,
  });
  const setting = { today, isForecast: false };
  const findings = others.flatMap((part) =>
    findingsOf(first, over('correlation'), { ...setting, other: findingsOf(part, over('mean'), setting)[0] }),
  );
  if (findings.length === 0) throw new NoData('The series have too few dates in common for a correlation.');
  return findings;
}
