// Which places each source has, by our own codes.
import { AREAS } from '../../request/places/areas.js';
import { COUNTRIES } from '../../request/places/countries.js';
import { OECD_MEMBERS } from '../../request/places/groups.js';
import { EURO_YEARS } from '../../request/places/memberships.js';
import { areaSet } from '../offering.js';

const EURO_SINCE = Object.fromEntries(
  Object.entries(EURO_YEARS).flatMap(([year, codes]) => codes.split(' ').map((code) => [code, `${year}-01-01`])),
);
const EU = `${Object.keys(EURO_SINCE).join(' ')} CZE DNK HUN POL ROU SWE`;

export const EURO_AREA = areaSet('EMU');
/** A euro area interest rate is each member's too, and what people mean by the EU's. */
export const EURO_SHARED = { area: 'EMU', since: { ...EURO_SINCE, EUU: '1999-01-01' } };

const without = (codes: Iterable<string>, lacking: string): ReadonlySet<string> => {
  const left = areaSet(lacking);
  return new Set([...codes].filter((code) => !left.has(code)));
};
/** The World Bank's economies and Taiwan: the IMF's lists are given by how they differ from these. */
const ECONOMIES = [...COUNTRIES.filter(({ iso2 }) => iso2).map(({ code }) => code), 'TWN'];

export const WORLD_BANK_AREAS = new Set(AREAS.filter(({ iso2 }) => iso2).map(({ code }) => code));
/** A region has no currency. */
export const CURRENCY_AREAS = without([...ECONOMIES, 'EMU'], 'TWN');

/** Not every measure covers all of them. */
export const OECD_AREAS = areaSet(`${OECD_MEMBERS} ARG BGR BRA CHN HRV IDN IND ROU SAU ZAF EMU OED`);
export const OECD_OUTLOOK_AREAS = areaSet(
  `${OECD_MEMBERS} ARG BGR BRA CHN HRV IDN IND PER ROU RUS SAU THA ZAF EMU OED WLD`,
);
export const outlookAreasBut = (lacking: string): ReadonlySet<string> => without(OECD_OUTLOOK_AREAS, lacking);

export const WEO_COUNTRIES = without(
  ECONOMIES,
  'ASM BMU CHI CUB CUW CYM FRO GIB GRL GUM IMN MAF MCO MNP NCL PRK PYF SXM TCA VGB VIR',
);
export const WEO_AREAS = new Set([...WEO_COUNTRIES, ...areaSet('WLD EMU EUU LCN SSF ADV EMD EDA EDE MCA AS5 MAE OAE')]);
export const IMF_PRICE_AREAS = without(
  ECONOMIES,
  'AND ASM BMU CHI CUB ERI FRO GIB GUM IMN LIE MAF MCO MHL MNP PRI PRK PYF TCA TKM TWN VIR',
);

export const EU_AREAS = areaSet(`EMU EUU ${EU}`);
export const EU_AGGREGATES = areaSet('EMU EUU');
export const HICP_AREAS = areaSet(`EMU EUU ${EU} ALB CHE GEO ISL MKD MNE NOR SRB TUR XKX`);

export const POLICY_RATE_AREAS = areaSet(
  'ARG AUS BRA CAN CHE CHL CHN COL CZE DNK EMU GBR HKG HUN IDN IND ISL ISR JPN KOR KWT MAR MEX MKD MYS NOR NZL PER PHL POL ROU RUS SAU SRB SWE THA TUR USA ZAF',
);
/** Their own rates end where the euro begins. */
export const FORMER_POLICY_RATE_AREAS = areaSet('AUT BEL DEU ESP FRA GRC HRV ITA NLD PRT');

const BIS_COUNTRIES = `${EU} AUS BRA CAN CHE CHL CHN COL GBR HKG IDN IND ISL ISR JPN KOR MAR MEX MKD MYS NOR NZL PER PHL RUS SGP SRB THA TUR USA ZAF`;
export const HOUSE_PRICE_AREAS = areaSet(`${BIS_COUNTRIES} EMU WLD ADV EMD`);
export const EFFECTIVE_RATE_AREAS = areaSet(`${BIS_COUNTRIES} EMU ARE ARG BIH DZA SAU TWN`);
/** Australia's and New Zealand's months only repeat a quarter, and the UK's index is not the OECD's. */
export const BIS_PRICE_AREAS = without(areaSet(`${BIS_COUNTRIES} ARE ARG DZA KWT SAU`), 'AUS NZL GBR');
export const CREDIT_AREAS = areaSet(
  `ARG AUS AUT BEL BRA CAN CHE CHL CHN COL CZE DEU DNK EMU ESP FIN FRA GBR GRC HKG HUN IDN IND IRL ISR ITA
  JPN KOR LUX MEX MYS NLD NOR NZL POL PRT RUS SAU SGP SWE THA TUR USA ZAF`,
);
