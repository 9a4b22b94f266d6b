/** Parts of the world, after the UN's M49 standard, for the countries that our sources cover. */
const NORTH_AFRICA = 'DZA EGY LBY MAR SDN TUN';
const WEST_AFRICA = 'BEN BFA CPV CIV GMB GHA GIN GNB LBR MLI MRT NER NGA SEN SLE TGO';
const CENTRAL_AFRICA = 'AGO CMR CAF TCD COG COD GNQ GAB STP';
const EAST_AFRICA = 'BDI COM DJI ERI ETH KEN MDG MWI MUS MOZ RWA SYC SOM SSD TZA UGA ZMB ZWE';
const SOUTHERN_AFRICA = 'BWA SWZ LSO NAM ZAF';
const SUB_SAHARA = `${WEST_AFRICA} ${CENTRAL_AFRICA} ${EAST_AFRICA} ${SOUTHERN_AFRICA}`;

const EAST_ASIA = 'CHN HKG JPN KOR MAC MNG PRK TWN';
export const SOUTHEAST_ASIA = 'BRN KHM IDN LAO MYS MMR PHL SGP THA TLS VNM';
export const SOUTH_ASIA = 'AFG BGD BTN IND LKA MDV NPL PAK';
const CENTRAL_ASIA = 'KAZ KGZ TJK TKM UZB';
const CAUCASUS = 'ARM AZE GEO';
export const GULF = 'BHR KWT OMN QAT SAU ARE';
const MIDDLE_EAST = `${GULF} IRN IRQ ISR JOR LBN PSE SYR YEM`;

const WESTERN_EUROPE = 'AUT BEL CHE DEU FRA LIE LUX MCO NLD';
const NORTHERN_EUROPE = 'CHI DNK EST FIN FRO GBR IMN IRL ISL LTU LVA NOR SWE';
const WESTERN_BALKANS = 'ALB BIH MKD MNE SRB XKX';
const SOUTHERN_EUROPE = `${WESTERN_BALKANS} AND ESP GIB GRC HRV ITA MLT PRT SMR SVN`;
const EASTERN_EUROPE = 'BGR BLR CZE HUN MDA POL ROU RUS SVK UKR';
const EUROPE = `${WESTERN_EUROPE} ${NORTHERN_EUROPE} ${SOUTHERN_EUROPE} ${EASTERN_EUROPE} CYP`;

const CENTRAL_AMERICA = 'BLZ CRI GTM HND NIC PAN SLV';
const SOUTH_AMERICA = 'ARG BOL BRA CHL COL ECU GUY PER PRY SUR URY VEN';
const CARIBBEAN = 'ABW ATG BHS BRB CUB CUW CYM DMA DOM GRD HTI JAM KNA LCA MAF PRI SXM TCA TTO VCT VGB VIR';
const LATIN_AMERICA = `MEX ${CENTRAL_AMERICA} ${SOUTH_AMERICA} ${CARIBBEAN}`;

const PACIFIC = 'ASM FJI FSM GUM KIR MHL MNP NCL NRU PLW PNG PYF SLB TON TUV VUT WSM';
const OCEANIA = `AUS NZL ${PACIFIC}`;

/** Names that stand for a list of countries. */
export interface Group {
  /** Parted by `;`. */
  names?: string;
  /** Names that need "countries" or the like after them: "Asian unemployment" is about Americans, and mint is a herb. */
  qualifiers?: string;
  members: string;
  assumption?: string;
}

const M49 = 'Regions follow the UN’s M49 standard.';

