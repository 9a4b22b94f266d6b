import type { Pattern } from '../language.js';
import { inTurn } from '../patterns.js';
import { COUNT, NUMBER, numberOf, quantityOf, SCALE } from './numbers.js';

const QUANTITY = `(负|-)?(百分之)?(${NUMBER}) ?(${SCALE})?(%|个百分点|个基点)?(?:点|人|个)?(?![\\d年月岁周])`;

function levelOf(...[minus, percent, number = '', scale, unit]: (string | undefined)[]): string {
  const suffix = unit === '个基点' ? ' basis points' : percent || unit ? ' percent' : '';
  return `${minus ? 'minus ' : ''}${quantityOf(number, scale)}${suffix}`;
}

const SIDES = {
  'fall below': '跌破|失守',
  'rise above': '突破|站上|升破|涨破|冲破|涨过|破',
  exceed: '超过|超出',
  above: '高于|大于|高过|超',
  below: '低于|小于|少于|不足|不到',
  'at least': '不低于|不少于|至少',
  'at most': '不高于|不超过',
  hit: '达到|触及|[涨跌升降][到至]|到达',
};

const OCCASIONS: Record<string, string> = {
  年: 'year',
  季: 'quarter',
  月: 'month',
  周: 'week',
  天: 'day',
  日: 'day',
  次: 'time',
};
const OCCASION = '个?(?:交易)?([年季月周天日次])[份度]?(?![元币圆])';
const WEIGHTS: Record<string, string> = {
  克: 'gram',
  公斤: 'kilogram',
  千克: 'kilogram',
  盎司: 'ounce',
  吨: 'tonne',
  桶: 'barrel',
  磅: 'pound',
  加仑: 'gallon',
  升: 'liter',
  蒲式耳: 'bushel',
};
const WEIGHT = `(${Object.keys(WEIGHTS).join('|')})`;
const STEPS: Record<string, string> = { 日: 'daily', 周: 'weekly', 月: 'monthly', 季: 'quarterly', 年: 'annual' };
const MORE = '[高低多少大小快慢贵]';
const COMPARED = `更?${MORE}[了出]?(?:还是更?${MORE}了?)?`;
const SPAN = '(?:[到至近比~—–-]|以来|过去|年代|累计)';
const MOVED = '(?<=(?:涨|跌|升|降|增|减|变).*)';

