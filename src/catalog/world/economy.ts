import { CURRENCY_AREAS } from './coverage.js';
import { worldBank } from './offerings.js';
import { quarterlyGrowth } from './other-sources.js';
import { assume, row, variants } from './rows.js';

const accounts = (prefix: string) => ({ '%gdp': `${prefix}.ZS`, $: `${prefix}.CD`, real$: `${prefix}.KD`, growth: `${prefix}.KD.ZG` });
const inDollarsFirst = (prefix: string) => {
  const { $, ...others } = accounts(prefix);
  return { $, ...others };
};
const REAL = 'real|volume';

const OUTPUT = [
  row('NY.GDP.MKTP.CD', '$', 'GDP (current US$)', 'gdp nominal|usd', 'market price headline', assume('gdp; economy output|size; national output', 'In current US dollars. Also: "real GDP", "GDP PPP", "GDP growth".')),
  row('NY.GDP.MKTP.KD.ZG', 'growth', 'Real GDP growth', `gdp|economy|output growth; economy ${REAL} growth`, 'headline'),
  row('B1GQ_G1', 'growth', 'Real GDP growth quarter on quarter', '', '', {
    offerings: quarterlyGrowth('CLV_PCH_PRE', 'B1GQ_G1'),
    applied: 'pct_change',
    units: 'percent change from the previous quarter',
    ...assume('gdp|economy growth; real gdp growth', 'Real GDP, on the previous quarter and not at an annual rate.'),
  }),
  row('NY.GDP.MKTP.KD', 'real$', 'Real GDP', 'real gdp usd'),
  row('NY.GDP.MKTP.CN', 'lcu', 'GDP (current LCU)', 'gdp lcu', '', assume('nominal gdp growth', 'In local currency, so that exchange rates do not move it.')),
  row('NY.GDP.MKTP.KN', 'reallcu', 'GDP (constant LCU)'),
  row('NY.GDP.MKTP.PP.CD', 'ppp', 'GDP, PPP', 'gdp purchasing power'),
  row('NY.GDP.MKTP.PP.KD', 'realppp', 'Real GDP, PPP'),
  row('NY.GDP.PCAP.CD', '$', 'GDP per capita (current US$)', 'gdp capita nominal|usd', '', assume('gdp capita', 'In current US dollars. Also: "real GDP per capita", "GDP per capita PPP".')),
  row('NY.GDP.PCAP.KD', 'real$', 'Real GDP per capita', 'real gdp capita usd'),
  row('NY.GDP.PCAP.KD.ZG', 'growth', 'Real GDP per capita growth', 'gdp capita growth'),
  row('NY.GDP.PCAP.CN', 'lcu', 'GDP per capita (current LCU)', 'gdp capita lcu'),
  row('NY.GDP.PCAP.KN', 'reallcu', 'GDP per capita (constant LCU)'),
  row('NY.GDP.PCAP.PP.CD', 'ppp', 'GDP per capita, PPP', '', '', assume('standard living', 'GDP per person at purchasing power parity, the usual stand-in for living standards.')),
  row('NY.GDP.PCAP.PP.KD', 'realppp', 'Real GDP per capita, PPP'),
  row('NY.GNP.MKTP.CD', '$', 'Gross national income', 'gnp; nationalincome'),
  row('NY.GNP.MKTP.KD', 'real$', 'Real gross national income'),
  row('NY.GNP.MKTP.KD.ZG', 'growth', 'Real GNI growth', 'gni growth'),
  row('NY.GNP.MKTP.PP.CD', 'ppp', 'GNI, PPP'),
  row('NY.GNP.ATLS.CD', '$', 'GNI, Atlas method', 'gni atlas'),
  row('NY.GNP.PCAP.CD', '$', 'GNI per capita', 'gnp|nationalincome capita', 'atlas method', assume('income capita; average income', 'Gross national income per person, by the Atlas method. It is not household income.')),
  row('NY.GNP.PCAP.KD', 'real$', 'Real GNI per capita'),
  row('NY.GNP.PCAP.KD.ZG', 'growth', 'Real GNI per capita growth', 'gni capita growth'),
  row('NY.GNP.PCAP.PP.CD', 'ppp', 'GNI per capita, PPP', 'income capita ppp'),
  row('SL.GDP.PCAP.EM.KD', 'realppp', 'GDP per person employed', 'gdp|output per worker|employee; labor productivity'),
  ...variants('Agriculture value added', 'agriculture', accounts('NV.AGR.TOTL'), 'forestry fishing sector output'),
  ...variants('Industry value added', 'industry|industrial valueadded|sector; industry', accounts('NV.IND.TOTL'), 'including construction'),
  ...variants('Manufacturing value added', 'manufacturing', accounts('NV.IND.MANF'), 'sector output'),
  ...variants('Services value added', 'services', accounts('NV.SRV.TOTL'), 'sector output'),
  row('NV.AGR.EMPL.KD', 'real$', 'Agriculture value added per worker', 'agriculture productivity', 'forestry fishing'),
  ...variants('Household consumption', 'household|private|personal consumption|spending; consumer spending', inDollarsFirst('NE.CON.PRVT'), 'final npish'),
  ...variants('Government consumption', 'government consumption', accounts('NE.CON.GOVT'), 'general final spending'),
  ...variants('Final consumption expenditure', 'final consumption', accounts('NE.CON.TOTL')),
  ...variants('Gross capital formation', 'capital formation; investment', accounts('NE.GDI.TOTL'), 'domestic'),
  ...variants('Gross fixed capital formation', 'gfcf; fixed investment|capital', accounts('NE.GDI.FTOT')),
  ...variants('Gross savings', 'savings', { '%gdp': 'NY.GNS.ICTR.ZS', $: 'NY.GNS.ICTR.CD' }, 'national'),
  ...variants('Gross domestic savings', 'domestic savings', { '%gdp': 'NY.GDS.TOTL.ZS', $: 'NY.GDS.TOTL.CD' }),
  row('NY.GNS.ICTR.GN.ZS', '%gni', 'Gross savings (% of GNI)', 'savings gni'),
  row('NY.GDP.TOTL.RT.ZS', '%gdp', 'Natural resources rents', 'resource rents'),
  ...Object.entries({ PETR: 'Oil', NGAS: 'Natural gas', COAL: 'Coal', MINR: 'Mineral', FRST: 'Forest' }).map(([code, name]) => row(`NY.GDP.${code}.RT.ZS`, '%gdp', `${name} rents`)),
];

