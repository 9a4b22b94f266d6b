// Openings, hires, quits and layoffs (JOLTS), and postings on Indeed.
import { INDEX, PERCENT, THOUSANDS } from '../units.js';
import { breakdown, type Measure, type Row } from './breakdown.js';
import { industry } from './industries.js';
import { alike } from './rows.js';
import { family, series } from './series.js';

const NONFARM = family({ also: 'jolts nonfarm job bls' }, [
  series({
    id: 'JTSJOL',
    title: 'Job openings',
    adjusted: true,
    unit: THOUSANDS,
    names: 'openings; open jobs|positions; vacancies; unfilled positions',
    assumes: 'jolts',
    assumption: 'Job openings. JOLTS also has hires, quits and layoffs.',
    twins: [{ id: 'JTUJOL', adjusted: false }],
  }),
  series({ id: 'JTSJOR', title: 'Job openings rate', adjusted: true, unit: PERCENT, names: 'openings rate' }),
  series({
    id: 'JTSQUR',
    title: 'Quits rate',
    adjusted: true,
    unit: PERCENT,
    also: 'workers',
    twins: [{ id: 'JTUQUR', adjusted: false }],
  }),
  series({ id: 'JTSQUL', title: 'Quits', adjusted: true, unit: THOUSANDS, aggregate: 'sum', names: 'resignations' }),
  series({
    id: 'JTSHIL',
    title: 'Hires',
    adjusted: true,
    unit: THOUSANDS,
    aggregate: 'sum',
    also: 'new',
    twins: [{ id: 'JTUHIL', adjusted: false }],
  }),
  series({ id: 'JTSHIR', title: 'Hires rate', adjusted: true, unit: PERCENT, also: 'workers' }),
  series({
    id: 'JTSLDL',
    title: 'Layoffs and discharges',
    adjusted: true,
    unit: THOUSANDS,
    aggregate: 'sum',
    names: 'layoffs; job cuts; firings; laid off',
  }),
  series({
    id: 'JTSLDR',
    title: 'Layoffs and discharges rate',
    adjusted: true,
    unit: PERCENT,
    names: 'layoffs rate',
    also: 'workers',
  }),
  series({
    id: 'JTSTSL',
    title: 'Job separations',
    adjusted: true,
    unit: THOUSANDS,
    aggregate: 'sum',
    names: 'separations',
  }),
  series({ id: 'JTSTSR', title: 'Job separations rate', adjusted: true, unit: PERCENT, names: 'separations rate' }),
  series({ id: 'JTSOSL', title: 'Other separations', adjusted: true, unit: THOUSANDS, aggregate: 'sum' }),
]);

const FLOW = { unit: THOUSANDS, aggregate: 'sum' } as const;

/** By the last letters of their ids. */
const MEASURES: Record<string, Measure> = {
  JOL: { title: 'Job openings in *', names: 'openings|vacancies', unit: THOUSANDS },
  JOR: { title: 'Job openings rate in *', names: 'openings rate', unit: PERCENT },
  HIL: { title: 'Hires in *', names: 'hires', ...FLOW },
  HIR: { title: 'Hires rate in *', names: 'hires rate', unit: PERCENT },
  QUL: { title: 'Quits in *', names: 'quits|resignations', ...FLOW },
  QUR: { title: 'Quits rate in *', names: 'quits rate', unit: PERCENT },
  LDL: { title: 'Layoffs and discharges in *', names: 'layoffs', ...FLOW },
  LDR: { title: 'Layoffs and discharges rate in *', names: 'layoffs rate', unit: PERCENT },
  OSL: { title: 'Other separations in *', names: 'other separations', ...FLOW },
};

const INDUSTRIES: [industry: Row, adjusted: string, unadjusted?: string][] = [
  [industry('1000', 'private'), 'JOL JOR HIL HIR QUL QUR LDL LDR OSL'],
  [industry('2300', 'construction'), 'JOL JOR HIL HIR QUL QUR', 'LDL LDR'],
  [industry('3000', 'manufacturing'), 'JOL JOR HIL HIR QUL QUR', 'LDL LDR'],
  [industry('4400', 'retail'), 'JOL HIL QUL QUR', 'LDL'],
  [industry('480099', 'transportAndUtilities'), '', 'JOL JOR'],
  [industry('5100', 'information'), '', 'JOL JOR HIL HIR QUL QUR LDL LDR'],
  [industry('510099', 'financial'), '', 'JOL HIL LDL'],
  [industry('5200', 'finance'), '', 'JOL JOR HIL QUL QUR LDL LDR'],
  [industry('540099', 'professional'), 'JOL JOR HIL HIR QUL QUR', 'LDL LDR'],
  [industry('6000', 'educationAndHealth'), 'JOL'],
  [industry('6200', 'care', 'health'), 'JOL JOR HIL QUL QUR', 'LDL'],
  [industry('7000', 'leisure'), 'JOL JOR HIL HIR QUL QUR', 'LDL LDR'],
  [industry('7200', 'accommodation'), 'JOL JOR QUL QUR'],
  [industry('9000', 'government'), 'JOL HIL QUL QUR LDL LDR'],
  [industry('9200', 'stateAndLocal'), 'JOL JOR'],
];

const measuresOf = (row: Row, endings: string, adjusted: boolean) =>
  Object.entries(MEASURES)
    .filter(([ending]) => endings.includes(ending))
    .flatMap(([ending, measure]) =>
      breakdown(
        { ...measure, id: `JT${adjusted ? 'S' : 'U'}*${ending}`, adjusted, also: 'jolts job sector industry' },
        [row],
      ),
    );

const DAILY = { frequency: 'daily', adjusted: true, unit: INDEX } as const;

const POSTINGS = [
  ...alike(DAILY, {
    IHLIDXUS: ['Job postings on Indeed', 'job postings; indeed postings'],
    IHLIDXNEWUS: ['New job postings on Indeed', 'new postings'],
  }),
  ...breakdown({ ...DAILY, id: 'IHLIDXUSTP*', title: '* job postings on Indeed', names: 'postings; indeed jobs' }, [
    ['SOFTDEVE', 'Software development', 'software', 'developer engineer engineering'],
    ['ITOPHE', 'IT operations and helpdesk', 'helpdesk; help desk'],
    ['BAFI', 'Banking and finance', 'banking|finance'],
    ['ACCO', 'Accounting', 'accountant'],
    ['CONS', 'Construction'],
    ['MARK', 'Marketing'],
    ['SALE', 'Sales'],
    ['RETA', 'Retail'],
    ['HOTO', 'Hospitality and tourism', 'hospitality'],
    ['HUMARESO', 'Human resources', 'hr'],
    ['NURS', 'Nursing', 'nurse'],
    ['DRIV', 'Driving', 'driver'],
    ['ELECENGI', 'Electrical engineering', 'electrical engineer'],
    ['CIVIENGI', 'Civil engineering', 'civil engineer'],
    ['INDUENGI', 'Industrial engineering', 'industrial engineer'],
    ['PRMA', 'Production and manufacturing', 'manufacturing'],
    ['PROJMANA', 'Project management', 'project manager'],
    ['SCREDE', 'Scientific research and development', 'r&d; scientific research'],
  ]),
];

export const TURNOVER = [
  ...NONFARM,
  ...INDUSTRIES.flatMap(([row, adjusted, unadjusted = '']) => [
    ...measuresOf(row, adjusted, true),
    ...measuresOf(row, unadjusted, false),
  ]),
  ...POSTINGS,
];
