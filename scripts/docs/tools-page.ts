import {
  argumentsOf,
  type Declaration,
  type JsonSchema,
  jsonSchemaOf,
} from '../../src/tools/declarations/declaration.js';
import { TOOLS } from '../../src/tools/declarations/index.js';

const code = (text: string): string => `\`${text}\``;

const typeOf = ({ type, enum: values, maxItems }: JsonSchema): string =>
  values?.map(code).join(', ') ?? (type === 'array' ? `list, at most ${maxItems}` : (type ?? ''));

function section(tool: Pick<Declaration, 'name' | 'description' | 'input' | 'example'>): string {
  const required = jsonSchemaOf(tool.input).required ?? [];
  const rows = argumentsOf(tool).map(
    ([name, schema]) =>
      `| ${code(name)}${required.includes(name) ? ' (required)' : ''} | ${typeOf(schema)} | ${schema.description ?? ''} |`,
  );
  const table = ['| Argument | Takes | Meaning |', '| --- | --- | --- |', ...rows].join('\n');
  return [`## ${tool.name}`, tool.description, table, `Example: ${code(JSON.stringify(tool.example))}`].join('\n\n');
}

export const toolsPage = (): string => `<!-- Written by \`npm run docs\` from src/tools/declarations. -->

# Tools

Start with \`ask\` for a [question](questions.md), and \`calculate\` for a [formula](formulas.md). The four data tools take one
subject a call, with arguments for programs that want exact control. [Results](results.md) describes what comes back.

- Places, periods, transforms and [figures](questions.md#figures) may be in the words or in arguments. If both are given and
  disagree, the result is \`invalid\`, as it is for an unknown argument.
- Blank text, "null" and "None" count as left out, and a list may come as JSON text.
- Over MCP, every tool but \`find_series\` also takes \`chart: true\`, which adds a [PNG](page.md#charts).

${Object.values(TOOLS).map(section).join('\n\n')}
`;
