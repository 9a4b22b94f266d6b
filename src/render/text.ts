import { labelOf } from '../result/label.js';
import type { Series, SeriesDescription } from '../result/result.js';
import {
  type AnyResult,
  columnsOf,
  describeExtras,
  describeMatches,
  describeReading,
  describeSeries,
  describeSource,
  hasValues,
  isProjected,
} from './describe.js';
import { printable } from './printable.js';

const MOST_IN_FULL = 3;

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

/** Many series of a value or two each take a line each, with its link, and their sources one line between them. */
function briefLines(all: Series[]): string[] {
  const lines = all.map(({ id, area, units, dates, values, source, url }) => {
    const cells = dates.map((date, row) => `${date} ${values[row]}`);
    return `${labelOf({ id, area, source })} (${units}): ${cells.join(', ')}${url ? ` ${url}` : ''}`;
  });
  const sources = all.map((series) =>
    describeSource({
      ...series,
      url: undefined,
      retrieved_at: series.retrieved_at?.slice(0, 10),
    }),
  );
  return ['', ...lines, ...new Set(sources)];
}

const isBrief = (all: SeriesDescription[]): all is Series[] =>
  new Set(all.map(({ id }) => id)).size > MOST_IN_FULL &&
  all.every((one) => hasValues(one) && one.dates.length <= 2 && !one.forecast_from && !one.open);

/** A published value is among the rows, so only a figure that was computed needs its own line. */
const figureLines = (figures: AnyResult['figures'] = []): string[] =>
  figures
    .filter(({ kind, method, value }) => value !== undefined && (kind !== 'value' || method))
    .map(
      ({ kind, id, area, label, value, units, date }) =>
        `Figure: ${[kind, id, area, label ?? date].filter(Boolean).join(' ')} = ${value} (${units})`,
    );

function releaseLines(releases: AnyResult['releases'] = []): string[] {
  const sources = new Set(releases.map(({ source, url }) => `Source: ${source} ${url}`));
  return [...releases.map(({ date, time, name }) => [date, time, name].filter(Boolean).join(' ')), ...sources];
}

/** A result as a model reads it: compact, and enough without the structured form. Caveats come before the numbers. */
export function renderText(result: AnyResult): string {
  const { status, message, reading, figures, releases, series = [], notes = [], next = [] } = result;
  const readAs = describeReading(reading);
  const calls = next.map((call) => `${call.tool} ${JSON.stringify(call.arguments)}`);
  const lines = [
    status === 'ok' ? message : `${status}: ${message}`,
    ...(result.formula ? [`Formula: ${result.formula}`] : []),
    ...(readAs ? [readAs] : []),
    ...notes.map(({ code, text }) => `Note (${code}): ${text}`),
    ...figureLines(figures),
    ...releaseLines(releases),
    ...(isBrief(series) ? briefLines(series) : seriesLines(series)),
    ...(result.matches ? ['', 'Matches:', ...describeMatches(result.matches)] : []),
    ...(calls.length > 0 ? ['', status === 'ambiguous' ? 'Choose one:' : 'Next:', ...calls] : []),
  ];
  return lines.map(printable).join('\n');
}
