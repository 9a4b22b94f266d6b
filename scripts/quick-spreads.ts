import { parseSync, Visitor } from 'rolldown/utils';

/**
 * Writes `{ ...a, b }` as `{ ...null, ...a, b }`, which means the same. Node 20 gives every object of the first form a
 * hidden class of its own, which slows all the code that reads it. The minifier would undo this, so it comes after.
 */
export function withQuickSpreads(code: string): string {
  const cuts = [0];
  new Visitor({
    ObjectExpression({ properties: [first, second] }) {
      if (first?.type === 'SpreadElement' && second) cuts.push(first.start);
    },
  }).visit(parseSync('chunk.js', code).program);
  return cuts.map((from, at) => code.slice(from, cuts[at + 1])).join('...null,');
}
