// The arguments that are written out: lengths, periods, summaries and words.
import { dateOf, grainOf, periodNumber, type Span, spanOfDate } from '../series/days.js';
import type { Length } from '../series/lags.js';
import { AGGREGATES, FREQUENCIES, type Frequency } from '../series/types.js';
import { corrections } from '../words/index.js';
import type { Definition, LeafOptions, Parameter, Settings } from './definition.js';
import { FormulaError, mend } from './errors.js';
import { OTHER_NAMES, SUMMARY_FUNCTIONS } from './functions/index.js';
import { printFormula } from './print.js';
import { between, type Formula, type FormulaOf, name, number, text } from './tree.js';
import type { Window } from './value.js';

const [FIRST_YEAR, LAST_YEAR] = [1600, 2199];
/** More than any series has. */
const ALL_ROWS = 1_000_000;
const LONGEST_LENGTH = 100_000;
const UNITS: Record<string, Frequency> = { d: 'daily', w: 'weekly', m: 'monthly', q: 'quarterly', y: 'annual' };

/** A setting may be written with or without quotes. */
const wordOf = (formula: Formula): string | undefined =>
  formula.type === 'text' ? formula.text.trim() : formula.type === 'name' ? formula.name : undefined;

const plainNumber = (formula: Formula): number | undefined =>
  formula.type === 'number' && (!formula.suffix || formula.suffix === '%') ? formula.value : undefined;

/** The known words that a wrong one most likely stands for. */
export const nearest = (word: string, known: string[]): string[] =>
  Object.hasOwn(OTHER_NAMES, word) && known.includes(OTHER_NAMES[word] as string)
    ? [OTHER_NAMES[word] as string]
    : corrections(word, new Set(known)).slice(0, 1);

function dateIn(formula: Formula): string | undefined {
  const written = formula.type === 'period' ? formula.date : String(plainNumber(formula) ?? wordOf(formula));
  const date = written.toUpperCase().replace(/^(\d{4})[ -]?Q/, '$1-Q');
  if (!/^\d{4}(?:-Q[1-4]|(?:-\d\d){0,2})$/.test(date)) return undefined;
  const year = Number(date.slice(0, 4));
  const isReal = year >= FIRST_YEAR && year <= LAST_YEAR && dateOf(periodNumber(date), grainOf(date)) === date;
  return isReal ? date : undefined;
}

function periodIn(formula: Formula): Span | undefined {
  const date = dateIn(formula);
  return date ? spanOfDate(date) : undefined;
}

function lengthIn(formula: Formula): Length | undefined {
  const [, digits, unit = ''] = /^(\d+) ?([dwmqy])[a-z]*$/.exec(wordOf(formula)?.toLowerCase() ?? '') ?? [];
  const count = digits ? Number(digits) : plainNumber(formula);
  if (count === undefined || !Number.isInteger(count) || count < 1 || count > LONGEST_LENGTH) return undefined;
  return digits ? { count, unit: UNITS[unit] } : { count };
}

/** What each kind of parameter reads, and how to say what it takes. */
const READERS = {
  length: { read: lengthIn, form: 'a whole number of periods, or a length such as "30d", "4w", "6m" or "1y"' },
  period: { read: periodIn, form: 'a period such as 2020, 2020-Q3, 2020-09 or 2020-09-30' },
  number: { read: plainNumber, form: 'a plain number' },
  summary: {
    read: (formula: Formula): Definition | undefined =>
      SUMMARY_FUNCTIONS.find((one) => one.name === wordOf(formula)?.toLowerCase()),
    form: 'a summary such as mean, sum, max, last or percent_change',
  },
  word: { read: wordOf, form: 'words in quotes' },
};

export type Written = Parameter & { takes: keyof typeof READERS };

export const isWritten = (parameter: Parameter): parameter is Written => parameter.takes in READERS;

/** Throws `FormulaError`, with the nearest spelling as its mend. */
export function settingOf(parameter: Written, formula: Formula, called: string): Settings {
  const { read, form } = READERS[parameter.takes];
  const choices = 'choices' in parameter ? parameter.choices : undefined;
  const word = wordOf(formula)?.toLowerCase().replaceAll(' ', '_') ?? '';
  const value = choices ? (Object.hasOwn(choices, word) ? choices[word] : undefined) : read(formula);
  if (parameter.name === 'percent' && typeof value === 'number' && (value > 100 || (value > 0 && value < 1))) {
    const mends = value < 1 ? [mend(formula, number(Number((100 * value).toPrecision(12))))] : [];
    throw new FormulaError(`\`percent\` of ${called} runs from 1 to 100, as in ${called}(x, 90).`, formula.at, mends);
  }
  if (value !== undefined) return { [parameter.name]: value };
  const known = choices
    ? Object.keys(choices)
    : parameter.takes === 'summary'
      ? SUMMARY_FUNCTIONS.map((one) => one.name)
      : [];
  const mends = nearest(word, known).map((one) => mend(formula, choices ? text(one) : name(one)));
  const wanted = choices ? `one of ${known.join(', ')}` : form;
  throw new FormulaError(
    `\`${parameter.name}\` of ${called} takes ${wanted}, and not ${printFormula(formula)}.`,
    formula.at,
    mends,
  );
}

