// Prints the table of docs/performance.md.
import { cpus } from 'node:os';
import { scalingRows } from './bench/scaling.js';
import { startUpRows, warmRows } from './bench/server.js';

const rows = [...(await startUpRows()), ...(await warmRows()), ...(await scalingRows())];
const written = (value: number): string =>
  value.toLocaleString('en-US', { maximumSignificantDigits: value < 1000 ? 3 : 6 });

console.log('| Measure | Ours | Base | Ratio | Target | Met |\n| --- | --- | --- | --- | --- | --- |');
for (const { measure, ours, base, unit, most } of rows) {
  const cells = [
    measure,
    `${written(ours)} ${unit}`,
    `${written(base)} ${unit}`,
    (ours / base).toFixed(2),
    `≤ ${most}`,
    ours / base <= most ? 'yes' : 'no',
  ];
  console.log(`| ${cells.join(' | ')} |`);
}
console.log(`\nNode ${process.version}, ${process.platform} ${process.arch}, ${cpus().length} × ${cpus()[0]?.model}`);
