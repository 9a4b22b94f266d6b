import { assume, bySex, row } from './rows.js';

const ILO = 'ilo modeled modelled estimate';
const LABOR_FORCE = 'percent of the labor force';
const sexes = (pattern: string): [string, string, string] => [pattern.replace('.*', ''), pattern.replace('*', 'FE'), pattern.replace('*', 'MA')];

const POPULATION = [
  row('SP.POP.TOTL', 'people', 'Population', 'residents', 'national'),
  row('SP.POP.GROW', 'growth', 'Population growth'),
  row('SP.POP.TOTL.FE.IN', 'people', 'Female population'),
  row('SP.POP.TOTL.MA.IN', 'people', 'Male population'),
  row('SP.POP.TOTL.FE.ZS', '%pop', 'Female share of population', 'female population percent', '', assume('female percent|share', 'As a share of the population.')),
  row('SP.POP.TOTL.MA.ZS', '%pop', 'Male share of population', 'male population percent', '', assume('male percent|share', 'As a share of the population.')),
  row('EN.POP.DNST', 'people per square km', 'Population density', 'people|population per sq km', 'land area; per sq km'),
  row('SP.URB.TOTL', 'people', 'Urban population'),
  row('SP.URB.TOTL.IN.ZS', '%pop', 'Urban share of population', 'urban population percent|rate; urbanization; urban percent|share'),
  row('SP.URB.GROW', 'growth', 'Urban population growth', 'urban growth; urban population growth rate|percent'),
  row('SP.RUR.TOTL', 'people', 'Rural population'),
  row('SP.RUR.TOTL.ZS', '%pop', 'Rural share of population', 'rural population percent; rural percent|share'),
  row('SP.RUR.TOTL.ZG', 'growth', 'Rural population growth', 'rural population growth rate|percent'),
  row('EN.POP.SLUM.UR.ZS', 'percent of urban population', 'Population living in slums', 'slums'),
  row('SP.POP.65UP.TO.ZS', '%pop', 'Population aged 65 and above', '65plus; elderly|aging|ageing population; elderly|seniors percent|share', 'age old population'),
  row('SP.POP.65UP.TO', 'people', 'Number of people aged 65 and above', '65plus|elderly|seniors count; 65plus population count|total', 'age old'),
  row('SP.POP.0014.TO', 'people', 'Number of children aged 0 to 14', 'children count; population 0 14 count|total', 'age under 15'),
  row('SP.POP.0014.TO.ZS', '%pop', 'Population aged 0 to 14', 'population 0 14; population under 15; child population; children under 15; under 15 percent|share; population under 14', 'age', assume('children percent|share', 'Ages 0 to 14, as a share of the population.')),
  row('SP.POP.1564.TO.ZS', '%pop', 'Working-age share of population', 'population 15 64; workingage population percent', 'age aged'),
  row('SP.POP.1564.TO', 'people', 'Working-age population', 'population 15 64 total|count', 'age'),
  row('SP.POP.DPND', 'percent of working-age population', 'Age dependency ratio', 'dependency'),
  row('SP.POP.DPND.OL', 'percent of working-age population', 'Old-age dependency ratio', 'old|elderly dependency'),
  row('SP.POP.DPND.YG', 'percent of working-age population', 'Youth dependency ratio', 'youth|child dependency', 'age'),
  row('SP.DYN.CBRT.IN', 'per 1,000 people', 'Birth rate', 'birthrate; births per 1000; crude birth'),
  row('SP.DYN.CDRT.IN', 'per 1,000 people', 'Death rate', 'deaths per 1000; crude death'),
  row('SP.DYN.TFRT.IN', 'births per woman', 'Fertility rate', 'fertility; tfr; births|children per woman; children per family; children count family', 'average'),
  row('SP.ADO.TFRT', 'births per 1,000 women aged 15 to 19', 'Adolescent fertility rate', 'adolescent|teen fertility|births|pregnancy'),
  row('SP.POP.BRTH.MF', 'male births per female birth', 'Sex ratio at birth', '', '', assume('sex|gender ratio', 'At birth. For all ages, ask for "female share of population".')),
  ...bySex(sexes('SP.DYN.LE00.*.IN'), 'years', 'Life expectancy at birth', 'lifeexpectancy; long live|lived; old live; age mortality average; age people mortality', 'average people expect expectation old'),
  row('SM.POP.NETM', 'people', 'Net migration', 'net immigration', '', assume('migration', 'Immigrants less emigrants.')),
  row('SM.POP.TOTL', 'people', 'International migrant stock', 'migrant|immigrant stock|population; immigrants; foreign born'),
  row('SM.POP.TOTL.ZS', '%pop', 'International migrants as a share of population', 'migrant|immigrant percent|share', 'stock'),
];

