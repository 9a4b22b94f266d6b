import * as z from 'zod';
import { FREQUENCIES, TRANSFORMS } from '../../series/types.js';

export const LIMITS = { words: 500, countries: 300, measures: 20, series: 12 } as const;

/** Its punctuation would be dropped, and what is left might name a series. */
const PATH = /\.\.[\\/]|^[.~]?[\\/]|:[\\/]{1,2}\w/;

// Each message continues a sentence that starts with the argument's name.

export function words(example: string): z.ZodType<string> {
  const form = `such as ${JSON.stringify(example)}`;
  return z
    .string(`must be text, ${form}`)
    .trim()
    .refine((text) => text !== '', `is blank: give some text, ${form}`)
    .refine((text) => text.length <= LIMITS.words, `is over ${LIMITS.words} characters: keep it short, ${form}`)
    .refine((text) => !PATH.test(text), `is a path or an address: give words or an id, ${form}`);
}

/** A lone string counts as a list of one. */
export function list<Item>(item: z.ZodType<Item>, most: number, example: string[]): z.ZodType<Item[]> {
  const error = `must be a list of at most ${most}, such as ${JSON.stringify(example)}`;
  // The length is checked first, so that a huge list is refused without being read.
  const short = z.preprocess(
    (value, context) => {
      if (Array.isArray(value) && value.length > most) context.addIssue({ code: 'custom', message: error });
      return typeof value === 'string' ? [value] : value;
    },
    z.array(item, error),
  );
  return short.meta({ maxItems: most });
}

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

/** A year may come as a number. The resolvers judge the date itself. */
export const date = z.preprocess((value) => (typeof value === 'number' ? String(value) : value), words('2024-09'));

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

export const transform = choice(TRANSFORMS)
  .optional()
  .describe('yoy: % on a year earlier; pct_change: % on the period before');

export const frequency = choice(FREQUENCIES).optional();

export const countries = list(words('Japan'), LIMITS.countries, ['Japan', 'DEU'])
  .optional()
  .describe('Names, ISO codes or groups (G7, euro area, world)');
