// What the parts of a formula are called.

import type { Evaluated, Evaluation } from '../../formula/check.js';
import { rebuilt } from '../../formula/echo.js';
import { type Expression, type ExpressionOf, leavesOf } from '../../formula/expression.js';
import { spokenWindow } from '../../formula/functions/cuts.js';
import { printFormula } from '../../formula/print.js';
import { type Formula, name, PRECEDENCE } from '../../formula/tree.js';
import { sizeOf } from '../../formula/units.js';
import type { Type, Window } from '../../formula/value.js';
import { isBounded } from '../../formula/value.js';
import { isTraded } from '../../match/scopes.js';
import { isPlural, measureName, withPlace } from '../../request/names.js';
import { nameOfArea } from '../../request/places/areas.js';
import { withoutChange } from '../../series/unit-after.js';
import { nameOfStep } from '../fiscal.js';
import type { Input } from '../inputs.js';
import type { SeriesOutline } from '../outline.js';
import { spoken } from './numbers.js';

/** All that naming needs of a run. */
export interface Named {
  evaluation: Evaluation;
  inputs: Map<number, Input<SeriesOutline>>;
}

export interface NameStyle {
  /** Of several places, the one that is meant. With none, the name has no place. */
  area?: string;
  /** The sentence gives no dates of its own, so the name must. */
  dated?: boolean;
  /** Even one place is left out. */
  placeless?: boolean;
}

/** Past these a step goes by its own name, and a result by its formula. */
const [LONGEST_STEP, LONGEST_NAME] = [70, 170];

/** Past so many, words hide the order of the operations. */
const MOST_SIGNS = 2;
const COMPARISON = PRECEDENCE.findIndex((names) => names[0] === '<');

const FIELDS: Record<string, string> = {
  open: 'the opening price',
  high: "the day's high",
  low: "the day's low",
  volume: 'the trading volume',
  dividends: 'the dividends per share',
};

export const partAt = ({ evaluation }: Named, key: number | undefined): Evaluated =>
  evaluation.get(key as number) as Evaluated;

/** What is left once cuts and conversions are looked through. */
export const coreOf = (expression: Expression): Expression =>
  expression.type === 'call' && expression.definition.transparent
    ? coreOf(expression.operands[0] as Expression)
    : expression;

export const vintagesOf = ({ inputs }: Named): Set<string | undefined> =>
  new Set([...inputs.values()].map(({ leaf }) => leaf.vintage));

function nameOfLeaf(run: Named, { key, leaf }: ExpressionOf<'leaf'>, { area, placeless }: NameStyle): string {
  const input = run.inputs.get(key);
  const { description } = input?.items.find((item) => item.description.area === area) ?? input?.items[0] ?? {};
  if (!input || !description) return leaf.words;
  const { field, adjusted } = leaf.options;
  const [resolution] = input.match.resolutions;
  const own = `${measureName(description, isTraded(resolution.call) || 'leaf' in resolution)}${adjusted ? ' (with dividends)' : ''}`;
  const measure = field ? `${FIELDS[field]} of ${own}` : own;
  const isGeneral = input.match.several && description.area !== area;
  // A state's series has the state in its name.
  const placed = isGeneral
    ? measure.replace(` in ${nameOfArea(description.area ?? '')}`, '')
    : placeless
      ? measure
      : withPlace(measure, description.area);
  return leaf.vintage && vintagesOf(run).size > 1 ? `${placed} as of ${leaf.vintage}` : placed;
}

const levelOf = (expression: Expression): number => {
  const { source } = coreOf(expression);
  return source.type === 'operator'
    ? PRECEDENCE.findIndex((names) => (names as readonly string[]).includes(source.name))
    : -1;
};

/** "A minus B" is bracketed wherever a reader could take it apart. */
function needsBrackets(parent: ExpressionOf<'call'>, operand: Expression, at: number, words: string): boolean {
  const core = coreOf(operand);
  if (core.type !== 'call' || !core.definition.infix || parent.definition.transparent || !words.includes(' '))
    return false;
  if (
    core.source.type !== 'operator' ||
    words.startsWith('`') ||
    (words.startsWith('the ratio') && !parent.definition.infix)
  )
    return false;
  const [outer, inner] = [levelOf(parent), levelOf(core)];
  const isCondition = (level: number): boolean => level >= 0 && level <= COMPARISON;
  if (isCondition(inner) ? outer < inner : isCondition(outer)) return false;
  return !(at === 0 && outer === inner);
}

/** A number that is set against a series is in that series' units. */
function spokenConstant(value: number, { unit }: Type): string {
  return value === 0 ? 'zero' : spoken(value / sizeOf(unit), { unit: withoutChange(unit), brief: true });
}

function operandNames(run: Named, expression: ExpressionOf<'call'>, style: NameStyle): string[] {
  const { definition, operands } = expression;
  const types = operands.map(({ key }) => partAt(run, key).value.type);
  const variable = types.filter(({ constant }) => constant === undefined);
  const isOfNumbers = variable.length > 1 && variable.some(({ shape, window }) => shape === 'number' || window.single);
  // The sentence gives the period of a series. A refused call has no type.
  const own = run.evaluation.get(expression.key)?.value.type;
  const isOwnPeriod = ({ start, end }: Window): boolean =>
    own?.shape === 'series' && own.window.start === start && own.window.end === end;
  return operands.map((operand, at) => {
    const { constant } = types[at] as Type;
    if (constant !== undefined && definition.relation && variable[0]) return spokenConstant(constant, variable[0]);
    const { shape, window } = types[at] as Type;
    const dated = style.dated || (isOfNumbers && (shape === 'number' || (window.single && !isOwnPeriod(window))));
    // One place beside several keeps its name.
    const placeless = style.placeless && (types[at]?.several || !types.some(({ several }) => several));
    const full = wordsFor(run, operand, { ...style, dated, placeless });
    const words =
      operand.step && (full.length > LONGEST_STEP || signsIn(operand) > MOST_SIGNS) ? `\`${operand.step}\`` : full;
    return !nameOfStep(run, coreOf(operand)) && needsBrackets(expression, operand, at, words) ? `(${words})` : words;
  });
}