const WORK = [
  ...bySex(sexes('SL.UEM.TOTL.*.ZS'), LABOR_FORCE, 'Unemployment rate', 'unemployment', `${ILO} headline`),
  row('SL.UEM.TOTL.NE.ZS', LABOR_FORCE, 'Unemployment rate, national estimate', 'unemployment national'),
  ...bySex(sexes('SL.UEM.1524.*.ZS'), LABOR_FORCE, 'Youth unemployment rate', 'youth unemployment', `${ILO} age 15 24`),
  row('SL.UEM.ADVN.ZS', LABOR_FORCE, 'Unemployment with advanced education', 'graduate unemployment'),
  row('SL.UEM.NEET.ZS', 'percent of youth', 'Youth NEET rate', 'neet; youth not in education employment or training'),
  ...bySex(sexes('SL.TLF.CACT.*.ZS'), 'percent of population aged 15 and over', 'Labor force participation rate', 'participation', ILO),
  row('SL.TLF.ACTI.1524.ZS', '%', 'Youth labor force participation rate', 'youth participation', `${ILO} age 15 24`),
  row('SL.TLF.TOTL.IN', 'people', 'Labor force'),
  row('SL.TLF.TOTL.FE.ZS', LABOR_FORCE, 'Female share of the labor force', 'female laborforce'),
  ...bySex(sexes('SL.EMP.TOTL.SP.*.ZS'), 'percent of population aged 15 and over', 'Employment to population ratio', 'employment population|rate|ratio', ILO),
  row('SL.AGR.EMPL.ZS', 'percent of employment', 'Employment in agriculture', '', ILO),
  row('SL.IND.EMPL.ZS', 'percent of employment', 'Employment in industry', 'industrial employment', ILO),
  row('SL.SRV.EMPL.ZS', 'percent of employment', 'Employment in services', '', ILO),
  row('SL.EMP.SELF.ZS', 'percent of employment', 'Self-employment', '', ILO),
  row('SL.EMP.VULN.ZS', 'percent of employment', 'Vulnerable employment', '', ILO),
  row('SL.TLF.PART.ZS', 'percent of employment', 'Part-time employment'),
  row('SL.TLF.0714.ZS', 'percent of children aged 7 to 14', 'Children in employment', 'child labor'),
];

const POVERTY = [
  row('SI.POV.DDAY', '%pop', 'Extreme poverty rate', 'extreme|international poverty', 'headcount line living below under', assume('poverty; poor percent|share|rate', 'Under $3.00 a day at 2021 PPP. Also: "national poverty rate".')),
  row('SI.POV.NAHC', '%pop', 'Poverty rate at national poverty lines', 'national poverty', 'headcount below under line'),
  row('SI.POV.LMIC', '%pop', 'Poverty rate at the lower-middle line', '', 'headcount'),
  row('SI.POV.UMIC', '%pop', 'Poverty rate at the upper-middle line', '', 'headcount'),
  row('SI.POV.GAPS', '%', 'Poverty gap'),
  row('SI.POV.MPWB', '%pop', 'Multidimensional poverty rate', 'multidimensional poverty', 'headcount'),
  row('SI.POV.GINI', 'index', 'Gini index', 'gini', 'coefficient income', assume('inequality', 'The Gini index of income or consumption.')),
  row('SI.DST.10TH.10', '%', 'Income share of the richest tenth', 'income top|highest|richest 10', 'held'),
  row('SI.DST.05TH.20', '%', 'Income share of the richest fifth', 'income top|highest|richest 20', 'held'),
  row('SI.DST.FRST.10', '%', 'Income share of the poorest tenth', 'income bottom|lowest|poorest 10', 'held'),
  row('SI.DST.FRST.20', '%', 'Income share of the poorest fifth', 'income bottom|lowest|poorest 20', 'held'),
];

