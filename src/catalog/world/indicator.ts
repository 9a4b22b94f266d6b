import type { WorldEntry } from '../entry.js';
import { eachName } from '../names.js';
import {
  LOCAL_CURRENCY,
  PERCENT_OF_GDP,
  PERCENT_OF_POPULATION,
  PERSONS,
  REAL_US_DOLLARS,
  US_DOLLARS,
  YEARLY_CHANGE,
} from '../units.js';

type Fields = Pick<WorldEntry, 'id' | 'title' | 'unit'> & Partial<WorldEntry>;

export function indicator(fields: Fields): WorldEntry {
  // Those whom a series counts live there.
  const ofPeople = fields.unit === PERSONS || fields.unit === PERCENT_OF_POPULATION ? ' live living' : '';
  return { names: '', ...fields, also: (fields.also ?? '') + ofPeople };
}

/** `words` choose the variant, and `label` is what its title adds. */
const VARIANTS = {
  dollars: { unit: US_DOLLARS, words: 'nominal|usd', label: 'current US$' },
  shareOfGdp: { unit: PERCENT_OF_GDP, words: 'gdp|percent|share|rate', label: '% of GDP' },
  realDollars: { unit: REAL_US_DOLLARS, words: 'real', label: 'constant US$' },
  growth: { unit: YEARLY_CHANGE, words: 'growth', label: 'real growth' },
  localCurrency: { unit: LOCAL_CURRENCY, words: 'lcu', label: 'local currency' },
};
type Variant = keyof typeof VARIANTS;

interface Concept<Ids> {
  title: string;
  ids: Ids;
  names: string;
  also?: string;
}

/** One concept in several units. The words choose among them; with none, the first stands and a note says so. */
export function variants({ title, ids, names, also }: Concept<Partial<Record<Variant, string>>>): WorldEntry[] {
  const all = Object.entries(ids) as [Variant, string][];
  const others = all.slice(1).map(([variant]) => VARIANTS[variant].label);
  return all.map(([variant, id], at) => {
    const { unit, words, label } = VARIANTS[variant];
    const chosen = names
      .split(';')
      .flatMap((name) => [
        `${name} ${words}`,
        ...(variant === 'growth' ? [`${name} real growth`, `${name} growth percent|rate`] : []),
      ]);
    return indicator({
      id,
      title: `${title} (${label})`,
      unit,
      names: chosen.join(';'),
      also,
      ...(at === 0 && { assumes: names, assumption: `In ${label}. Also: ${others.join(', ')}.` }),
      amount: variant === 'shareOfGdp' ? ids.dollars : undefined,
    });
  });
}

/** The total, then one entry for each sex. */
export function bySex({
  ids,
  ...shared
}: Concept<Record<'total' | 'female' | 'male', string>> & Pick<WorldEntry, 'unit'>): WorldEntry[] {
  const of = (sex: 'female' | 'male'): WorldEntry =>
    indicator({ ...shared, id: ids[sex], title: `${shared.title}, ${sex}`, names: eachName(shared.names, sex) });
  return [indicator({ ...shared, id: ids.total }), of('female'), of('male')];
}
