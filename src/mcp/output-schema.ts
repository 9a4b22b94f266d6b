import * as z from 'zod';
import type { AnyResult } from '../render/describe.js';
import { type Figure, NOTE_CODES, type Release, ROLES, type Series, STATUSES } from '../result/result.js';
import { FREQUENCIES, TRANSFORMS } from '../series/types.js';
import { once } from '../words/once.js';

/**
 * One schema for every tool and every status, because the v1 client checks refusals against it too.
 * It does not forbid further keys, so a client that has stored it survives a new field.
 */
export const outputSchema = once(() => {
  const text = z.string().optional();
  const numbers = z.array(z.number()).optional();
  const point = z.object({ date: z.string(), value: z.number() });
  const points = z.array(point).optional();

  const series = z.object({
    id: z.string(),
    source: z.string(),
    publisher: text,
    title: z.string(),
    name: text,
    area: text,
    units: z.string(),
    frequency: z.enum(FREQUENCIES).optional(),
    transform: z.enum(TRANSFORMS).optional(),
    seasonally_adjusted: z.boolean().optional(),
    currency: text,
    url: text,
    dates: z.array(z.string()).optional(),
    values: numbers,
    latest: point.optional(),
    stats: z.object({ first: point, min: point, max: point }).optional(),
    retrieved_at: text,
    edition: text,
    forecast_from: text,
    vintage: text,
    open: numbers,
    high: numbers,
    low: numbers,
    volume: numbers,
    dividends: points,
    splits: points,
  } satisfies Record<keyof Series, z.ZodType>);

  const figure = z.object({
    kind: z.string(),
    id: z.string(),
    area: text,
    value: z.number().optional(),
    units: text,
    date: text,
    start: text,
    end: text,
    label: text,
    method: text,
  } satisfies Record<keyof Figure, z.ZodType>);

  const release = z.object({
    name: z.string(),
    date: z.string(),
    time: text,
    source: z.string(),
    url: z.string(),
  } satisfies Record<keyof Release, z.ZodType>);

  return z.object({
    status: z.enum(STATUSES),
    message: z.string(),
    formula: text,
    window: z.object({ start: text, end: text }).optional(),
    figures: z.array(figure).optional(),
    releases: z.array(release).optional(),
    reading: z.array(z.object({ words: z.string(), role: z.enum(ROLES) })).optional(),
    series: z.array(series).optional(),
    matches: z.array(z.object({ id: z.string(), title: z.string() })).optional(),
    notes: z.array(z.object({ code: z.enum(NOTE_CODES), text: z.string() })).optional(),
    next: z.array(z.object({ tool: z.string(), arguments: z.object({}) })).optional(),
  } satisfies Record<keyof AnyResult, z.ZodType>);
});