/** What asks for a figure and holds a number, or depends on other words. */
export const FIGURE_PATTERNS: Pattern[] = [
  ...Object.entries(SIDES).map(
    ([side, verbs]): Pattern => [`(?:${verbs})[了过]? ?${QUANTITY}`, (...level) => `${side} ${levelOf(...level)}`],
  ),
  [`(?:[涨跌升降][到至])?${QUANTITY}(?:[以之]上|上方)`, (...level) => `above ${levelOf(...level)}`],
  [`(?:[涨跌升降][到至])?${QUANTITY}(?:[以之]下|下方)`, (...level) => `below ${levelOf(...level)}`],
  [`百分之(${NUMBER})`, (number) => `${numberOf(number)} percent`],
  [`(${NUMBER}) ?(${SCALE})`, quantityOf],
  [`(?!\\d)(${NUMBER})(?=块|[美欧日港韩澳加]?元|英镑|美金|港币|人民币|岁)`, (number) => quantityOf(number)],
  ['[是在]?几月份?', 'which month'],
  [`[有是]?(?:多少|几)${OCCASION}`, (unit) => `how many ${OCCASIONS[unit]}s`],
  [`([年季月周天次])[份度]?数`, (unit) => `how many ${OCCASIONS[unit]}s`],
  [`(?:哪一?|的(?=年份|月份))${OCCASION}`, (unit) => `which ${OCCASIONS[unit]}`],
  [
    inTurn(
      `(${COUNT}) ?(?:个?交易)?([日天周月]|个月)(?:简单)?`,
      '(?:移动平均[线值]?|移动均[线值]|均线|线|均价)',
      '(?:\\((?:半?年|季)线\\))?',
    ),
    (count, unit) => `${numberOf(count)} ${OCCASIONS[unit.at(-1) as string]} moving average`,
  ],
  [`(${COUNT})日(?=[、和与及,].*均线)`, (count) => `${numberOf(count)} day moving average`],
  ['([日周月季年])k线?图?', (step) => `${STEPS[step]} ohlc`],
  ['开盘价?[、,和]?(?:最高价?[、,和]?最低价?[、,和]?收盘价?|收盘价?(?:[、,和]?最高价?[、,和]?最低价?)?)', 'ohlc'],
  ['([日周月季])(?:涨跌幅|涨幅|回报率?|收益率)', (step) => `${STEPS[step]} percent change`],
  [`(?:前|排名前|最大的) ?(${COUNT})[名大位个]?`, (count) => `top ${numberOf(count)}`],
  [`第(${COUNT})([大高多])`, (nth) => `${numberOf(nth)}th largest`],
  [`排名?第(${COUNT})[名位]?`, (nth) => `${numberOf(nth)}th largest`],
  [
    `(最高|最多|最低|最少|最小|最快)的(${COUNT})个`,
    (end, count) => `${/[高多快]/.test(end) ? 'top' : 'bottom'} ${numberOf(count)}`,
  ],
  [
    `(?:多少)?(?:人民币)?(美元|元|人民币|块钱?) ?[/每一] ?${WEIGHT}`,
    (money, weight) => `per ${WEIGHTS[weight]} in ${money === '美元' ? 'USD' : 'CNY'}`,
  ],
  [`[每一]${WEIGHT}`, (weight) => `per ${WEIGHTS[weight]}`],
  [`${MOVED}(?:多少|几)个?点`, 'by how many points'],
  ['(?<=交易日.*)涨跌?幅(?=分别)', 'daily percent change'],
  ['(?<=(?:[年月周]|\\d个?交易日|\\d天|季度|以来|至今)的?)表现', 'performance'],
  [
    '(?:最大)?单([日周月])(?:最大)?([涨跌])幅(?<=最大.*)',
    (step, way) => `largest ${STEPS[step]} percent ${way === '涨' ? 'gain' : 'drop'}`,
  ],
  [`平均每年(?:上涨|增长|涨)了?`, 'average annual growth'],
  // The Fed moves its target, which the effective rate only follows.
  [
    '(?<=美联储.*)(?<!(?:19\\d|200)\\d.*)([加升降])息(?=了?(?:多少|几|幅度)(?!.*次))',
    (way) => `target rate ${way === '降' ? 'fell' : 'rose'}`,
  ],
  // A count of rate rises is no change in the rate.
  ['([加升降])息(?=了?(?:多少|几|幅度)(?!.*次))', (way) => `interest rate ${way === '降' ? 'fell' : 'rose'}`],

  // A比B高多少: English puts the adjective before "than".
  [`比(?=.+${MORE}[了出]?(?:百分之|多少百分比))`, 'by what percent more than'],
  [`比(?=.+${MORE}[了出]?(?:多少|几)(?!倍))`, 'how much more than'],
  [`比(?=.+${MORE}(?<!多少?[?。]?)(?:吗|还是|[?。]|$))`, 'higher than'],
  [`(?<=比较?(?:\\d(?!\\d?年期)|[去前上][年个月周]|[一两三五十半]个?[年月周]前|疫情).*)${COMPARED}`, 'change'],
  [`${COMPARED}(?:百分之(?:多少|几)|(?=多少|几|吗)|(?<=还是..?))`, 'what'],
  [`(?:更|比较|较|(?<=哪个|谁))${MORE}|(?<=哪个.{1,8})[多高大](?=[?。]|$)`, 'what'],
  ['(?<=[和与跟].*)[利价息]差', 'gap'],
  ['(?<=(?:什么时候|哪一?年|何时).*)超[过越]了?', 'overtake'],
  ['超[过越]了?(?=.*吗)', 'higher than'],
  // A是B的百分之多少 is a share, and no growth rate.
  ['(?:是|相当于)(?=[^\\d,]{1,10}的百分之(?:多少|几))', 'as a share of'],
  ['(?<=(?:是|相当于)[^\\d,]{1,10})的百分之(?:多少|几)', 'what'],

  [`[涨升](?:得|的)?更?[多快]|表现更好`, 'performance'],
  // The fall from a peak to now is not the peak, nor the deepest fall.
  ['(?<=[从较距比离].*)(?:历史)?最?[高低][点位](?=.*(?:[跌涨降升差]|回落|回撤|反弹|多远))', 'distance from an extreme'],
  ['(?<=如果.*|假如.*|假设.*|要是.*)(?:买入?|购买|投入|投资|投)了?', 'invested'],
  [`(${NUMBER}) ?${WEIGHT}`, (number, weight) => `${numberOf(number)} ${WEIGHTS[weight]} of`],
  [`(${NUMBER})[个枚](?=比特币|以太|狗狗币|btc|eth)`, (number) => `${numberOf(number)}`],
  [`(${NUMBER})股(?![价票市息])`, (number) => `${numberOf(number)} shares of`],
  ['52周(?:最|新)?([高低])[价点位]?', (end) => `52 week ${end === '高' ? 'high' : 'low'}`],
  // A share's 元 is its own currency, in Taipei as in Shanghai.
  ['(?<=(?:股价|收盘).*)[是为]?多少(?:元|块钱?)', 'what'],
  ['[涨跌升降][到至]了?(?=多少|哪|几)', 'to'],
  ['占(?:全球|全世界|世界)的?(?:比重|比例|份额|百分比)?', 'as a share of world'],
  ['(?<=[^a-z])b股|b类股', 'class B'],
  ['(?<=pce|cpi|ppi) ?物价', 'price'],

  // The step of 环比 is the series' own, and the yield of a share is its return.
  ['(?<=(?:gdp|生产总值|经济).*)环比|环比(?=.*(?:gdp|生产总值))', 'qoq'],
  ['(?<=年化|累计|总|年均|年度|投资)收益率?(?<!债.*)', 'return'],
  [
    inTurn(
      '(?<!(?:债|\\d年期|[一二两三五七十]年期|月期|股息|tips|票据|券).*)',
      '收益率(?!.*(?:债|曲线|利差|倒挂|年期))(?<=(?:股|指|标普|币|金|etf|\\d{3}).*)',
    ),
    'return',
  ],
  ['国债(?=.*(?:有多少|万亿|占))(?!.*(?:收益率|利率|殖利率))', 'government debt'],
  [`(?<=cpi|ppi|pce|物价|房租|工资)的?涨幅(?<!${SPAN}.*)(?!.*${SPAN})`, 'yoy'],
];
