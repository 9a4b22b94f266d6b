import {
  type AnyResult,
  describeExtras,
  describeMatches,
  describeReading,
  describeSeries,
  describeSource,
  hasValues,
} from '../../render/describe.js';
import { printableData } from '../../render/printable.js';
import type { Series, SeriesDescription, Status } from '../../result/result.js';
import { commandLine } from '../command-line.js';
import { figureLists } from './bars.js';
import { chart } from './chart.js';
import { releaseLines } from './releases.js';
import { type Screen, screenOf } from './screen.js';
import { table } from './table.js';

function nextHeading(status: Status, fetched: boolean): string {
  if (status === 'ok') return fetched ? 'See also:' : 'Next:';
  return status === 'ambiguous' ? 'Choose one:' : 'Try:';
}

/** Each description and source once, however many countries share it. */
function citations(series: SeriesDescription[], fetched: Series[]): string[] {
  const extras = fetched.length === 1 ? fetched.flatMap(describeExtras) : [];
  return [
    ...extras,
    ...new Set(
      series.flatMap((one) => [describeSeries(one), ...(one.source === 'computed' ? [] : [describeSource(one)])]),
    ),
  ];
}

/** Dates and values are written here and not by a source, and there may be many thousands. */
function printableSeries(series: SeriesDescription): SeriesDescription {
  if (!hasValues(series)) return printableData(series);
  const { dates, values, ...described } = series;
  const printed: Series = { ...printableData(described), dates, values };
  return printed;
}

/** A result for a person to read. `last` is how many rows were asked for. */
export function view(result: AnyResult, screen: Screen, last?: number): string {
  const series = (result.series ?? []).map(printableSeries);
  const printed = { ...printableData({ ...result, series: [] }), series };
  const { status, message, reading, formula, matches, releases = [], notes = [], next = [] } = printed;
  const { bold, dim, yellow, cyan } = screen.colors;
  const fetched = series.filter(hasValues);
  const lists = fetched.length === 0 ? figureLists(printed, screen) : [];
  const readAs = describeReading(reading);
  const commands = next.map((call) => `  ${cyan(commandLine(call))}`);
  const paragraphs = [
    [
      status === 'ok' ? bold(message) : yellow(message),
      ...(readAs ? [dim(readAs)] : []),
      ...(formula ? [dim(`Formula: ${formula}`)] : []),
    ],
    screen.terminal ? chart(fetched, screen) : [],
    table(fetched, screen, last),
    ...lists,
    releaseLines(releases, screen),
    describeMatches(matches).map((line) => `  ${line}`),
    [...citations(series, fetched).map(dim), ...notes.map(({ text }) => `${yellow('Note:')} ${text}`)],
    commands.length > 0 ? [nextHeading(status, fetched.length > 0), ...commands] : [],
  ];
  const gap = [...releases, ...lists, ...fetched.flatMap(({ dates }) => dates.slice(-1))].length > 0 ? '\n\n' : '\n';
  return `${paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join(gap)}\n`;
}

/** The result with its suggestions as a person would type them. */
export const withTypedCalls = async (result: AnyResult): Promise<AnyResult> =>
  result.next?.length ? { ...result, next: await (await import('../as-typed.js')).asTyped(result.next) } : result;

export async function writeView(stream: NodeJS.WriteStream, result: AnyResult, last?: number): Promise<void> {
  stream.write(view(await withTypedCalls(result), screenOf(stream), last));
}
