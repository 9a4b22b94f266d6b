import * as z from 'zod';
import type { ToolContext } from '../../answer/context.js';
import type { ToolArguments, ToolName } from '../../result/calls.js';
import type { Answer, SeriesDescription } from '../../result/result.js';

export type Handler<Name extends ToolName> = (
  args: ToolArguments[Name],
  context: ToolContext,
) => Promise<Answer<SeriesDescription>>;

/** One tool. The MCP server, the command line, the library and docs/tools.md all derive from these. */
export interface Declaration<Name extends ToolName = ToolName> {
  name: Name;
  title: string;
  /** Tells a model when to use the tool. Every prompt pays for it, so a test bounds its size. */
  description: string;
  annotations: typeof READS_PUBLIC_DATA;
  /** Strict. The first argument is the one that takes the words. */
  input: z.ZodType<ToolArguments[Name]> & { shape: Record<string, z.ZodType> };
  /** Arguments that work, for messages and the docs. */
  example: ToolArguments[Name];
  /** Handlers bring the catalogs and sources with them, so they load on first use. */
  load: () => Promise<Handler<Name>>;
}

export const READS_PUBLIC_DATA = {
  readOnlyHint: true,
  destructiveHint: false,
  idempotentHint: true,
  openWorldHint: true,
};

export interface JsonSchema {
  [keyword: string]: unknown;
  type?: string;
  description?: string;
  enum?: string[];
  maxItems?: number;
  properties?: Record<string, JsonSchema>;
  required?: string[];
}

const converted = new WeakMap<z.ZodType, JsonSchema>();

/** What a schema accepts. `$schema` is left out: MCP's default dialect is the same. */
export function jsonSchemaOf(schema: z.ZodType): JsonSchema {
  let json = converted.get(schema);
  if (!json) {
    const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
    json = rest as JsonSchema;
    converted.set(schema, json);
  }
  return json;
}

/** A tool's arguments by name, the one that takes the words first. */
export const argumentsOf = ({ input }: Pick<Declaration, 'input'>): [string, JsonSchema][] =>
  Object.entries(jsonSchemaOf(input).properties ?? {});