const BIRTHS = 'per 1,000 live births';

const HEALTH = [
  row('SH.XPD.CHEX.GD.ZS', '%gdp', 'Health expenditure', 'health gdp', 'current'),
  row('SH.XPD.CHEX.PC.CD', '$', 'Health expenditure per capita', '', 'current'),
  row('SH.XPD.CHEX.PP.CD', 'ppp', 'Health expenditure per capita, PPP', '', 'current'),
  row('SH.XPD.GHED.GD.ZS', '%gdp', 'Government health expenditure', 'public health spending', 'domestic general'),
  row('SH.XPD.OOPC.CH.ZS', 'percent of health spending', 'Out-of-pocket health expenditure', 'out pocket'),
  row('SP.DYN.IMRT.IN', BIRTHS, 'Infant mortality rate', 'infant mortality; imr; babies mortality', 'births'),
  row('SH.DYN.MORT', BIRTHS, 'Under-5 mortality rate', 'under5|child mortality'),
  row('SH.DYN.NMRT', BIRTHS, 'Neonatal mortality rate', 'neonatal|newborn mortality'),
  row('SH.STA.MMRT', 'per 100,000 live births', 'Maternal mortality ratio', 'maternal mortality', 'modeled estimate'),
  row('SH.STA.SUIC.P5', 'per 100,000 people', 'Suicide mortality rate', 'suicide', 'population'),
  row('SH.STA.TRAF.P5', 'per 100,000 people', 'Road traffic deaths', 'road|traffic mortality|fatalities; car crash|accident mortality|fatalities', 'population accident injury'),
  row('VC.IHR.PSRC.P5', 'per 100,000 people', 'Intentional homicides', 'homicide; killings', 'population'),
  row('SH.MED.PHYS.ZS', 'per 1,000 people', 'Physicians', '', 'density capita'),
  row('SH.MED.NUMW.P3', 'per 1,000 people', 'Nurses and midwives', 'nurses', 'capita'),
  row('SH.MED.BEDS.ZS', 'per 1,000 people', 'Hospital beds', '', 'capita'),
  row('SH.IMM.MEAS', 'percent of children', 'Measles immunization', '', 'coverage'),
  row('SH.IMM.IDPT', 'percent of children', 'DPT immunization', 'dtp immunization', 'coverage'),
  row('SH.IMM.HEPB', 'percent of children', 'Hepatitis B immunization', 'hepatitis|hepb immunization', 'coverage 3'),
  row('SH.DYN.AIDS.ZS', 'percent of population aged 15 to 49', 'HIV prevalence', 'hiv', 'adults living aids'),
  row('SH.TBS.INCD', 'per 100,000 people', 'Tuberculosis incidence', 'tuberculosis|tb', 'population cases'),
  row('SH.MLR.INCD.P3', 'per 1,000 people at risk', 'Malaria incidence', 'malaria', 'population cases'),
  row('SH.STA.DIAB.ZS', 'percent of adults', 'Diabetes prevalence', 'diabetes', 'population'),
  ...bySex(['SH.PRV.SMOK', 'SH.PRV.SMOK.FE', 'SH.PRV.SMOK.MA'], 'percent of adults', 'Tobacco use', 'smoking|smokers', 'prevalence population cigarettes'),
  row('SH.ALC.PCAP.LI', 'liters of pure alcohol per adult', 'Alcohol consumption', 'alcohol drink|drinking|consumed|consume|use', 'capita'),
  row('SN.ITK.DEFC.ZS', '%pop', 'Prevalence of undernourishment', 'undernourishment|undernourished|hunger; hungry', '', assume('malnutrition|malnourished', 'Too few calories, at all ages. Also: "child stunting".')),
  row('SN.ITK.MSFI.ZS', '%pop', 'Moderate or severe food insecurity', 'food insecurity; moderate and severe food insecurity', 'prevalence'),
  row('SH.STA.STNT.ZS', 'percent of children under 5', 'Child stunting', 'stunting', 'prevalence height age'),
  row('SH.STA.WAST.ZS', 'percent of children under 5', 'Child wasting', 'wasting', 'prevalence'),
  row('SH.STA.MALN.ZS', 'percent of children under 5', 'Underweight children', '', 'prevalence', assume('child malnutrition|malnourished', 'Underweight children. Also: "child stunting", "child wasting".')),
  row('SH.STA.BRTC.ZS', 'percent of births', 'Births attended by skilled health staff', 'skilled births|attendance'),
  row('SP.DYN.CONU.ZS', 'percent of married women', 'Contraceptive prevalence', 'contraceptive|contraception', 'use'),
  row('SH.H2O.BASW.ZS', '%pop', 'Access to basic drinking water', 'basic water', 'services using', assume('water access|drinking|clean', 'At least basic service. Also: "safely managed drinking water".')),
  row('SH.H2O.SMDW.ZS', '%pop', 'Access to safely managed drinking water', 'safely|safe water', 'services using'),
  row('SH.STA.BASS.ZS', '%pop', 'Access to basic sanitation', 'basic sanitation', 'services using', assume('sanitation; toilets', 'At least basic service. Also: "safely managed sanitation".')),
  row('SH.STA.SMSS.ZS', '%pop', 'Access to safely managed sanitation', 'safely|safe sanitation', 'services using'),
  row('SH.STA.ODFC.ZS', '%pop', 'Open defecation', '', 'practicing'),
];

