import type { FredEntry } from '../entry.js';
import { eachName } from '../names.js';
import { assume, family, row, unadjusted } from './rows.js';

const HOUSEHOLD = 'civilian bls household survey worker';
const twin = (id: string) => (id.startsWith('LNS1') ? unadjusted(id.replace('LNS1', 'LNU0')) : {});

const jobless = (id: string, title: string, names: string, also = ''): FredEntry => row(id, id.startsWith('LNS') ? 'M SA %' : 'M NSA %', `Unemployment rate: ${title}`, eachName(names, 'unemployment'), `${also} age aged old`, twin(id));
const participation = (id: string, title: string, names: string): FredEntry => row(id, 'M SA %', `Labor force participation rate: ${title}`, eachName(names, 'participation'), 'age aged', twin(id));
const employed = (id: string, title: string, names: string): FredEntry => row(id, 'M SA %', `Employment-population ratio: ${title}`, eachName(names, 'employment population|rate|ratio'), 'age aged', twin(id));

const HEADLINE = family(HOUSEHOLD, [
  row('UNRATE', 'M SA %', 'Unemployment rate', 'unemployment; u3', 'laborforce', unadjusted('UNRATENSA')),
  row('U6RATE', 'M SA %', 'U-6 underemployment rate', 'u6; underemployment; broad unemployment', '', unadjusted('U6RATENSA')),
  row('UNEMPLOY', 'M SA kpeople', 'Unemployment level', 'unemployment count|people', '', unadjusted('LNU03000000')),
  row('CIVPART', 'M SA %', 'Labor force participation rate', 'participation', '', unadjusted('LNU01300000')),
  row('EMRATIO', 'M SA %', 'Employment-population ratio', 'employment population|rate|ratio'),
  row('CLF16OV', 'M SA kpeople', 'Labor force', '', '', unadjusted('LNU01000000')),
  row('CE16OV', 'M SA kpeople', 'Civilian employment level', 'employment civilian|household|level|people'),
  row('CNP16OV', 'M NSA kpeople', 'Civilian noninstitutional population', 'noninstitutional population'),
  row('LNS15000000', 'M SA kpeople', 'Not in labor force', 'outside|out laborforce'),
  row('NILFWJN', 'M SA kpeople', 'Not in labor force but wanting a job', 'wanting job'),
  row('LNU05026645', 'M NSA kpeople', 'Discouraged workers', 'discouraged'),
  row('LNU05026642', 'M NSA kpeople', 'Marginally attached workers', 'marginally attached', 'laborforce'),
  row('U1RATE', 'M SA %', 'U-1 unemployment rate', 'u1'),
  row('U2RATE', 'M SA %', 'U-2 unemployment rate', 'u2', 'job losers'),
  row('U4RATE', 'M SA %', 'U-4 unemployment rate', 'u4'),
  row('U5RATE', 'M SA %', 'U-5 unemployment rate', 'u5'),
  row('UEMP27OV', 'M SA kpeople', 'Long-term unemployed (27 weeks and over)', 'longterm unemployment; unemployment 27w; unemployment 27 weeks', 'more longer plus'),
  row('LNS13025703', 'M SA %', 'Long-term unemployed as a share of the unemployed', 'longterm unemployment percent'),
  row('UEMPLT5', 'M SA kpeople', 'Short-term unemployed', 'shortterm unemployment'),
  row('UEMPMEAN', 'M SA quantity', 'Average duration of unemployment', 'unemployment duration|length; average weeks unemployment', '', { units: 'weeks' }),
  row('UEMPMED', 'M SA quantity', 'Median duration of unemployment', 'median unemployment length|weeks', '', { units: 'weeks' }),
  row('LNS13026638', 'M SA kpeople', 'Permanent job losers', 'permanent job losses', 'unemployment'),
  row('LNS13023653', 'M SA kpeople', 'Unemployed on temporary layoff', 'temporary layoffs', 'job losers'),
  row('LNS12032194', 'M SA kpeople', 'Part-time for economic reasons', 'involuntary parttime', 'employment industries'),
  row('LNS12500000', 'M SA kpeople', 'Full-time employment', 'fulltime workers', 'usually'),
  row('LNS12600000', 'M SA kpeople', 'Part-time employment', 'parttime workers', 'usually'),
  row('LNS12026619', 'M SA kpeople', 'Multiple jobholders', 'multiple jobs', 'holders hold'),
  row('LNS12026620', 'M SA %', 'Multiple jobholders as a percent of employed', 'multiple jobholders|jobs percent|share|rate', 'holders hold'),
  row('LNS12027714', 'M SA kpeople', 'Self-employed workers', 'self employment', 'unincorporated'),
  row('LNU02073395', 'M NSA kpeople', 'Foreign-born employment', 'immigrant employment'),
  row('LNU02073413', 'M NSA kpeople', 'Native-born employment', ''),
  row('NROU', 'Q NSA %', 'Natural rate of unemployment', 'nairu; natural|noncyclical unemployment', 'cbo longterm', { projected: true }),
]);

