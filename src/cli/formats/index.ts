import { type Command, Option } from 'commander';
import { InvalidRequest } from '../../result/errors.js';
import type { Options } from '../flags.js';
import type { Flag, Format } from './format.js';
import { writeJson } from './json.js';

const FORMATS: Format[] = [
  {
    flag: '--json',
    description: 'Print the whole result as JSON',
    load: async () => writeJson,
  },
  {
    flag: '--csv',
    description: 'Print the values as CSV, with notes on stderr',
    modifiers: [{ flag: '--wide', description: 'CSV with a column for each series, and every date that any has' }],
    keepsOwnDates: ({ wide }) => wide === true,
    load: async ({ wide }) => (await import('./csv.js')).csvWriter(wide === true),
  },
  {
    flag: '--plot <file>',
    description: 'Draw a chart: out.svg, out.png or out.html',
    modifiers: [
      { flag: '--title <text>', description: "The chart's title. Default: the answer" },
      { flag: '--recessions', description: 'Shade US recessions in the chart' },
    ],
    keepsOwnDates: () => true,
    draws: true,
    load: async ({ plot, title, recessions }) =>
      (await import('./plot.js')).plotWriter(String(plot), {
        title: title as string | undefined,
        recessions: recessions as true | undefined,
      }),
  },
];

const optionName = ({ flag }: Flag): string => new Option(flag).attributeName();

const flagsOf = (format: Format): Flag[] => [format, ...(format.modifiers ?? [])];

export function addFormats(command: Command): void {
  for (const format of FORMATS) {
    const others = FORMATS.filter((other) => other !== format).flatMap(flagsOf);
    for (const { flag, description } of flagsOf(format))
      command.addOption(new Option(flag, description).conflicts(others.map(optionName)));
  }
}

/** The format that a flag asks for, if any does. A modifier is enough, unless the format needs a value. */
export function chosenFormat(options: Options): Format | undefined {
  const isGiven = (flag: Flag): boolean => options[optionName(flag)] !== undefined;
  const format = FORMATS.find((one) => flagsOf(one).some(isGiven));
  if (format && !isGiven(format) && new Option(format.flag).required)
    throw new InvalidRequest(`--${optionName(flagsOf(format).find(isGiven) as Flag)} goes with ${format.flag}.`);
  return format;
}
