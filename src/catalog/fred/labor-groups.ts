// The household survey by sex, race, age, schooling and industry.
import type { FredEntry } from '../entry.js';
import { PERCENT, THOUSAND_PERSONS } from '../units.js';
import { breakdown, type Measure, type Part, type Row } from './breakdown.js';
import { industry } from './industries.js';

/** Schooling is tabulated from age 25. What follows "no" or "less" is read as excluded, the age too. */
const FROM_25 = '25 years and over';
const FROM_20 = '20 yrs and over';
const BLACK = 'black or african american';

/** By the last five digits of BLS's codes, which are the same for every measure. */
const GROUPS = {
  '00001': ['men'],
  '00002': ['women'],
  '00003': ['White workers', 'white'],
  '00006': ['Black workers', 'black'],
  '00009': ['Hispanic workers', 'hispanic'],
  '32183': ['Asian workers', 'asian'],
  '24887': ['youth (16 to 24)', 'youth; 16 24; 16 24y'],
  '00012': ['teenagers (16 to 19)', 'teen; 16 19; 16 19y'],
  '00036': ['ages 20 to 24', '20 24y; 20 24'],
  '00089': ['ages 25 to 34', '25 34y; 25 34'],
  '24933': ['ages 30 to 34', '30 34y; 30 34'],
  '24937': ['ages 50 to 54', '50 54y; 50 54'],
  '00060': ['prime-age workers (25 to 54)', 'primeage', 'adult'],
  '24230': ['ages 55 and over', '55; 55y; older', 'plus'],
  '00024': ['ages 20 and over', '20y; adult; 20'],
  '00025': ['adult men', '20y men'],
  '00026': ['adult women', '20y women'],
  '00028': ['White adult men', 'white men', '20y'],
  '00029': ['White adult women', 'white women', '20y'],
  '00031': ['Black adult men', 'black men', `${FROM_20}; ${BLACK}`],
  '00032': ['Black adult women', 'black women', `${FROM_20}; ${BLACK}`],
  '00018': ['Black teenagers', 'black 16 19|19y', BLACK],
  '00315': ['married women'],
  '27662': ["workers with a bachelor's degree or higher", 'college|bachelor', `graduates grads educated ${FROM_25}`],
  '27660': ['high school graduates', 'high school', `diploma ${FROM_25}; graduates with no college, ${FROM_25}`],
  '27659': [
    'high school dropouts',
    'dropouts; less than high school; without high school diploma',
    `workers with less than a high school diploma, ${FROM_25}`,
  ],
  '27689': ['workers with some college or an associate degree', 'some college; associate degree', FROM_25],
  '49526': ['veterans', '', '18y'],
  '73395': ['foreign-born workers', 'foreign born; immigrants'],
  '73413': ['native-born workers', 'native born'],
  '74597': ['people with a disability', 'disability|disabled', '16plus'],
  '76955': ['men of 16 to 64 with a disability', 'men disability|disabled', '64y'],
  '76960': ['women of 16 to 64 with a disability', 'women disability|disabled', '64y'],
  '75379': ['people of 65 and over with no disability', 'with no disability, 65 and over'],
} satisfies Record<string, Part>;

type Group = keyof typeof GROUPS;

const groups = (codes: string): Row[] =>
  (codes.match(/\d+/g) ?? []).map((code) => [code, ...(GROUPS[code as Group] as Part)]);

const ALSO = 'civilian household survey worker age old';

/** `digits` follow "LNS1" in the ids of the adjusted series, and "LNU0" in the others'. */
function byGroup(digits: string, measure: Measure, adjusted: string, unadjusted: string): FredEntry[] {
  const shared = { ...measure, also: `${ALSO} ${measure.also ?? ''}` };
  const twinned = (entry: FredEntry): FredEntry =>
    entry.unit === PERCENT ? { ...entry, twins: [{ id: entry.id.replace('LNS1', 'LNU0'), adjusted: false }] } : entry;
  return [
    ...breakdown({ ...shared, id: `LNS1${digits}*`, adjusted: true }, groups(adjusted)).map(twinned),
    ...breakdown({ ...shared, id: `LNU0${digits}*` }, groups(unadjusted)),
  ];
}

