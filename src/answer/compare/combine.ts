import { measureName, withPlace } from '../../request/names.js';
import type { Wanted } from '../../resolve/wanted.js';
import { InvalidRequest } from '../../result/errors.js';
import type { Note, Series } from '../../result/result.js';
import { growthName } from '../../series/names.js';
import { isPercentage, isPercentChange } from '../../series/transform.js';
import { caveatsOf } from '../caveats.js';
import { comparabilityNotes } from '../comparable.js';
import type { LoadedSeries } from '../load/loaded.js';
import { rescaled, returnedUnit, seriesOf } from '../shape.js';
import type { Meeting } from './meet.js';
import { COMPUTATIONS, type Computation, type Operand } from './operations.js';

/** The series of a meeting as they are returned, and what a careful analyst would add. */
export function inputsOf({ parts, frequency, notes }: Meeting, today: string): { series: Series[]; notes: Note[] } {
  return {
    series: parts.map(seriesOf),
    notes: [
      ...notes,
      ...caveatsOf(parts, today),
      ...comparabilityNotes(
        parts.map(({ item }) => item),
        frequency,
      ),
    ],
  };
}

function nameOf({ item, description }: Operand): string {
  const measure = measureName(item.description, item.market !== undefined);
  const growthOf = item.market ? (price: string): string => `${price}'s return` : growthName;
  const name = withPlace(isPercentChange(description.transform) ? growthOf(measure) : measure, description.area);
  return item.fields.vintage ? `${name} as of ${item.fields.vintage}` : name;
}

/** What is left to ask of a computed series, once its inputs are prepared. A difference moves by an amount. */
export const ofComputed = (wanted: Wanted, computation: Computation): Wanted => ({
  ...wanted,
  lag: undefined,
  smoothing: undefined,
  per: undefined,
  field: undefined,
  unit: wanted.unit === 'cents' ? undefined : wanted.unit,
  asAmount: wanted.asAmount || computation === 'difference',
});

/** The series that some arithmetic makes of a meeting, as if a source had given it. */
export function combined(
  { parts, frequency }: Meeting,
  inputs: Series[],
  computation: Computation,
): { item: LoadedSeries; notes: Note[] } {
  const operands = parts.map((part, at) => ({
    item: part.item,
    description: inputs[at] as Series,
    unit: returnedUnit(part),
    ...rescaled(part, inputs[at]?.transform),
  }));
  const { values, unit, notes = [], ...described } = COMPUTATIONS[computation].compute(operands);
  const dates = (parts[0]?.dates ?? []).filter((_, row) => Number.isFinite(values[row]));
  if (dates.length === 0) throw new InvalidRequest('The divisor is zero throughout.');
  if (dates.length < values.length)
    notes.push({ code: 'gap', text: 'Dates on which the divisor is zero are left out.' });
  const [forecast_from] = inputs.flatMap((input) => input.forecast_from ?? []).sort();
  const [{ recipe }] = parts as [Meeting['parts'][number]];
  const isLikeFirst = !isPercentage(unit.kind) && computation !== 'ratio';
  const item: LoadedSeries = {
    description: {
      id: 'computed',
      source: 'computed',
      ...described,
      name: COMPUTATIONS[computation].name(operands.map(nameOf)),
      frequency,
    },
    unit,
    history: { frequency, dates, values: values.filter(Number.isFinite) },
    aggregate: isLikeFirst || parts.every((part) => part.item.market) ? recipe.aggregate : 'average',
    fields: { forecast_from },
    cut: parts.some((part) => part.item.cut) || undefined,
  };
  return { item, notes };
}
