import * as z from 'zod';
import { FREQUENCIES, TRANSFORMS } from '../../series/types.js';

/** `words` and `list` count characters after NFKC normalisation, which can make eighteen of one. */
export const LIMITS = { words: 500, list: 8000, countries: 300, measures: 20, series: 12 } as const;

/** Its punctuation would be dropped, and what is left might name a series. */
const PATH = /\.\.[\\/]|^[.~]?[\\/]|:[\\/]{1,2}\w/;

/** Some clients fill every argument that they do not use, each in its own language's way. */
export const isAbsent = (value: unknown): boolean =>
  value === null ||
  value === undefined ||
  (typeof value === 'string' && /^(?:null|none|undefined|n\/a|\[\s*\])?$/i.test(value.trim()));

/** The text as typed is measured first, so that a huge one is never normalised. */
const fits = (text: string, most: number): boolean => text.length <= most && text.normalize('NFKC').length <= most;

// Each message continues a sentence that starts with the argument's name.

export function words(example: string): z.ZodType<string> {
  const form = `such as ${JSON.stringify(example)}`;
  return z
    .string(`must be text, ${form}`)
    .trim()
    .refine((text) => text !== '', `is blank: give some text, ${form}`)
    .refine((text) => fits(text, LIMITS.words), {
      error: `is over ${LIMITS.words} characters: keep it short, ${form}`,
      abort: true,
    })
    .refine((text) => !PATH.test(text.normalize('NFKC')), `is a path or an address: give words or an id, ${form}`);
}

/** A list that was sent as JSON text, or as Python prints one. */
function parsedList(text: string): unknown {
  const json = text.replaceAll(/"(?:[^"\\]|\\.)*"|'([^']*)'/g, (all, single) =>
    single === undefined ? all : JSON.stringify(single),
  );
  try {
    return JSON.parse(json);
  } catch {
    return [text.slice(1, -1)];
  }
}

function itemsOf(value: unknown): unknown {
  if (typeof value === 'number') return [value];
  if (typeof value !== 'string') return value;
  const text = value.trim();
  return text.length <= LIMITS.list && text.startsWith('[') && text.endsWith(']') ? parsedList(text) : [text];
}

/** A lone string counts as a list of one, unless `separator` parts it. Blank items are dropped. */
export function list<Item>(
  item: z.ZodType<Item>,
  most: number,
  example: string[],
  separator?: RegExp,
): z.ZodType<Item[]> {
  const form = `such as ${JSON.stringify(example)}`;
  const error = `must be a list of at most ${most}, ${form}`;
  const tidy = (value: unknown, context: z.RefinementCtx): unknown => {
    const given = itemsOf(value);
    if (!Array.isArray(given)) return given;
    const isJoined = separator && typeof value === 'string' && given.length === 1 && typeof given[0] === 'string';
    const items: unknown[] = isJoined ? given[0].split(separator, most + 1) : given;
    // The size is checked first, so that a huge list is refused without being read.
    if (items.length > most) return context.addIssue({ code: 'custom', message: error });
    if (!fits(items.filter((one) => typeof one === 'string').join(''), LIMITS.list))
      return context.addIssue({
        code: 'custom',
        message: `is over ${LIMITS.list} characters in all: keep it short, ${form}`,
      });
    return items.filter((one) => !isAbsent(one));
  };
  return z.preprocess(tidy, z.array(item, error)).meta({ maxItems: most });
}

/** Parts "gold, silver", but neither "June 5, 2020" nor "debt, % of GDP" nor what brackets hold. */
export const BETWEEN_SUBJECTS =
  /[;；\n]|[,，、](?!\s*(?:\d{3,4}\b|%|percent\b|(?:as|in|per|volume)\b))(?![^()]{0,80}\))/;

/** "Pct change" and "pct-change" are `pct_change`. */
export function choice<const Value extends string>(values: readonly Value[]): z.ZodType<Value> {
  const tidy = (text: string): string =>
    text
      .trim()
      .toLowerCase()
      .replaceAll(/[\s-]+/g, '_');
  return z.preprocess(
    (value) => (typeof value === 'string' ? tidy(value) : value),
    z.enum(values, `must be one of ${values.join(', ')}`),
  );
}

export const flag = z.preprocess(
  (value) => (value === 'true' || value === 'false' ? value === 'true' : value),
  z.boolean('must be true or false'),
);

const numberAsText = (value: unknown): unknown => (typeof value === 'number' ? String(value) : value);

/** `new Date('2024-09-30')` is midnight in UTC and means that day. Any other moment means its local day. */
function dayOf(moment: Date): string {
  if (Number.isNaN(moment.getTime())) return String(moment);
  const isUtcDay = moment.toISOString().endsWith('T00:00:00.000Z');
  const shift = isUtcDay ? 0 : moment.getTimezoneOffset() * 60_000;
  return new Date(moment.getTime() - shift).toJSON()?.slice(0, 10) ?? String(moment);
}

/** A year may come as a number, and a day as a `Date`. The resolvers judge the date itself. */
export const date = z.preprocess(
  (value) => (value instanceof Date ? dayOf(value) : numberAsText(value)),
  words('2024-09'),
);

const count = z.preprocess(
  (value) => (typeof value === 'string' && /^\s*\d+\s*$/.test(value) ? Number(value) : value),
  z.custom<number>(
    (value) => Number.isSafeInteger(value) && Number(value) > 0,
    'must be a whole number above 0, such as 12',
  ),
);

export const period = {
  start: date.optional().describe('2024, 2024-Q3, 2024-09 or 2024-09-30'),
  end: date.optional().describe('As start; inclusive'),
};

export const last = count.optional().meta({ type: 'integer', minimum: 1, description: 'Keep the newest N values' });

export const limit = count
  .refine((value) => value <= 100, 'must be at most 100')
  .optional()
  .meta({ type: 'integer', description: 'Browse: list up to N matches' });

export const transform = choice(TRANSFORMS)
  .optional()
  .describe('yoy: % on a year earlier; pct_change: % on the period before');

export const frequency = choice(FREQUENCIES).optional();

/** The resolver parts a comma list, because only it knows that "Korea, Republic of" is one name. */
export const countries = list(z.preprocess(numberAsText, words('Japan')), LIMITS.countries, ['Japan', 'DEU'])
  .optional()
  .describe('Names, ISO codes or groups (G7, euro area, world)');
