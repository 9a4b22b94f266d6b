import type { Offering } from '../offering.js';

/** National accounts: output, spending and value added. */
const ACCOUNTS = /^N[EVY]\./;

/** The World Bank lists a fiscal year under the calendar year that holds most of it, or the later one if they tie. */
const FISCAL_YEARS: [span: string, areas: string][] = [
  ['that begins in late March', 'IRN'],
  ['that begins in April', 'IND'],
  ['that ends in June', 'AUS BGD EGY NRU PAK PRI TON UGA WSM'],
  ['that ends in July', 'ETH NPL'],
  ['that ends in September', 'FSM HTI MHL PLW'],
];

const NOTES: Offering['notes'] = FISCAL_YEARS.map(([span, areas]) => ({
  code: 'not_comparable',
  text: `Each year is the fiscal year ${span} of that year.`,
  areas: areas.split(' '),
}));

/** The year under which a country's fiscal year is listed, given the year in which it begins. Nothing, if it has none. */
export function listedYear(area: string, begins: number): number | undefined {
  const [span] = FISCAL_YEARS.find(([, areas]) => areas.includes(area)) ?? [];
  return span === undefined ? undefined : begins + Number(span.includes('ends'));
}

/** For a World Bank indicator, whose replies do not say which countries' years are fiscal. */
export const fiscalYearNotes = (id: string): Offering['notes'] => (ACCOUNTS.test(id) ? NOTES : undefined);
