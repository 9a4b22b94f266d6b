import {
  COUNT,
  INDEX,
  LOCAL_CURRENCY,
  PERCENT,
  PERCENT_OF_GDP,
  PERCENT_OF_GNI,
  PPP_DOLLARS,
  REAL_LOCAL_CURRENCY,
  REAL_PPP_DOLLARS,
  REAL_US_DOLLARS,
  US_DOLLARS,
  YEARLY_CHANGE,
} from '../units.js';
import { indicator, variants } from './indicator.js';
import { GOVERNMENT, MONEY } from './money-and-government.js';
import { quarterlyGrowth } from './other-sources.js';

const accounts = (prefix: string) => ({
  shareOfGdp: `${prefix}.ZS`,
  dollars: `${prefix}.CD`,
  realDollars: `${prefix}.KD`,
  growth: `${prefix}.KD.ZG`,
});
const inDollarsFirst = (prefix: string) => {
  const { dollars, ...others } = accounts(prefix);
  return { dollars, ...others };
};
const REAL = 'real|volume';

const OUTPUT = [
  indicator({
    id: 'NY.GDP.MKTP.CD',
    title: 'GDP (current US$)',
    units: US_DOLLARS,
    names: 'gdp nominal|usd',
    also: 'market price headline',
    assumes: 'gdp; economy output|size; national output',
    assumption: 'In current US dollars. Also: "real GDP", "GDP PPP", "GDP growth".',
  }),
  indicator({
    id: 'NY.GDP.MKTP.KD.ZG',
    title: 'Real GDP growth',
    units: YEARLY_CHANGE,
    names: `gdp|economy|output growth; economy ${REAL} growth`,
    also: 'headline',
  }),
  indicator({
    id: 'B1GQ_G1',
    title: 'Real GDP growth quarter on quarter',
    kind: 'change',
    units: 'percent change from the previous quarter',
    applied: 'pct_change',
    assumes: 'gdp|economy growth; real gdp growth',
    assumption: 'Real GDP, on the previous quarter and not at an annual rate.',
    offerings: quarterlyGrowth('CLV_PCH_PRE', 'B1GQ_G1'),
  }),
  indicator({ id: 'NY.GDP.MKTP.KD', title: 'Real GDP', units: REAL_US_DOLLARS, names: 'real gdp usd' }),
  indicator({
    id: 'NY.GDP.MKTP.CN',
    title: 'GDP (current LCU)',
    units: LOCAL_CURRENCY,
    names: 'gdp lcu',
    assumes: 'nominal gdp growth',
    assumption: 'In local currency, so that exchange rates do not move it.',
  }),
  indicator({ id: 'NY.GDP.MKTP.KN', title: 'GDP (constant LCU)', units: REAL_LOCAL_CURRENCY }),
  indicator({ id: 'NY.GDP.MKTP.PP.CD', title: 'GDP, PPP', units: PPP_DOLLARS, names: 'gdp purchasing power' }),
  indicator({ id: 'NY.GDP.MKTP.PP.KD', title: 'Real GDP, PPP', units: REAL_PPP_DOLLARS }),
  indicator({
    id: 'NY.GDP.PCAP.CD',
    title: 'GDP per capita (current US$)',
    units: US_DOLLARS,
    names: 'gdp capita nominal|usd',
    assumes: 'gdp capita',
    assumption: 'In current US dollars. Also: "real GDP per capita", "GDP per capita PPP".',
  }),
  indicator({
    id: 'NY.GDP.PCAP.KD',
    title: 'Real GDP per capita',
    units: REAL_US_DOLLARS,
    names: 'real gdp capita usd',
  }),
  indicator({
    id: 'NY.GDP.PCAP.KD.ZG',
    title: 'Real GDP per capita growth',
    units: YEARLY_CHANGE,
    names: 'gdp capita growth',
  }),
  indicator({
    id: 'NY.GDP.PCAP.CN',
    title: 'GDP per capita (current LCU)',
    units: LOCAL_CURRENCY,
    names: 'gdp capita lcu',
  }),
  indicator({ id: 'NY.GDP.PCAP.KN', title: 'GDP per capita (constant LCU)', units: REAL_LOCAL_CURRENCY }),
  indicator({
    id: 'NY.GDP.PCAP.PP.CD',
    title: 'GDP per capita, PPP',
    units: PPP_DOLLARS,
    assumes: 'standard living',
    assumption: 'GDP per person at purchasing power parity, the usual stand-in for living standards.',
  }),
  indicator({ id: 'NY.GDP.PCAP.PP.KD', title: 'Real GDP per capita, PPP', units: REAL_PPP_DOLLARS }),
  indicator({ id: 'NY.GNP.MKTP.CD', title: 'Gross national income', units: US_DOLLARS, names: 'gnp; nationalincome' }),
  indicator({ id: 'NY.GNP.MKTP.KD', title: 'Real gross national income', units: REAL_US_DOLLARS }),
  indicator({ id: 'NY.GNP.MKTP.KD.ZG', title: 'Real GNI growth', units: YEARLY_CHANGE, names: 'gni growth' }),
  indicator({ id: 'NY.GNP.MKTP.PP.CD', title: 'GNI, PPP', units: PPP_DOLLARS }),
  indicator({ id: 'NY.GNP.ATLS.CD', title: 'GNI, Atlas method', units: US_DOLLARS, names: 'gni atlas' }),
  indicator({
    id: 'NY.GNP.PCAP.CD',
    title: 'GNI per capita',
    units: US_DOLLARS,
    names: 'gnp|nationalincome capita',
    also: 'atlas method',
    assumes: 'income capita; average income',
    assumption: 'Gross national income per person, by the Atlas method. It is not household income.',
  }),
  indicator({ id: 'NY.GNP.PCAP.KD', title: 'Real GNI per capita', units: REAL_US_DOLLARS }),
  indicator({
    id: 'NY.GNP.PCAP.KD.ZG',
    title: 'Real GNI per capita growth',
    units: YEARLY_CHANGE,
    names: 'gni capita growth',
  }),
  indicator({ id: 'NY.GNP.PCAP.PP.CD', title: 'GNI per capita, PPP', units: PPP_DOLLARS, names: 'income capita ppp' }),
  indicator({
    id: 'SL.GDP.PCAP.EM.KD',
    title: 'GDP per person employed',
    units: REAL_PPP_DOLLARS,
    names: 'gdp|output per worker|employee; labor productivity',
  }),
  ...variants({
    title: 'Agriculture value added',
    ids: accounts('NV.AGR.TOTL'),
    names: 'agriculture',
    also: 'forestry fishing sector output',
  }),
  ...variants({
    title: 'Industry value added',
    ids: accounts('NV.IND.TOTL'),
    names: 'industry|industrial valueadded|sector; industry',
    also: 'including construction',
  }),
  ...variants({
    title: 'Manufacturing value added',
    ids: accounts('NV.IND.MANF'),
    names: 'manufacturing',
    also: 'sector output',
  }),
  ...variants({
    title: 'Services value added',
    ids: accounts('NV.SRV.TOTL'),
    names: 'services',
    also: 'sector output',
  }),
  indicator({
    id: 'NV.AGR.EMPL.KD',
    title: 'Agriculture value added per worker',
    units: REAL_US_DOLLARS,
    names: 'agriculture productivity',
    also: 'forestry fishing',
  }),
  ...variants({
    title: 'Household consumption',
    ids: inDollarsFirst('NE.CON.PRVT'),
    names: 'household|private|personal consumption|spending; consumer spending',
    also: 'final npish',
  }),
  ...variants({
    title: 'Government consumption',
    ids: accounts('NE.CON.GOVT'),
    names: 'government consumption',
    also: 'general final spending',
  }),
  ...variants({ title: 'Final consumption expenditure', ids: accounts('NE.CON.TOTL'), names: 'final consumption' }),
  ...variants({
    title: 'Gross capital formation',
    ids: accounts('NE.GDI.TOTL'),
    names: 'capital formation; investment',
    also: 'domestic',
  }),
  ...variants({
    title: 'Gross fixed capital formation',
    ids: accounts('NE.GDI.FTOT'),
    names: 'gfcf; fixed investment|capital',
  }),
  ...variants({
    title: 'Gross savings',
    ids: { shareOfGdp: 'NY.GNS.ICTR.ZS', dollars: 'NY.GNS.ICTR.CD' },
    names: 'savings',
    also: 'national',
  }),
  ...variants({
    title: 'Gross domestic savings',
    ids: { shareOfGdp: 'NY.GDS.TOTL.ZS', dollars: 'NY.GDS.TOTL.CD' },
    names: 'domestic savings',
  }),
  indicator({
    id: 'NY.GNS.ICTR.GN.ZS',
    title: 'Gross savings (% of GNI)',
    units: PERCENT_OF_GNI,
    names: 'savings gni',
  }),
  indicator({
    id: 'NY.GDP.TOTL.RT.ZS',
    title: 'Natural resources rents',
    units: PERCENT_OF_GDP,
    names: 'resource rents',
  }),
  ...Object.entries({ PETR: 'Oil', NGAS: 'Natural gas', COAL: 'Coal', MINR: 'Mineral', FRST: 'Forest' }).map(
    ([code, name]) => indicator({ id: `NY.GDP.${code}.RT.ZS`, title: `${name} rents`, units: PERCENT_OF_GDP }),
  ),
];

