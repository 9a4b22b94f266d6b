import { assume, row } from './rows.js';

const both = (pattern: string, title: string, names: string, also = '') => Object.entries({ RU: 'rural', UR: 'urban' }).map(([code, where]) => row(pattern.replace('*', code), `percent of ${where} population`, `${title}, ${where}`, `${names} ${where}`, also));

const DISPLACEMENT = [
  row('SM.POP.RHCR.EA', 'people', 'Refugees hosted', 'refugees hosted|hosting|asylum', 'unhcr country living taken', assume('refugees', 'Refugees living there, under the UNHCR. Also: "refugees by origin".')),
  row('SM.POP.RHCR.EO', 'people', 'Refugees by origin', '', 'unhcr country'),
  row('SM.POP.ASYS.EA', 'people', 'Asylum seekers', '', 'hosted'),
  row('SM.POP.IDPC', 'people', 'Internally displaced people', 'internally displaced; idps'),
  row('SM.POP.FDIP', 'people', 'Forcibly displaced people', 'forcibly displaced'),
  row('VC.BTL.DETH', 'people', 'Battle-related deaths', 'battle|conflict deaths'),
];

const HEALTH = [
  row('SH.DTH.IMRT', 'number', 'Number of infant deaths'),
  row('SH.DTH.MORT', 'number', 'Number of under-5 deaths', 'child deaths count'),
  row('SH.DTH.NMRT', 'number', 'Number of neonatal deaths', 'newborn deaths count'),
  row('SH.MMR.DTHS', 'number', 'Number of maternal deaths'),
  row('SH.DTH.NCOM.ZS', 'percent of all deaths', 'Deaths from noncommunicable diseases', 'ncd deaths', 'cause'),
  row('SH.STA.AIRP.P5', 'per 100,000 people', 'Deaths from air pollution', '', 'attributed household ambient'),
  row('SH.HIV.INCD.TL', 'people', 'New HIV infections', 'newly infected hiv'),
  row('SH.HIV.INCD.TL.P3', 'per 1,000 uninfected people', 'HIV incidence'),
  row('SH.HIV.ARTC.ZS', 'percent of people with HIV', 'Antiretroviral therapy coverage', 'antiretroviral'),
  row('SH.ANM.ALLW.ZS', 'percent of women aged 15 to 49', 'Anemia among women', 'anaemia women', 'prevalence reproductive'),
  row('SH.ANM.CHLD.ZS', 'percent of children aged 6 to 59 months', 'Anemia among children', 'anaemia children', 'prevalence'),
  row('SH.STA.OWGH.ZS', 'percent of children under 5', 'Overweight children', '', 'prevalence'),
  row('SH.STA.BRTW.ZS', 'percent of births', 'Low-birthweight babies', 'low birthweight|birth_weight'),
  row('SH.STA.BFED.ZS', 'percent of children under 6 months', 'Exclusive breastfeeding', 'breastfeeding'),
  row('SH.STA.ANVC.ZS', 'percent of pregnant women', 'Prenatal care', 'antenatal care', 'receiving coverage'),
  row('SN.ITK.SVFI.ZS', '%pop', 'Severe food insecurity', '', 'prevalence'),
  row('SH.STA.HYGN.ZS', '%pop', 'Access to handwashing facilities', 'handwashing', 'basic'),
  row('SH_UHC_SCI', 'index', 'Universal health coverage index', 'uhc; universal health coverage', 'service'),
  row('SH.XPD.GHED.PC.CD', '$', 'Government health expenditure per capita', 'public health spending capita', 'domestic general'),
  row('SH.XPD.OOPC.PC.CD', '$', 'Out-of-pocket health expenditure per capita', 'out pocket capita'),
  row('SH.XPD.PVTD.CH.ZS', 'percent of health spending', 'Private health expenditure', '', 'domestic'),
  ...both('SH.H2O.BASW.*.ZS', 'Access to basic drinking water', 'water access|drinking', 'clean'),
  ...both('SH.STA.BASS.*.ZS', 'Access to basic sanitation', 'sanitation'),
];

const SOCIETY = [
  row('EN.URB.LCTY', 'people', 'Population of the main city', 'population largest|biggest city'),
  row('SE.COM.DURS', 'years', 'Compulsory education', 'compulsory schooling', 'duration'),
  row('SE.LPV.PRIM', 'percent of children', 'Learning poverty'),
  row('SE.ENR.PRSC.FM.ZS', 'girls per boy', 'Gender parity in school enrollment', 'gender parity school|education|enrollment', 'index'),
  row('SL.EMP.WORK.ZS', 'percent of employment', 'Wage and salaried workers', 'salaried workers'),
  row('SL.EMP.1524.SP.ZS', 'percent of population aged 15 to 24', 'Youth employment rate', 'youth employment population|ratio'),
  row('SI.DST.50MD', '%pop', 'Relative poverty rate', 'relative poverty'),
  row('SP.M18.2024.FE.ZS', 'percent of women aged 20 to 24', 'Women first married by age 18', 'child marriage'),
  row('SL.TLF.CACT.FM.ZS', '%', 'Ratio of female to male labor force participation', 'female male participation ratio'),
  row('SP.REG.BRTH.ZS', '%', 'Birth registration', '', 'completeness'),
  row('IP.TMK.RSCT', 'number', 'Trademark applications by residents', '', '', assume('trademarks', 'Applications by residents.')),
];

