import type { RecentMeasure } from '../../catalog/entry.js';
import type { Downloader, Fetched } from '../../net/types.js';
import { lastDay } from '../../series/calendar.js';
import { explorerLink } from '../links.js';
import { madeFrom } from '../reading.js';
import { type Key, type SdmxSeries, sdmx } from './sdmx.js';

interface Query {
  flows: string[];
  key: (areas: string[]) => Key;
}

/** CPI is split over two flows, and for many countries the older one stops without any error. */
const prices = (item: string): Query => ({
  flows: ['OECD.SDD.TPS,DSD_PRICES@DF_PRICES_ALL', 'OECD.SDD.TPS,DSD_PRICES_COICOP2018@DF_PRICES_C2018_ALL'],
  key: (REF_AREA) => ({
    REF_AREA,
    FREQ: ['M', 'Q'],
    METHODOLOGY: ['N', 'HICP'],
    MEASURE: ['CPI'],
    UNIT_MEASURE: ['PA'],
    EXPENDITURE: [item],
    ADJUSTMENT: ['N'],
    TRANSFORMATION: ['GY'],
  }),
});

const rates = (measure: string): Query => ({
  flows: ['OECD.SDD.STES,DSD_STES@DF_FINMARK'],
  key: (REF_AREA) => ({
    REF_AREA,
    FREQ: ['M'],
    MEASURE: [measure],
    UNIT_MEASURE: ['PA'],
    ACTIVITY: [],
    ADJUSTMENT: [],
    TRANSFORMATION: [],
    TIME_HORIZ: [],
    METHODOLOGY: [],
  }),
});

const growth = (change: string): Query => ({
  flows: ['OECD.SDD.NAD,DSD_NAMAIN1@DF_QNA_EXPENDITURE_GROWTH_OECD'],
  key: (REF_AREA) => ({
    FREQ: ['Q'],
    ADJUSTMENT: ['Y'],
    REF_AREA,
    SECTOR: ['S1'],
    COUNTERPART_SECTOR: ['S1'],
    TRANSACTION: ['B1GQ'],
    INSTR_ASSET: [],
    ACTIVITY: [],
    EXPENDITURE: [],
    UNIT_MEASURE: ['PC'],
    PRICE_BASE: ['L'],
    TRANSFORMATION: [change],
    TABLE_IDENTIFIER: ['T0102'],
  }),
});

const QUERIES: Record<RecentMeasure, Query> = {
  CPI: prices('_T'),
  CPI_CORE: prices('_TXCP01_NRG'),
  UNE_LF_M: {
    flows: ['OECD.SDD.TPS,DSD_LFS@DF_IALFS_UNE_M'],
    key: (REF_AREA) => ({
      REF_AREA,
      MEASURE: ['UNE_LF_M'],
      UNIT_MEASURE: ['PT_LF_SUB'],
      TRANSFORMATION: [],
      ADJUSTMENT: ['Y', 'N'],
      SEX: ['_T'],
      AGE: ['Y_GE15'],
      ACTIVITY: [],
      FREQ: ['M', 'Q'],
    }),
  },
  IRSTCI: rates('IRSTCI'),
  IR3TIB: rates('IR3TIB'),
  IRLT: rates('IRLT'),
  B1GQ_GY: growth('GY'),
  B1GQ_G1: growth('G1'),
};

/** The euro area's code differs between flows. */
const OWN_CODES: Record<string, string[]> = { EMU: ['EA', 'EA20'], OED: ['OECD'] };
const codesOf = (area: string): string[] => OWN_CODES[area] ?? [area];

export interface RecentSeries extends SdmxSeries {
  url: string;
}

/**
 * One of a place's series: among those that reach the window, the one that runs latest, then the finer, the
 * seasonally adjusted and the national one. Series are never spliced.
 */
function best(all: RecentSeries[], start: string | undefined, end: string | undefined): RecentSeries | undefined {
  const score = ({ dates, frequency, columns }: RecentSeries): string => {
    const last = lastDay(dates.at(-1) as string);
    const reaches = !start || (dates[0] as string).slice(0, 4) <= start.slice(0, 4);
    const prefers = [reaches, frequency === 'monthly', columns.ADJUSTMENT === 'Y', columns.METHODOLOGY !== 'HICP'];
    return `${end && last > end ? end : last} ${prefers.map(Number).join('')}`;
  };
  return all.filter(({ dates }) => dates.length > 0).sort((a, b) => score(b).localeCompare(score(a)))[0];
}

/** A monthly or quarterly measure by area. All places go into one request, as the budget is small. */
export async function fetchRecent(
  measure: RecentMeasure,
  areas: string[],
  window: { start?: string; end?: string },
  downloader: Downloader,
): Promise<Fetched<Map<string, RecentSeries>>> {
  const { flows, key } = QUERIES[measure];
  const replies = await Promise.all(flows.map((flow) => downloader.get(sdmx(flow, key(areas.flatMap(codesOf))))));
  const all = replies.flatMap(({ value }, at) =>
    value.map((series) => ({ ...series, url: explorerLink(flows[at] as string) })),
  );
  const chosen = areas.flatMap((area) => {
    const series = best(
      all.filter(({ columns }) => codesOf(area).includes(columns.REF_AREA ?? '')),
      window.start,
      window.end,
    );
    return series ? [[area, series] as const] : [];
  });
  return madeFrom(replies, new Map(chosen));
}