const JOBLESS = { title: 'Unemployment rate for *', names: 'unemployment', unit: PERCENT };
const UNEMPLOYED = {
  title: 'Unemployment level for *',
  names: 'unemployment level|count|people',
  unit: THOUSAND_PERSONS,
};

export const LABOR_GROUPS = [
  ...byGroup(
    '40',
    JOBLESS,
    `00001 00002 00003 00006 00009 32183 24887 00012 00036 00089 00060 24230 00024 00025 00026 00028 00029 00031 00032
    00018 00315 27662 27660 27659 27689 49526`,
    '24933 24937 74597 73395 73413',
  ),
  ...breakdown({ ...JOBLESS, id: 'CG*', also: `${ALSO} college graduates grads degree` }, [
    [
      'BD2024',
      "graduates with a bachelor's degree, ages 20 to 24",
      'college|bachelor 20 24|24y; recent graduates|grads; youth college graduates|grads',
    ],
    ['BD2534', "graduates with a bachelor's degree, ages 25 to 34", 'college|bachelor 25 34|34y'],
    ['BD25O', "graduates with only a bachelor's degree", 'bachelor only; college graduates bachelor degree 25y'],
    ['MD25O', "graduates with a master's degree", 'master', FROM_25],
    ['DD25O', 'graduates with a doctoral degree', 'doctoral|doctorate|phd', FROM_25],
  ]),
  ...breakdown({ ...JOBLESS, id: 'LNU040*', also: `${ALSO} industry sector private` }, [
    industry('32231', 'construction'),
    industry('32232', 'manufacturing'),
    industry('32238', 'financial'),
    industry('32239', 'professional'),
    industry('32240', 'educationAndHealth'),
    industry('32241', 'leisure'),
    ['32237', 'the information industry', 'information sector'],
    ['32235', 'wholesale and retail trade', 'wholesale retail'],
    ['32236', 'transportation and utilities'],
    ['35109', 'agricultural and related work', 'agriculture|farm'],
  ]),
  ...breakdown({ ...JOBLESS, id: 'LNS14*00000', adjusted: true, also: ALSO }, [
    ['1', 'full-time workers', 'fulltime'],
    ['2', 'part-time workers', 'parttime'],
  ]),
  ...byGroup('30', UNEMPLOYED, '00001 00002 00060 27660', '74597'),
  ...byGroup(
    '20',
    { title: 'Employment level for *', names: 'employment level|count|people', unit: THOUSAND_PERSONS },
    '00001 00002 00003 00006 00009 00012 00060',
    '',
  ),
  ...byGroup(
    '13',
    { title: 'Labor force participation rate for *', names: 'participation', unit: PERCENT },
    '00060 00001 00002 00003 00006 00009 00025 00026 00028 00029 00031 00032 00012 00036 24230 27662 27660 27659 27689',
    '32183 73395 73413 74597 75379',
  ),
  ...byGroup(
    '23',
    { title: 'Employment-population ratio for *', names: 'employment population|rate|ratio', unit: PERCENT },
    '00060 00001 00002 00003 00009 00006 00012 27662 27660 27659',
    '73395 73413 74597 75379',
  ),
  ...byGroup(
    '10',
    { title: 'Labor force of *', names: 'laborforce', unit: THOUSAND_PERSONS },
    '00001 00002 00003 00006 00012 00036 00060 24230',
    '73395 73413 74597 76955 76960',
  ),
  // "Population" alone is everyone. The survey leaves out children, soldiers and people in institutions.
  ...byGroup(
    '00',
    {
      title: 'Civilian noninstitutional population of *',
      names: 'population level|noninstitutional|16plus',
      unit: THOUSAND_PERSONS,
    },
    '',
    '00012 00036 00060 24230 73395 73413 74597',
  ),
];
