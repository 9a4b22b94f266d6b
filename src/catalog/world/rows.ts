import type { Kind } from '../../series/types.js';
import type { WorldEntry } from '../entry.js';
import { eachName } from '../names.js';

const MEASURE = {
  '%': ['rate', 'percent'],
  '%gdp': ['rate', 'percent of GDP'],
  '%gni': ['rate', 'percent of GNI'],
  '%pop': ['rate', 'percent of population'],
  growth: ['change', 'percent change from a year earlier'],
  $: ['money', 'current US dollars'],
  real$: ['money', 'constant 2015 US dollars'],
  ppp: ['money', 'current international dollars (PPP)'],
  realppp: ['money', 'constant 2021 international dollars (PPP)'],
  lcu: ['money', 'current local currency'],
  reallcu: ['money', 'constant local currency'],
  index: ['index', 'index'],
  people: ['count', 'persons'],
  number: ['count', 'number'],
  years: ['quantity', 'years'],
} as const satisfies Record<string, [Kind, string]>;

/** A shorthand, or units in full. Those are a rate if they start with "percent", and a ratio if they hold "per". */
type Measure = keyof typeof MEASURE | `${string} ${string}`;

function measured(measure: Measure): Pick<WorldEntry, 'kind' | 'units' | 'applied'> {
  if (!Object.hasOwn(MEASURE, measure)) {
    return {
      kind: measure.startsWith('percent') ? 'rate' : /\bper\b/.test(measure) ? 'ratio' : 'quantity',
      units: measure,
    };
  }
  const [kind, units] = MEASURE[measure as keyof typeof MEASURE];
  return { kind, units, ...(kind === 'change' && { applied: 'yoy' }) };
}

export function row(
  id: string,
  measure: Measure,
  title: string,
  names = '',
  also = '',
  extra: Partial<WorldEntry> = {},
): WorldEntry {
  // Those whom a series counts live there.
  const ofPeople = measure === 'people' || measure === '%pop' ? ' live living' : '';
  return { id, title, names, also: also + ofPeople, ...measured(measure), ...extra };
}

export const assume = (assumes: string, assumption: string): Partial<WorldEntry> => ({ assumes, assumption });

/** The words that choose each unit variant, and what its title adds. */
const VARIANTS = {
  $: ['nominal|usd', 'current US$'],
  '%gdp': ['gdp|percent|share|rate', '% of GDP'],
  real$: ['real', 'constant US$'],
  growth: ['growth', 'real growth'],
  lcu: ['lcu', 'local currency'],
} as const;
type Variant = keyof typeof VARIANTS;

/** One concept in several units. The words choose among them; with none, the first stands and a note says so. */
export function variants(title: string, names: string, ids: Partial<Record<Variant, string>>, also = ''): WorldEntry[] {
  const all = Object.entries(ids) as [Variant, string][];
  const choices = all.map(([variant]) => VARIANTS[variant][1]);
  return all.map(([variant, id], at) => {
    const [words, label] = VARIANTS[variant];
    const chosen = names
      .split(';')
      .flatMap((name) => [
        `${name} ${words}`,
        ...(variant === 'growth' ? [`${name} real growth`, `${name} growth percent|rate`] : []),
      ]);
    const extra = at === 0 ? assume(names, `In ${label}. Also: ${choices.slice(1).join(', ')}.`) : {};
    const amount = variant === '%gdp' ? ids.$ : undefined;
    return row(id, variant, `${title} (${label})`, chosen.join(';'), also, { ...extra, amount });
  });
}

/** The total, then one entry for each sex. */
export function bySex(
  ids: [string, string, string],
  measure: Measure,
  title: string,
  names: string,
  also = '',
  extra: Partial<WorldEntry> = {},
): WorldEntry[] {
  const [total, female, male] = ids;
  const of = (id: string, sex: string): WorldEntry => row(id, measure, `${title}, ${sex}`, eachName(names, sex), also);
  return [row(total, measure, title, names, also, extra), of(female, 'female'), of(male, 'male')];
}
