import { either, inTurn, oneOf } from '../request/lexicon/patterns.js';

export type CalendarName = 'bls' | 'bea' | 'fed';

/** A regular US release, or the Fed's meeting. */
export interface ScheduledRelease {
  /** Exactly as its calendar names it. */
  title: string;
  calendar: CalendarName;
  /** A pattern for its names, in English and in simplified Chinese. */
  names: string;
  /** Words for `economic_series` that give its headline figure. */
  series: string;
  /** It reports on a month or a quarter in the month after. Others take longer, and not always equally long. */
  comesNextMonth?: 'monthly' | 'quarterly';
  /** A date named with it is when it takes place, never a period that it reports on. */
  isMeeting?: true;
  /** Its number in FRED's own list of releases. */
  fredRelease?: number;
}

const FED = '(?:fed|federal reserve|fomc|federal open market committee)';
const RATE = '(?:(?:interest )?rates?|(?:monetary )?policy)';

export const RELEASES: ScheduledRelease[] = [
  {
    title: 'Employment Situation',
    calendar: 'bls',
    names: either(
      'employment situation',
      'jobs?',
      '(?:non farm )?payrolls?',
      'non farm',
      'nfp',
      '(?:un)?employment(?: rate)?',
      'average hourly earnings',
      '大?非农(?:就业)?(?:人数|人口)?',
      '就业',
      '失业率',
    ),
    series: 'nonfarm payrolls',
    comesNextMonth: 'monthly',
    fredRelease: 50,
  },
  {
    title: 'Consumer Price Index',
    calendar: 'bls',
    names: inTurn(
      '(?:core |核心)?',
      oneOf(
        'cpi(?: inflation)?',
        'consumer prices?(?: index)?',
        'inflation(?: rate)?',
        '(?:居民)?消费者?物?价格?指数',
        '通胀率?',
        '通膨率?',
        '通货膨胀率?',
      ),
    ),
    series: 'inflation',
    comesNextMonth: 'monthly',
    fredRelease: 10,
  },
  {
    title: 'Producer Price Index',
    calendar: 'bls',
    names: inTurn(
      '(?:core |核心)?',
      '(?:ppi(?: inflation)?|producer (?:prices?(?: index)?|inflation)|wholesale inflation|生产者物?价格?指数)',
    ),
    series: 'PPIFIS',
    comesNextMonth: 'monthly',
    fredRelease: 46,
  },
  {
    title: 'Job Openings and Labor Turnover Survey',
    calendar: 'bls',
    names: either('jolts', 'job openings(?: and labor turnover(?: survey)?)?', '职位空缺'),
    series: 'job openings',
    fredRelease: 192,
  },
  {
    title: 'Employment Cost Index',
    calendar: 'bls',
    names: either('eci', 'employment costs?(?: index)?', '就业成本指数'),
    series: 'ECIALLCIV',
    comesNextMonth: 'quarterly',
  },
  {
    title: 'Productivity and Costs',
    calendar: 'bls',
    names: either('(?:labor )?productivity(?: and costs)?', 'unit labor costs?', '(?:劳动)?生产率'),
    series: 'OPHNFB',
  },
  {
    title: 'U.S. Import and Export Price Indexes',
    calendar: 'bls',
    names: either(
      '(?:import and export|import|export) prices?(?: index(?:es)?)?',
      '(?:进出|进|出)口(?:物价|价格)(?:指数)?',
    ),
    series: 'IR',
    comesNextMonth: 'monthly',
  },
  {
    title: 'Real Earnings',
    calendar: 'bls',
    names: 'real earnings',
    series: 'average hourly earnings',
    comesNextMonth: 'monthly',
  },
  {
    title: 'Gross Domestic Product',
    calendar: 'bea',
    names: either('(?:real )?(?:gdp|gross domestic product)(?: growth)?', '国内生产总值'),
    series: 'gdp growth',
    comesNextMonth: 'quarterly',
  },
  {
    title: 'Personal Income and Outlays',
    calendar: 'bea',
    names: either(
      inTurn(
        '(?:core |核心)?',
        '(?:pce|personal consumption expenditures?|个人消费支出)',
        '(?: inflation| prices?(?: index)?|物?价格?指数|通胀)?',
      ),
      'personal income(?: and (?:outlays|spending))?',
      '(?:personal|consumer) spending',
      '个人收入',
    ),
    series: 'pce inflation',
    comesNextMonth: 'monthly',
  },
  {
    title: 'U.S. International Trade in Goods and Services',
    calendar: 'bea',
    names: either('(?:international )?trade(?: balance| deficit| in goods and services)?', '贸易(?:帐|逆差|差额)?'),
    series: 'trade balance',
  },
  { title: 'Corporate Profits', calendar: 'bea', names: 'corporate profits|企业利润', series: 'corporate profits' },
  {
    title: 'FOMC meeting',
    calendar: 'fed',
    names: either(
      `${FED}(?:'?s)?(?: ${RATE})?(?: meets?| decides?| decisions?| announcements?| statements?)?(?: on ${RATE})?`,
      `${RATE} (?:decision|announcement)s?`,
      '(?:美联储|联准会|联储局?)(?:议息|利率决议|利率决定|决议)?',
      '议息',
      '利率决议',
    ),
    series: 'DFEDTARU',
    isMeeting: true,
  },
];
