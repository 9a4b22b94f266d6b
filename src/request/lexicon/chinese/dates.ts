import { MONTHS } from '../english/calendar.js';
import type { Pattern } from '../language.js';
import { COUNT, numberOf } from './numbers.js';

const anyOf = (table: Record<string, string>): string => `(?:${Object.keys(table).join('|')})`;
const lookUp = (table: Record<string, string>, text = ''): string | undefined =>
  Object.entries(table).find(([pattern]) => text.match(`^(?:${pattern})$`))?.[1];

const NEAR_YEARS = {
  '今年|本年度?': 'this year',
  '去年|上一?年度?': 'last year',
  前年: 'the year before last',
  明年: 'next year',
};

const NAMED = {
  '本月|这个?月': 'this month',
  '上一?个?月': 'last month',
  '本季度?|这个?季度': 'this quarter',
  '上一?个?季度': 'last quarter',
  '下一?个?季度': 'next quarter',
  '本周|这一?周|这个?星期': 'this week',
  上周五: 'last friday',
  '上一?周|上个?星期': 'last week',
  '昨[天日晚]': 'yesterday',
  前天: 'the day before yesterday',
  本世纪: 'this century',
  '(?:新冠)?疫情': 'the pandemic',
  '(?:2008年|08年)?(?:全球)?金融(?:危机|海啸)|次贷危机': 'the financial crisis',
  '亚洲金融(?:危机|风暴)': 'the asian financial crisis',
  改革开放: '1978',
  大萧条: 'the great depression',
  大衰退: 'the great recession',
  互联网泡沫: 'the dotcom bubble',
  二战: 'wwii',
};

const NAMED_PARTS = {
  上半年: 'H1',
  下半年: 'H2',
  '春[天季]': 'spring',
  '夏[天季]': 'summer',
  '秋[天季]': 'autumn',
  '冬[天季]': 'winter',
  圣诞节: 'christmas day',
  元旦: 'new year day',
};

const EDGES = {
  '[年月季]?[底末]|年终|最后一个交易日|最后一天': 'the end of',
  '上旬|初期|早期': 'early',
  '[年月]?初(?![请次领])|第一个交易日': 'the start of',
  '中旬|中期|年中': 'mid',
  '下旬|[末后晚]期': 'late',
};

/** Two digits are a year where they are no usual maturity, or a month follows. */
const SHORT_YEAR =
  '(?:0\\d|1[1-46-9]|2[1-46-9]|[6-9]\\d|\\d\\d(?=年(?:\\d\\d?月|[底末]|第?[一二三四]季)))(?=年(?![期来间内前]))';
const DIGITS = '(?<!罗素|中证|国证)(?:1[7-9]|20)\\d\\d(?!\\d)|[一二][〇零一二三四五六七八九]{3}';
const YEAR = `(?:(?:${DIGITS}|${SHORT_YEAR}) ?(?:财年|财政年度|年度?)|${anyOf(NEAR_YEARS)})`;
const SMALL = '(?:\\d\\d?|[一二三]?十[一二三四五六七八九]?|[一二三四五六七八九])';
const PART = `(?:${SMALL} ?月份?(?: ?${SMALL} ?[日号])?|第?[1-4一二三四]季度?|q[1-4]|h[12]|[前头]${SMALL}个?(?:月|季度)|${anyOf(NAMED_PARTS)})`;
const DECADE = '(?:上个?世纪|本世纪|2[01]世纪|二十一?世纪)?(?:(?:19|20)?\\d0|[二三四五六七八九][十零〇])年代';
const ISO_DATE = '\\d{4}[-/.]\\d\\d?(?:[-/.]\\d\\d?)?(?![\\d年])';

/** Captures nothing. */
const DATE = `(?:(?:${DECADE}|${anyOf(NAMED)}|${YEAR}(?:[ 的]?${PART})?|(?:${DIGITS}) ?${PART}|(?![qh])${PART})(?:${anyOf(EDGES)}|全年)?|${ISO_DATE})`;

