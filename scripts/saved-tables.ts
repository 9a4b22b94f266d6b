import { pathToFileURL } from 'node:url';
import type { Plugin } from 'rolldown';
import type { ESTree } from 'rolldown/utils';
import { Visitor } from 'rolldown/utils';
import { packed } from '../src/match/saved-postings.js';
import { CATALOGS } from '../src/match/settle.js';
import { TABLES } from '../src/request/saved.js';

for (const [tool, catalog] of Object.entries(CATALOGS)) {
  const postings = packed(catalog().postings());
  TABLES.set(`postings of ${tool}`, () => JSON.stringify(postings));
}

/** V8 reads text faster, and holds it in half the space, if it has no other character. */
export const inAscii = (code: string): string =>
  code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** The JSON of each table that a name in the source may mean. A template means all that start as it does. */
function tablesOf(name: ESTree.Argument): Record<string, string> {
  const isMeant = (key: string): boolean =>
    name.type === 'TemplateLiteral'
      ? key.startsWith(name.quasis[0]?.value.raw ?? '')
      : 'value' in name && key === name.value;
  const tables = [...TABLES].filter(([key]) => isMeant(key));
  if (tables.length === 0)
    throw new Error('A saved table must be declared when its module loads, and named in the call.');
  return Object.fromEntries(tables.map(([key, json]) => [key, inAscii(json())]));
}

/** Replaces each `saved(name, make)` by a function that parses the table when it is first called. */
export const savedTables: Plugin = {
  name: 'saved-tables',
  transform: {
    filter: { id: { exclude: /node_modules/ }, code: /\/saved\.js'/ },
    async handler(code, id) {
      await import(pathToFileURL(id).href);
      let [written, from] = ['', 0];
      new Visitor({
        CallExpression({ callee, arguments: [name], start, end }) {
          if (callee.type !== 'Identifier' || callee.name !== 'saved' || !name) return;
          const json = `${JSON.stringify(tablesOf(name))}[${code.slice(name.start, name.end)}]`;
          written += `${code.slice(from, start)}/* @__PURE__ */ ((table$) => () => (table$ ??= JSON.parse(${json})))()`;
          from = end;
        },
      }).visit(this.parse(code, { lang: 'ts' }));
      return written + code.slice(from);
    },
  },
};
