import type { WorldEntry } from '../entry.js';
import { assuming, type Offering } from '../offering.js';
import { PPP_DOLLARS, REAL_PPP_DOLLARS, US_DOLLARS } from '../units.js';
import { OECD_OUTLOOK_AREAS, outlookAreasBut } from '../world/coverage.js';
import { oecd, weo } from '../world/offerings.js';

/** The euro members and the UK have these measures under another code. */
const HARMONISED: Record<string, string> = { CPI_YTYPCT: 'CPIH_YTYPCT', PCORE_YTYPCT: 'PCOREH_YTYPCT', CPI: 'CPIH' };

const LACKING: Record<string, string> = { UNR: 'ARG CHN IDN IND SAU', GGFLQ: 'ARG BRA CHN IDN IND MEX SAU TUR' };

const NOTES: Offering['notes'] = [
  assuming("The Outlook's euro area holds only the members that belong to the OECD.", 'EMU'),
  { code: 'not_comparable', text: "India's years are fiscal years, from April.", areas: ['IND'] },
];

/** The IMF's counterpart of each OECD measure. */
const IMF: Record<string, Offering> = {
  GDPV_ANNPCT: weo('NGDP_RPCH'),
  GDPV: weo('NGDP_R'),
  CPI_YTYPCT: weo('PCPIPCH'),
  CPI: weo('PCPI'),
  UNR: weo('LUR'),
  GDP: weo('NGDP'),
  GDP_USD: weo('NGDPD', { unit: US_DOLLARS }),
  GDPVD: weo('PPPGDP', { title: 'Nominal GDP at PPP', unit: PPP_DOLLARS }),
  GDPV_CAP: weo('NGDPRPC'),
  GDPVD_CAP: weo('NGDPRPPPPC', { unit: REAL_PPP_DOLLARS }),
  GAP: weo('NGAP_NPGDP'),
  XGSV_ANNPCT: weo('TX_RPCH'),
  MGSV_ANNPCT: weo('TM_RPCH'),
  CBGDPR: weo('BCA_NGDPD'),
  CBD: weo('BCA'),
  NLGQ: weo('GGXCNL_NGDP'),
  NLGXQ: weo('GGXONLB_NGDP'),
  GGFLQ: weo('GGXWDG_NGDP'),
  GNFLQ: weo('GGXWDN_NGDP'),
  YPGTQ: weo('GGX_NGDP'),
  YRGTQ: weo('GGR_NGDP'),
  PPP: weo('PPPEX'),
  ET: weo('LE'),
  POP: weo('LP'),
};

/** Unless its entry says otherwise, an id is the OECD's. */
export function outlookOfferings(id: string, entry?: WorldEntry): Offering[] {
  const areas = LACKING[id] ? outlookAreasBut(LACKING[id]) : OECD_OUTLOOK_AREAS;
  return (
    entry?.offerings ?? [
      oecd(id, { key: HARMONISED[id], frequency: 'annual', areas, yearsAhead: 1, notes: NOTES }),
      ...(IMF[id] ? [IMF[id]] : []),
    ]
  );
}