const GROUPS = family(HOUSEHOLD, [
  jobless('LNS14000001', 'men', 'men'),
  jobless('LNS14000002', 'women', 'women'),
  jobless('LNS14000003', 'White', 'white'),
  jobless('LNS14000006', 'Black', 'black'),
  jobless('LNS14000009', 'Hispanic', 'hispanic'),
  jobless('LNS14032183', 'Asian', 'asian'),
  jobless('LNS14024887', 'youth (16 to 24)', 'youth; 16 24; 16 24y'),
  jobless('LNS14000012', 'teenagers (16 to 19)', 'teen; 16 19; 16 19y'),
  jobless('LNS14000036', '20 to 24', '20 24y'),
  jobless('LNS14000089', '25 to 34', '25 34y'),
  jobless('LNS14000060', 'prime age', 'primeage'),
  jobless('LNS14024230', '55 and over', '55; 55y; older', 'plus'),
  jobless('LNS14000024', '20 and over', '20y; adult'),
  jobless('LNS14000025', 'adult men', 'adult men'),
  jobless('LNS14000026', 'adult women', 'adult women'),
  jobless('LNS14000031', 'Black adult men', 'black men'),
  jobless('LNS14000032', 'Black adult women', 'black women'),
  jobless('LNS14000018', 'Black teenagers', 'black teen'),
  jobless('LNS14027662', "bachelor's degree and higher", 'college; bachelor', 'graduates grads educated'),
  jobless('LNS14027660', 'high school graduates', 'high school', 'diploma'),
  jobless('LNS14027659', 'high school dropouts', 'dropouts; less than high school; without high school diploma'),
  jobless('LNS14027689', 'some college or associate degree', 'some college; associate degree'),
  jobless('LNS14049526', 'veterans', 'veterans'),
  jobless('LNU04074597', 'people with a disability', 'disability|disabled'),
  jobless('LNU04073395', 'foreign born', 'foreign born; immigrants'),
  jobless('LNU04073413', 'native born', 'native born'),
  jobless('LNU04032231', 'construction', 'construction', 'industry sector'),
  jobless('LNU04032232', 'manufacturing', 'manufacturing', 'industry sector'),
  jobless('LNU04032241', 'leisure and hospitality', 'leisure|hospitality', 'industry sector'),
  jobless('LNU04032237', 'information industry', 'information sector'),
  participation('LNS11300060', 'prime age', 'primeage'),
  participation('LNS11300001', 'men', 'men'),
  participation('LNS11300002', 'women', 'women'),
  participation('LNS11300003', 'White', 'white'),
  participation('LNS11300006', 'Black', 'black'),
  participation('LNS11300009', 'Hispanic', 'hispanic'),
  participation('LNS11300012', 'teenagers (16 to 19)', 'teen; 16 19'),
  participation('LNS11300036', '20 to 24', '20 24y'),
  participation('LNS11324230', '55 and over', '55; 55y; older'),
  participation('LNS11327662', "bachelor's degree and higher", 'college|bachelor'),
  employed('LNS12300060', 'prime age', 'primeage'),
  employed('LNS12300001', 'men', 'men'),
  employed('LNS12300002', 'women', 'women'),
  employed('LNS12300006', 'Black', 'black'),
]);

