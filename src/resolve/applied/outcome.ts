import type { Entry, Instrument } from '../../catalog/entry.js';
import { anyIs, type FigureKind } from '../../figures/index.js';
import type { Traits } from '../../figures/traits.js';
import type { Facts } from '../../request/facts.js';
import { isGrowth } from '../../series/transform.js';
import type { Kind } from '../../series/types.js';
import type { Unit } from '../../series/unit.js';
import { entriesOf } from '../entries.js';
import type { Parse } from '../parse.js';
import type { Resolution } from '../resolution.js';
import { scopeOf } from '../scopes.js';

/** A finished resolution, beside what it was made from. */
export interface Outcome extends Resolution, Pick<Parse, 'request' | 'facts' | 'terms'> {
  /** None for an id that only its source can describe. */
  entries: (Entry | Instrument)[];
}

/** For every field of `Asked`: whether a value of it shows in the outcome. A field without a row does not compile. */
export type Checks<Asked> = {
  [Key in keyof Asked]-?: (value: NonNullable<Asked[Key]>, outcome: Outcome) => boolean;
};

export function outcomeOf({ request, facts, terms }: Parse, resolution: Resolution): Outcome {
  const transform = resolution.target.concepts.find((one) => one.transform)?.transform ?? resolution.transform;
  return { ...resolution, transform, request, facts, terms, entries: entriesOf(resolution) };
}

/** For a fact that only says how to read another of the same words. That other's row speaks for both. */
export const qualifies = (_other: keyof Facts) => (): boolean => true;

export const gives = ({ wanted }: Outcome, kind: FigureKind | 'move'): boolean => wanted.kinds.includes(kind);

/** Whether some figure has one of these traits. */
export const givesAny = ({ wanted }: Outcome, ...traits: (keyof Traits)[]): boolean =>
  traits.some((trait) => anyIs(wanted.kinds, trait));

/** The figure is a change from one date to another. */
export const givesMove = (outcome: Outcome): boolean => givesAny(outcome, 'movement');

/** Whether the catalog gives a series' unit, and it is such. */
export const isIn = ({ entries }: Outcome, isSuch: (unit: Unit) => boolean | undefined): boolean =>
  entries.some((entry) => 'unit' in entry && isSuch(entry.unit));

export const isOf = (outcome: Outcome, ...kinds: Kind[]): boolean => isIn(outcome, ({ kind }) => kinds.includes(kind));

/** The values are changes, as computed here or as published. */
export const listsChanges = (outcome: Outcome): boolean => isGrowth(outcome.transform) || isOf(outcome, 'change');

export const isByCountry = ({ call }: Outcome): boolean => scopeOf(call).places === 'countries';