function yearOf(text: string): string {
  const digits = /^[\d〇零一二三四五六七八九]+/.exec(text)?.[0] ?? '';
  const year = digits.length === 2 ? digits : numberOf(digits);
  if (text.includes('财')) return `fiscal ${year}`;
  return lookUp(NEAR_YEARS, text) ?? (digits.length === 2 ? `CY${year}` : String(year));
}

function partOf(text: string): string {
  const [first, second] = (text.match(new RegExp(SMALL, 'g')) ?? []).map(numberOf);
  if (/^[前头]/.test(text)) return `the first ${first} ${text.endsWith('月') ? 'months' : 'quarters'} of`;
  if (text.includes('季度') || /\d季|[一二三四]季/.test(text)) return `Q${first}`;
  if (!text.includes('月')) return lookUp(NAMED_PARTS, text) ?? text;
  return [second, MONTHS[(first ?? 0) - 1]?.[0] ?? text].join(' ');
}

function decadeOf(text: string): string {
  const tens = numberOf(/(\d+|[二三四五六七八九][十零〇])年代/.exec(text)?.[1]);
  return `the ${tens > 99 ? tens : tens + (/^(?:本|21|二十一)世纪/.test(text) || tens < 20 ? 2000 : 1900)}s`;
}

const PARTS_OF_DATE = `^(?:(${DECADE})|(${anyOf(NAMED)})|(${YEAR}|(?:${DIGITS})(?![-/.]))?[ 的]?(${PART})?)(?:(${anyOf(EDGES)})|全年)?$`;

/** Chinese goes from the year to the day, and English the other way. */
function dateOf(text: string): string {
  const [found, decade, named, year, part, edge] = text.match(new RegExp(PARTS_OF_DATE, 'i')) ?? [];
  if (!found) return text;
  const loose = decade && edge && /^[初末]$/.test(edge) ? `${edge}期` : edge;
  const words = [lookUp(EDGES, loose), decade && decadeOf(decade), lookUp(NAMED, named), part && partOf(part)];
  const lacksYear = !year && /^[前头]/.test(part ?? '');
  return [...words, year && yearOf(year), lacksYear && 'this year'].filter(Boolean).join(' ');
}

const UNITS = {
  年: 'years',
  '个?多?月': 'months',
  '个?季度?': 'quarters',
  '周|个?星期|个?礼拜': 'weeks',
  '个?交易日': 'trading days',
  '[天日]': 'days',
  期: 'readings',
};
const LENGTH = `(半年|${COUNT} ?${anyOf(UNITS)})`;

function lengthOf(text: string): string {
  const [, count, unit] = text.match(`^(${COUNT}) ?(.+)`) ?? [];
  return count ? `${numberOf(count)} ${lookUp(UNITS, unit)}` : '6 months';
}

const TO = ' ?(?:一直到|[至到~—–-]+) ?';
const FROM = '(?:自从|[自从在由])? ?';
const DURING = '(?:这段时间|[之期]?间|时期)?';
const BARE_YEAR = `(?:${DIGITS})`;
const LAST = '(?:过去|最近|近|最新|这)的? ?';

