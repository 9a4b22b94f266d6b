import { traitsOf } from '../../figures/index.js';
import { coverageOf } from '../../figures/rows.js';
import type { Sample } from '../../figures/types.js';
import { gapsIn } from '../../series/gaps.js';
import { newest, within } from '../../series/select.js';
import type { Observations } from '../../series/types.js';
import { ALL_HISTORY } from './all-history.js';
import type { Finding } from './findings.js';

const seriesUsed = ({ kind, sample }: Finding): Sample => (kind === 'value' && sample.growth?.of) || sample;

/** The values of a figure that is made from many. Dividends come now and then, and so have no gaps. */
function rowsUsed(finding: Finding): Observations | undefined {
  const { period, start, sample } = finding;
  if (!start || sample.calendar) return undefined;
  const { observations, frequency } = seriesUsed(finding);
  const rows = newest(within(observations, frequency, period), period.last ?? Number.POSITIVE_INFINITY);
  return rows.dates.length > 0 ? rows : undefined;
}

export function gapsOf(finding: Finding): string[] {
  const rows = traitsOf(finding.kind).endsOnly ? undefined : rowsUsed(finding);
  const [gap, ...more] = gapsIn(rows?.dates ?? [], finding.sample.frequency);
  if (!gap) return [];
  if (more.length > 0) return [`the values have ${more.length + 1} gaps`];
  return [`no value for ${gap.from}${gap.from === gap.to ? '' : ` to ${gap.to}`}`];
}

function lateStartOf(finding: Finding): string[] {
  const { kind, period, other } = finding;
  if (period.start === ALL_HISTORY || period.last || other || traitsOf(kind).spanless) return [];
  if (!rowsUsed(finding)) return [];
  const { late, start } = coverageOf(seriesUsed(finding), period);
  return late ? [`the values start at ${start}`] : [];
}

/** What a figure's period lacks: its start, its middle or its end. */
export const shortfallsOf = (finding: Finding): string[] => [
  ...lateStartOf(finding),
  ...gapsOf(finding),
  ...(finding.unfinished ? [`unfinished: the values end at ${finding.end ?? finding.date}`] : []),
];
