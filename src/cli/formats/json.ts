import { printableJson } from '../../render/printable.js';

export function writeJson(data: unknown): void {
  process.stdout.write(`${printableJson(data)}\n`);
}
