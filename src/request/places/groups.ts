import { BANK_REGIONS, type Group, GULF, SOUTH_ASIA, SOUTHEAST_ASIA } from './regions.js';

const G7 = 'USA JPN DEU GBR FRA ITA CAN';
const BRICS = 'BRA RUS IND CHN ZAF';
const EURO = 'AUT BEL BGR HRV CYP EST FIN FRA DEU GRC IRL ITA LVA LTU LUX MLT NLD PRT SVK SVN ESP';
const EU = `${EURO} CZE DNK HUN POL ROU SWE`;

export const OECD_MEMBERS =
  'AUS AUT BEL CAN CHE CHL COL CRI CZE DEU DNK ESP EST FIN FRA GBR GRC HUN IRL ISL ISR ITA JPN KOR LTU LUX LVA MEX ' +
  'NLD NOR NZL POL PRT SVK SVN SWE TUR USA';

const NATO =
  'ALB BEL BGR CAN CZE DEU DNK ESP EST FIN FRA GBR GRC HRV HUN ISL ITA LTU LUX LVA MKD MNE NLD NOR POL PRT ROU SVK ' +
  'SVN SWE TUR USA';

const AS_IN_2025 = 'The group’s members are those of 2025.';

/** Clubs and acronyms, which have no aggregate of their own. */
export const GROUPS: Group[] = [
  { names: 'g7; group of seven', members: G7 },
  { names: 'g8; group of eight', members: `${G7} RUS` },
  { names: 'g10; group of ten', members: `${G7} BEL NLD SWE CHE` },
  { names: 'g20; group of twenty', members: `${G7} ARG AUS BRA CHN IND IDN KOR MEX RUS SAU ZAF TUR` },
  {
    names: 'brics',
    members: BRICS,
    assumption: 'BRICS is read as its five members before 2024. For the ten of 2025, ask for "BRICS+".',
  },
  { names: 'brics plus; expanded brics', members: `${BRICS} EGY ETH IRN ARE IDN`, assumption: AS_IN_2025 },
  { qualifiers: 'mint', members: 'MEX IDN NGA TUR' },
  { names: 'mikta', members: 'MEX IDN KOR TUR AUS' },
  { names: 'civets', members: 'COL IDN VNM EGY TUR ZAF' },
  { names: 'piigs; giips', members: 'PRT ITA IRL GRC ESP' },
  { names: 'asian tigers; four asian tigers', members: 'HKG SGP KOR TWN' },
  { names: 'five eyes', members: 'USA GBR CAN AUS NZL' },
  { names: 'asean', members: SOUTHEAST_ASIA },
  { names: 'asean 5', members: 'IDN MYS PHL SGP THA' },
  { names: 'saarc', members: SOUTH_ASIA },
  { names: 'apec', members: 'AUS BRN CAN CHL CHN HKG IDN JPN KOR MEX MYS NZL PER PHL PNG RUS SGP THA TWN USA VNM' },
  { names: 'rcep', members: 'AUS BRN CHN IDN JPN KHM KOR LAO MMR MYS NZL PHL SGP THA VNM' },
  { names: 'cptpp', members: 'AUS BRN CAN CHL GBR JPN MEX MYS NZL PER SGP VNM', assumption: AS_IN_2025 },
  { names: 'benelux', members: 'BEL NLD LUX' },
  { names: 'dach', members: 'DEU AUT CHE' },
  { names: 'visegrad; visegrad group; visegrad four', members: 'CZE HUN POL SVK' },
  { names: 'efta', members: 'CHE ISL LIE NOR' },
  { names: 'eea; european economic area', members: `${EU} ISL LIE NOR` },
  { names: 'nato', members: NATO, assumption: AS_IN_2025 },
  { names: 'gcc; gulf cooperation council', qualifiers: 'gulf', members: GULF },
  { names: 'opec', members: 'ARE COG DZA GAB GNQ IRN IRQ KWT LBY NGA SAU VEN', assumption: AS_IN_2025 },
  { names: 'east african community', members: 'BDI COD KEN RWA SOM SSD TZA UGA', assumption: AS_IN_2025 },
  { names: 'usmca; nafta', members: 'USA MEX CAN' },
  { names: 'mercosur', members: 'ARG BOL BRA PRY URY', assumption: AS_IN_2025 },
  { names: 'pacific alliance', members: 'CHL COL MEX PER' },
  { names: 'andean community', qualifiers: 'andean', members: 'BOL COL ECU PER' },
  { names: 'arab league', qualifiers: 'arab', members: BANK_REGIONS.ARB as string },
];

const MEMBERS = new Map(Object.entries({ ...BANK_REGIONS, EUU: EU, EMU: EURO, OED: OECD_MEMBERS }));

/** The countries of an aggregate. Income groups are redrawn each July, and so have none here. */
export const membersOf = (code: string): string[] | undefined => MEMBERS.get(code)?.split(' ');