const MONEY = [
  row('FR.INR.LEND', '%', 'Lending interest rate', 'lending rate', 'bank'),
  row('FR.INR.DPST', '%', 'Deposit interest rate', 'deposit rate', 'bank'),
  row('FR.INR.RINR', '%', 'Real interest rate'),
  row('FR.INR.LNDP', '%', 'Interest rate spread', 'lending deposit spread'),
  row('PA.NUS.FCRF', 'local currency per US dollar', 'Official exchange rate', 'exchangerate', 'average period; vs', { base: 'USA', offerings: [worldBank('PA.NUS.FCRF', { areas: CURRENCY_AREAS })] }),
  row('PA.NUS.PPP', 'local currency per international dollar', 'PPP conversion factor', 'ppp; ppp exchangerate', 'gdp'),
  row('PA.NUS.GDP.PLI', 'index', 'Price level index', 'price level', 'gdp'),
  ...variants('Broad money', 'broad money; money supply', { '%gdp': 'FM.LBL.BMNY.GD.ZS', lcu: 'FM.LBL.BMNY.CN' }),
  row('FM.LBL.BMNY.ZG', 'growth', 'Broad money growth', 'money supply growth', '', {}),
  row('FD.AST.PRVT.GD.ZS', '%gdp', 'Bank credit to the private sector', 'bank credit', 'domestic'),
  row('FS.AST.DOMS.GD.ZS', '%gdp', 'Domestic credit provided by the financial sector', 'domestic credit'),
  row('FB.AST.NPER.ZS', 'percent of gross loans', 'Bank nonperforming loans', 'nonperforming loans; npl; bad loans'),
  row('FB.BNK.CAPA.ZS', '%', 'Bank capital to assets ratio', 'bank capital'),
  row('FB.CBK.BRCH.P5', 'per 100,000 adults', 'Commercial bank branches', 'bank branches'),
  row('FB.ATM.TOTL.P5', 'per 100,000 adults', 'Automated teller machines', 'atms'),
  row('FX.OWN.TOTL.ZS', 'percent of adults', 'Account ownership', 'bank account; financial inclusion', 'population institution mobile money service provider age 15plus'),
  ...variants('Stock market capitalization', 'market|stockmarket capitalization|capitalisation|cap; stockmarket size', { $: 'CM.MKT.LCAP.CD', '%gdp': 'CM.MKT.LCAP.GD.ZS' }, 'listed domestic companies'),
  ...variants('Stock turnover', 'stocks turnover|volume', { $: 'CM.MKT.TRAD.CD', '%gdp': 'CM.MKT.TRAD.GD.ZS' }),
  row('CM.MKT.LDOM.NO', 'number', 'Listed domestic companies', 'listed companies'),
  row('IC.BUS.NREG', 'number', 'New businesses registered', 'new business registrations'),
  row('IC.BUS.NDNS.ZS', 'per 1,000 people aged 15 to 64', 'New business density', 'business density'),
];

