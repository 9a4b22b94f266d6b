import { readFileSync, writeFileSync } from 'node:fs';
import peggy from 'peggy';

const inFormulas = (name: string): URL => new URL(`../src/formula/${name}`, import.meta.url);

export function writeParser(): void {
  const source = peggy.generate(readFileSync(inFormulas('grammar.peggy'), 'utf8'), { output: 'source', format: 'es' });
  writeFileSync(inFormulas('grammar.js'), source.replace(' as SyntaxError', ' as ParseError'));
}
