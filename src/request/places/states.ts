import type { Area } from './area.js';

const TABLE = `
  AL Alabama|AK Alaska|AZ Arizona|AR Arkansas|CA California; californian|CO Colorado|CT Connecticut|DE Delaware
  DC District of Columbia; washington dc|FL Florida|GA Georgia|HI Hawaii|ID Idaho|IL Illinois|IN Indiana|IA Iowa
  KS Kansas|KY Kentucky|LA Louisiana|ME Maine|MD Maryland|MA Massachusetts|MI Michigan|MN Minnesota|MS Mississippi
  MO Missouri|MT Montana|NE Nebraska|NV Nevada|NH New Hampshire|NJ New Jersey|NM New Mexico|NY New York
  NC North Carolina|ND North Dakota|OH Ohio|OK Oklahoma|OR Oregon|PA Pennsylvania|RI Rhode Island|SC South Carolina
  SD South Dakota|TN Tennessee|TX Texas; texan|UT Utah|VT Vermont|VA Virginia|WA Washington|WV West Virginia
  WI Wisconsin|WY Wyoming`;

export const STATES: Area[] = TABLE.trim()
  .split(/\||\n\s*/)
  .map((item) => {
    const [name = '', ...aliases] = item.slice(3).split('; ');
    const spelledOut = [`state of ${name}`, `us state of ${name}`, `${name} state`, `${name} us`, `${name} usa`];
    return { code: `US-${item.slice(0, 2)}`, name, aliases: [...aliases, ...spelledOut], aggregate: false };
  });
