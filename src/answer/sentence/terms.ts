// The pieces that every form of sentence is made of.
import type { Expression } from '../../formula/expression.js';
import { usedBy } from '../../formula/own.js';
import { type Figure, isSeries, type Series, type Type } from '../../formula/value.js';
import { spanOfDate } from '../../series/days.js';
import { minus } from '../../series/numbers.js';
import { PERIOD_NAMES } from '../../series/periods.js';
import { SCALE_WORDS, SCALES } from '../../series/scales.js';
import { between, during, spokenDate } from '../../series/spoken-dates.js';
import { dimensionOf, INDEX_POINTS } from '../../series/unit.js';
import { differenceOf, withoutChange } from '../../series/unit-after.js';
import type { Run } from '../evaluated.js';
import type { LoadedSeries } from '../load/loaded.js';
import { coreOf, type NameStyle, nameOf, partAt } from './names.js';
import { spoken } from './numbers.js';

/** A figure, with all that it takes to state it. */
export interface Stated {
  run: Run;
  figure: Figure;
  /** What made it. */
  maker: Expression;
  /** What it is of: for a summary its operand, and for a series' own value that series. */
  subject: Expression;
}

export function statedOf(run: Run, figure: Figure, result: Expression): Stated {
  const { expression: maker, value } = partAt(run, figure.origin ?? result.key);
  const isSummary = maker.type === 'call' && value.type.shape !== 'series' && !maker.definition.transparent;
  const [operand] = isSummary
    ? maker.operands.filter(({ key }) => partAt(run, key).value.type.constant === undefined)
    : [];
  return { run, figure, maker, subject: operand ?? maker };
}

export function valueIn({ unit, scaleStated }: Type, value: number, brief = false): string {
  const scale = scaleStated ? SCALE_WORDS.find((word) => SCALES[word] === unit.scale) : undefined;
  const words = spoken(value, { unit: withoutChange(unit), scale, brief });
  return unit.measure === INDEX_POINTS.measure && !brief ? `${words} points` : words.replace(/^1 (\w+)s$/, '1 $1');
}

export const numberOf = ({ figure }: Stated, value = figure.value): string => valueIn(figure.type, value);

/** The series that a figure was read from. Of a condition, the one that it tests. */
export const behind = ({ inputs: [series] }: Figure): Series | undefined => series?.tested ?? series;

/** A value of that series. Beside a figure that has given them, the units are brief. */
export const levelOf = ({ figure }: Stated, value: number): string =>
  valueIn(behind(figure)?.type ?? figure.type, value, true);

/** The published series, where a part is nothing more than that. */
export function publishedOf(
  { inputs }: Run,
  expression: Expression,
  area: string | undefined,
): LoadedSeries | undefined {
  const core = coreOf(expression);
  const items = core.type === 'leaf' && !core.leaf.options.field ? (inputs.get(core.key)?.items ?? []) : [];
  return items.find(({ description }) => description.area === area) ?? items[0];
}

const isOfPeriod = ({ kind, method }: Figure): boolean => kind === 'sum' || (kind === 'value' && method !== undefined);

/** A longer period's change is no longer a monthly one. */
export function subjectOf({ run, subject, figure }: Stated, style: NameStyle = { area: figure.area }): string {
  const name = nameOf(run, subject, style);
  return isOfPeriod(figure) ? name.replace(`the ${figure.type.frequency} `, 'the ') : name;
}

/** What a growth rate is on, unless that goes without saying. */
export function basisOf(stated: Stated): string {
  const { type, date, unfinished, method, kind } = stated.figure;
  const { growth, transform, frequency, unit } = type;
  if (frequency === 'annual' || (date?.length === 4 && !unfinished) || kind === 'sum') return '';
  if (!growth) return unit.annualRate && !stated.figure.ends ? ' at an annual rate' : '';
  if (growth.transform === 'annualized') return ' at an annual rate';
  const name = nameOf(stated.run, stated.subject);
  if (!transform || name.startsWith(`the ${frequency} `) || name.startsWith('the 12-month ')) return '';
  if (transform === 'yoy' || transform === 'yoy_change')
    return / inflation\b|^inflation/.test(name.replace('for inflation', '')) ? '' : ' on a year earlier';
  return ` on the previous ${method && kind === 'value' ? 'period' : PERIOD_NAMES[frequency]}`;
}

/** When a first release came out, and what has become of it. */
export function releaseOf({ figure, subject, run }: Stated): string {
  if (!figure.release) return '';
  const { day, now } = figure.release;
  const revision = minus(now.value, figure.value);
  const size = valueIn({ ...now.type, unit: differenceOf(now.type.unit) }, Math.abs(revision));
  const isOneBase = dimensionOf(now.type.unit) === dimensionOf(figure.type.unit);
  const how = isOneBase ? `revised ${revision > 0 ? 'up' : 'down'} by ${size}` : 'on another base';
  const since = revision === 0 ? 'not revised since' : `now ${valueIn(now.type, now.value)}, ${how}`;
  const isNamed = partAt(run, subject.key).value.items.some((item) => isSeries(item) && item.releaseOf);
  return `${isNamed ? '' : ' as first reported'} (published on ${spokenDate(day)}; ${since})`;
}

export const isProjection = (figure: Figure): boolean =>
  usedBy(figure).end >= (figure.type.projectedFrom ?? Number.NaN);

/** A weekly series' date is that of its week. */
export const onDate = ({ frequency }: Type, date = ''): string =>
  frequency === 'weekly' && date.length === 10 ? `in the week of ${spokenDate(date)}` : during(date);

export function whenOf({ type, date, start, end, late, unfinished, kind }: Figure): string {
  const isPartial = kind === 'value' && start && (late || unfinished);
  return date && !isPartial ? onDate(type, date) : start ? between(start, end) : '';
}

/** The period by its name if the values cover it, and else by their own first and last dates. */
export function spanOf({ inputs: [series], start = '', end = '', late, unfinished }: Figure): string {
  const { window } = series?.type ?? {};
  const names = window?.single && !late && !unfinished ? [start.slice(0, 4), start.slice(0, 7), quarterOf(start)] : [];
  const name = names.find(
    (one) =>
      one.length <= start.length && spanOfDate(one).start === window?.start && spanOfDate(one).end === window.end,
  );
  return name ? during(name) : start ? between(start, end) : '';
}

const quarterOf = (date: string): string =>
  date[5] === 'Q' ? date : `${date.slice(0, 4)}-Q${Math.ceil(Number(date.slice(5, 7) || 1) / 3)}`;
