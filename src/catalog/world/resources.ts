import { assume, row } from './rows.js';

const OUTPUT = 'percent of electricity output';
const MEGATONNES = 'million tonnes of CO2 equivalent';
const PER_HEAD = 'tonnes of CO2 equivalent per person';
const SQUARE_KM = 'square km';

const ENERGY = [
  row('EG.ELC.ACCS.ZS', '%pop', 'Access to electricity', 'electrification; electricity population; electricity people percent|share'),
  row('EG.ELC.ACCS.RU.ZS', '%pop', 'Rural access to electricity', 'rural electrification'),
  row('EG.ELC.ACCS.UR.ZS', '%pop', 'Urban access to electricity', 'urban electrification'),
  row('EG.CFT.ACCS.ZS', '%pop', 'Access to clean cooking fuels', 'clean cooking', 'technology'),
  row('EG.USE.ELEC.KH.PC', 'kWh per person', 'Electricity consumption per capita', 'electricity|power use|consumption; kwh capita'),
  row('EG.USE.PCAP.KG.OE', 'kg of oil equivalent per person', 'Energy use per capita', 'energy consumption capita', '', assume('energy use|consumption', 'Per person; the World Bank has no total.')),
  row('EG.EGY.PRIM.PP.KD', 'megajoules per PPP dollar of GDP', 'Energy intensity', '', 'primary'),
  row('EG.FEC.RNEW.ZS', 'percent of final energy consumption', 'Renewable energy consumption', 'renewable consumption|use', '', assume('renewables', 'As a share of all energy used. Also: "renewable electricity".')),
  row('EG.ELC.RNEW.ZS', OUTPUT, 'Renewable electricity', '', 'generation production'),
  row('EG.USE.COMM.FO.ZS', 'percent of energy use', 'Fossil fuel energy consumption', 'fossil fuel'),
  row('EG.IMP.CONS.ZS', 'percent of energy use', 'Net energy imports', 'energy imports'),
  ...Object.entries({ COAL: 'coal', NGAS: 'natural gas', NUCL: 'nuclear', HYRO: 'hydro', PETR: 'oil' }).map(([code, source]) => row(`EG.ELC.${code}.ZS`, OUTPUT, `Electricity from ${source}`, `${source} power`, 'production generation sources')),
  row('EG.ELC.LOSS.ZS', OUTPUT, 'Electricity transmission and distribution losses', 'electricity|transmission losses'),
];

const ENVIRONMENT = [
  row('EN.GHG.CO2.MT.CE.AR5', MEGATONNES, 'CO2 emissions', 'co2', 'excluding lulucf ; mt t footprint produce produced release'),
  row('EN.GHG.CO2.PC.CE.AR5', PER_HEAD, 'CO2 emissions per capita', 'co2 capita', 'footprint; excluding lulucf ; mt t'),
  row('EN.GHG.ALL.MT.CE.AR5', 'million tonnes of carbon-equivalent gases', 'Greenhouse gas emissions', 'ghg', 'co2 mt t; excluding lulucf'),
  row('EN.GHG.ALL.PC.CE.AR5', 'tonnes of carbon-equivalent gases per person', 'Greenhouse gas emissions per capita', 'ghg capita', 'co2 mt t; excluding lulucf'),
  row('EN.GHG.CH4.MT.CE.AR5', MEGATONNES, 'Methane emissions', 'methane', 'mt; excluding lulucf'),
  row('EN.GHG.N2O.MT.CE.AR5', MEGATONNES, 'Nitrous oxide emissions', 'nitrous oxide', 'mt; excluding lulucf'),
  row('EN.GHG.CO2.RT.GDP.KD', 'kg per constant dollar of GDP', 'Carbon intensity of GDP', 'co2 intensity', 'emissions'),
  row('EN.ATM.PM25.MC.M3', 'micrograms per cubic meter', 'PM2.5 air pollution', 'pm25; air pollution', 'exposure mean'),
  row('AG.LND.FRST.ZS', 'percent of land area', 'Forest area', 'forest cover|coverage|percent|share; tree cover; forested'),
  row('AG.LND.FRST.K2', SQUARE_KM, 'Forest area in square km', 'forest km', '', assume('forest', 'In square km. Also: "forest share of land".')),
  row('ER.LND.PTLD.ZS', 'percent of land area', 'Terrestrial protected areas', 'protected areas|land'),
  row('ER.MRN.PTMR.ZS', 'percent of territorial waters', 'Marine protected areas'),
  row('ER.H2O.FWTL.K3', 'billion cubic meters', 'Freshwater withdrawals', 'water withdrawals; water use|usage|consumption'),
  row('ER.H2O.INTR.PC', 'cubic meters per person', 'Renewable freshwater resources per capita', 'freshwater|water resources', 'internal'),
  row('ER.H2O.FWST.ZS', 'percent of available freshwater', 'Water stress'),
  row('AG.LND.PRCP.MM', 'mm a year', 'Precipitation', 'rainfall', 'average'),
];

