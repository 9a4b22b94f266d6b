import { traitsOf } from '../../figures/index.js';
import { capitalised, isPlural, measureName, withPlace } from '../../request/names.js';
import { firstDay } from '../../series/calendar.js';
import { growthName } from '../../series/names.js';
import { PERIOD_NAMES } from '../../series/periods.js';
import { between, during, spokenDate } from '../../series/spoken-dates.js';
import { isGrowth, isPercentChange } from '../../series/transform.js';
import type { Finding } from '../figures/findings.js';
import { inWords } from '../figures/stated.js';
import { spoken } from '../sentence/numbers.js';

/** A finding before its figure is known. */
export type About = Omit<Finding, 'kind' | 'value'>;

/** Growth rates that were compounded have no level of their own to show. */
export const isCompoundedRate = ({ sample, item, transform }: About): boolean =>
  sample.kind === 'index' && item.unit.kind === 'change' && !transform;

/** Each value is set against the one before it, and the figure is not a longer period's own growth or their sum. */
const isStep = ({ transform, item, kind, method }: About & Partial<Finding>): boolean =>
  (transform === 'change' || (transform === 'pct_change' && item.market !== undefined)) &&
  !(method && (kind === 'value' || traitsOf(kind).adds || traitsOf(kind).movement));

/** What a finding is of, without its place: "core CPI inflation". */
export function measureOf(about: About): string {
  const { item, transform, sample, wanted } = about;
  const name = `${measureName(item.description, item.market !== undefined)}${wanted.adjusted ? ' (with dividends)' : ''}`;
  if (isCompoundedRate(about))
    return name.replace(/ growth/, '').replace(/^(?:consumer price )?inflation.*/, 'consumer prices');
  if (transform === 'log') return `${name} (natural log)`;
  if (transform === 'rebase') return `${name} (${spokenDate(sample.observations.dates[0] ?? '')} = 100)`;
  if (!isGrowth(transform)) return name;
  if (isPercentChange(transform) && !item.market) return growthName(name);
  return `${isStep(about) ? `${sample.frequency} ` : ''}change in ${name}`;
}

export function subjectOf(about: About): string {
  const measure = measureOf(about);
  const { area } = about.item.description;
  if (about.together) return about.together;
  const [, change = '', rest = measure] = /^((?:\w+ )?change in )(.*)/.exec(measure) ?? [];
  return change ? `the ${change}${withPlace(rest, area)}` : withPlace(measure, area);
}

export const takesPlural = (about: About): boolean => !about.item.market && isPlural(measureOf(about));

export const was = (about: About): string => (takesPlural(about) ? 'were' : 'was');

const PLURAL_VERBS: Record<string, string> = { is: 'are', was: 'were', has: 'have', does: 'do' };

/** A sentence from a predicate that was written for a singular subject. */
export const sentenceOn = (about: About, predicate: string): string =>
  `${capitalised(subjectOf(about))} ${takesPlural(about) ? predicate.replace(/^\w+/, (verb) => PLURAL_VERBS[verb] ?? verb) : predicate}`;

/** What a growth rate is on, unless that goes without saying. */
export function basisOf(about: About & Partial<Finding>): string {
  const { transform, sample, item, date, method } = about;
  const isYear = sample.frequency === 'annual' || (date?.length === 4 && !about.unfinished);
  if (isYear || isStep(about) || traitsOf(about.kind).adds || about.in === 'percent' || about.in === 'percent a year')
    return '';
  if (!isGrowth(transform)) return item.unit.annualRate && !about.in && !transform ? ' at an annual rate' : '';
  if (transform === 'annualized') return ' at an annual rate';
  if (transform === 'yoy' || transform === 'yoy_change')
    return /(?<!for )\binflation\b/.test(measureOf(about)) ? '' : ' on a year earlier';
  return ` on the previous ${method?.includes('the one before') ? 'period' : PERIOD_NAMES[sample.frequency]}`;
}

/** The finding's own number. */
export const numberOf = (finding: Finding, value = finding.value): string => spoken(...inWords(value, finding));

/** A value of the series behind a finding. Beside a figure that has given them, the units are `brief`. */
export function levelOf(about: About, value: number, brief = false): string {
  const wanted = about.in ? { ...about.wanted, unit: undefined } : about.wanted;
  const [number, measure] = inWords(value, { ...about, in: undefined, wanted });
  return spoken(number, { ...measure, brief });
}

export function isProjection({ item, date, end }: Finding): boolean {
  const last = (end ?? date ?? '').split('/').at(-1) ?? '';
  return item.fields.forecast_from !== undefined && firstDay(last) >= firstDay(item.fields.forecast_from);
}

/** A weekly series' date is that of its week. */
export const onDate = ({ sample }: About, date = ''): string =>
  sample.frequency === 'weekly' && date.length === 10 ? `in the week of ${spokenDate(date)}` : during(date);

export const whenOf = (finding: Finding): string =>
  (finding.unfinished || finding.late) && finding.method && finding.start
    ? between(finding.start, finding.end)
    : onDate(finding, finding.date);