const operandsOf = (expression: Expression | undefined, sign: string): Expression[] => {
  const core = expression && coreOf(expression);
  return core?.type === 'call' && core.source.type === 'operator' && core.source.name === sign ? core.operands : [];
};
const isNumber = ({ source }: Expression, value: number): boolean => source.type === 'number' && source.value === value;

const asShare = ([a, b]: string[]): string => `${a} as a percent of ${b}`;
const asExcess = ([a, b]: string[]): string => `the percent difference of ${a} from ${b}`;

/** `100 * a / b`, `100 * (a / b)` and `100 * (a / b - 1)` have words of their own. */
function asPercent(expression: ExpressionOf<'call'>) {
  const [product, whole] = expression.definition.transparent ? [] : operandsOf(expression, '/');
  const [hundred, part] = operandsOf(product, '*');
  if (hundred && part && whole && isNumber(hundred, 100))
    return { ratio: { ...expression, operands: [part, whole] }, phrase: asShare };
  const factors = expression.definition.transparent ? [] : operandsOf(expression, '*');
  const rest = factors.some((one) => isNumber(one, 100)) ? factors.find((one) => !isNumber(one, 100)) : undefined;
  const [minuend, one] = operandsOf(rest, '-');
  const isExcess = one !== undefined && isNumber(one, 1);
  const ratio = isExcess ? minuend : rest;
  if (ratio?.type !== 'call' || ratio.definition.transparent || operandsOf(ratio, '/').length === 0) return undefined;
  return { ratio, phrase: isExcess ? asExcess : asShare };
}

function wordsFor(run: Named, expression: Expression, style: NameStyle): string {
  if (expression.type === 'leaf') return nameOfLeaf(run, expression, style);
  const titled = nameOfStep(run, expression);
  if (titled) return titled;
  if (expression.type === 'constant' || leavesOf(expression).length === 0) return printFormula(written(expression));
  const { definition, settings, operands } = expression;
  const types = operands.map(({ key }) => partAt(run, key).value.type);
  const percent = asPercent(expression);
  const phrase = percent
    ? percent.phrase(operandNames(run, percent.ratio, style))
    : definition.phrase(operandNames(run, expression, style), settings, types);
  const window =
    (settings.window ?? settings.rows) &&
    (run.evaluation.get(expression.key)?.value.items[0]?.type.window ?? settings.window);
  const shown = window && isBounded(window) ? window : settings.window;
  return style.dated && shown ? `${phrase} ${spokenWindow(shown)}` : phrase;
}

const written = (expression: Expression): Formula =>
  rebuilt(
    expression,
    ({ source }) => source,
    (operand) => (operand.step ? name(operand.step) : written(operand)),
  );

/** A quoted formula says its own dates. */
export const isQuoted = (words: string): boolean => words.startsWith('`');

/** Arithmetic of constants alone is written as it is, and does not count. */
const signsIn = (expression: Expression): number =>
  expression.type === 'call' && leavesOf(expression).length > 0
    ? (asPercent(expression)?.ratio ?? expression).operands.reduce(
        (count, operand) => count + signsIn(operand),
        Number(levelOf(expression) > COMPARISON && !expression.definition.transparent),
      )
    : 0;

export function nameOf(run: Named, expression: Expression, style: NameStyle = {}): string {
  const words = wordsFor(run, expression, style);
  return words.length > LONGEST_NAME || signsIn(expression) > MOST_SIGNS
    ? `\`${expression.step ?? printFormula(written(expression))}\``
    : words;
}

/** A company takes the singular, whatever its name ends in. */
export function takesPlural(run: Named, expression: Expression): boolean {
  const core = coreOf(expression);
  const input = run.inputs.get(core.key);
  const isPrice =
    core.type === 'leaf' && input && isTraded(input.match.resolutions[0].call) && !core.leaf.options.field;
  return (
    !isPrice && !(core.type === 'call' && core.definition.infix) && isPlural(nameOf(run, core, { placeless: true }))
  );
}

export const was = (run: Named, expression: Expression): string => (takesPlural(run, expression) ? 'were' : 'was');

/** A condition as a clause: "inflation was last above 5%". `verb` stands for "was". */
export function predicateOf(
  run: Named,
  condition: Expression,
  style: NameStyle,
  verb = (plain: string): string => plain,
): string {
  const core = coreOf(condition);
  if (core.type !== 'call') return `${nameOf(run, core, style)} ${verb('was')} true`;
  const [a, b] = core.operands as [Expression, Expression];
  if (core.definition.relation) {
    const [left, right] = operandNames(run, core, style);
    const subject = (left as string).length > LONGEST_NAME || signsIn(a) > MOST_SIGNS ? nameOf(run, a, style) : left;
    return `${subject} ${verb(was(run, a))} ${core.definition.relation} ${right}`;
  }
  if (!core.definition.infix || !b) return `it ${verb('was')} true that ${nameOf(run, core, style)}`;
  const both = `${predicateOf(run, a, style)} ${core.definition.name} ${predicateOf(run, b, style)}`;
  return verb('was') === 'was' ? both : `it ${verb('was')} true that ${both}`;
}
