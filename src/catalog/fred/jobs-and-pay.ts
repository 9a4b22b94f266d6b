import { assume, family, row, unadjusted } from './rows.js';

/** Title, the words that name it, then its ids for payrolls, hourly earnings and weekly hours. */
const INDUSTRIES: [string, string, string, string?, string?][] = [
  ['manufacturing', 'manufacturing', 'MANEMP', 'CES3000000003', 'AWHAEMAN'],
  ['construction', 'construction', 'USCONS', 'CES2000000003', 'AWHAECON'],
  ['retail trade', 'retail', 'USTRADE', 'CES4200000003', 'AWHAERT'],
  ['wholesale trade', 'wholesale', 'USWTRADE', 'CES4142000003', 'AWHAEWT'],
  ['leisure and hospitality', 'leisure|hospitality', 'USLAH', 'CES7000000003', 'AWHAELAH'],
  ['professional and business services', 'professional|business_services', 'USPBS', 'CES6000000003', 'AWHAEPBS'],
  ['private education and health services', 'education_health', 'USEHS', 'CES6500000003', 'AWHAEEHS'],
  ['information', 'information', 'USINFO', 'CES5000000003', 'AWHAEINFO'],
  ['financial activities', 'financial|finance', 'USFIRE', 'CES5500000003', 'AWHAEFA'],
  ['mining and logging', 'mining', 'USMINE', 'CES1000000003', 'AWHAEMAL'],
  ['transportation and warehousing', 'transport', 'CES4300000001', 'CES4300000003', 'AWHAETAW'],
  ['other services', 'other_services', 'USSERV', 'CES8000000003', 'AWHAEOS'],
  ['utilities', 'utilities', 'CES4422000001', 'CES4422000003', 'AWHAEUTIL'],
  ['goods-producing industries', 'goods|goods_producing', 'USGOOD', 'CES0600000003', 'AWHAEGP'],
  ['private service-providing industries', 'private_services', 'CES0800000001', 'CES0800000003', 'AWHAEPSP'],
  ['durable goods manufacturing', 'durables', 'DMANEMP', 'CES3100000003', 'AWHAEDG'],
  ['nondurable goods manufacturing', 'nondurables', 'NDMANEMP', 'CES3200000003', 'AWHAENDG'],
  ['the private sector', 'private', 'USPRIV'],
  ['service-providing industries', 'services', 'SRVPRD'],
  ['government', 'government|public', 'USGOVT'],
  ['the federal government', 'federal', 'CES9091000001'],
  ['state government', 'state_government', 'CES9092000001'],
  ['local government', 'local_government', 'CES9093000001'],
  ['trade, transportation and utilities', 'trade_transport_utilities', 'USTPU'],
  ['temporary help services', 'temporary|temp', 'TEMPHELPS'],
  ['health care', 'health', 'CES6562000101'],
  ['truck transportation', 'trucking|truck', 'CES4348400001'],
  ['air transportation', 'airline|air_transport', 'CES4348100001'],
  ['warehousing and storage', 'warehousing|warehouse', 'CES4349300001'],
  ['oil and gas extraction', 'oil', 'CES1021100001'],
  ['coal mining', 'coal', 'CES1021210001'],
  ['residential building construction', 'residential_construction', 'CES2023610001'],
  ['food services and drinking places', 'restaurant|food_services', 'CES7072200001'],
  ['motor vehicles and parts manufacturing', 'vehicle', 'CES3133600101'],
  ['computer systems design', 'computer_systems', 'CES6054150001'],
];

const PER_HOUR = { units: 'dollars per hour' };
const PER_WEEK = { units: 'dollars per week' };
const HOURS = { units: 'hours' };

const PAYROLLS = family('bls nonfarm establishment survey sector industry employment worker', [
  row('PAYEMS', 'M SA kpeople', 'Nonfarm payrolls', 'payrolls; nonfarm employment; total nonfarm; nonfarm; nonagricultural|nonagriculture employment; ces employment', 'headline economy employers new situation', {
    ...unadjusted('PAYNSA'),
    ...assume('employment', 'Nonfarm payrolls. For the household survey, ask for "civilian employment".'),
  }),
  row('ADPMNUSNERSA', 'M SA people', 'ADP private payroll employment', 'adp'),
  ...INDUSTRIES.map(([title, names, id]) => row(id, 'M SA kpeople', `Payroll employment in ${title}`, `employment|payrolls|workers ${names}`)),
]);

