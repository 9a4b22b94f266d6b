import { readFileSync } from 'node:fs';
import type { Plugin } from 'rolldown';

const SCHEMAS = /@modelcontextprotocol.core.dist/;
const COPY = '?client';

/**
 * The MCP SDK builds some 200 zod schemas as it loads, of which a server reads a few. This lets the bundler drop
 * the rest. The client, which `audit` uses, gets its own copy, or it would keep most of them.
 */
export const leanSdk: Plugin = {
  name: 'lean-sdk',
  async resolveId(source, importer = '') {
    if (!/@modelcontextprotocol.client/.test(importer) && !importer.endsWith(COPY)) return null;
    const found = await this.resolve(source, importer.replace(COPY, ''));
    return found && SCHEMAS.test(found.id) ? { ...found, id: found.id + COPY } : found;
  },
  load: {
    filter: { id: SCHEMAS },
    handler(id) {
      const code = readFileSync(id.replace(COPY, ''), 'utf8');
      const values = this.parse(code).body.flatMap((node) =>
        node.type === 'VariableDeclaration' ? node.declarations.flatMap(({ init }) => init ?? []) : [],
      );
      return values
        .filter(({ type }) => type === 'CallExpression')
        .reduceRight(
          (text, { start, end }) =>
            `${text.slice(0, start)}/* @__PURE__ */ (() => ${text.slice(start, end)})()${text.slice(end)}`,
          code,
        );
    },
  },
};