/** A row counted back from the newest. */
function rowIn(formula: Formula | undefined): number | undefined {
  const count = formula?.type === 'operator' && formula.name === 'neg' && plainNumber(formula.operands[0] as Formula);
  return count && Number.isInteger(count) ? -count : undefined;
}

export function settingsOfCut(cut: FormulaOf<'cut'>): Settings {
  const { from, to, range, of } = cut;
  const [firstRow, lastRow] = [from ? rowIn(from) : rowIn(to) && -ALL_ROWS, to ? rowIn(to) : range ? -1 : rowIn(from)];
  if (firstRow && lastRow && firstRow <= lastRow) return { rows: [firstRow, lastRow] };
  const [first, last] = (range ? [from, to] : [from]).map((end) => {
    const span = end && periodIn(end);
    if (span || (!end && range)) return span;
    const years = end?.type === 'operator' && end.name === '-' ? end.operands.flatMap((one) => dateIn(one) ?? []) : [];
    const mends = years.length === 2 && !range ? [mend(cut, between(of, ...years))] : [];
    const got = end ? `${printFormula(end)} is no period` : 'A cut needs a period';
    throw new FormulaError(
      `${got}. Write x[2020], x[2020-Q3], x[2020-09:2021-03], x[2020-09-30:] or x[-12:].`,
      end?.at ?? cut.at,
      mends,
    );
  });
  if (!range) return { window: { ...(first as Span), single: true } };
  if (first && last && first.start > last.end)
    throw new FormulaError('The period starts after it ends. Give the earlier date first.', cut.at, [
      mend(cut, { ...cut, from: to, to: from }),
    ]);
  const window: Window = { start: first?.start ?? -Infinity, end: last?.end ?? Infinity, first, last };
  // From a period to itself is that period.
  return {
    window: first && first.start === last?.start && first.end === last.end ? { ...first, single: true } : window,
  };
}

const flag = (formula: Formula): boolean | undefined =>
  ({ true: true, false: false })[wordOf(formula)?.toLowerCase() as 'true'];
const among =
  <Word extends string>(words: readonly Word[]) =>
  (formula: Formula): Word | undefined =>
    words.find((word) => word === wordOf(formula)?.toLowerCase());

const FIELDS = ['open', 'high', 'low', 'volume', 'dividends'] as const;

/** The options of `series(…)`, each with an example. */
export const LEAF_OPTIONS: {
  [Name in keyof LeafOptions]-?: [read: (formula: Formula) => LeafOptions[Name], example: string];
} = {
  places: [
    (formula) => (formula.type === 'list' ? formula.items : [formula]).map((item) => wordOf(item) ?? ''),
    '["JPN", "DEU"]',
  ],
  source: [wordOf, '"IMF"'],
  frequency: [among(FREQUENCIES), '"quarterly"'],
  aggregate: [among(AGGREGATES), '"end"'],
  currency: [wordOf, '"EUR"'],
  adjusted: [flag, 'true'],
  forecast: [flag, 'true'],
  latest: [flag, 'true'],
  ohlc: [flag, 'true'],
  calendar: [flag, 'true'],
  field: [among(FIELDS), '"volume"'],
};

export function optionsOfLeaf({ named }: FormulaOf<'call'>): LeafOptions {
  const entries = named.map(([key, formula]) => {
    if (!Object.hasOwn(LEAF_OPTIONS, key))
      throw new FormulaError(
        `series has no option \`${key}\`. It takes ${Object.keys(LEAF_OPTIONS).join(', ')}.`,
        formula.at,
      );
    const [read, example] = LEAF_OPTIONS[key as keyof LeafOptions];
    const value = read(formula);
    if (value !== undefined) return [key, value];
    throw new FormulaError(`\`${key}\` cannot be ${printFormula(formula)}. Write it as ${key}=${example}.`, formula.at);
  });
  return Object.fromEntries(entries);
}
