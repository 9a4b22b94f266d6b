import { assuming, type Offering } from '../offering.js';
import { eurostat, oecd, weo } from './offerings.js';

const unemployment = (age: string, sex: string): Offering =>
  eurostat('une_rt_m', `freq=M&s_adj=SA&age=${age}&unit=PC_ACT&sex=${sex}`, {
    statistic: 'unemployment',
    adjusted: true,
  });

export const quarterlyGrowth = (ofEurostat: string, ofOecd: string): Offering[] => [
  eurostat('namq_10_gdp', `freq=Q&unit=${ofEurostat}&s_adj=SCA&na_item=B1GQ`, { statistic: 'growth', adjusted: true }),
  oecd(ofOecd, { statistic: 'growth', frequency: 'quarterly' }),
];

const general = (id: string): Offering =>
  weo(id, { notes: [assuming("General government, where the World Bank's series is central government.")] });

/** By World Bank indicator: where else the concept can be had, for other places or by month or quarter. */
export const OTHER_SOURCES: Record<string, Offering[]> = {
  'NY.GDP.MKTP.CD': [weo('NGDPD')],
  'NY.GDP.MKTP.CN': [weo('NGDP')],
  'NY.GDP.MKTP.KN': [weo('NGDP_R')],
  'NY.GDP.MKTP.PP.CD': [weo('PPPGDP')],
  'NY.GDP.MKTP.KD.ZG': [weo('NGDP_RPCH'), ...quarterlyGrowth('CLV_PCH_SM', 'B1GQ_GY')],
  'NY.GDP.PCAP.CD': [weo('NGDPDPC')],
  'NY.GDP.PCAP.CN': [weo('NGDPPC')],
  'NY.GDP.PCAP.KN': [weo('NGDPRPC')],
  'NY.GDP.PCAP.PP.CD': [weo('PPPPC')],
  'NY.GDP.PCAP.PP.KD': [weo('NGDPRPPPPC')],
  'NY.GNS.ICTR.ZS': [weo('NGSD_NGDP')],
  'NE.GDI.TOTL.ZS': [weo('NID_NGDP')],
  'NE.EXP.GNFS.KD.ZG': [weo('TX_RPCH')],
  'NE.IMP.GNFS.KD.ZG': [weo('TM_RPCH')],
  'BN.CAB.XOKA.GD.ZS': [weo('BCA_NGDPD')],
  'BN.CAB.XOKA.CD': [weo('BCA')],
  'PA.NUS.PPP': [weo('PPPEX')],
  'GC.NLD.TOTL.GD.ZS': [general('GGXCNL_NGDP')],
  'SP.POP.TOTL': [weo('LP')],
  'SL.UEM.TOTL.ZS': [weo('LUR'), unemployment('TOTAL', 'T'), oecd('UNE_LF_M', { statistic: 'unemployment' })],
  'SL.UEM.TOTL.FE.ZS': [unemployment('TOTAL', 'F')],
  'SL.UEM.TOTL.MA.ZS': [unemployment('TOTAL', 'M')],
  'SL.UEM.1524.ZS': [unemployment('Y_LT25', 'T')],
};