const SIGNED = 'goods services';

/** Countries that give aid and receive none. */
const DONORS = 'usa gbr deu fra jpn can aus nzl ita esp prt nld bel lux che aut irl swe nor dnk fin'
  .replace(/\w+/g, 'at$&')
  .replaceAll(' ', '|');

const EXTERNAL = [
  ...variants({ title: 'Exports of goods and services', ids: inDollarsFirst('NE.EXP.GNFS'), names: 'exports' }),
  ...variants({ title: 'Imports of goods and services', ids: inDollarsFirst('NE.IMP.GNFS'), names: 'imports' }),
  ...variants({
    title: 'Trade balance',
    ids: { dollars: 'NE.RSB.GNFS.CD', shareOfGdp: 'NE.RSB.GNFS.ZS' },
    names: 'trade balance|deficit|surplus; net exports; external balance',
    also: SIGNED,
  }),
  indicator({ id: 'NE.TRD.GNFS.ZS', title: 'Trade (% of GDP)', units: PERCENT_OF_GDP, names: 'trade gdp; openness' }),
  ...variants({
    title: 'Current account balance',
    ids: { shareOfGdp: 'BN.CAB.XOKA.GD.ZS', dollars: 'BN.CAB.XOKA.CD' },
    names: 'currentaccount',
    also: 'deficit surplus bop',
  }),
  indicator({ id: 'TX.VAL.MRCH.CD.WT', title: 'Merchandise exports', units: US_DOLLARS, names: 'goods exports' }),
  indicator({ id: 'TM.VAL.MRCH.CD.WT', title: 'Merchandise imports', units: US_DOLLARS, names: 'goods imports' }),
  indicator({ id: 'TG.VAL.TOTL.GD.ZS', title: 'Merchandise trade', units: PERCENT_OF_GDP }),
  indicator({ id: 'BX.GSR.NFSV.CD', title: 'Service exports', units: US_DOLLARS, also: 'bop' }),
  indicator({ id: 'BM.GSR.NFSV.CD', title: 'Service imports', units: US_DOLLARS, also: 'bop' }),
  indicator({ id: 'BG.GSR.NFSV.GD.ZS', title: 'Trade in services', units: PERCENT_OF_GDP }),
  indicator({
    id: 'TX.VAL.TECH.CD',
    title: 'High-technology exports (current US$)',
    units: US_DOLLARS,
    names: 'high technology exports',
  }),
  indicator({
    id: 'TX.VAL.TECH.MF.ZS',
    title: 'High-technology exports (% of manufactured exports)',
    kind: 'rate',
    units: 'percent of manufactured exports',
    names: 'high technology exports percent|share',
  }),
  indicator({ id: 'TX.VAL.ICTG.ZS.UN', title: 'ICT goods exports', kind: 'rate', units: 'percent of goods exports' }),
  indicator({
    id: 'BX.GSR.CCIS.ZS',
    title: 'ICT service exports',
    kind: 'rate',
    units: 'percent of service exports',
    also: 'bop',
  }),
  ...Object.entries({ FUEL: 'Fuel', FOOD: 'Food', MANF: 'Manufactures', MMTL: 'Ores and metals' }).flatMap(
    ([code, name]) => [
      indicator({
        id: `TX.VAL.${code}.ZS.UN`,
        title: `${name} exports`,
        kind: 'rate',
        units: 'percent of merchandise exports',
      }),
      indicator({
        id: `TM.VAL.${code}.ZS.UN`,
        title: `${name} imports`,
        kind: 'rate',
        units: 'percent of merchandise imports',
      }),
    ],
  ),
  indicator({ id: 'TT.PRI.MRCH.XD.WD', title: 'Net barter terms of trade', units: INDEX, names: 'terms trade' }),
  indicator({
    id: 'TM.TAX.MRCH.WM.AR.ZS',
    title: 'Tariff rate, applied, weighted mean',
    units: PERCENT,
    names: 'tariff',
    also: 'import products',
  }),
  ...variants({
    title: 'Foreign direct investment, net inflows',
    ids: { dollars: 'BX.KLT.DINV.CD.WD', shareOfGdp: 'BX.KLT.DINV.WD.GD.ZS' },
    names: 'fdi; foreign investment',
    also: 'inward bop',
  }),
  ...variants({
    title: 'Foreign direct investment, net outflows',
    ids: { dollars: 'BM.KLT.DINV.CD.WD', shareOfGdp: 'BM.KLT.DINV.WD.GD.ZS' },
    names: 'fdi outflows|outward',
    also: 'bop',
  }),
  indicator({
    id: 'BX.PEF.TOTL.CD.WD',
    title: 'Portfolio equity, net inflows',
    units: US_DOLLARS,
    names: 'portfolio equity',
    also: 'bop',
  }),
  indicator({
    id: 'BN.KLT.PTXL.CD',
    title: 'Portfolio investment, net',
    units: US_DOLLARS,
    names: 'portfolio investment',
    also: 'bop',
  }),
  ...variants({
    title: 'Personal remittances received',
    ids: { dollars: 'BX.TRF.PWKR.CD.DT', shareOfGdp: 'BX.TRF.PWKR.DT.GD.ZS' },
    names: 'remittances',
    also: 'inflows money',
  }),
  indicator({
    id: 'BM.TRF.PWKR.CD.DT',
    title: 'Personal remittances paid',
    units: US_DOLLARS,
    names: 'remittances paid|sent|outflows',
  }),
  indicator({
    id: 'FI.RES.TOTL.CD',
    title: 'Total reserves, including gold',
    units: US_DOLLARS,
    names: 'reserves',
    also: 'foreign fx currency international centralbank money',
  }),
  indicator({
    id: 'FI.RES.XGLD.CD',
    title: 'Total reserves minus gold',
    units: US_DOLLARS,
    names: 'reserves excluding gold',
    also: 'foreign fx',
  }),
  indicator({
    id: 'FI.RES.TOTL.MO',
    title: 'Reserves in months of imports',
    kind: 'quantity',
    units: 'months of imports',
    names: 'reserves months; import cover',
    also: 'foreign',
  }),
  indicator({
    id: 'DT.DOD.DECT.CD',
    title: 'External debt stocks',
    units: US_DOLLARS,
    names: 'external|foreign debt',
    also: 'dod',
  }),
  indicator({
    id: 'DT.DOD.DECT.GN.ZS',
    title: 'External debt (% of GNI)',
    units: PERCENT_OF_GNI,
    names: 'external|foreign debt gni|percent|share',
    also: 'stocks',
  }),
  indicator({
    id: 'DT.DOD.DSTC.CD',
    title: 'Short-term external debt',
    units: US_DOLLARS,
    names: 'shortterm debt',
    also: 'stocks',
  }),
  indicator({
    id: 'DT.TDS.DECT.EX.ZS',
    title: 'Total debt service',
    kind: 'rate',
    units: 'percent of exports',
    names: 'debt service',
    also: 'external goods services primary income',
  }),
  indicator({
    id: 'DT.TDS.DECT.GN.ZS',
    title: 'Total debt service (% of GNI)',
    units: PERCENT_OF_GNI,
    names: 'debt service gni',
  }),
  indicator({
    id: 'DT.ODA.ODAT.CD',
    title: 'Net official development assistance received',
    units: US_DOLLARS,
    names: 'oda; development assistance|aid; aid received; foreign aid',
    also: 'inflows',
    assumes: 'aid',
    assumption: 'Official development assistance received. It leaves out military aid.',
  }),
  indicator({
    id: 'DC.ODA.TOTL.CD',
    title: 'Net official development assistance provided',
    units: US_DOLLARS,
    names: `aid|oda given|donated|provided|spending|budget; ${DONORS} foreign|development aid; ${DONORS} oda`,
  }),
  indicator({
    id: 'DT.ODA.ODAT.GN.ZS',
    title: 'Net ODA received (% of GNI)',
    units: PERCENT_OF_GNI,
    names: 'oda gni|percent',
  }),
  indicator({ id: 'DT.ODA.ODAT.PC.ZS', title: 'Net ODA received per capita', units: US_DOLLARS, names: 'oda capita' }),
  indicator({
    id: 'ST.INT.ARVL',
    title: 'International tourist arrivals',
    units: COUNT,
    names:
      'tourism|tourist|visitor arrivals; tourists; foreign|international visitors; inbound tourism; visitors; people visit|visited; foreigners visit|visited',
    also: 'visit inbound foreign visited visiting receive received welcome welcomed attract travel',
  }),
  indicator({
    id: 'ST.INT.DPRT',
    title: 'International tourist departures',
    units: COUNT,
    names: 'tourism departures',
  }),
  indicator({
    id: 'ST.INT.RCPT.CD',
    title: 'International tourism receipts',
    units: US_DOLLARS,
    names: 'tourism revenue|income',
  }),
];

export const ECONOMY = [...OUTPUT, ...MONEY, ...GOVERNMENT, ...EXTERNAL];