const GROSS = 'percent of the age group (gross)';
const SCHOOL = 'school education student';

const EDUCATION = [
  row('SE.XPD.TOTL.GD.ZS', '%gdp', 'Government expenditure on education', 'education spending', 'public'),
  row('SE.XPD.TOTL.GB.ZS', 'percent of government spending', 'Education share of the government budget', 'education budget percent|share; education spending government percent|share'),
  ...bySex(sexes('SE.ADT.LITR.*.ZS'), 'percent of adults', 'Literacy rate', 'literacy', 'adult age 15plus'),
  row('SE.ADT.1524.LT.ZS', '%', 'Youth literacy rate', 'youth literacy', 'age 15 24'),
  row('SE.PRE.ENRR', GROSS, 'Preprimary enrollment', 'preschool|pre_primary enrollment', SCHOOL),
  ...bySex(sexes('SE.PRM.ENRR.*'), GROSS, 'Primary enrollment', 'elementary|primary enrollment', SCHOOL),
  ...bySex(sexes('SE.SEC.ENRR.*'), GROSS, 'Secondary enrollment', 'secondary|high_school enrollment', SCHOOL),
  ...bySex(sexes('SE.TER.ENRR.*'), GROSS, 'Tertiary enrollment', 'tertiary|university|college|higher_education enrollment', SCHOOL),
  row('SE.PRM.NENR', '%', 'Net primary enrollment', '', SCHOOL),
  row('SE.SEC.NENR', '%', 'Net secondary enrollment', '', SCHOOL),
  row('SE.PRM.CMPT.ZS', '%', 'Primary completion rate', 'primary completion', `${SCHOOL} relevant age group`),
  row('SE.SEC.CMPT.LO.ZS', '%', 'Lower secondary completion rate', 'lower secondary completion', `${SCHOOL} relevant age group`),
  row('SE.PRM.UNER', 'people', 'Children out of primary school', 'children out school'),
  row('SE.PRM.ENRL.TC.ZS', 'pupils per teacher', 'Primary pupil-teacher ratio', 'pupil|student teacher', SCHOOL),
  row('SE.TER.CUAT.BA.ZS', 'percent of adults aged 25 and over', "Adults with a bachelor's degree", 'bachelor attainment|degree; college|university degree', 'educational population people'),
  row('SG.GEN.PARL.ZS', 'percent of seats', 'Women in parliament', 'female mps|lawmakers|legislators', 'national held representation'),
];

export const PEOPLE = [...POPULATION, ...WORK, ...POVERTY, ...HEALTH, ...EDUCATION];
