// The establishment survey by industry: jobs, hourly and weekly earnings, and hours.
import { DOLLARS, PERCENT, PERSONS, per, quantity, THOUSAND_PERSONS } from '../units.js';
import { breakdown, type Row } from './breakdown.js';
import { type Industry, industry } from './industries.js';
import { family, series } from './series.js';

const SURVEY = 'nonfarm establishment survey sector industry employment worker';

const TOTALS = family({ also: SURVEY }, [
  series({
    id: 'PAYEMS',
    title: 'Nonfarm payrolls',
    adjusted: true,
    unit: THOUSAND_PERSONS,
    names:
      'payrolls; nonfarm employment; total nonfarm; nonfarm; nonagricultural|nonagriculture employment; ces employment',
    also: 'headline economy employers new situation',
    assumes: 'employment',
    assumption: 'Nonfarm payrolls. For the household survey, ask for "civilian employment".',
    twins: [{ id: 'PAYNSA', adjusted: false }],
  }),
  series({
    id: 'ADPMNUSNERSA',
    title: 'ADP private payroll employment',
    adjusted: true,
    unit: PERSONS,
    names: 'adp',
    twins: [
      { id: 'ADPMNUSNERNSA', adjusted: false },
      { id: 'ADPWNUSNERSA', frequency: 'weekly' },
    ],
  }),
  series({
    id: 'CES0500000006',
    title: 'Production and nonsupervisory employees',
    adjusted: true,
    unit: THOUSAND_PERSONS,
    names: 'nonsupervisory employment|payrolls|workers',
    also: 'private',
  }),
  series({
    id: 'CES0000000039',
    title: "Women's share of payroll employment",
    adjusted: true,
    unit: PERCENT,
    names: 'women share|percent payrolls; women employees to all employees ratio',
  }),
]);

/** The first digits of BLS's code, FRED's own id for the jobs if it has one, and the end of its id for the hours. */
const SECTORS: [Industry, code: string, hours: string, jobs?: string][] = [
  ['manufacturing', '3000', 'MAN', 'MANEMP'],
  ['construction', '2000', 'CON', 'USCONS'],
  ['retail', '4200', 'RT', 'USTRADE'],
  ['wholesale', '4142', 'WT', 'USWTRADE'],
  ['leisure', '7000', 'LAH', 'USLAH'],
  ['professional', '6000', 'PBS', 'USPBS'],
  ['educationAndHealth', '6500', 'EHS', 'USEHS'],
  ['information', '5000', 'INFO', 'USINFO'],
  ['financial', '5500', 'FA', 'USFIRE'],
  ['miningAndLogging', '1000', 'MAL', 'USMINE'],
  ['transport', '4300', 'TAW'],
  ['otherServices', '8000', 'OS', 'USSERV'],
  ['utilities', '4422', 'UTIL'],
  ['goods', '0600', 'GP', 'USGOOD'],
  ['privateServices', '0800', 'PSP'],
  ['durables', '3100', 'DG', 'DMANEMP'],
  ['nondurables', '3200', 'NDG', 'NDMANEMP'],
];