export const DATE_PATTERNS: Pattern[] = [
  [
    `${FROM}(?!(?:今年|本月)以来)(${DATE}|${BARE_YEAR})(?:以来|至今|迄今|起|开始|${TO}(?:现在|今天|目前|今))(?:为止|至今|到现在)?`,
    (date) => `since ${dateOf(date)}`,
  ],
  [
    `${FROM}(${YEAR})?(${SMALL})${TO}(${SMALL})月份?${DURING}`,
    (year = '', a, b) => `from ${partOf(`${a}月`)} to ${dateOf(`${year}${b}月`)}`,
  ],
  [
    `${FROM}(${YEAR}?${SMALL}月)(${SMALL})[日号]?${TO}(${SMALL})[日号]`,
    (month, a, b) => `from ${dateOf(`${month}${a}日`)} to ${dateOf(`${month}${b}日`)}`,
  ],
  [`${FROM}(${DATE}|${BARE_YEAR})${TO}(${DATE}|${BARE_YEAR})${DURING}`, (a, b) => `from ${dateOf(a)} to ${dateOf(b)}`],
  [`(${DATE})[和与](${DATE})之间`, (a, b) => `from ${dateOf(a)} to ${dateOf(b)}`],
  [`(${DATE})[之以]?后`, (date) => `after ${dateOf(date)}`],
  [`(${DATE})[之以]?前`, (date) => `before ${dateOf(date)}`],
  [`截[至止]到?(${DATE})(?<=[日号]|-\\d\\d?-\\d\\d?)(?:当周|的一周)?`, (date) => `week ending ${dateOf(date)}`],
  [`截[至止]到?(${DATE})`, (date) => `as of ${dateOf(date)}`],
  [`(${DATE})(?:当周|那一?周)`, (date) => `the week of ${dateOf(date)}`],
  [`(?:相?比|相?较于?|对比|相对于?)(${DATE})|[和与跟](${DATE})相?比较?`, (a, b) => `compared with ${dateOf(a ?? b)}`],
  [`(${DATE})(?:当[天日月年]|那一?[天年]|的时候|期间|时期?)?`, (date) => `in ${dateOf(date)}`],
  [`(${DATE})`, (date) => `in ${dateOf(date)}`],
  [`${LAST}24(?:个)?小时`, 'over the last 1 day'],
  [`${LAST}一(?:期|个交易日)|[上前]一?个?交易日`, 'latest'],
  [`${LAST}${LENGTH}(?:以?来|以?内|[里间中])?`, (length) => `over the last ${lengthOf(length)}`],
  [`(?<![\\d第])${LENGTH}(?:以?来|以?内|间)`, (length) => `over the last ${lengthOf(length)}`],
  [`${LAST}几(${anyOf(UNITS)})来?|近(年)来?`, (a, b) => `in recent ${lookUp(UNITS, a ?? b)}`],
  [`(?:未来|今后|接下来)${LENGTH}`, (length) => `next ${lengthOf(length)}`],
  [`(?:相?比|较|[和与跟])${LENGTH}[之以]?前(?:相?比)?`, (length) => `change over the last ${lengthOf(length)}`],
  [`${LENGTH}[之以]?前`, (length) => `${lengthOf(length)} ago`],
  [`(${COUNT}) ?(年|个月|周|天)期?(?<!\\d{3}年)`, (count, unit) => lengthOf(count + unit).replace(/s$/, '')],
  [`(${COUNT})月期`, (count) => `${numberOf(count)} month`],
];

/** Periods without a number. */
export const PERIOD_WORDS: Record<string, string> = {
  latest: '最新 当前 最近 近期 现时 实时 此刻 截至目前 到目前为止 现行',
  now: '现在 目前 如今 当下 眼下',
  today: '今天 今日',
  ytd: '今年以来 年初至今 年初以来 年内 年初到现在 今年到目前为止 今年迄今',
  mtd: '本月以来 月初至今',
  'all history': '全部历史 所有历史 上市以来 上市至今 成立以来',
  daily: '每日 日度 日线 每天 逐日 按日 按天 日频 单日',
  weekly: '每周 周度 周线 逐周 按周 周频 单周',
  monthly: '按月 每月 每个月 月度 月线 逐月 各月 分月 月频 单月',
  quarterly: '季度 每季度 每个季度 各季度 按季度 分季度 逐季 季频 单季 单季度',
  annual: '按年份 按年度 年 年度 每年 历年 逐年 各年 每一年 年频',
  'month end': '月末 月底',
  'year end': '年末 年底',
  'trading days': '交易日',
};
