import { type Command, Option } from 'commander';
import type { Options } from '../flags.js';
import type { Format, Writer } from './format.js';

const FORMATS: Format[] = [
  {
    flag: '--json',
    description: 'Print the whole result as JSON',
    load: async () => (await import('./json.js')).writeJson,
  },
  {
    flag: '--csv',
    description: 'Print the values as CSV, with notes on stderr',
    load: async () => (await import('./csv.js')).writeCsv,
  },
  {
    flag: '--plot <file>',
    description: 'Draw a chart: out.svg, out.png or out.html',
    load: async (file) => (await import('./plot.js')).plotWriter(file),
  },
];

const optionName = ({ flag }: Format): string => new Option(flag).attributeName();

export function addFormats(command: Command): void {
  for (const format of FORMATS) {
    const others = FORMATS.filter((other) => other !== format).map(optionName);
    command.addOption(new Option(format.flag, format.description).conflicts(others));
  }
}

/** The writer that a flag asks for, if any does. */
export function chosenWriter(options: Options): Promise<Writer> | undefined {
  const format = FORMATS.find((one) => options[optionName(one)] !== undefined);
  return format?.load(String(options[optionName(format)]));
}
