import { DOLLARS, DOLLARS_OF_1982_84, INDEX, PERCENT, per, quantity, YEARLY_CHANGE } from '../units.js';
import { breakdown } from './breakdown.js';
import { industry } from './industries.js';
import { alike } from './rows.js';
import { family, series } from './series.js';

const PER_HOUR = per(DOLLARS, 'hour');
const PER_WEEK = per(DOLLARS, 'week');
const HOURS = quantity('hours');

const EARNINGS = family({ also: 'bls private employee worker inflation sector industry' }, [
  series({
    id: 'CES0500000003',
    title: 'Average hourly earnings',
    adjusted: true,
    unit: PER_HOUR,
    names: 'hourly wage; earn|make|paid per hour',
    also: 'nonfarm headline typical',
    assumes: 'wage; paychecks; wage raises',
    assumption:
      'Average hourly earnings of private employees, before inflation. Also: "employment cost index", "median weekly earnings".',
    twins: [{ id: 'CEU0500000003', adjusted: false }],
  }),
  series({
    id: 'AHETPI',
    title: 'Average hourly earnings of production and nonsupervisory employees',
    adjusted: true,
    unit: PER_HOUR,
    names: 'wage nonsupervisory|production',
  }),
  series({
    id: 'CES0500000011',
    title: 'Average weekly earnings',
    adjusted: true,
    unit: PER_WEEK,
    names: 'weekly wage; weekly paycheck; wage per week',
  }),
  series({
    id: 'AWHAETP',
    title: 'Average weekly hours',
    adjusted: true,
    unit: HOURS,
    names: 'hours worked|weekly|average; workweek; work week; awh; hours work week',
    also: 'length; per week',
  }),
  series({
    id: 'AWHNONAG',
    title: 'Average weekly hours of production and nonsupervisory employees',
    adjusted: true,
    unit: HOURS,
    names: 'hours nonsupervisory',
  }),
  series({
    id: 'AWOTMAN',
    title: 'Average weekly overtime hours of manufacturing production workers',
    adjusted: true,
    unit: HOURS,
    names: 'overtime; average weekly overtime hours production nonsupervisory',
    also: 'production and nonsupervisory',
  }),
  series({
    id: 'AWHAE',
    title: 'Index of aggregate weekly hours',
    adjusted: true,
    unit: INDEX,
    names: 'total hours index',
  }),
  series({
    id: 'LES1252881600Q',
    title: 'Real median weekly earnings',
    frequency: 'quarterly',
    adjusted: true,
    unit: per(DOLLARS_OF_1982_84, 'week'),
    names: 'real median wage; real median wage workers 16plus',
    also: 'usual fulltime 16y',
    assumes: 'real wage',
    assumption:
      'Median weekly earnings of full-time workers. For hourly earnings, deflate "average hourly earnings" by "cpi" in compare_series.',
  }),
  series({
    id: 'LES1252881500Q',
    title: 'Median weekly earnings',
    frequency: 'quarterly',
    adjusted: true,
    unit: PER_WEEK,
    names: 'median wage; median wage workers 16plus',
    also: 'usual fulltime 16y second quartile nominal',
  }),
  series({
    id: 'ECIALLCIV',
    title: 'Employment cost index',
    frequency: 'quarterly',
    adjusted: true,
    unit: INDEX,
    names: 'employment cost',
    also: 'compensation civilian',
  }),
  series({
    id: 'ECIWAG',
    title: 'Employment cost index for wages and salaries',
    frequency: 'quarterly',
    adjusted: true,
    unit: INDEX,
    names: 'employment cost wages',
    also: 'occupations',
  }),
  series({
    id: 'FRBATLWGT3MMAUMHWGO',
    title: 'Atlanta Fed wage growth tracker',
    unit: YEARLY_CHANGE,
    names: 'wage tracker; atlanta wage; unweighted wage',
    also: 'median 3m movingaverage unweighted hourly',
  }),
  series({
    id: 'FEDMINNFRWG',
    title: 'Federal minimum wage',
    unit: PER_HOUR,
    names: 'minimum wage',
    also: 'hourly nonfarm',
  }),
]);

const NONSUPERVISORY = 'production and nonsupervisory employees';
const FULL_TIME = { frequency: 'quarterly', also: 'usual fulltime employed worker second quartile 16plus' } as const;
const COSTS = { frequency: 'quarterly', unit: INDEX, also: 'private industry workers occupations' } as const;

