import type { Series, SeriesDescription } from '../result/result.js';
import {
  type AnyResult,
  columnsOf,
  describeExtras,
  describeReading,
  describeSeries,
  describeSource,
  hasValues,
  isProjected,
} from './describe.js';
import { printable } from './printable.js';

function rows(series: Series): string[] {
  const columns = columnsOf(series);
  const header = columns.length > 1 ? [`date ${columns.map(([name]) => name).join(' ')}`] : [];
  const body = series.dates.map((date, row) => {
    const cells = columns.map(([, values]) => values[row]).join(' ');
    return `${date} ${cells}${isProjected(series, date) ? ' projected' : ''}`;
  });
  return [...describeExtras(series), ...header, ...body];
}

/** The countries of one indicator share a heading, and a source line where that is the same too. */
function seriesLines(all: SeriesDescription[]): string[] {
  let previous: { heading?: string; source?: string } = {};
  return all.flatMap((series) => {
    const [heading, source] = [describeSeries(series), describeSource(series)];
    const lines = heading === previous.heading ? [] : ['', heading];
    if (series.area) lines.push(`Area: ${series.area}`);
    if (heading !== previous.heading || source !== previous.source) lines.push(source);
    previous = { heading, source };
    return hasValues(series) ? lines.concat(rows(series)) : lines;
  });
}

/** A result as a model reads it: compact, and enough without the structured form. Caveats come before the numbers. */
export function renderText({ status, message, reading, series = [], notes = [], next = [] }: AnyResult): string {
  const readAs = describeReading(reading);
  const calls = next.map((call) => `${call.tool} ${JSON.stringify(call.arguments)}`);
  const lines = [
    status === 'ok' ? message : `${status}: ${message}`,
    ...(readAs ? [readAs] : []),
    ...notes.map(({ code, text }) => `Note (${code}): ${text}`),
    ...seriesLines(series),
    ...(calls.length > 0 ? ['', status === 'ambiguous' ? 'Choose one:' : 'Next:', ...calls] : []),
  ];
  return lines.map(printable).join('\n');
}
