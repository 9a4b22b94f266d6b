import type { Wanted } from '../../resolve/wanted.js';
import { InvalidRequest } from '../../result/errors.js';
import type { Figure, Point, Series } from '../../result/result.js';
import { tidy } from '../../series/numbers.js';
import { PERIOD_NAMES } from '../../series/periods.js';
import { isPercentChange } from '../../series/transform.js';
import { parseUnits } from '../../series/units.js';
import { describeAs } from '../outline.js';
import { type Measure, SCALES } from '../say/numbers.js';
import { compact } from '../trim.js';
import { shortfallsOf } from './coverage.js';
import type { Finding } from './findings.js';

type Valued = Pick<Finding, 'item' | 'transform' | 'wanted' | 'in' | 'sample'>;

const PERCENT = /percentage points|percent(?! change)|percent change|%/i;
const SCALE_WORD = /\b(?:level in )?(?:thousand|million|billion|trillion)s?(?: of)? ?/i;

/** The units of the number alone, without what it is a change on. */
function bareUnits({ item, transform, sample, ...finding }: Valued): string {
  const { units } = item.description;
  const isChange = transform === 'change' || transform === 'yoy_change' || finding.in === 'difference';
  if (finding.in === 'observations') return `${PERIOD_NAMES[sample.frequency]}s`;
  if (finding.in === 'coefficient') return 'coefficient';
  if (finding.in && finding.in !== 'difference') return 'percent';
  const isRate = isPercentChange(transform) || /^(?:rate|change)$/.test(item.kind);
  if (transform === 'log' || transform === 'rebase') return 'index';
  if (isChange && isRate) return 'percentage points';
  return isPercentChange(transform) ? 'percent' : units.replace(/^change (?:from|over) [^,]+, /, '');
}

/** What to multiply by for the unit that was asked for, and the units then. */
function converted(units: string, { unit }: Wanted): [number, string] {
  if (unit !== 'basis points') return [1, units];
  if (!PERCENT.test(units))
    throw new InvalidRequest(`Only a rate can be given in basis points, and this is in ${units}.`);
  return [100, units.replace(PERCENT, (found) => (/change/.test(found) ? 'change in basis points' : 'basis points'))];
}

/** A value of a finding's series, as a sentence is to give it. */
export function inWords(value: number, finding: Valued): [number, Measure] {
  const isCount = finding.in === 'observations' || finding.in === 'coefficient';
  const [factor, units] = isCount ? [1, bareUnits(finding)] : converted(bareUnits(finding), finding.wanted);
  return [value * factor, { units, scale: finding.wanted.scale }];
}

function unitsOf(finding: Finding): string {
  const { item, transform, sample, kind, wanted } = finding;
  if (kind === 'rank') return 'position';
  if (kind === 'count' && wanted.threshold?.spells) return 'spells';
  if (kind === 'amount') return wanted.carried?.currency ?? item.description.currency ?? item.description.units;
  if (finding.in === 'percent a year') return finding.in;
  if (finding.in) return /index/i.test(bareUnits(finding)) ? 'index points' : bareUnits(finding);
  const isOwnPeriod = finding.method && kind === 'value';
  const { units } = describeAs(item, transform, sample.frequency, sample.observations.dates[0]);
  return isOwnPeriod ? units.replace(/previous \w+/, 'previous period') : units;
}

export function figureOf(finding: Finding): Figure {
  const { kind, item, wanted, date, start, end, method, together } = finding;
  const isBare = kind === 'rank' || finding.in === 'observations' || finding.in === 'coefficient';
  let [factor, units] = isBare ? [1, unitsOf(finding)] : converted(unitsOf(finding), wanted);
  if (wanted.scale && !isBare) {
    if (/percent|%|points|index/i.test(units))
      throw new InvalidRequest(
        `This figure is in ${units}, and cannot be given in ${wanted.scale}s. Leave the unit out.`,
      );
    factor *= parseUnits(units).scale / (SCALES[wanted.scale] as number);
    units = `${wanted.scale}s of ${units.replace(SCALE_WORD, '')}`.replace(/ of (?:number)?$/i, '');
  }
  const { id, area } = item.description;
  return compact({
    kind,
    id: finding.other ? 'computed' : id,
    area: together || finding.other ? undefined : area,
    value: tidy(finding.value * factor),
    units,
    date: date?.includes('/') ? undefined : date,
    start,
    end,
    method: [method, ...shortfallsOf(finding)].filter(Boolean).join('; ') || undefined,
  });
}

/** A rate's series in basis points, if those were asked for. Other series beside it stay as they are. */
export function inUnitAsked(series: Series, wanted: Wanted): Series {
  if (wanted.unit !== 'basis points' || !PERCENT.test(series.units)) return series;
  const [factor, units] = converted(series.units, wanted);
  const point = ({ date, value }: Point): Point => ({ date, value: tidy(value * factor) });
  const { latest, stats } = series;
  return {
    ...series,
    units,
    values: series.values.map((value) => tidy(value * factor)),
    latest: latest && point(latest),
    stats: stats && { first: point(stats.first), min: point(stats.min), max: point(stats.max) },
  };
}
