import type { Area } from './area.js';

const TABLE = `
  AL Alabama|AK Alaska; alaskan|AZ Arizona; ariz|AR Arkansas|CA California; californian; calif; cali|CO Colorado; colo
  CT Connecticut; conn|DE Delaware|DC District of Columbia; washington, dc|FL Florida; fla|GA Georgia|HI Hawaii|ID Idaho
  IL Illinois|IN Indiana|IA Iowa|KS Kansas; kans|KY Kentucky|LA Louisiana|ME Maine|MD Maryland|MA Massachusetts
  MI Michigan|MN Minnesota; minn|MS Mississippi|MO Missouri|MT Montana|NE Nebraska; nebr|NV Nevada; nev|NH New Hampshire
  NJ New Jersey|NM New Mexico|NY New York; nys|NC North Carolina; n carolina|ND North Dakota; n dakota|OH Ohio
  OK Oklahoma; okla|OR Oregon|PA Pennsylvania; penna|RI Rhode Island|SC South Carolina; s carolina
  SD South Dakota; s dakota|TN Tennessee; tenn|TX Texas; texan|UT Utah|VT Vermont|VA Virginia|WA Washington
  WV West Virginia; w virginia; w va|WI Wisconsin; wisc|WY Wyoming; wyo`;

export const STATES: Area[] = TABLE.trim()
  .split(/\||\n\s*/)
  .map((item) => {
    const [name = '', ...aliases] = item.slice(3).split('; ');
    const spelledOut = [`state of ${name}`, `commonwealth of ${name}`, `${name} state`];
    return {
      code: `US-${item.slice(0, 2)}`,
      name,
      aliases: [...aliases, ...spelledOut],
      adjectives: [],
      aggregate: false,
    };
  });

/** Newspapers' abbreviations that are also words. They name a state only with their capital and their full stop. */
export const CLIPPED_STATES: Record<string, string> = {
  Ala: 'AL',
  Ark: 'AR',
  Del: 'DE',
  Ga: 'GA',
  Ill: 'IL',
  Kan: 'KS',
  La: 'LA',
  Mass: 'MA',
  Md: 'MD',
  Mich: 'MI',
  Miss: 'MS',
  Mo: 'MO',
  Mont: 'MT',
  Neb: 'NE',
  Ore: 'OR',
  Pa: 'PA',
  Penn: 'PA',
  Tex: 'TX',
  Va: 'VA',
  Wash: 'WA',
  Wis: 'WI',
};

/** The states' postal codes at their FIPS numbers. Some numbers were never given. */
const BY_FIPS =
  `-- AL AK -- AZ AR CA -- CO CT DE DC FL GA -- HI ID IL IN IA KS KY LA ME MD MA MI MN MS MO MT NE NV NH NJ NM
  NY NC ND OH OK OR PA -- RI SC SD TN TX UT VT VA -- WA WV WI WY`.split(/\s+/);

export const fipsOfState = (code: string): string => String(BY_FIPS.indexOf(code.slice(3))).padStart(2, '0');

/** The postal code of the state in which a county's FIPS code lies. */
export const postalOfFips = (fips: string): string | undefined => BY_FIPS[Number(fips.slice(0, 2))];