const CLAIMS = family('unemployment insurance benefit dol filing', [
  row('ICSA', 'W SA number sum', 'Initial jobless claims', 'initial|new claims', '', { ...unadjusted('ICNSA'), ...assume('claims unemployment', 'Initial claims. Ask for "continued claims" for those still on benefits.') }),
  row('CCSA', 'W SA number', 'Continued jobless claims', 'continued claims; insured unemployment', '', unadjusted('CCNSA')),
  row('IC4WSA', 'W SA number', 'Initial claims, 4-week moving average', 'claims 4w; claims movingaverage', 'average'),
  row('CC4WSA', 'W SA number', 'Continued claims, 4-week moving average', 'continued claims 4w|movingaverage', 'average insured'),
  row('IURSA', 'W SA %', 'Insured unemployment rate', ''),
]);

const TURNOVER = family('jolts nonfarm job bls', [
  row('JTSJOL', 'M SA thousands', 'Job openings', 'openings; open jobs|positions', '', { ...unadjusted('JTUJOL'), ...assume('jolts', 'Job openings. JOLTS also has hires, quits and layoffs.') }),
  row('JTSJOR', 'M SA %', 'Job openings rate', 'openings rate'),
  row('JTSQUR', 'M SA %', 'Quits rate', '', 'workers', unadjusted('JTUQUR')),
  row('JTSQUL', 'M SA thousands sum', 'Quits', 'resignations'),
  row('JTSHIL', 'M SA thousands sum', 'Hires', '', '', unadjusted('JTUHIL')),
  row('JTSHIR', 'M SA %', 'Hires rate', '', 'workers'),
  row('JTSLDL', 'M SA thousands sum', 'Layoffs and discharges', 'layoffs'),
  row('JTSLDR', 'M SA %', 'Layoffs and discharges rate', 'layoffs rate', 'workers'),
  row('JTSTSL', 'M SA thousands sum', 'Job separations', 'separations'),
  row('JTSTSR', 'M SA %', 'Job separations rate', 'separations rate'),
  ...[
    ['1000', 'private', 'private'],
    ['2300', 'construction', 'construction'],
    ['3000', 'manufacturing', 'manufacturing'],
    ['4400', 'retail trade', 'retail'],
    ['540099', 'professional and business services', 'professional'],
    ['6200', 'health care and social assistance', 'health'],
    ['7000', 'leisure and hospitality', 'leisure|hospitality'],
    ['9000', 'government', 'government'],
  ].map(([code, title, names]) => row(`JTS${code}JOL`, 'M SA thousands', `Job openings: ${title}`, `openings ${names}`, 'sector industry')),
  row('IHLIDXUS', 'D SA index', 'Job postings on Indeed', 'job postings; indeed postings'),
  row('IHLIDXUSTPSOFTDEVE', 'D SA index', 'Software development job postings on Indeed', 'software postings', 'developer engineer'),
  row('FRBKCLMCILA', 'M SA index', 'KC Fed labor market conditions: activity', 'kcfed labor activity; labor market conditions; lmci', 'indicator'),
  row('FRBKCLMCIM', 'M SA index', 'KC Fed labor market conditions: momentum', 'kcfed labor momentum; lmci momentum; labor market momentum'),
]);

export const LABOR = [...HEADLINE, ...CLAIMS, ...GROUPS, ...TURNOVER];
