import {
  type AnyResult,
  describeExtras,
  describeReading,
  describeSeries,
  describeSource,
  hasValues,
} from '../../render/describe.js';
import { printableData } from '../../render/printable.js';
import type { Series, SeriesDescription, Status } from '../../result/result.js';
import { commandLine } from '../command-line.js';
import { chart } from './chart.js';
import { type Screen, screenOf } from './screen.js';
import { table } from './table.js';

function nextHeading(status: Status, fetched: boolean): string {
  if (status === 'ok') return fetched ? 'See also:' : 'Next:';
  return status === 'ambiguous' ? 'Choose one:' : 'Try:';
}

/** Each description and source once, however many countries share it. */
function citations(series: SeriesDescription[], fetched: Series[]): string[] {
  const extras = fetched.length === 1 ? fetched.flatMap(describeExtras) : [];
  return [...extras, ...new Set(series.flatMap((one) => [describeSeries(one), describeSource(one)]))];
}

/** A result for a person to read. `last` is how many rows were asked for. */
export function view(result: AnyResult, screen: Screen, last?: number): string {
  const { status, message, reading, series = [], notes = [], next = [] } = printableData(result);
  const { bold, dim, yellow, cyan } = screen.colors;
  const fetched = series.filter(hasValues);
  const readAs = describeReading(reading);
  const commands = next.map((call) => `  ${cyan(commandLine(call))}`);
  const paragraphs = [
    [status === 'ok' ? bold(message) : yellow(message), ...(readAs ? [dim(readAs)] : [])],
    screen.terminal ? chart(fetched, screen) : [],
    table(fetched, screen, last),
    [...citations(series, fetched).map(dim), ...notes.map(({ text }) => `${yellow('Note:')} ${text}`)],
    commands.length > 0 ? [nextHeading(status, fetched.length > 0), ...commands] : [],
  ];
  const gap = fetched.length > 0 ? '\n\n' : '\n';
  return `${paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join(gap)}\n`;
}

export function writeView(stream: NodeJS.WriteStream, result: AnyResult, last?: number): void {
  stream.write(view(result, screenOf(stream), last));
}