const EARNINGS = family('bls private employee worker inflation sector industry', [
  row('CES0500000003', 'M SA price', 'Average hourly earnings', 'hourly wage; earn|make|paid per hour', 'nonfarm headline typical', {
    ...PER_HOUR,
    ...unadjusted('CEU0500000003'),
    ...assume('wage; paychecks; wage raises', 'Average hourly earnings of private employees, before inflation. Also: "employment cost index", "median weekly earnings".'),
  }),
  row('AHETPI', 'M SA price', 'Average hourly earnings of production and nonsupervisory employees', 'wage nonsupervisory|production', '', PER_HOUR),
  row('CES0500000011', 'M SA price', 'Average weekly earnings', 'weekly wage; weekly paycheck; wage per week', '', PER_WEEK),
  row('AWHAETP', 'M SA quantity', 'Average weekly hours', 'hours worked|weekly|average; workweek; work week; awh; hours work week', 'length; per week', HOURS),
  row('AWHNONAG', 'M SA quantity', 'Average weekly hours of production and nonsupervisory employees', 'hours nonsupervisory', '', HOURS),
  row('AWOTMAN', 'M SA quantity', 'Average weekly overtime hours of manufacturing production workers', 'overtime', '', HOURS),
  row('AWHAE', 'M SA index', 'Index of aggregate weekly hours', 'total hours index'),
  ...INDUSTRIES.flatMap(([title, names, , wage, hours]) => [
    ...(wage ? [row(wage, 'M SA price', `Average hourly earnings in ${title}`, `wage ${names}; average hourly wage ${names}`, '', PER_HOUR)] : []),
    ...(hours ? [row(hours, 'M SA quantity', `Average weekly hours in ${title}`, `hours|workweek ${names}; average weekly hours ${names}`, 'worked', HOURS)] : []),
  ]),
  row('LES1252881600Q', 'Q SA price', 'Real median weekly earnings', 'real median wage; real median wage and salary workers 16plus', 'usual fulltime 16y', {
    units: '1982-84 dollars per week',
    ...assume('real wage', 'Median weekly earnings of full-time workers. For hourly earnings, deflate "average hourly earnings" by "cpi" in compare_series.'),
  }),
  row('LES1252881500Q', 'Q SA price', 'Median weekly earnings', 'median wage; median wage and salary workers 16plus', 'usual fulltime 16y second quartile nominal', PER_WEEK),
  row('ECIALLCIV', 'Q SA index', 'Employment cost index', 'employment cost', 'compensation civilian'),
  row('ECIWAG', 'Q SA index', 'Employment cost index for wages and salaries', 'employment cost wages'),
  row('FRBATLWGT3MMAUMHWGO', 'M NSA yoy', 'Atlanta Fed wage growth tracker', 'wage tracker; atlanta wage; unweighted wage', 'median 3m movingaverage unweighted hourly'),
  row('FEDMINNFRWG', 'M NSA price', 'Federal minimum wage', 'minimum wage', 'hourly nonfarm', PER_HOUR),
]);

const PRODUCTIVITY = family('bls sector labor worker', [
  row('OPHNFB', 'Q SA index', 'Nonfarm business labor productivity', 'productivity; output per hour', 'real worked'),
  row('OPHMFG', 'Q SA index', 'Manufacturing labor productivity', 'manufacturing productivity'),
  row('MFPNFBS', 'A NSA index', 'Total factor productivity', '', 'private nonfarm business'),
  row('ULCNFB', 'Q SA index', 'Unit labor costs', '', 'nonfarm business'),
  row('ULCMFG', 'Q SA index', 'Manufacturing unit labor costs', ''),
  row('COMPNFB', 'Q SA index', 'Hourly compensation', 'compensation per hour', 'nonfarm business'),
  row('COMPRNFB', 'Q SA index', 'Real hourly compensation', 'real compensation', 'nonfarm business per hour'),
  row('PRS85006173', 'Q SA index', 'Labor share index', 'labor share', 'nonfarm business income'),
  row('HOANBS', 'Q SA index', 'Nonfarm business hours worked', ''),
]);

export const JOBS_AND_PAY = [...PAYROLLS, ...EARNINGS, ...PRODUCTIVITY];