/** Where an aggregate has the same name, the name alone is the aggregate, and these are its "countries". */
export const REGIONS: Group[] = [
  { names: 'africa', qualifiers: 'african', members: `${NORTH_AFRICA} ${SUB_SAHARA}` },
  { names: 'north africa; northern africa', qualifiers: 'north african', members: NORTH_AFRICA },
  { names: 'west africa; western africa', qualifiers: 'west african; western african', members: WEST_AFRICA },
  { names: 'central africa; middle africa', qualifiers: 'central african', members: CENTRAL_AFRICA, assumption: M49 },
  {
    names: 'east africa; eastern africa',
    qualifiers: 'east african; eastern african',
    members: EAST_AFRICA,
    assumption: M49,
  },
  { names: 'southern africa', qualifiers: 'southern african', members: SOUTHERN_AFRICA, assumption: M49 },
  { names: 'maghreb', members: 'DZA LBY MAR MRT TUN' },
  {
    names: 'asia',
    qualifiers: 'asian',
    members: `${EAST_ASIA} ${SOUTHEAST_ASIA} ${SOUTH_ASIA} ${CENTRAL_ASIA} ${CAUCASUS} ${MIDDLE_EAST} TUR`,
  },
  { names: 'east asia; eastern asia', qualifiers: 'east asian', members: EAST_ASIA },
  {
    names: 'southeast asia; south east asia; southeastern asia; south eastern asia; se asia',
    qualifiers: 'southeast asian; south east asian',
    members: SOUTHEAST_ASIA,
  },
  { names: 'south asia; south asian; southern asia', members: SOUTH_ASIA },
  { names: 'central asia', qualifiers: 'central asian', members: CENTRAL_ASIA },
  { names: 'caucasus; south caucasus', members: CAUCASUS },
  { names: 'middle east', qualifiers: 'middle eastern', members: `${MIDDLE_EAST} EGY TUR` },
  { names: 'mena; middle east and north africa', members: `${MIDDLE_EAST} DJI DZA EGY LBY MAR TUN` },
  { names: 'europe; european', members: EUROPE },
  {
    names: 'western europe; west europe',
    qualifiers: 'western european; west european',
    members: WESTERN_EUROPE,
    assumption: `${M49} It puts the UK and Ireland in Northern Europe.`,
  },
  { names: 'northern europe', qualifiers: 'northern european', members: NORTHERN_EUROPE, assumption: M49 },
  { names: 'southern europe', qualifiers: 'southern european', members: SOUTHERN_EUROPE, assumption: M49 },
  {
    names: 'eastern europe; east europe',
    qualifiers: 'eastern european; east european',
    members: EASTERN_EUROPE,
    assumption: M49,
  },
  { names: 'western balkans', members: WESTERN_BALKANS },
  { names: 'balkans', members: `${WESTERN_BALKANS} BGR GRC HRV ROU SVN` },
  { names: 'nordics', members: 'DNK FIN ISL NOR SWE' },
  { names: 'scandinavia; scandinavian', members: 'DNK NOR SWE' },
  { names: 'baltics', members: 'EST LVA LTU' },
  { names: 'north america; north american', members: 'CAN MEX USA' },
  { names: 'central america; central american', members: CENTRAL_AMERICA },
  { names: 'south america; south american', members: SOUTH_AMERICA },
  { names: 'caribbean', members: CARIBBEAN },
  {
    names: 'latin america; latin american; latam',
    members: 'ARG BOL BRA CHL COL CRI CUB DOM ECU GTM HND HTI MEX NIC PAN PER PRY SLV URY VEN',
  },
  { names: 'western hemisphere', members: `CAN USA ${LATIN_AMERICA}` },
  { names: 'oceania', qualifiers: 'oceanian', members: OCEANIA },
  { names: 'pacific islands', members: PACIFIC },
];

const without = (members: string, code: string): string => members.replace(`${code} `, '');

/** The World Bank's own regions, as drawn since July 2025. They differ from the UN's at the edges. */
export const BANK_REGIONS: Record<string, string> = {
  EAS: `${EAST_ASIA} ${SOUTHEAST_ASIA} ${OCEANIA}`,
  SAS: 'BGD BTN IND LKA MDV NPL',
  ECS: `${without(EUROPE, 'MLT')} ${CENTRAL_ASIA} ${CAUCASUS} GRL TUR`,
  LCN: LATIN_AMERICA,
  NAC: 'BMU CAN USA',
  MEA: `${MIDDLE_EAST} ${without(NORTH_AFRICA, 'SDN')} AFG DJI MLT PAK`,
  SSF: `${without(SUB_SAHARA, 'DJI')} SDN`,
  CEB: 'BGR CZE EST HRV HUN LTU LVA POL ROU SVK SVN',
  ARB: `${GULF} ${NORTH_AFRICA} COM DJI IRQ JOR LBN MRT PSE SOM SYR YEM`,
};