const JOBS_ONLY: Row[] = [
  industry('USPRIV', 'private'),
  industry('SRVPRD', 'services'),
  industry('USGOVT', 'government'),
  industry('USTPU', 'tradeAndTransport'),
  industry('CES9091000001', 'federal'),
  industry('CES5552000001', 'finance'),
  industry('CES5553000001', 'property'),
  industry('CES6054000001', 'technical'),
  industry('CES6561000001', 'education'),
  industry('CES6562000001', 'care'),
  industry('CES7071000001', 'arts'),
  industry('CES7072000001', 'accommodation'),
  ['CES9092000001', 'state government'],
  ['CES9093000001', 'local government'],
  ['CES9093161101', 'local government education', 'local education'],
  ['TEMPHELPS', 'temporary help services', 'temporary|temp'],
  ['CES6562000101', 'health care'],
  ['CES6562200001', 'hospitals'],
  ['CES6562300001', 'nursing and residential care facilities', 'nursing residential care'],
  ['CES6562310001', 'skilled nursing care facilities', 'skilled nursing; nursing homes'],
  ['CES6562440001', 'child care services', 'child|day care; childcare|daycare'],
  ['CES4348400001', 'truck transportation', 'trucking|truck'],
  ['CES4348100001', 'air transportation', 'airline'],
  ['CES4348200001', 'rail transportation', 'rail|railroad'],
  ['CES4349300001', 'warehousing and storage', 'warehousing|warehouse'],
  ['CES1021100001', 'oil and gas extraction', 'oil'],
  ['CES1021210001', 'coal mining', 'coal'],
  ['CES2023610001', 'residential building construction', 'residential construction'],
  ['CES2023620001', 'nonresidential building construction', 'nonresidential construction'],
  ['CES2023700001', 'heavy and civil engineering construction', 'heavy construction'],
  ['CES7072200001', 'food services and drinking places', 'restaurant|food_services'],
  ['CES3133600101', 'motor vehicles and parts manufacturing', 'vehicle'],
  ['CES3133400001', 'computer and electronic product manufacturing', 'computer electronic'],
  ['CES3133440001', 'semiconductor and other electronic component manufacturing', 'semiconductor|chip'],
  ['CES3231100001', 'food manufacturing'],
  ['CES5552211001', 'commercial banking', 'commercial banks'],
  ['CES5553100001', 'real estate'],
  ['CES6054110001', 'legal services'],
  ['CES6054130001', 'architectural, engineering and related services', 'architectural|architecture engineering'],
  ['CES6054150001', 'computer systems design', 'computer systems', 'related services'],
];

const sectors = (codes: string): Row[] =>
  SECTORS.filter(([, code]) => codes.includes(code)).map(([key, code]) => industry(code, key));

const PAY = { adjusted: true, also: 'private employee worker inflation sector industry' };
const HOURLY = { ...PAY, unit: per(DOLLARS, 'hour') };
const WEEKLY = { ...PAY, unit: per(DOLLARS, 'week') };
const HOURS = { ...PAY, unit: quantity('hours'), also: `worked ${PAY.also}` };
const RANK_AND_FILE = 'production and nonsupervisory employees in *';

export const PAYROLLS = [
  ...TOTALS,
  ...breakdown(
    {
      title: 'Payroll employment in *',
      names: 'employment|payrolls|workers',
      adjusted: true,
      unit: THOUSAND_PERSONS,
      also: SURVEY,
    },
    [...SECTORS.map(([key, code, , jobs]) => industry(jobs ?? `CES${code}000001`, key)), ...JOBS_ONLY],
  ),
  ...breakdown(
    { ...HOURLY, id: 'CES*000003', title: 'Average hourly earnings in *', names: 'wage; average hourly wage' },
    SECTORS.map(([key, code]) => industry(code, key)),
  ),
  ...breakdown(
    { ...HOURS, id: 'AWHAE*', title: 'Average weekly hours in *', names: 'hours|workweek; average weekly hours' },
    SECTORS.map(([key, , hours]) => industry(hours, key)),
  ),
  ...breakdown(
    {
      ...HOURLY,
      id: 'CES*000008',
      title: `Average hourly earnings of ${RANK_AND_FILE}`,
      names: 'wage nonsupervisory|production',
    },
    sectors('0600 0800 1000 2000 3000 3100 4200 4300 5000 5500 6000 6500 7000'),
  ),
  ...breakdown(
    {
      ...WEEKLY,
      id: 'CES*000030',
      title: `Average weekly earnings of ${RANK_AND_FILE}`,
      names: 'weekly wage nonsupervisory|production',
    },
    [industry('0500', 'private', 'workers|employees'), industry('3000', 'manufacturing')],
  ),
  ...breakdown(
    { ...HOURS, title: `Average weekly hours of ${RANK_AND_FILE}`, names: 'hours|workweek nonsupervisory|production' },
    [
      industry('AWHMAN', 'manufacturing'),
      industry('CES0600000007', 'goods'),
      industry('CES2000000007', 'construction'),
    ],
  ),
  ...breakdown(
    { ...WEEKLY, id: 'CES*000011', title: 'Average weekly earnings in *', names: 'weekly wage; wage per week' },
    sectors('0600 2000 3000 5500 7000'),
  ),
];