const PAY_IN_DETAIL = [
  ...alike(
    { adjusted: true, unit: INDEX, also: 'private employees' },
    {
      AWHI: [`Index of aggregate weekly hours of ${NONSUPERVISORY}`, 'total hours index nonsupervisory|production'],
      CES0500000017: ['Index of aggregate weekly payrolls', 'total weekly payrolls; total payrolls index'],
    },
  ),
  series({
    id: 'CES3000000004',
    title: 'Average weekly overtime hours of all employees in manufacturing',
    adjusted: true,
    unit: HOURS,
    names: 'overtime all employees',
  }),
  ...breakdown(
    {
      ...FULL_TIME,
      title: 'Real median weekly earnings of *',
      names: 'real median wage',
      unit: per(DOLLARS_OF_1982_84, 'week'),
    },
    [
      ['LES1252881900Q', 'men'],
      ['LES1252882800Q', 'women'],
      ['LEU0252882500Q', 'men of 25 years and over'],
      ['LEU0252884000Q', 'White men'],
      ['LEU0252884600Q', 'Black workers', 'black'],
    ],
  ).map((entry) => ({ ...entry, adjusted: entry.id.startsWith('LES') })),
  ...breakdown(
    { ...FULL_TIME, id: 'LEU02529*00Q', title: 'Median weekly earnings of *', names: 'median wage', unit: PER_WEEK },
    [
      ['185', "workers with a bachelor's degree or higher", 'college|bachelor', 'graduates 25y'],
      ['191', "workers with only a bachelor's degree", 'bachelor only', '25y'],
      ['173', 'high school graduates', 'high school', 'diploma 25y; graduates with no college, 25y'],
      [
        '167',
        'high school dropouts',
        'dropouts; less than a high school diploma',
        'workers with less than a diploma, 25y',
      ],
    ],
  ),
  ...breakdown(
    {
      ...COSTS,
      title: 'Employment cost index for wages and salaries in *',
      names: 'employment cost wages',
      adjusted: true,
    },
    [
      industry('ECICONWAG', 'construction'),
      industry('ECIMANWAG', 'manufacturing'),
      industry('ECIGVTWAG', 'stateAndLocal'),
      ['CIS1020000000000I', 'all civilian jobs', 'civilian', 'industries and occupations'],
    ],
  ),
  ...breakdown(
    { ...COSTS, title: 'Employment cost index for wages and salaries in *', names: 'employment cost wages' },
    [
      ['CIU2023211000000I', 'aircraft manufacturing', 'aircraft'],
      ['CIU2023000500000I', 'production, transportation and material moving in manufacturing'],
    ],
  ),
  ...breakdown(
    { ...COSTS, id: 'CIU201*000000I', title: 'Employment cost index for compensation in *', names: 'employment cost' },
    [
      ['0000', 'private industry', 'private compensation'],
      industry('2300', 'construction'),
      industry('3000', 'manufacturing'),
      industry('5400', 'technical'),
    ],
  ),
  series({
    ...COSTS,
    id: 'ECIBEN',
    title: 'Employment cost index for benefits',
    names: 'employment cost benefits',
    adjusted: true,
  }),
  ...alike(
    { unit: YEARLY_CHANGE, also: 'atlanta fed wage growth tracker median hourly' },
    {
      FRBATLWGT3MMAWMHWGO: [
        'Weighted wage growth tracker',
        'weighted wage tracker; 3m movingaverage weighted median wage',
      ],
      FRBATLWGT12MMAWMHWGO: [
        'Weighted wage growth tracker, 12-month moving average',
        '1y movingaverage weighted median wage',
      ],
      FRBATLWGT12MMUMHWGJST: [
        'Wage growth of job stayers',
        'stayers wage; 1y movingaverage median wage stayers',
        'unweighted',
      ],
    },
  ),
  series({
    id: 'FEDMINFRMWG',
    title: 'Federal minimum wage for farm workers',
    unit: PER_HOUR,
    names: 'minimum wage farm|agriculture',
    also: 'hourly',
  }),
  series({
    id: 'LEU0203127200A',
    title: 'Share of hourly workers paid at or below the federal minimum wage',
    frequency: 'annual',
    unit: PERCENT,
    names: 'minimum wage workers percent|share; percent hourly paid prevailing minimum wage',
    also: 'employed 16plus',
  }),
];

const PRODUCTIVITY = family({ also: 'bls sector labor worker' }, [
  series({
    id: 'OPHNFB',
    title: 'Nonfarm business labor productivity',
    frequency: 'quarterly',
    adjusted: true,
    unit: INDEX,
    names: 'productivity; output per hour',
    also: 'real worked',
  }),
  series({
    id: 'OPHMFG',
    title: 'Manufacturing labor productivity',
    frequency: 'quarterly',
    adjusted: true,
    unit: INDEX,
    names: 'manufacturing productivity',
  }),
  series({
    id: 'MFPNFBS',
    title: 'Total factor productivity',
    frequency: 'annual',
    unit: INDEX,
    also: 'private nonfarm business',
  }),
  series({
    id: 'ULCNFB',
    title: 'Unit labor costs',
    frequency: 'quarterly',
    adjusted: true,
    unit: INDEX,
    also: 'nonfarm business',
  }),
  series({
    id: 'ULCMFG',
    title: 'Manufacturing unit labor costs',
    frequency: 'quarterly',
    adjusted: true,
    unit: INDEX,
  }),
  series({
    id: 'COMPNFB',
    title: 'Hourly compensation',
    frequency: 'quarterly',
    adjusted: true,
    unit: INDEX,
    names: 'compensation per hour',
    also: 'nonfarm business',
  }),
  series({
    id: 'COMPRNFB',
    title: 'Real hourly compensation',
    frequency: 'quarterly',
    adjusted: true,
    unit: INDEX,
    names: 'real compensation',
    also: 'nonfarm business per hour',
  }),
  series({
    id: 'PRS85006173',
    title: 'Labor share index',
    frequency: 'quarterly',
    adjusted: true,
    unit: INDEX,
    names: 'labor share',
    also: 'nonfarm business income',
  }),
  series({
    id: 'HOANBS',
    title: 'Nonfarm business hours worked',
    frequency: 'quarterly',
    adjusted: true,
    unit: INDEX,
  }),
]);

/** Farms included. Without "sector", "business productivity" is the usual, nonfarm figure. */
const BUSINESS_SECTOR = alike(
  { frequency: 'quarterly', adjusted: true, unit: INDEX, also: 'labor worker' },
  {
    OPHPBS: [
      'Business sector labor productivity',
      'business sector productivity; business sector productivity output per hour',
    ],
    ULCBS: ['Business sector unit labor costs'],
  },
);

export const JOBS_AND_PAY = [...EARNINGS, ...PAY_IN_DETAIL, ...PRODUCTIVITY, ...BUSINESS_SECTOR];