const GOVERNMENT = [
  row('GC.DOD.TOTL.CN', 'lcu', 'Central government debt (local currency)', 'government debt lcu'),
  row('GC.NLD.TOTL.GD.ZS', 'percent of GDP (a deficit is negative)', 'Government budget balance', 'budget|fiscal|government deficit|surplus|balance; net lending|borrowing', 'central'),
  row('GC.TAX.TOTL.GD.ZS', '%gdp', 'Tax revenue', 'tax gdp|burden|collection', 'government collect collected'),
  row('GC.REV.XGRT.GD.ZS', '%gdp', 'Government revenue', 'revenue excluding grants', 'central'),
  row('GC.XPN.TOTL.GD.ZS', '%gdp', 'Central government expense', '', '', assume('government|public spending', 'Central government operating expense. Also: "government consumption".')),
  row('GC.XPN.INTP.RV.ZS', 'percent of revenue', 'Government interest payments', 'interest payments'),
  row('GC.TAX.YPKG.RV.ZS', 'percent of revenue', 'Taxes on income, profits and capital gains', 'income tax revenue'),
  row('GC.TAX.GSRV.RV.ZS', 'percent of revenue', 'Taxes on goods and services'),
  ...variants('Military expenditure', 'defense spending|budget|burden', { '%gdp': 'MS.MIL.XPND.GD.ZS', $: 'MS.MIL.XPND.CD', lcu: 'MS.MIL.XPND.CN' }),
  row('MS.MIL.XPND.ZS', 'percent of government spending', 'Military share of government spending', 'defense spending government percent|share', 'general'),
  row('MS.MIL.TOTL.P1', 'people', 'Armed forces personnel', 'armed forces; defense personnel; troops|soldiers; army|defense size|strength; soldiers army; army', 'active duty'),
  row('MS.MIL.MPRT.KD', 'SIPRI trend indicator values', 'Arms imports'),
  row('MS.MIL.XPRT.KD', 'SIPRI trend indicator values', 'Arms exports'),
];

const SIGNED = 'goods services';

/** Countries that give aid and receive none. */
const DONORS = 'usa gbr deu fra jpn can aus nzl ita esp prt nld bel lux che aut irl swe nor dnk fin'.replace(/\w+/g, 'at$&').replaceAll(' ', '|');

