import type { Download } from '../../net/types.js';
import { OUTLOOK_FLOW } from '../links.js';
import { check } from '../reading.js';
import { type SdmxSeries, sdmx } from './sdmx.js';

const OWN_CODES: Record<string, string> = { EMU: 'EA17', OED: 'OECD', WLD: 'W' };

export const outlookArea = (code: string): string => OWN_CODES[code] ?? code;

export interface Outlook {
  series: SdmxSeries[];
  /** Missing when there is no series. */
  edition?: { name: string; year: string };
}

/** Nothing in a reply marks a projection. Two editions come a year, and number 115 was the first of 2024. */
const editionYear = (number: number): string => String(2024 + Math.floor((number - 115) / 2));

export function outlook(measures: string[], areas: string[]): Download<Outlook> {
  const download = sdmx(OUTLOOK_FLOW, { REF_AREA: areas.map(outlookArea), MEASURE: measures, FREQ: ['A'] });
  return {
    ...download,
    read(reply) {
      const series = download.read(reply);
      if (series.length === 0) return { series };
      const number = /Economic Outlook (?:No\.? ?)?(\d{3})\b/.exec(series[0]?.columns.STRUCTURE_NAME ?? '')?.[1];
      check(number, 'an Outlook without its edition, so projections cannot be told from data');
      return { series, edition: { name: `Economic Outlook ${number}`, year: editionYear(Number(number)) } };
    },
    lifetimeMs: ({ series }) => download.lifetimeMs(series),
  };
}
