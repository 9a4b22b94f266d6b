// Prints the table of docs/performance.md, or the parts of it that are named: bench.ts [PART…].
import { cpus } from 'node:os';
import { frontRows } from './bench/fronts.js';
import { jobRows, processRows } from './bench/pandas.js';
import { scalingRows } from './bench/scaling.js';
import { startUpRows } from './bench/start-up.js';

const PARTS = {
  process: processRows,
  loaded: jobRows,
  'start-up': startUpRows,
  fronts: frontRows,
  scaling: scalingRows,
};

const named = process.argv.slice(2);
if (!named.every((name) => Object.hasOwn(PARTS, name))) {
  console.error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}
const written = (value: number): string =>
  value.toLocaleString('en-US', { maximumSignificantDigits: value < 1000 ? 3 : String(Math.round(value)).length });

console.log('| Measure | Ours | Base | Ratio | Target | Met |\n| --- | --- | --- | --- | --- | --- |');
for (const [name, rows] of Object.entries(PARTS)) {
  if (named.length > 0 && !named.includes(name)) continue;
  for (const { measure, ours, base, unit, most } of await rows()) {
    const ratio = ours / base;
    const verdict = most ? [`≤ ${most}`, ratio <= most ? 'yes' : 'no'] : ['none', ''];
    const cells = [measure, `${written(ours)} ${unit}`, `${written(base)} ${unit}`, ratio.toFixed(2), ...verdict];
    console.log(`| ${cells.join(' | ')} |`);
  }
}
console.log(`\nNode ${process.version}, ${process.platform} ${process.arch}, ${cpus().length} × ${cpus()[0]?.model}`);
