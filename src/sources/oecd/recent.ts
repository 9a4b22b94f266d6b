import { OECD_AREAS } from '../../catalog/world/coverage.js';
import { Unavailable } from '../../result/errors.js';
import { eachOffering, madeFrom } from '../reading.js';
import { frequencyOf, measuredOf, type Row } from '../sdmx.js';
import { data, urlOf } from './data.js';
import { explorerLink } from './policy.js';
import { QUERIES, type Query } from './queries.js';

/** The euro area's code differs between flows. */
const OWN_CODES: Record<string, string[]> = { EMU: ['EA', 'EA20', 'EA21'], OED: ['OECD'] };
const codesOf = (area: string): string[] => OWN_CODES[area] ?? [area];

const seriesOf = (rows: Row[], { FREQ, REF_AREA = '', ADJUSTMENT, MEASURE, METHODOLOGY }: Row) => ({
  ...measuredOf(rows, frequencyOf(FREQ)),
  place: REF_AREA,
  adjusted: ADJUSTMENT === 'Y' || (ADJUSTMENT === 'N' ? false : undefined),
  harmonised: MEASURE === 'CPI' ? METHODOLOGY === 'HICP' : undefined,
});

/** The finer first, then the seasonally adjusted, then the national. */
const preference = ({ frequency, adjusted, harmonised }: ReturnType<typeof seriesOf>): number =>
  Number(frequency === 'monthly') * 4 + Number(adjusted === true) * 2 + Number(!harmonised);

/** A monthly or quarterly measure. The budget is small, so one request names every place that may yet need it. */
export const loadRecent = eachOffering(async (offering, places, { downloader, asked }) => {
  const { flows, key } = QUERIES[offering.id] as Query;
  const areas = [...places, ...asked].map(({ code }) => code).filter((area) => OECD_AREAS.has(area));
  const codes = [...new Set(areas)].flatMap(codesOf);
  const outcomes = await Promise.allSettled(
    flows.map(async (flow) => {
      const formerUrls = codes.includes('EA21') ? [urlOf(flow, key(codes.filter((code) => code !== 'EA21')))] : [];
      const fetched = await downloader.get({ ...data(flow, key(codes), seriesOf), formerUrls });
      return { ...fetched, value: fetched.value.map((series) => ({ ...series, url: explorerLink(flow) })) };
    }),
  );
  const replies = outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' ? [outcome.value] : []));
  const [failure] = outcomes.flatMap((outcome) => (outcome.status === 'rejected' ? [outcome.reason] : []));
  if (replies.length === 0 || (failure && !(failure instanceof Unavailable))) throw failure;
  const all = replies.flatMap(({ value }) => value).sort((a, b) => preference(b) - preference(a));
  const own = places.flatMap(({ code: area }) =>
    all.filter(({ place }) => codesOf(area).includes(place)).map((series) => ({ ...series, offering, area })),
  );
  return { ...madeFrom(replies, own), failure };
});