const LAND = [
  row('AG.LND.TOTL.K2', SQUARE_KM, 'Land area', 'land km', 'sq', assume('land', 'Without inland waters. Also: "surface area".')),
  row('AG.SRF.TOTL.K2', SQUARE_KM, 'Surface area', 'total area', 'sq', assume('area; area level; square km', 'With inland waters. Also: "land area".')),
  row('AG.LND.AGRI.ZS', 'percent of land area', 'Agricultural land', 'farmland'),
  row('AG.LND.AGRI.K2', SQUARE_KM, 'Agricultural land in square km', 'agriculture land km', 'sq'),
  row('AG.LND.ARBL.ZS', 'percent of land area', 'Arable land'),
  row('AG.LND.ARBL.HA.PC', 'hectares per person', 'Arable land per capita'),
  row('AG.LND.IRIG.AG.ZS', 'percent of agricultural land', 'Irrigated land', 'irrigation'),
  row('AG.YLD.CREL.KG', 'kg per hectare', 'Cereal yield', 'grain|crop yield'),
  row('AG.PRD.CREL.MT', 'metric tons', 'Cereal production', 'grain production'),
  row('AG.PRD.CROP.XD', 'index', 'Crop production index', 'crop production'),
  row('AG.PRD.FOOD.XD', 'index', 'Food production index', 'food production'),
  row('AG.PRD.LVSK.XD', 'index', 'Livestock production index', 'livestock production'),
  row('AG.CON.FERT.ZS', 'kg per hectare of arable land', 'Fertilizer consumption', 'fertilizer use'),
  row('ER.FSH.PROD.MT', 'metric tons', 'Fisheries production', 'fish production'),
];

const TECHNOLOGY = [
  row('IT.NET.USER.ZS', '%pop', 'Internet users', 'internet; online percent|share', 'using use usage penetration access adoption used uses connected connectivity'),
  row('IT.CEL.SETS.P2', 'per 100 people', 'Mobile subscriptions per 100 people', 'mobile|cellular|cell penetration', '', assume('mobile|cellular|cell subscriptions|phones|subscribers', 'Per 100 people. Also: "number of mobile subscriptions".')),
  row('IT.CEL.SETS', 'number', 'Number of mobile subscriptions', 'mobile|cellular subscriptions count|total', 'phone'),
  row('IT.NET.BBND.P2', 'per 100 people', 'Fixed broadband subscriptions', 'broadband', 'penetration internet'),
  row('IT.MLT.MAIN.P2', 'per 100 people', 'Fixed telephone subscriptions', 'landlines; telephone lines'),
  row('IT.NET.SECR.P6', 'per million people', 'Secure internet servers', 'secure servers'),
  row('GB.XPD.RSDV.GD.ZS', '%gdp', 'Research and development expenditure', 'r&d; research spending', 'intensity investment'),
  row('SP.POP.SCIE.RD.P6', 'per million people', 'Researchers in R&D', 'researchers; scientists'),
  row('IP.PAT.RESD', 'number', 'Patent applications by residents', '', 'file filed filing', assume('patents', 'Applications by residents. Also: "patent applications by nonresidents".')),
  row('IP.PAT.NRES', 'number', 'Patent applications by nonresidents', 'patents nonresidents'),
  row('IP.JRN.ARTC.SC', 'number', 'Scientific and technical journal articles', 'scientific|journal|research articles|publications|papers'),
  row('IS.AIR.PSGR', 'people', 'Air passengers carried', 'air|airline passengers', 'transport'),
  row('IS.AIR.GOOD.MT.K1', 'million ton-km', 'Air freight', 'air cargo', 'transport'),
  row('IS.RRS.TOTL.KM', 'route km', 'Rail lines', 'railway|rail length|network|lines'),
  row('IS.SHP.GOOD.TU', 'twenty-foot equivalent units', 'Container port traffic', 'container|port traffic|throughput', 'teu'),
  row('LP.LPI.OVRL.XQ', 'index', 'Logistics performance index', 'logistics performance; lpi'),
];

export const RESOURCES = [...ENERGY, ...ENVIRONMENT, ...LAND, ...TECHNOLOGY];