const EXTERNAL = [
  ...variants('Exports of goods and services', 'exports', inDollarsFirst('NE.EXP.GNFS')),
  ...variants('Imports of goods and services', 'imports', inDollarsFirst('NE.IMP.GNFS')),
  ...variants('Trade balance', 'trade balance|deficit|surplus; net exports; external balance', { $: 'NE.RSB.GNFS.CD', '%gdp': 'NE.RSB.GNFS.ZS' }, SIGNED),
  row('NE.TRD.GNFS.ZS', '%gdp', 'Trade (% of GDP)', 'trade gdp; openness'),
  ...variants('Current account balance', 'currentaccount', { '%gdp': 'BN.CAB.XOKA.GD.ZS', $: 'BN.CAB.XOKA.CD' }, 'deficit surplus bop'),
  row('TX.VAL.MRCH.CD.WT', '$', 'Merchandise exports', 'goods exports'),
  row('TM.VAL.MRCH.CD.WT', '$', 'Merchandise imports', 'goods imports'),
  row('TG.VAL.TOTL.GD.ZS', '%gdp', 'Merchandise trade'),
  row('BX.GSR.NFSV.CD', '$', 'Service exports', '', 'bop'),
  row('BM.GSR.NFSV.CD', '$', 'Service imports', '', 'bop'),
  row('BG.GSR.NFSV.GD.ZS', '%gdp', 'Trade in services'),
  row('TX.VAL.TECH.CD', '$', 'High-technology exports (current US$)', 'high technology exports'),
  row('TX.VAL.TECH.MF.ZS', 'percent of manufactured exports', 'High-technology exports (% of manufactured exports)', 'high technology exports percent|share'),
  row('TX.VAL.ICTG.ZS.UN', 'percent of goods exports', 'ICT goods exports'),
  row('BX.GSR.CCIS.ZS', 'percent of service exports', 'ICT service exports', '', 'bop'),
  ...Object.entries({ FUEL: 'Fuel', FOOD: 'Food', MANF: 'Manufactures', MMTL: 'Ores and metals' }).flatMap(([code, name]) => [row(`TX.VAL.${code}.ZS.UN`, 'percent of merchandise exports', `${name} exports`), row(`TM.VAL.${code}.ZS.UN`, 'percent of merchandise imports', `${name} imports`)]),
  row('TT.PRI.MRCH.XD.WD', 'index', 'Net barter terms of trade', 'terms trade'),
  row('TM.TAX.MRCH.WM.AR.ZS', '%', 'Tariff rate, applied, weighted mean', 'tariff', 'import products'),
  ...variants('Foreign direct investment, net inflows', 'fdi; foreign investment', { $: 'BX.KLT.DINV.CD.WD', '%gdp': 'BX.KLT.DINV.WD.GD.ZS' }, 'inward bop'),
  ...variants('Foreign direct investment, net outflows', 'fdi outflows|outward', { $: 'BM.KLT.DINV.CD.WD', '%gdp': 'BM.KLT.DINV.WD.GD.ZS' }, 'bop'),
  row('BX.PEF.TOTL.CD.WD', '$', 'Portfolio equity, net inflows', 'portfolio equity', 'bop'),
  row('BN.KLT.PTXL.CD', '$', 'Portfolio investment, net', 'portfolio investment', 'bop'),
  ...variants('Personal remittances received', 'remittances', { $: 'BX.TRF.PWKR.CD.DT', '%gdp': 'BX.TRF.PWKR.DT.GD.ZS' }, 'inflows money'),
  row('BM.TRF.PWKR.CD.DT', '$', 'Personal remittances paid', 'remittances paid|sent|outflows'),
  row('FI.RES.TOTL.CD', '$', 'Total reserves, including gold', 'reserves', 'foreign fx currency international centralbank money'),
  row('FI.RES.XGLD.CD', '$', 'Total reserves minus gold', 'reserves excluding gold', 'foreign fx'),
  row('FI.RES.TOTL.MO', 'months of imports', 'Reserves in months of imports', 'reserves months; import cover', 'foreign'),
  row('DT.DOD.DECT.CD', '$', 'External debt stocks', 'external|foreign debt', 'dod'),
  row('DT.DOD.DECT.GN.ZS', '%gni', 'External debt (% of GNI)', 'external|foreign debt gni|percent|share', 'stocks'),
  row('DT.DOD.DSTC.CD', '$', 'Short-term external debt', 'shortterm debt', 'stocks'),
  row('DT.TDS.DECT.EX.ZS', 'percent of exports', 'Total debt service', 'debt service', 'external goods services primary income'),
  row('DT.TDS.DECT.GN.ZS', '%gni', 'Total debt service (% of GNI)', 'debt service gni'),
  row('DT.ODA.ODAT.CD', '$', 'Net official development assistance received', 'oda; development assistance|aid; aid received; foreign aid', 'inflows', assume('aid', 'Official development assistance received. It leaves out military aid.')),
  row('DC.ODA.TOTL.CD', '$', 'Net official development assistance provided', `aid|oda given|donated|provided|spending|budget; ${DONORS} foreign|development aid; ${DONORS} oda`),
  row('DT.ODA.ODAT.GN.ZS', '%gni', 'Net ODA received (% of GNI)', 'oda gni|percent'),
  row('DT.ODA.ODAT.PC.ZS', '$', 'Net ODA received per capita', 'oda capita'),
  row('ST.INT.ARVL', 'number', 'International tourist arrivals', 'tourism|tourist|visitor arrivals; tourists; foreign|international visitors; inbound tourism; visitors; people visit|visited; foreigners visit|visited', 'visit inbound foreign visited visiting receive received welcome welcomed attract travel'),
  row('ST.INT.DPRT', 'number', 'International tourist departures', 'tourism departures'),
  row('ST.INT.RCPT.CD', '$', 'International tourism receipts', 'tourism revenue|income'),
];

export const ECONOMY = [...OUTPUT, ...MONEY, ...GOVERNMENT, ...EXTERNAL];
