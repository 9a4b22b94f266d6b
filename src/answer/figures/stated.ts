import type { Wanted } from '../../resolve/wanted.js';
import { InvalidRequest } from '../../result/errors.js';
import type { Figure, Point, Series } from '../../result/result.js';
import { tidy } from '../../series/numbers.js';
import { PERIOD_NAMES } from '../../series/periods.js';
import { isPercentage, isPercentChange } from '../../series/transform.js';
import {
  INDEX,
  INDEX_POINTS,
  inScale,
  labelOf,
  money,
  PERCENT,
  PERCENTAGE_POINTS,
  remade,
  type Unit,
  unitNamed,
} from '../../series/unit.js';
import { inBasisPoints, unitAfter, withoutChange } from '../../series/unit-after.js';
import type { Measure } from '../sentence/numbers.js';
import { compact } from '../trim.js';
import { shortfallsOf } from './coverage.js';
import type { Finding } from './findings.js';
import type { Conversion } from './units-asked.js';

type Valued = Pick<Finding, 'item' | 'transform' | 'wanted' | 'in' | 'sample'>;

const PERCENT_A_YEAR = remade(PERCENT, {}, { rest: ' a year' });

const isBare = (finding: Valued): boolean => finding.in === 'observations' || finding.in === 'coefficient';

/** The unit of the number alone, without what it is a change on. */
function bareUnit({ item: { unit }, transform, sample, ...finding }: Valued): Unit {
  const isChange = transform === 'change' || transform === 'yoy_change' || finding.in === 'difference';
  if (finding.in === 'observations') return unitNamed('quantity', `${PERIOD_NAMES[sample.frequency]}s`);
  if (finding.in === 'coefficient') return unitNamed('ratio', finding.in);
  if (finding.in && finding.in !== 'difference') return PERCENT;
  if (transform === 'log' || transform === 'rebase') return INDEX;
  if (isChange && (isPercentChange(transform) || isPercentage(unit.kind))) return PERCENTAGE_POINTS;
  return isPercentChange(transform) ? PERCENT : withoutChange(unit);
}

/** To basis points, if those were asked for. */
function converted(unit: Unit, wanted: Wanted): Conversion {
  if (wanted.unit !== 'basis points') return [1, unit];
  if (isPercentage(unit.kind)) return [100, inBasisPoints(unit)];
  throw new InvalidRequest(`Only a rate can be given in basis points, and this is in ${labelOf(unit)}.`);
}

/** A value of a finding's series, as a sentence is to give it. */
export function inWords(value: number, finding: Valued): [number, Measure] {
  const [factor, unit] = isBare(finding) ? [1, bareUnit(finding)] : converted(bareUnit(finding), finding.wanted);
  return [value * factor, { unit, scale: finding.wanted.scale }];
}

function unitOf(finding: Finding): Unit {
  const { item, transform, sample, kind, wanted } = finding;
  if (kind === 'rank') return unitNamed('quantity', 'position');
  if (kind === 'count' && wanted.threshold?.spells) return unitNamed('count', 'spells');
  const currency = wanted.carried?.currency ?? item.description.currency;
  if (kind === 'amount') return currency ? money(currency) : item.unit;
  if (finding.in === 'percent a year') return PERCENT_A_YEAR;
  if (finding.in) return bareUnit(finding).kind === 'index' ? INDEX_POINTS : bareUnit(finding);
  // A longer period's own growth is on the period before it, and not on the series' previous observation.
  const isOwnPeriod = finding.method && kind === 'value' && transform !== 'yoy' && transform !== 'yoy_change';
  const span = isOwnPeriod ? 'from the previous period' : undefined;
  return unitAfter(item.unit, transform, { frequency: sample.frequency, base: sample.observations.dates[0], span });
}

/** From a finding's value to its figure's. */
export function statedUnit(finding: Finding): Conversion {
  const { kind, wanted } = finding;
  if (kind === 'rank' || isBare(finding)) return [1, unitOf(finding)];
  const [factor, unit] = converted(unitOf(finding), wanted);
  if (!wanted.scale) return [factor, unit];
  if (isPercentage(unit.kind) || unit.kind === 'index')
    throw new InvalidRequest(
      `This figure is in ${labelOf(unit)}, and cannot be given in ${wanted.scale}s. Leave the unit out.`,
    );
  const asked = inScale(wanted.scale, unit);
  return [factor * (unit.scale / asked.scale), asked];
}

export function figureOf(finding: Finding): Figure {
  const { kind, item, date, start, end, method, together } = finding;
  const [factor, unit] = statedUnit(finding);
  const { id, area } = item.description;
  return compact({
    kind,
    id: finding.other ? 'computed' : id,
    area: together || finding.other ? undefined : area,
    value: tidy(finding.value * factor),
    units: labelOf(unit),
    date: date?.includes('/') ? undefined : date,
    start,
    end,
    method: [method, ...shortfallsOf(finding)].filter(Boolean).join('; ') || undefined,
  });
}

/** A rate's series in basis points, if those were asked for. Other series beside it stay as they are. */
export function inUnitAsked(series: Series, own: Unit, wanted: Wanted): Series {
  if (wanted.unit !== 'basis points' || !isPercentage(own.kind)) return series;
  const [factor, unit] = converted(own, wanted);
  const point = ({ date, value }: Point): Point => ({ date, value: tidy(value * factor) });
  const { latest, stats } = series;
  return {
    ...series,
    units: labelOf(unit),
    values: series.values.map((value) => tidy(value * factor)),
    latest: latest && point(latest),
    stats: stats && { first: point(stats.first), min: point(stats.min), max: point(stats.max) },
  };
}
