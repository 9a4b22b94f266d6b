// The numbers that a run's results stand for.
import { Failure } from '../formula/check.js';
import { Impossible } from '../formula/errors.js';
import type { Expression } from '../formula/expression.js';
import { CUT } from '../formula/functions/cuts.js';
import { figureOf } from '../formula/own.js';
import type { Figure } from '../formula/value.js';
import type { Figure as Stated } from '../result/result.js';
import { tidy } from '../series/numbers.js';
import { labelOf } from '../series/unit.js';
import type { Run } from './evaluated.js';
import { refusalOf } from './refusals.js';
import { gapsOf } from './sentence/details.js';
import type { Outcome } from './sentence/message.js';
import { partAt } from './sentence/names.js';
import { behind } from './sentence/terms.js';
import { compact } from './trim.js';

/** A place that has no figure is left out, unless none has. Throws `NoData`. */
export function outcomeOf(run: Run, expression: Expression): Outcome & { missing: string[] } {
  const { value } = partAt(run, expression.key);
  const [figures, missing]: [Figure[], string[]] = [[], [...value.missing]];
  let fault: Impossible | undefined;
  for (const item of value.items) {
    try {
      figures.push(figureOf(item, run.today));
    } catch (error) {
      if (!(error instanceof Impossible)) throw error;
      fault ??= error;
      if (item.area) missing.push(item.area);
    }
  }
  if (!fault || figures.length > 0) return { expression, figures, missing };
  const whole = { ...expression, type: 'call' as const, definition: CUT, operands: [expression], settings: {} };
  throw refusalOf(new Failure(fault, whole, [value], run.evaluation), run.program, run.inputs);
}

/** How it was made, and what its period lacks: its start, its middle or its end. */
const methodOf = (figure: Figure): string =>
  [
    figure.method,
    figure.late && `the values start at ${figure.start}`,
    ...gapsOf(figure),
    figure.unfinished && `unfinished: the values end at ${figure.end ?? figure.date}`,
  ]
    .filter(Boolean)
    .join('; ');

export function resultFigure(figure: Figure, step?: string): Stated {
  const { kind, type, area, value, date, start, end, label = step } = figure;
  const id = type.id ?? (kind === 'count' || kind === 'streak' ? behind(figure)?.type.id : undefined) ?? 'computed';
  return compact({
    kind,
    id,
    area,
    value: tidy(value),
    units: labelOf(type.unit),
    date,
    start,
    end,
    label,
    method: methodOf(figure) || undefined,
  });
}