const TRADE_AND_DEBT = [
  row('BN.GSR.MRCH.CD', '$', 'Goods trade balance', 'goods|merchandise trade balance|deficit|surplus; goods balance', 'bop net'),
  row('BN.FIN.TOTL.CD', '$', 'Net financial account', 'financial account', 'balance bop'),
  row('BN.TRF.KOGT.CD', '$', 'Net capital account', 'capital account', 'balance bop'),
  row('BN.GSR.FCTY.CD', '$', 'Net primary income', '', 'abroad bop'),
  row('BN.TRF.CURR.CD', '$', 'Net secondary income', '', 'abroad bop'),
  row('BX.GSR.ROYL.CD', '$', 'Intellectual property receipts', 'royalty receipts', 'charges bop'),
  row('BM.GSR.ROYL.CD', '$', 'Intellectual property payments', 'royalty payments', 'charges bop'),
  row('TX.QTY.MRCH.XD.WD', 'index', 'Export volume index'),
  row('TM.QTY.MRCH.XD.WD', 'index', 'Import volume index'),
  row('TX.VAL.AGRI.ZS.UN', 'percent of merchandise exports', 'Agricultural raw materials exports'),
  row('TM.VAL.ICTG.ZS.UN', 'percent of goods imports', 'ICT goods imports'),
  row('ST.INT.XPND.CD', '$', 'International tourism expenditures', 'outbound tourism spending; tourism spending abroad'),
  row('ST.INT.RCPT.XP.ZS', 'percent of exports', 'Tourism share of exports', 'tourism exports percent', 'receipts international'),
  row('DT.DOD.DLXF.CD', '$', 'Long-term external debt', '', 'stocks'),
  row('DT.DOD.DPPG.CD', '$', 'Public and publicly guaranteed external debt', 'public|government external debt', 'stocks ppg'),
  row('DT.DOD.DPNG.CD', '$', 'Private nonguaranteed external debt', 'private external debt', 'stocks'),
  row('DT.TDS.DECT.CD', '$', 'Debt service in US dollars', 'debt service usd', 'external'),
];

const OUTPUT_AND_RESOURCES = [
  row('NY.GDP.FCST.CD', '$', 'Gross value added', 'gva', 'basic prices'),
  row('NE.DAB.TOTL.CD', '$', 'Gross national expenditure'),
  row('NE.CON.PRVT.PC.KD', 'real$', 'Household consumption per capita', 'household|private|consumer consumption|spending capita', 'real final'),
  row('NY.GNP.PCAP.PP.KD', 'realppp', 'Real GNI per capita, PPP'),
  row('NV.IND.EMPL.KD', 'real$', 'Industry value added per worker', 'industry|industrial productivity'),
  row('NV.SRV.EMPL.KD', 'real$', 'Services value added per worker', 'services productivity'),
  row('FP.WPI.TOTL', 'index', 'Wholesale prices (WPI)', 'wpi'),
  row('EG.ELC.FOSL.ZS', 'percent of electricity output', 'Electricity from fossil fuels', 'fossil power', 'production generation sources'),
  row('AG.LND.ARBL.HA', 'in hectares', 'Arable land in hectares', '', '', { units: 'hectares' }),
  row('ER.FSH.AQUA.MT', 'metric tons', 'Aquaculture production', 'aquaculture'),
  row('ER.FSH.CAPT.MT', 'metric tons', 'Capture fisheries production', 'fish catch'),
  ...Object.entries({ MAM: 'mammal', BIR: 'bird', FSH: 'fish', HPT: 'plant' }).map(([code, name]) => row(`EN.${code}.THRD.NO`, 'number', `Threatened ${name} species`, `threatened|endangered ${name}`)),
  row('IS.RRS.PASG.KM', 'million passenger-km', 'Rail passenger traffic', 'rail|railway passengers', 'carried'),
  row('IS.RRS.GOOD.MT.K6', 'million ton-km', 'Rail freight', 'railway freight|goods', 'transported'),
  row('IS.AIR.DPRT', 'number', 'Airline departures', 'flight|aircraft departures', 'registered carrier'),
];

export const DEVELOPMENT = [...DISPLACEMENT, ...HEALTH, ...SOCIETY, ...TRADE_AND_DEBT, ...OUTPUT_AND_RESOURCES];
